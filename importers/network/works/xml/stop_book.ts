/** The `<stop>`s of every station, and the names by which calls choose them. */
import { clamp } from "../../../../geometry/mod.ts";
import type {
  DirectionSign,
  PatternCourse,
  PlanBerth,
  PlanPlatform,
  Stretch,
} from "../../layout/layout.ts";
import { directionOf, lengthOfM } from "../../layout/stretches.ts";
import type { LaidRailway } from "../../railway/laid_railway.ts";
import type { Side } from "../../survey/choices.ts";
import type { StationSite } from "../../survey/survey.ts";
import { markReachM, middleOfM, reversedBerth, reversesAt } from "../track/berths.ts";
import { TrackGraph } from "../track/track_graph.ts";

export interface StopMark {
  readonly name: string;
  readonly rail: string;
  readonly atM: number;
  readonly direction: DirectionSign;
  readonly side: Side | "both" | "none";
  readonly lengthM: number | undefined;
}

/** A train stops this far short of its platform's end. */
const SHORT_OF_END_M = 0.5;
/** Between a train and the end of its track, for the buffer stop. */
const BUFFER_ROOM_M = 3;

export function directionAttribute(direction: DirectionSign): "backward" | undefined {
  return direction < 0 ? "backward" : undefined;
}

export class StopBook {
  readonly stations = new Map<StationSite, StopMark[]>();
  readonly #marks = new Map<PlanPlatform, Map<DirectionSign, StopMark>>();
  readonly #counts = new Map<string, number>();
  readonly #laid: LaidRailway;
  readonly #graph: TrackGraph;
  readonly #sidings: ReadonlySet<PlanPlatform>;
  readonly #longestM = new Map<PlanPlatform, number>();
  /** How far from its middle the first course that leaves a platform each way leaves its track. */
  readonly #turnsOffM = new Map<PlanPlatform, Partial<Record<DirectionSign, number>>>();

  /** `lengthsM` has the length of the train of each course. */
  constructor(
    laid: LaidRailway,
    lengthsM: ReadonlyMap<PatternCourse, number>,
    sidings: Iterable<PlanPlatform>,
  ) {
    this.#laid = laid;
    this.#graph = new TrackGraph(laid.layout.tracks.values());
    this.#sidings = new Set(sidings);
    for (const [{ berths, runs }, lengthM] of lengthsM) {
      runs.forEach((run, stop) => this.#noteWayOut(berths[stop]!.platform, run));
      for (const { platform } of berths) {
        this.#longestM.set(platform, Math.max(lengthM, this.#longestM.get(platform) ?? 0));
      }
    }
    for (const { berths } of lengthsM.keys()) for (const berth of berths) this.markOf(berth);
    // A train can change ends at either end of its trip, and needs a starting signal where it does.
    for (const course of lengthsM.keys()) {
      course.berths.forEach((berth, stop) => {
        const isEnd = stop === 0 || stop === course.runs.length;
        if (this.#sidings.has(berth.platform)) return;
        if (isEnd || reversesAt(course, stop)) this.markOf(reversedBerth(berth));
      });
    }
  }

  /** From the middle of a platform to the front of its longest train. */
  reachM(platform: PlanPlatform): number {
    return markReachM(platform, this.#longestM.get(platform)!);
  }

  isSiding(platform: PlanPlatform): boolean {
    return this.#sidings.has(platform);
  }

  markOf(berth: PlanBerth): StopMark {
    const { platform, direction } = berth;
    const marks = this.#marks.get(platform) ?? new Map<DirectionSign, StopMark>();
    this.#marks.set(platform, marks);
    if (marks.has(direction)) return marks.get(direction)!;
    const [usual] = marks.values();
    const isRoad = this.#laid.rails.get(platform.track)!.track.use === "yard";
    const kind = !this.isSiding(platform) ? "" : isRoad ? "depot " : "siding ";
    const name = usual ? `${usual.name} reversed` : this.nameAt(platform.site, kind);
    const mark = { name, ...this.#place(berth) };
    marks.set(direction, mark);
    this.add(platform.site, mark);
    return mark;
  }

  /** The next number of a kind of stop there. */
  nameAt(site: StationSite, kind: string): string {
    const key = `${kind}\n${site.name}`;
    const count = (this.#counts.get(key) ?? 0) + 1;
    this.#counts.set(key, count);
    return `${kind}${count}`;
  }

  add(site: StationSite, mark: StopMark): void {
    this.stations.set(site, [...this.stations.get(site) ?? [], mark]);
  }

  #noteWayOut(platform: PlanPlatform, [first]: readonly Stretch[]): void {
    if (!first) return;
    const known = this.#turnsOffM.get(platform) ?? {};
    const direction = directionOf(first);
    const awayM = Math.min(lengthOfM(first), known[direction] ?? Infinity);
    this.#turnsOffM.set(platform, { ...known, [direction]: awayM });
  }

  #place({ platform, direction }: PlanBerth): Omit<StopMark, "name"> {
    const rail = this.#laid.rails.get(platform.track)!;
    const { lengthM: railM } = rail.curve;
    const trainM = this.#longestM.get(platform)!;
    const halfM = this.reachM(platform);
    const aheadM = Math.min(halfM, this.#turnsOffM.get(platform)?.[direction] ?? Infinity);
    const rearM = rail.railM(middleOfM(platform) - direction * halfM);
    const frontM = rail.railM(middleOfM(platform) + direction * aheadM);
    // A train that is longer than the platform stands further on, if there is no track behind it.
    const reachM = trainM + BUFFER_ROOM_M;
    const junctionsM = this.#graph.junctionsOnM(platform.track);
    const isOpenAt = (endM: number): boolean => junctionsM.some((atM) => Math.abs(atM - endM) < 1);
    const lowM = direction > 0 && !isOpenAt(0) ? reachM : 0;
    const highM = direction < 0 && !isOpenAt(rail.track.line.lengthM) ? railM - reachM : railM;
    const atM = clamp(clamp(frontM - direction * SHORT_OF_END_M, lowM, highM), 0, railM);
    const isSiding = this.isSiding(platform);
    const { side } = platform;
    return {
      rail: platform.track,
      atM,
      direction,
      side: isSiding
        ? "none"
        : side === "both" || direction > 0
        ? side
        : side === "left"
        ? "right"
        : "left",
      lengthM: isSiding ? undefined : Math.abs(atM - rearM) + SHORT_OF_END_M,
    };
  }
}
