/** Lays the platforms, and finds each pattern's way between them, with a crossover where it reverses. */
import type {
  PatternCourse,
  PlanBerth,
  PlanPlatform,
  Stretch,
  TrackPlace,
} from "../layout/layout.ts";
import { type PlanPose, Polyline } from "../maths/polyline.ts";
import type { TripPattern } from "../survey/survey.ts";
import type { DrawnTracks } from "./draw_tracks.ts";
import type { Run, TrackLane } from "./lanes/lane.ts";
import { curveBetween } from "./trace/curve_between.ts";
import type { HaltCall } from "./trace/halts.ts";
import { POST_M, postsIn } from "./trace/spines.ts";

/** Between a platform's end and the crossover by which trains leave it the way that they came. */
const CLEAR_M = 20;
const LEAST_HALF_M = 5;
/** Of a crossover. */
const LEAST_POSTS = 3;

/** The first from `least` on that has no switch, but no later than `most`. */
function plainLane(lanes: readonly TrackLane[], least: number, most: number): number {
  const index = lanes.findIndex(({ next, previous }, index) =>
    index >= least && next.length <= 1 && previous.length <= 1
  );
  return Math.max(0, index < 0 ? most : Math.min(index, most));
}

export class CourseMaker {
  readonly platforms: PlanPlatform[] = [];
  readonly #drawn: DrawnTracks;
  readonly #platformsAt = new Map<TrackLane, PlanPlatform[]>();
  readonly #crossovers = new Map<string, Stretch>();

  constructor(drawn: DrawnTracks) {
    this.#drawn = drawn;
  }

  courses(runs: readonly Run[]): Map<TripPattern, PatternCourse> {
    const courses = new Map<TripPattern, PatternCourse>();
    for (const [pattern, own] of Map.groupBy(runs, ({ leg }) => leg.pattern)) {
      const berths: PlanBerth[] = [];
      const hops: Stretch[][] = [];
      own.sort((a, b) => a.leg.firstStop - b.leg.firstStop).forEach((run, index) => {
        const arriving = own[index - 1];
        for (const [stop, call] of run.calls.entries()) {
          if (stop > 0 || !arriving) {
            berths.push({ platform: this.#platform(run, call), direction: 1 });
          }
          if (stop === 0) continue;
          const lanes = run.lanes.slice(run.calls[stop - 1]!.index, call.index + 1);
          const isReversal = arriving && stop === 1;
          hops.push(isReversal ? this.#reversal(arriving, lanes) : this.#drawn.stretchesOf(lanes));
        }
      });
      courses.set(pattern, { berths, runs: hops });
    }
    return courses;
  }

  #platform({ lanes }: Run, { halt, index }: HaltCall): PlanPlatform {
    const lane = lanes[index]!;
    const here = this.#platformsAt.get(lane) ?? [];
    const known = here.find(({ site }) => site === halt.site);
    if (known) return known;
    const { track, atM } = this.#drawn.placeOf(lane);
    const roomM = Math.min(atM, this.#drawn.tracks.get(track)!.line.lengthM - atM);
    const halfM = Math.min(halt.lengthM / 2, Math.max(LEAST_HALF_M, roomM));
    const { side } = lane.edge!;
    const platform = {
      track,
      fromM: atM - halfM,
      toM: atM + halfM,
      site: halt.site,
      side,
      isMapped: false,
    };
    this.#platformsAt.set(lane, [...here, platform]);
    this.platforms.push(platform);
    return platform;
  }

  /** Back along the lanes that it came by, over a crossover, and on along those that it leaves by. */
  #reversal({ lanes, calls, leg }: Run, leaving: readonly TrackLane[]): Stretch[] {
    const { halt, index } = calls.at(-1)!;
    const clear = postsIn(halt.lengthM / 2 + CLEAR_M);
    const coming = lanes.slice(0, index + 1).reverse();
    const most = leaving.length - 1;
    const leaves = plainLane(coming, clear, Math.min(coming.length - 1, most - LEAST_POSTS));
    const joins = plainLane(leaving, leaves + postsIn(leg.standard.turnoutM), most);
    const came = coming.slice(0, leaves + 1).reverse();
    const back = this.#drawn.stretchesOf(came).reverse()
      .map(({ track, fromM, toM }) => ({ track, fromM: toM, toM: fromM }));
    const { tracks } = this.#drawn;
    for (const { track } of back) tracks.set(track, { ...tracks.get(track)!, oneWay: undefined });
    const crossover = this.#crossover(came[0]!, leaving[joins]!);
    return [...back, crossover, ...this.#drawn.stretchesOf(leaving.slice(joins))];
  }

  #crossover(from: TrackLane, to: TrackLane): Stretch {
    const key = `${from.id} ${to.id}`;
    const known = this.#crossovers.get(key);
    if (known) return known;
    const { tracks } = this.#drawn;
    const leaves = this.#drawn.placeOf(from);
    const joins = this.#drawn.placeOf(to);
    const poseAt = ({ track, atM }: TrackPlace, turnedRad: number): PlanPose => {
      const { line } = tracks.get(track)!;
      return { ...line.at(atM), headingRad: line.headingAt(atM, POST_M / 2) + turnedRad };
    };
    const line = new Polyline(
      curveBetween(poseAt(leaves, Math.PI), poseAt(joins, 0))
        .map(({ x, z }) => ({ ...tracks.get(joins.track)!.line.at(joins.atM), x, z })),
    );
    const name = this.#drawn.freeName(`${to.leg.line.label}-link`);
    const { mode, gaugeM } = tracks.get(joins.track)!;
    tracks.set(name, {
      name,
      mode,
      gaugeM,
      use: "crossover",
      line,
      oneWay: 1,
      start: { ...leaves, direction: -1 },
      end: { ...joins, direction: 1 },
    });
    const stretch = { track: name, fromM: 0, toM: line.lengthM };
    this.#crossovers.set(key, stretch);
    return stretch;
  }
}
