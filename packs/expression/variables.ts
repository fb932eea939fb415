/** The engine's variables, which systems, parts, screens, HUDs, sounds and music read, with what each means. */

/** These are the same everywhere, so the sounds of entities and stations have them too. */
export const WORLD_VARIABLES = {
  TIME: "Seconds since midnight",
  DAYLIGHT: "From 0 at night to 1 by day",
  RAIN: "1 while it rains",
  SNOW: "1 while it snows",
} as const;

/** For parts, readouts and sounds that are not on a train. A pack's own variable of the same name comes first. */
export const PLACE_VARIABLES = {
  BERTHED: "1 while a train stands at its platform, within 1 m of the mark",
  BERTH_ERROR: "Metres by which a train that stands there is beyond the mark; 9999 if none does",
  ALONGSIDE: "1 while that train stands beside this very spot",
  PLATFORM_DOORS: "How far that train's doors are open on the platform's side, from 0 to 1",
  PLATFORM_WARNING: "1 while they are about to close, or closing",
  WAITING: "How many people are waiting on the platform",
  NEXT_TRAIN_DESTINATION: "Text: where the next train from the platform goes",
  NEXT_TRAIN_LINE: "Text: the name of its line",
  NEXT_TRAIN_TIME: "Text, such as `8:05`: when it is expected",
  NEXT_TRAIN_DUE: "Seconds until then; 0 while it is there, and 9999 if there is none",
  ASPECT: "Its signal: 0 none, 1 clear, 2 caution, 3 danger",
  SWITCH_LIE: "The way that its switch lies, or is moving to: 0 for the straightest, then 1 and on",
  SWITCH_MOVING: "1 while that moves",
  TRAIN_DISTANCE:
    "Metres until a train comes along its track; 0 while one is there, and 9999 if none is within 2 km",
  TRAIN_SECONDS: "Seconds until one comes at its present speed; 0 and 9999 likewise",
  TRAIN_PASSING: "1 while a train is on its track at this very spot",
  TRAIN_SPEED: "km/h of the train that is there, or else of the nearest that is coming",
} as const;

/** These differ from car to car. Left and right are the car's own; in a cab or a HUD they are the driver's. */
export const CAR_VARIABLES = {
  CAR: "Its place in the train, from 1 at the front",
  LEADING: "1 if its own front is the front of the train",
  TRAILING: "1 if its own front is the rear of the train",
  ROLLED: "Metres run towards its own front, for turning wheels",
  CURVE: "1000 over the radius in metres of the curve that it is in, or 0",
  DOORS_LEFT: "How far its left doors are open, from 0 to 1",
  DOORS_RIGHT: "The same for its right doors",
} as const;

/** These give way to a pack's own variable of the same name, as do those of its doors. */
export const CAR_EQUIPMENT_VARIABLES = {
  CAR_DOORS_OPEN: "1 while any of its doors is open",
  CAR_COUPLED_FRONT: "1 while another car is at its own front",
  CAR_COUPLED_REAR: "1 while another car is at its own rear",
  CAR_DEAD: "1 while it is hauled dead",
  CAR_VOLTAGE: "Volts that it has from the line: 0 in a gap, or −1 if its train has no pickups",
  CAR_CURRENT: "Amperes in its motors; below 0 in electric braking",
  CAR_CYLINDER: "Bar in its brake cylinder, or −1 if it has none",
  BRIGHTNESS:
    "The share of the daylight that the line lets fall on its leading end; 1 unless it says",
  RUN_SOUND: "Which of its running sounds the rails there ask for; 0 unless they say",
  FLANGE_SOUND: "The same for its flanges",
} as const;

/** One for each of a car's doors, from its own front: `DOOR1_LEFT` to `DOOR8_RIGHT` say how far that one is open. */
export const DOOR_VARIABLES = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((doorway) =>
  (["left", "right"] as const).map((side) => ({
    name: `DOOR${doorway + 1}_${side.toUpperCase()}`,
    doorway,
    side,
  }))
);

export const TRAIN_VARIABLES = {
  CARS: "How many cars",
  SPEED: "km/h, never below 0",
  ACCELERATION: "m/s², positive forwards",
  LATERAL: "m/s² felt towards the right",
  DISTANCE: "Metres from the first call",
  GRADIENT: "Per mille, positive uphill",
  TUNNEL:
    "1 while its front is under cover; for a sound that is not on a train, while the listener is",
  TRACTION: "kN from the motors",
  BRAKING: "kN from all brakes",
  ELECTRIC: "kN of that from the electric brake",
  CYLINDER: "Bar in the brake cylinder, or −1 if there is none",
  PIPE: "Bar in the brake pipe at the rear, or −1 if there is none",
  SLIP: "m/s by which wheels spin, or below 0 slide",
  KEY: "1 while the cab's key is on",
  LIGHTS: "1 while the headlights are on",
  WIPER: "0 off, 1 slow, 2 fast",
  HORN: "1 while the horn is sounded",
  DOOR_WARNING: "1 while its doors are about to close, or closing",
  PASSENGERS: "How many are aboard",
  WRECKED: "1 once it is wrecked",
} as const;

