export const CONTROL_KINDS = ["button", "switch", "rotary", "lever", "sprung", "key"] as const;
export type ControlKind = (typeof CONTROL_KINDS)[number];

/** Those whose effect is the engine's own, with the kind that each is unless its train says otherwise. */
export const STANDARD_CONTROLS = {
  "key": "key",
  "reverser": "lever",
  "master": "lever",
  "power": "lever",
  "train-brake": "lever",
  "emergency": "switch",
  "left-doors": "button",
  "right-doors": "button",
  "isolate-door": "button",
  "horn": "button",
  "lights": "switch",
  "wiper": "rotary",
  "sand": "switch",
  "acknowledge": "button",
  "automatic": "switch",
  "change-ends": "button",
  "start-up": "button",
  "uncouple": "button",
} as const satisfies Record<string, ControlKind>;

export type StandardControlName = keyof typeof STANDARD_CONTROLS;
export const STANDARD_CONTROL_NAMES = Object.keys(STANDARD_CONTROLS) as StandardControlName[];
