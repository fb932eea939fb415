import { tag } from "../../../writing/xml.ts";
import type { TrainDat } from "../dat/train_dat.ts";
import type { TrainRecordings } from "./train_recordings.ts";

/** A handle with more notches than this clicks only at every second or third. */
const MOST_CLICKS = 20;
/** Further than this from the mark, the guard buzzes for the train to draw up. */
const STOP_TOLERANCE_M = 5;

const HORNS = { primary: "HORN", secondary: "SECOND_HORN", music: "MUSIC_HORN" } as const;

export function hasHorn(recordings: TrainRecordings, horn: keyof typeof HORNS): boolean {
  return ["", "start", "loop"].some((part) => recordings.has(`horn.${horn}${part}`));
}

function hornSounds(recordings: TrainRecordings): string[] {
  return Object.entries(HORNS).flatMap(([horn, isOn]) => {
    if (!hasHorn(recordings, horn as keyof typeof HORNS)) return [];
    const role = `horn.${horn}`;
    const heard = { range: 30, inside: false };
    const smooth = Math.min(0.1, (recordings.seconds(`${role}start`) ?? 0.04) / 2);
    return [
      ...recordings.sound(role, { ...heard, [horn === "music" ? "volume" : "fire"]: isOn }),
      ...recordings.sound(`${role}start`, { ...heard, fire: isOn }),
      ...recordings.sound(`${role}loop`, { ...heard, volume: isOn }, { smooth }),
      ...recordings.sound(`${role}end`, { ...heard, fire: `!${isOn}` }),
    ];
  });
}

/** `roles` are its sounds for moving up, down, to its first position and to its `last`. */
function handleSounds(
  recordings: TrainRecordings,
  handle: string,
  last: number,
  [up, down, least, most]: readonly [string, string, string, string],
): string[] {
  const clicks = Math.min(last - 1, MOST_CLICKS);
  const between = Array.from(
    { length: clicks },
    (_, at) => Math.ceil(((at + 1) * (last - 1)) / clicks),
  );
  // A handle that jumps over notches clicks once, where it comes to rest.
  const arriving = (role: string, notch: number, fire: string): string[] =>
    recordings.sound(role, { fire, volume: `!AUTOMATIC & ${handle} = ${notch}` });
  return [
    ...between.flatMap((notch) => [
      ...arriving(up, notch, `${handle} >= ${notch}`),
      ...arriving(down, notch, `${handle} <= ${notch}`),
    ]),
    ...arriving(least, 0, `${handle} = 0`),
    ...arriving(most, last, `${handle} = ${last}`),
  ];
}

function deskSounds({ power, brakes }: TrainDat, recordings: TrainRecordings): string[] {
  const isValve = brakes.kind === "automatic-air";
  const isPowering = "POWER_HANDLE > 0 & BRAKE_HANDLE = 0 & REVERSER <> 0";
  const byHand = { volume: "!AUTOMATIC" };
  return [
    ...handleSounds(recordings, "POWER_HANDLE", power.curves.length, [
      "mastercontroller.up",
      "mastercontroller.down",
      "mastercontroller.min",
      "mastercontroller.max",
    ]),
    ...handleSounds(recordings, "BRAKE_HANDLE", isValve ? 3 : brakes.notches + 1, [
      "brakehandle.apply",
      "brakehandle.release",
      "brakehandle.min",
      "brakehandle.max",
    ]),
    ...recordings.sound("brake.bpdecomp", {
      ...byHand,
      fire: isValve ? "BRAKE_HANDLE >= 2" : "BRAKE_HANDLE = 0",
    }),
    ...recordings.sound("reverser.on", { fire: "REVERSER <> 0" }),
    ...recordings.sound("reverser.off", { fire: "REVERSER = 0" }),
    ...recordings.sound("breaker.on", { ...byHand, fire: isPowering }),
    ...recordings.sound("breaker.off", { ...byHand, fire: `!(${isPowering})` }),
    ...recordings.sound("pilotlamp.on", { fire: "DOORS = 0" }),
    ...recordings.sound("pilotlamp.off", { fire: "DOORS <> 0" }),
    ...recordings.sound("buzzer.correct", {
      fire: `SPEED = 0 & abs(STOP_ERROR) > ${STOP_TOLERANCE_M}`,
    }),
    ...recordings.sound("windscreen.switch", { fire: "WIPER > 0" }),
    ...recordings.sound("windscreen.wetwipe", { fire: "WIPER & RAIN", every: 1.5 }),
    ...recordings.sound("windscreen.drywipe", { fire: "WIPER & !RAIN", every: 1.5 }),
  ];
}

/** For a train that comes with no horn. */
function plainHorn(): string {
  const notes = [370, 466].map((pitch) =>
    tag("voice", { wave: "sawtooth", pitch, filter: "lowpass", cutoff: 2500, volume: 0.4 })
  );
  return tag("sound", { volume: "HORN", range: 30, inside: false }, notes);
}

/** The horns, and the clicks and buzzers of the desk. */
export function writeCabSounds(dat: TrainDat, recordings: TrainRecordings): string[] {
  return [
    ...hasHorn(recordings, "primary") ? [] : [plainHorn()],
    ...hornSounds(recordings),
    ...deskSounds(dat, recordings),
  ];
}