export const TRAIN_TEXT_VARIABLES = {
  SERVICE: "Text: its name",
  DESTINATION: "Text: its service's `destination`, or else the last station this way",
} as const;

/** They give way to a pack's own variable of the same name. */
export const LINE_VARIABLES = {
  LINE: "Text: the name of its service's line; empty if it has none",
  LINE_TITLE: "Text: that line's full name",
} as const;

/** Any train has these too. They give way to a pack's own variable of the same name, so adding one breaks no pack. */
export const EQUIPMENT_VARIABLES = {
  TOP_SPEED: "km/h that the train can reach; 999 if it declares no `max-speed`",
  VELOCITY: "km/h, below 0 while it runs backwards",
  SIGNAL_SPEED: "km/h that the next signal allows: 0 at danger, and 999 if it gives no speed",
  TRACK_CODE: "The code in its block, or 0 if it hears none",
  CODE_SPEED: "km/h that the code allows; 0 if it is lost, and −1 off coded track",
  CALLING_ON: "1 while the next signal calls it on",
  MOVING_BLOCK: "1 while it runs by moving block. Elsewhere the next four are 0",
  AUTHORITY_DISTANCE: "Metres to the end of its authority",
  PERMITTED_SPEED: "km/h from which it can still stop there, and keep every limit",
  TARGET_SPEED: "km/h that it must next come down to",
  TARGET_DISTANCE: "Metres to where it must",
  STOP_ERROR: "Metres by which it is beyond the mark of the call that it is at; 0 between calls",
  DWELL_LEFT: "Seconds until it may leave that call; −1 between calls, and at its last",
  STARTING_UP: "1 while the start-up key is at work",
  POWER_HANDLE: "The power handle's notch, from 0",
  BRAKE_HANDLE:
    "The brake handle's position, from 0. A lapping valve's are release, lap, service and emergency",
  BRAKE_POSITIONS: "The last of those, which is emergency",
  MOTOR_CURRENT: "Amperes in the first motor car; below 0 in electric braking",
  LINE_VOLTAGE:
    "Volts at the train: 0 if nothing touches a live conductor, or −1 if it has no pickups",
  LINE_CURRENT: "Amperes that the whole train takes from the line; below 0 while it regenerates",
  MAIN_RESERVOIR: "Bar, or −1 if there is none",
  EQUALISING_RESERVOIR:
    "Bar that the driver's handle asks of the brake pipe, or −1 if there is none",
  PIPE_FRONT: "Bar in the brake pipe at the front, or −1 if there is none",
  COMPRESSOR_RUNNING: "1 while a compressor runs",
  PARKING_BRAKING: "How far the parking brake is on, from 0 to 1",
  DOOR_FAULT: "The first faulty door: 0 none, 1 obstructed, 2 stuck open, 3 stuck shut",
  DOOR_FAULT_CAR: "Its car, from 1 at the front, or 0",
  DOOR_FAULT_DOORWAY: "Its doorway, from 1 at that car's own front, or 0",
  COUPLED: "1 while it has the cars of more than one train",
  DEAD_CARS: "How many of its cars are hauled dead",
  GAP_AHEAD: "Metres to the train ahead, or −1 if there is none within 200",
  DOORS_ISOLATED: "How many doors are locked out of use",
} as const;

/** Systems have these on any train. For all else they are 0 unless a player is aboard. */
export const DRIVING_VARIABLES = {
  MASTER: "The handle, from −1 (full brake) to 1 (full power)",
  NOTCH: "The handle's notch; below 0 brakes, and one below the last is emergency",
  POWER_NOTCHES: "How many",
  BRAKE_NOTCHES: "How many",
  EFFORT: "The share of the motors' effort that is used",
  BRAKE: "The share of the full service brake; above 1 in emergency",
  EMERGENCY: "1 while the emergency brake is applied",
  REVERSER: "1 forward, 0 neutral, −1 reverse",
  SAND: "1 while sanding",
  AUTOMATIC: "1 while the automatic driver drives",
  DOORS: "0 shut, 1 open or opening, 2 about to close or closing",
  DOORS_SIDE: "−1 left, 1 right, 0 both or neither",
  BOARDING: "1 while people are getting off or on",
  CARS_OFF: "How many cars are beyond the platform, and stay shut",
  PLATFORM: "The side of the platform that the train stands at: −1 left, 1 right or both, 0 none",
  LIMIT: "km/h: the speed code, or else the limit; −1 if there is neither",
  CODED: "1 while it has a speed code",
  OVERSPEED: "1 while the driver is going too fast",
  NEXT_LIMIT: "km/h of the next lower limit, or 0",
  NEXT_LIMIT_DISTANCE: "Metres to it",
  ASPECT: "The next signal: 0 none, 1 clear, 2 caution, 3 danger",
  SIGNAL_DISTANCE: "Metres to it",
  STOP_DISTANCE: "Metres to the next stop's mark; below 0 once past",
  STOP_BRAKING: "m/s² that would stop it on that mark",
  LATE: "Seconds behind the timetable, never below 0",
  WARNING: "1 while protection warns",
  TRIPPED:
    "1 while protection brakes, or its own systems apply the emergency brake once it has been driven",
} as const;

