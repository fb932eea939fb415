import { tag } from "../../../writing/xml.ts";
import { AMPERES_PER_MPS2, MOTOR_ROW_KMH, type MotorRow, type TrainDat } from "../dat/train_dat.ts";
import type { TrainRecordings } from "./train_recordings.ts";

/** The most points that a `<curve>` may have. */
const MOST_POINTS = 200;
const MOST_RECORDINGS_IN_TABLE = 40;
/** A curve may stray by this much from its table: a sixth of a semitone, or a hundredth of full volume. */
const TOLERANCE = 0.01;

type Point = readonly [row: number, value: number];

/** Leaves out each point that lies within `tolerance` of the line from the last one kept to a later one. */
function thinned(points: readonly Point[], tolerance: number): Point[] {
  const kept = [points[0]!];
  let least = -Infinity;
  let most = Infinity;
  for (let index = 1; index < points.length; index++) {
    const [row, value] = points[index]!;
    const slopeTo = (to: number): number => (to - kept.at(-1)![1]) / (row - kept.at(-1)![0]);
    if (slopeTo(value) < least || slopeTo(value) > most) {
      kept.push(points[index - 1]!);
      least = -Infinity;
      most = Infinity;
    }
    least = Math.max(least, slopeTo(value - tolerance));
    most = Math.min(most, slopeTo(value + tolerance));
  }
  return points.length > 1 ? [...kept, points.at(-1)!] : kept;
}

function writeCurve(sets: "pitch" | "volume", points: readonly Point[]): string {
  let kept = thinned(points, TOLERANCE);
  for (let tolerance = 2 * TOLERANCE; kept.length > MOST_POINTS; tolerance *= 2) {
    kept = thinned(points, tolerance);
  }
  const rows = kept.map(([row, value]) =>
    tag("point", { at: row * MOTOR_ROW_KMH, value: String(Number(value.toFixed(3))) })
  );
  return tag("curve", { sets, of: "SPEED" }, rows);
}

/** A voice for each recording, which is silent at the speeds where the table names another. */
function voicesOf(table: readonly MotorRow[], recordings: TrainRecordings): string[] {
  const sounds = new Set(table.map(({ sound }) => sound));
  return [...sounds].filter((sound) => recordings.has(`motor.${sound}`))
    .slice(0, MOST_RECORDINGS_IN_TABLE).flatMap((sound) => {
      const volumes = table.map((row, at): Point => [at, row.sound === sound ? row.volume : 0]);
      const pitches = table.flatMap((row, at): Point[] =>
        row.sound === sound ? [[at, row.pitch]] : []
      );
      const curves = [writeCurve("pitch", pitches), writeCurve("volume", volumes)];
      return recordings.voice(`motor.${sound}`, {}, curves);
    });
}

/** The motors follow their tables, and are louder by the fourth root of how hard they work. */
export function writeMotorSounds(dat: TrainDat, recordings: TrainRecordings): string[] {
  const { power, braking } = dat.motorTables;
  const fullMps2 = Math.max(...dat.power.curves.flatMap((each) => [each.startMps2, each.kneeMps2]));
  const write = (tables: typeof power, fullA: number): string[] => {
    const voices = tables.flatMap((table) => voicesOf(table, recordings));
    const volume = `clamp(CAR_CURRENT / ${Math.round(fullA)}, 0, 1) ^ 0.25`;
    return voices.length > 0 ? [tag("sound", { volume }, voices)] : [];
  };
  return [
    ...write(power, fullMps2 * AMPERES_PER_MPS2),
    ...write(braking, -dat.brakes.serviceMps2 * AMPERES_PER_MPS2),
  ];
}
