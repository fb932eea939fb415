/** A layout that track is being added to. */
import type {
  DirectionSign,
  PatternCourse,
  PlanPlatform,
  PlanTrack,
  Stretch,
  TrackPlan,
} from "../../layout/layout.ts";
import { directionOf } from "../../layout/stretches.ts";
import { TrackFinder } from "../../layout/track_finder.ts";
import type { PlanPoint } from "../../maths/polyline.ts";
import type { TripPattern } from "../../survey/survey.ts";
import { overlaps } from "./berths.ts";
import { isLevelWith, STANDARDS } from "./switch_curves.ts";
import { TrackGraph } from "./track_graph.ts";

/** A platform and what stands on it reach this far from its track, and its stairs this far past its ends. */
const PLATFORM_REACH_M = 8;
export const STAIRS_M = 12;
const BUFFER_GAP_M = 6;
const SURVEYED_WITHIN_M = 0.2;

export class Worksite {
  readonly graph: TrackGraph;
  readonly platforms: PlanPlatform[];
  readonly courses: Map<TripPattern, PatternCourse>;
  /** Between a new track and the one that it lies beside. */
  readonly spacingM: number;
  /** What has been added, in order. */
  readonly added: PlanTrack[] = [];
  readonly #given: TrackPlan;
  readonly #index: TrackFinder;

  constructor(layout: TrackPlan, spacingM: number) {
    this.spacingM = spacingM;
    this.#given = layout;
    this.graph = new TrackGraph(layout.tracks.values());
    this.#index = new TrackFinder(layout.tracks.values());
    this.platforms = [...layout.platforms];
    this.courses = new Map(layout.courses);
  }

  get layout(): TrackPlan {
    const { graph: { tracks }, platforms, courses } = this;
    return { ...this.#given, tracks, platforms, courses };
  }

  track(name: string): PlanTrack {
    return this.graph.tracks.get(name)!;
  }

  /** It gets a number, if another has its name. */
  add(wanted: PlanTrack): PlanTrack {
    let { name } = wanted;
    for (let count = 2; this.graph.tracks.has(name); count++) name = `${wanted.name} ${count}`;
    const track = { ...wanted, name };
    this.graph.add(track);
    this.#index.add(track);
    this.added.push(track);
    return track;
  }

  /** Lets trains take a run, where its track was for the other way only. */
  open(run: readonly Stretch[]): void {
    for (const stretch of run) {
      const track = this.track(stretch.track);
      if (track.oneWay !== -directionOf(stretch)) continue;
      this.graph.tracks.set(track.name, { ...track, oneWay: undefined });
    }
  }

  hasPlatformOn(stretch: Stretch, marginM: number): boolean {
    return this.platforms.some((platform) =>
      platform.track === stretch.track && overlaps(platform, stretch, marginM)
    );
  }

  hasJunctionOn(stretch: Stretch, marginM: number): boolean {
    return this.graph.junctionsOnM(stretch.track)
      .some((atM) => overlaps({ ...stretch, fromM: atM, toM: atM }, stretch, marginM));
  }

  isDeadEnd(track: string, direction: DirectionSign): boolean {
    const endM = direction > 0 ? this.track(track).line.lengthM : 0;
    return this.graph.junctionsOnM(track).every((atM) => Math.abs(atM - endM) > 1);
  }

  /** Where a train stands at the buffer of a yard's road, if the track is one and can hold it. */
  roadStand(track: string, inward: DirectionSign, trainM: number): Stretch | undefined {
    const { use, line } = this.track(track);
    const fromM = inward > 0 ? line.lengthM - BUFFER_GAP_M - trainM - 1 : BUFFER_GAP_M;
    const stand = { track, fromM, toM: fromM + trainM + 1 };
    const isRoad = use === "yard" && line.lengthM > trainM + 3 * BUFFER_GAP_M &&
      this.isDeadEnd(track, inward);
    return isRoad && !this.hasJunctionOn(stand, BUFFER_GAP_M) &&
        this.isStandClear(stand, BUFFER_GAP_M)
      ? stand
      : undefined;
  }

  /** Whether a train on a stretch, and `marginM` of track at each end of it, is in no other track's way. */
  isStandClear(stand: Stretch, marginM: number): boolean {
    const { mode, line } = this.track(stand.track);
    const isApart = (point: PlanPoint): boolean =>
      this.#index.near(point, STANDARDS[mode].clearM - SURVEYED_WITHIN_M).every(({ track, atM }) =>
        track.name === stand.track || !isLevelWith(track.line.at(atM), point) ||
        !this.graph.tracks.has(track.name) || Math.min(atM, track.line.lengthM - atM) < 0.01
      );
    return !this.hasPlatformOn(stand, 0) &&
      line.between(stand.fromM - marginM, stand.toM + marginM).every(isApart);
  }

  /** Whether a new track could pass a point: `clearM` from any but some, and off their platforms. */
  isClear(point: PlanPoint, clearM: number, but: readonly string[]): boolean {
    return this.#index.near(point, PLATFORM_REACH_M).every(({ track: { name }, atM, awayM }) =>
      but.includes(name) ||
      (awayM >= clearM && !this.hasPlatformOn({ track: name, fromM: atM, toM: atM }, STAIRS_M))
    );
  }
}