/** These are 0 or empty on any train but the player's. */
export const CAB_VARIABLES = {
  DRIVING: "1 on the player's train, unless they are on foot",
  UNIT: "km/h in each of the player's units of speed, so `SPEED / UNIT` is for showing",
  UNIT_NAME: "Text: `km/h` or `mph`",
  STATION: "Text: the next stop",
  STOP_CAPTION: "Text: whether the train is at it, and when it is due",
  STOP_TEXT: "Text: how far it is",
  SIGNAL_TEXT: "Text: how far the next signal is",
  ASPECT_TEXT: "Text: its aspect, and its route",
  NEXT_LIMIT_TEXT: "Text: how far the next lower limit is",
  HANDLE_TEXT: "Text, such as `P3`",
  EFFORT_TEXT: "Text, such as `40%` or `Off`",
  BRAKE_TEXT: "Text, such as `40%` or `Holding`",
  REVERSER_TEXT: "Text, such as `Forward`",
  WHEELS_TEXT: "Text: `Spin`, `Slide` or empty",
  GRADIENT_TEXT: "Text, such as `↗ 12‰`",
  CLOCK: "Text, such as `8:05:30`",
  PROMPT: "Text: advice or a refusal; often empty",
  PROMPT_KEY: "Text: the key or button that acts on it",
  PROMPT_TONE: "Text: `caution`, `danger` or empty",
  HELP_KEY: "Text: the key that lists the keys",
} as const;

/** The same, but these give way to a pack's own variable of the same name. */
export const CAPTION_VARIABLES = {
  ASPECT_CAPTION: "Text: the same, but empty for a plain red, yellow or green",
} as const;

/** Each is there for five rows of the timetable, from the call last made: `CALL1_STATION` to `CALL5_STATION`. */
export const CALL_VARIABLES = {
  STATION: "Text; empty if there is no such row",
  DUE: "Text: when the train is due",
  DELAY: "Text: how late it was, or is",
  STATE: "Text: `past`, `next` or empty, and then `late` if it is",
} as const;
export const CALL_ROWS = [1, 2, 3, 4, 5] as const;

export type VariableValues<Table> = Record<keyof Table, number | string>;

/** No pack may give a variable one of these names. A name added to them would break the packs that have it. */
export const RESERVED_NAMES: readonly string[] = [
  ...Object.keys({
    ...WORLD_VARIABLES,
    WAITING: PLACE_VARIABLES.WAITING,
    ...CAR_VARIABLES,
    ...TRAIN_VARIABLES,
    ...TRAIN_TEXT_VARIABLES,
    ...DRIVING_VARIABLES,
    ...CAB_VARIABLES,
  }),
  ...CALL_ROWS.flatMap((row) => Object.keys(CALL_VARIABLES).map((name) => `CALL${row}_${name}`)),
];

export const CAR_EQUIPMENT_NAMES: readonly string[] = [
  ...Object.keys(CAR_EQUIPMENT_VARIABLES),
  ...DOOR_VARIABLES.map(({ name }) => name),
];

export const VARIABLE_NAMES: readonly string[] = [
  ...RESERVED_NAMES,
  ...CAR_EQUIPMENT_NAMES,
  ...Object.keys({ ...EQUIPMENT_VARIABLES, ...LINE_VARIABLES, ...CAPTION_VARIABLES }),
];

/** Those that the simulation has. The rest are text, or belong to what one player sees. */
export const SIMULATED_NAMES: ReadonlySet<string> = new Set([
  "TIME",
  "RAIN",
  "SNOW",
  ...CAR_EQUIPMENT_NAMES,
  ...Object.keys({
    ...CAR_VARIABLES,
    ...TRAIN_VARIABLES,
    ...EQUIPMENT_VARIABLES,
    ...DRIVING_VARIABLES,
  }),
]);

const PLACED_NAMES = new Set(RESERVED_NAMES.filter((name) => !(name in WORLD_VARIABLES)));

/** Whether it is the same everywhere: one of `WORLD_VARIABLES`, or one that scripts set. */
export function isWorldVariable(name: string): boolean {
  return !PLACED_NAMES.has(name);
}

/** Whether it can be read off a train. */
export function isKnownInPlace(name: string): boolean {
  return isWorldVariable(name) || name in PLACE_VARIABLES;
}
