/** Keys by their place on a QWERTY keyboard, as a browser's codes give it. `Shift+` may stand before one. */
import type { StandardControlName } from "../schema/standard_controls.ts";

export const SHIFT = "Shift+";

/** Those that work each standard control, on a train that has it. */
export const USUAL_KEYS: Readonly<Record<StandardControlName, readonly string[]>> = {
  "key": ["KeyK"],
  "reverser": ["KeyF", "KeyR"],
  "master": ["KeyW", "ArrowUp", "KeyS", "ArrowDown"],
  "power": ["BracketRight", "BracketLeft"],
  "train-brake": ["Quote", "Semicolon"],
  "emergency": ["Space"],
  "left-doors": ["KeyA", "ArrowLeft"],
  "right-doors": ["KeyD", "ArrowRight"],
  "isolate-door": ["Shift+KeyD"],
  "horn": ["KeyB"],
  "lights": ["KeyL"],
  "wiper": ["KeyP"],
  "sand": ["KeyZ"],
  "acknowledge": ["KeyQ", "KeyV"],
  "automatic": ["KeyT"],
  "change-ends": ["KeyC"],
  "start-up": ["KeyU"],
  "uncouple": ["Shift+KeyC"],
};

/** Those that the game needs on any train. */
export const GAME_KEYS: readonly string[] = [
  ..."KeyX KeyE KeyM KeyH KeyI Enter Escape Tab F1 F2 F3 F8 Equal Minus".split(" "),
  ...[1, 2, 3, 4, 5, 6].map((digit) => `Digit${digit}`),
  ...[2, 4, 6, 8].map((digit) => `Numpad${digit}`),
];

const SIGNS = {
  "-": "Minus",
  "=": "Equal",
  "[": "BracketLeft",
  "]": "BracketRight",
  ";": "Semicolon",
  "'": "Quote",
  "`": "Backquote",
  "\\": "Backslash",
  ",": "Comma",
  ".": "Period",
  "/": "Slash",
};

const DIGITS = [..."0123456789"];

/** Each way to write a key, with its code. */
export const KEY_SPELLINGS: ReadonlyMap<string, string> = new Map([
  ...[
    ..."Space Enter Escape Tab Backspace Insert Delete Home End PageUp PageDown".split(" "),
    ...Array.from({ length: 12 }, (_, index) => `F${index + 1}`),
    ...[...DIGITS, "Add", "Subtract", "Multiply", "Divide", "Decimal", "Enter"]
      .map((name) => `Numpad${name}`),
  ].map((code) => [code, code] as const),
  ...[..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => [letter, `Key${letter}`] as const),
  ...DIGITS.map((digit) => [digit, `Digit${digit}`] as const),
  ...DIGITS.map((digit) => [`Num${digit}`, `Numpad${digit}`] as const),
  ...["Up", "Down", "Left", "Right"].map((way) => [way, `Arrow${way}`] as const),
  ...Object.entries(SIGNS),
  ...Object.entries({ PgUp: "PageUp", PgDn: "PageDown", Del: "Delete", Ins: "Insert" }),
  ["Esc", "Escape"],
]);

const CODES = new Map(
  [...KEY_SPELLINGS].flatMap(([spelling, code]) => [
    [spelling.toLowerCase(), code],
    [code.toLowerCase(), code],
  ]),
);

/** Of a key as people write it: `N`, `n`, `KeyN`, `Page Up` or `Shift+7`. */
export function keyCode(written: string): string | undefined {
  const [, shift, name = ""] = /^\s*(shift\s*[-+ ]\s*)?(.*)$/is.exec(written)!;
  const code = CODES.get(name.toLowerCase().replace(/\s+|(?<=\w)[-_]/g, ""));
  return code && (shift ? SHIFT : "") + code;
}
