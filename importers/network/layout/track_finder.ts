import type { PlanPoint } from "../maths/polyline.ts";
import type { PlanTrack } from "./layout.ts";

export interface NearTrack {
  readonly track: PlanTrack;
  readonly atM: number;
  readonly awayM: number;
}

const CELL_M = 40;
/** Rows of cells are this far apart in a key, which is more than the Earth is wide. */
const ROW = 2 ** 20;

interface Passage {
  readonly track: PlanTrack;
  readonly fromM: number;
  toM: number;
}

/** Finds the tracks that pass near a place. */
export class TrackFinder {
  readonly #cells = new Map<number, Passage[]>();

  constructor(tracks: Iterable<PlanTrack> = []) {
    for (const track of tracks) this.add(track);
  }

  add(track: PlanTrack): void {
    const { line } = track;
    const placesM = line.stepsM(CELL_M / 4);
    for (let step = 1; step < placesM.length; step++) {
      const fromM = placesM[step - 1]!;
      const toM = placesM[step]!;
      const { x, z } = line.at((fromM + toM) / 2);
      const key = Math.floor(x / CELL_M) + ROW * Math.floor(z / CELL_M);
      const passages = this.#cells.get(key) ?? [];
      this.#cells.set(key, passages);
      const last = passages.at(-1);
      if (last?.track === track && last.toM === fromM) last.toM = toM;
      else passages.push({ track, fromM, toM });
    }
  }

  /** The nearest place of each time that a track passes within reach, nearest first. */
  near(point: PlanPoint, reachM: number): NearTrack[] {
    const found: NearTrack[] = [];
    for (const [track, passages] of Map.groupBy(this.#around(point, reachM), (it) => it.track)) {
      for (const { fromM, toM } of joined(passages)) {
        const nearest = track.line.nearest(point, fromM, toM);
        if (nearest.awayM <= reachM) found.push({ track, ...nearest });
      }
    }
    return found.sort((a, b) => a.awayM - b.awayM);
  }

  #around({ x, z }: PlanPoint, reachM: number): Passage[] {
    const marginM = reachM + CELL_M / 4;
    const cellAt = (placeM: number): number => Math.floor(placeM / CELL_M);
    const passages: Passage[] = [];
    for (let row = cellAt(z - marginM); row <= cellAt(z + marginM); row++) {
      for (let column = cellAt(x - marginM); column <= cellAt(x + marginM); column++) {
        passages.push(...this.#cells.get(column + ROW * row) ?? []);
      }
    }
    return passages;
  }
}

/** Of one track. Those that run on from each other become one. */
function joined(passages: Passage[]): Passage[] {
  const whole: Passage[] = [];
  for (const passage of passages.sort((a, b) => a.fromM - b.fromM)) {
    const last = whole.at(-1);
    if (last?.toM === passage.fromM) last.toM = passage.toM;
    else whole.push({ ...passage });
  }
  return whole;
}
