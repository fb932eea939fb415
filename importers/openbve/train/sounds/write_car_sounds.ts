import { tag } from "../../../writing/xml.ts";
import type { TrainDat } from "../dat/train_dat.ts";
import type { TrainRecordings } from "./train_recordings.ts";

/** The usual distance between a car's bogies, which sets how hard its flanges bite in a curve. */
const BOGIES_APART_M = 15;

/** The voices of a section, of which the track chooses one. The first serves for a number that the train lacks. */
function byTrack(
  recordings: TrainRecordings,
  section: string,
  variable: string,
  pitch: string,
): string[] {
  const groups = recordings.numbered(section);
  const isOneOf = (numbers: readonly number[]): string =>
    numbers.map((number) => `${variable} = ${number}`).join(" | ");
  const others = groups.slice(1).flat();
  return groups.flatMap((numbers, index) => {
    const volume = index > 0 ? isOneOf(numbers) : others.length > 0 ? `!(${isOneOf(others)})` : "1";
    return recordings.voice(`${section}.${numbers[0]}`, { pitch, volume, smooth: 0.15 });
  });
}

function rollingSounds(recordings: TrainRecordings): string[] {
  const bite = (BOGIES_APART_M / 3600).toFixed(4);
  return [
    { volume: "min(1, SPEED / 10)", voices: byTrack(recordings, "run", "RUN_SOUND", "SPEED / 90") },
    {
      volume: `min(0.75, (${bite} * CURVE * SPEED) ^ 2 / 2)`,
      voices: byTrack(recordings, "flange", "FLANGE_SOUND", "0.5 + SPEED / 90"),
    },
  ].flatMap(({ volume, voices }) => voices.length > 0 ? [tag("sound", { volume }, voices)] : []);
}

function brakeSounds({ pressures }: TrainDat, recordings: TrainRecordings): string[] {
  const applied = `CAR_CYLINDER / ${pressures.servicePa / 1e5}`;
  const shoes = `min(1, ${applied}) * min(1, SPEED / 5) / (1 + (max(0, SPEED - 45) / 11.4) ^ 2)`;
  const isEased = "BRAKE_HANDLE > 0";
  return [
    ...recordings.sound("others.shoe", { volume: shoes }, { pitch: "1 + 3.6 / (SPEED + 3.6)" }),
    ...recordings.sound("brake.bcreleasehigh", { fire: `${applied} < 0.95`, volume: isEased }),
    ...recordings.sound("brake.bcrelease", { fire: `${applied} < 0.45`, volume: isEased }),
    ...recordings.sound("brake.bcreleasefull", {
      fire: "BRAKE_HANDLE = 0",
      volume: `min(1, 5 * ${applied})`,
    }),
    ...recordings.sound("brake.emergency", { fire: "EMERGENCY | TRIPPED" }),
    ...recordings.sound("brake.emergencyrelease", { fire: "!EMERGENCY & !TRIPPED" }),
  ];
}

function sideSounds(recordings: TrainRecordings, side: "left" | "right"): string[] {
  const isOpen = `DOORS_${side.toUpperCase()} > 0`;
  const sounds = [
    ...recordings.sound(`door.open${side}`, { fire: isOpen }),
    ...recordings.sound(`door.close${side}`, { fire: `DOOR_WARNING & ${isOpen}` }),
    ...recordings.sound(`suspension.${side}`, {
      fire: side === "left" ? "LATERAL < -0.4" : "LATERAL > 0.4",
    }),
  ];
  const position = tag("position", { x: side === "left" ? -1.3 : 1.3 });
  return sounds.length > 0 ? [tag("sound", { range: 5 }, [position, ...sounds])] : [];
}

/** What every car of the train sounds. */
export function writeCarSounds(dat: TrainDat, recordings: TrainRecordings): string[] {
  return [
    ...recordings.sound("others.noise"),
    ...rollingSounds(recordings),
    ...brakeSounds(dat, recordings),
    ...sideSounds(recordings, "left"),
    ...sideSounds(recordings, "right"),
  ];
}

export function writeCompressorSounds(recordings: TrainRecordings): string[] {
  const smooth = Math.min(2, (recordings.seconds("compressor.attack") ?? 0.1) / 2);
  return [
    ...recordings.sound("compressor.attack", { fire: "COMPRESSOR_RUNNING" }),
    ...recordings.sound("compressor.loop", { volume: "COMPRESSOR_RUNNING" }, { smooth }),
    ...recordings.sound("compressor.release", { fire: "!COMPRESSOR_RUNNING" }),
  ];
}
