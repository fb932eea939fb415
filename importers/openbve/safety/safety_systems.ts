/** The shipped pack that has the systems, and its sounds for a train that has none of its own. */
export const SAFETY_PACK = "ats-atc";

export type SystemName =
  | "ats-sn"
  | "ats-p"
  | "atc"
  | "vigilance"
  | "constant-speed"
  | "hold-brake"
  | "pass-alarm";

/** OpenBVE's variables that each of the systems answers for, as our expressions. */
const VARIABLES: Readonly<Record<SystemName, Readonly<Record<string, string>>>> = {
  "ats-sn": {
    "pluginstate[256]": "ATS_SN_ON & !ATS_BELL",
    "pluginstate[257]": "if(ATS_TRIP, 2, ATS_WARNED)",
    "pluginstate[258]": "if(ATS_TRIP, TIME % 1 < 0.5, ATS_WARNED)",
  },
  "ats-p": {
    "pluginstate[259]": "KEY & !ATS_ISOLATE",
    "pluginstate[260]": "ATS_P_NEAR",
    "pluginstate[261]": "ATS_P_RELEASED",
    "pluginstate[262]": "ATS_P_BRAKING | ATS_P_ON & ATS_TRIP",
    "pluginstate[263]": "ATS_P_ON",
    "pluginstate[264]": "0",
  },
  "atc": {
    "pluginstate[265]": "ATC_ON",
    "pluginstate[266]": "KEY",
    "pluginstate[267]": "ATC_BRAKING",
    "pluginstate[268]": "0",
    "pluginstate[271]": `if(ATC_ON, ${
      [0, 15, 25, 45, 55, 65, 75, 90, 100, 110, 120].map((kmh) => `(ATC_SPEED >= ${kmh})`).join(
        " + ",
      )
    }, 12)`,
  },
  "vigilance": { "pluginstate[270]": "if(EB_TRIP, TIME % 1 < 0.5, EB_ALARM)" },
  "constant-speed": {
    "hasconstspeed": "1",
    "constspeed": "CONSTANT_SPEED",
    "pluginstate[269]": "CONSTANT_SPEED",
  },
  "hold-brake": { holdbrake: "HOLD_BRAKE" },
  "pass-alarm": { passalarm: "STOP_REMINDER" },
};

/** BVE 2's panels know the lamps of ATS-P and of the vigilance device by these low numbers too. */
const LOW_NUMBERS = { 2: 259, 3: 260, 4: 261, 5: 262, 6: 263, 7: 264, 8: 270 };

/** Our controls, by the names of OpenBVE's commands. */
const COMMANDS: Readonly<Partial<Record<SystemName, Readonly<Record<string, string>>>>> = {
  "ats-sn": { securitys: "ats-acknowledge", securitya1: "ats-silence", securityb1: "ats-reset" },
  "ats-p": { securityb2: "ats-p-release" },
  "vigilance": { securitya2: "eb-reset" },
  "constant-speed": { deviceconstspeed: "constant-speed" },
  "hold-brake": { holdbrake: "hold-brake" },
};

const RECEIVERS: Readonly<Partial<Record<SystemName, readonly string[]>>> = {
  "ats-sn": ["ATS_WARNING", "ATS_STOP", "ATS_MODE"],
  "ats-p": ["ATS_P_SIGNAL", "ATS_P_STOP", "ATS_P_LIMIT", "ATS_P_TARGET", "ATS_P_TARGET_DISTANCE"],
  "atc": ["ATC"],
  "pass-alarm": ["PASS_ALARM"],
};

export function receiversIn(systems: readonly SystemName[]): string[] {
  return systems.flatMap((name) => RECEIVERS[name] ?? []);
}

export function variablesOf(systems: readonly SystemName[]): Record<string, string> {
  const variables = Object.fromEntries(systems.flatMap((name) => Object.entries(VARIABLES[name])));
  for (const [low, usual] of Object.entries(LOW_NUMBERS)) {
    const lamp = variables[`pluginstate[${usual}]`];
    if (lamp !== undefined) variables[`pluginstate[${low}]`] = lamp;
  }
  return variables;
}

export function commandsOf(systems: readonly SystemName[]): Record<string, string> {
  return Object.fromEntries(systems.flatMap((name) => Object.entries(COMMANDS[name] ?? {})));
}
