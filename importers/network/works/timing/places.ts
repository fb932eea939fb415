/** A *place* is what only one train can have at a time: a platform, a switch, a crossing or a single line. */
import type {
  Junction,
  PatternCourse,
  PlanPlatform,
  PlanTrack,
  Stretch,
} from "../../layout/layout.ts";
import { directionOf, lengthOfM } from "../../layout/stretches.ts";
import type { LaidRailway } from "../../railway/laid_railway.ts";
import { findSingleLines, type SingleLine } from "../track/single_lines.ts";
import { shiftLengthM } from "../track/switch_curves.ts";
import { mergedSpans, sharedM, type Span, spanOf, Traffic } from "../track/traffic.ts";
import { findFlatCrossings, type FlatCrossing } from "./flat_crossings.ts";

export type PlaceId = number & { readonly brand: "PlaceId" };

export interface PlaceSpan extends Span {
  readonly place: PlaceId;
  /** A crossing is `stood-on` where a train at a platform is foul of it. It then takes in that platform. */
  readonly kind: "platform" | "junction" | "stood-on" | "single";
  /** Only a train that runs over this has the place. */
  readonly core: Span;
}

/** Tracks that part are clear of each other when they have made about this much of their gap. */
const FOULING_GAP_M = 2;
const CROSSING_REACH_M = 12;
/** A junction this near the end of a track is a plain join, unless another is there too. */
const AT_END_M = 0.5;

export class ContestedPlaces {
  count = 0;
  readonly singleLines = new Map<PlaceId, SingleLine>();
  /** The platforms that trains come to or leave from both ways. */
  readonly twoWayPlatforms = new Map<PlaceId, readonly Stretch[]>();
  readonly #spots = new Map<string, PlaceSpan[]>();
  readonly #traffic: Traffic;

  /** `courses` are all that are run, and `stands` all the places where they stop. */
  constructor(
    laid: LaidRailway,
    courses: readonly PatternCourse[],
    stands: readonly PlanPlatform[],
  ) {
    const { tracks, courses: usual } = laid.layout;
    this.#traffic = Traffic.of(courses);
    for (const [track, platforms] of Map.groupBy(stands, ({ track }) => track)) {
      for (const span of mergedSpans(platforms, -1)) {
        const place = this.#newPlace();
        const isTwoWay = this.#traffic.twoWaySpans(track).some((each) => sharedM(each, span) > 0);
        if (isTwoWay) this.twoWayPlatforms.set(place, [{ track, ...span }]);
        this.#add({ track, ...span }, "platform", place);
      }
    }
    for (const line of findSingleLines([...usual.values()])) {
      const place = this.#newPlace();
      this.singleLines.set(place, line);
      for (const part of line) this.#add(part, "single", place);
    }
    const used = [...laid.rails.values()].filter(({ track: { name, line } }) =>
      this.#traffic.isUsed({ track: name, fromM: 0, toM: line.lengthM })
    );
    this.#addSwitches(used.map(({ track }) => track), tracks);
    for (const crossing of findFlatCrossings(used)) this.#addCrossing(crossing);
  }

  /** Those that a run passes, measured along it, in order. */
  along(run: readonly Stretch[]): PlaceSpan[] {
    return measuredAlong(
      run,
      (stretch) =>
        this.#spots.get(stretch.track)?.filter(({ core }) => sharedM(core, spanOf(stretch)) > 0) ??
          [],
    );
  }

  /** Where a train may not wait, since others come the opposite way. */
  twoWayAlong(run: readonly Stretch[]): Span[] {
    return measuredAlong(run, (stretch) =>
      this.#traffic.twoWaySpans(stretch.track).map((span) => ({
        fromM: Math.max(span.fromM, spanOf(stretch).fromM),
        toM: Math.min(span.toM, spanOf(stretch).toM),
      })).filter(({ fromM, toM }) => fromM < toM));
  }

  #newPlace(): PlaceId {
    return this.count++ as PlaceId;
  }

  #add(stretch: Stretch, kind: PlaceSpan["kind"], place: PlaceId, atM?: number): void {
    const span = spanOf(stretch);
    const core = atM === undefined ? span : { fromM: atM - AT_END_M, toM: atM + AT_END_M };
    const spots = this.#spots.get(stretch.track) ?? [];
    spots.push({ ...span, kind, place, core });
    this.#spots.set(stretch.track, spots);
  }

  #addCrossing({ places, foulM }: FlatCrossing): void {
    const place = this.#newPlace();
    const reachM = Math.max(CROSSING_REACH_M, foulM);
    for (const { track, atM } of places) {
      const around = { track, fromM: atM - reachM, toM: atM + reachM };
      const platform = this.#spots.get(track)?.find((spot) =>
        spot.kind === "platform" && sharedM(spot, { fromM: atM - foulM, toM: atM + foulM }) > 0
      );
      if (platform) {
        const [span] = mergedSpans([around, platform], 0);
        this.#add({ ...span!, track }, "stood-on", place);
      } else this.#add(around, "junction", place, atM);
    }
  }

  #addSwitches(used: readonly PlanTrack[], tracks: ReadonlyMap<string, PlanTrack>): void {
    const ends = used.flatMap((track) =>
      ([[track.start, 0, 1], [track.end, track.line.lengthM, -1]] as const)
        .flatMap(([junction, atM, inward]) => junction ? { track, junction, atM, inward } : [])
    );
    const keyOf = ({ track, atM }: Junction): string => `${Math.round(atM)} ${track}`;
    for (const meeting of Map.groupBy(ends, ({ junction }) => keyOf(junction)).values()) {
      const { junction: base } = meeting[0]!;
      const { line, mode } = tracks.get(base.track)!;
      const isAtEnd = base.atM < AT_END_M || base.atM > line.lengthM - AT_END_M;
      if (isAtEnd && meeting.length === 1) continue;
      const place = this.#newPlace();
      const foulM = shiftLengthM(mode, FOULING_GAP_M);
      for (const { track, junction, atM, inward } of meeting) {
        const toM = junction.atM + inward * junction.direction * foulM;
        this.#add(
          { track: junction.track, fromM: junction.atM, toM },
          "junction",
          place,
          junction.atM,
        );
        this.#add(
          { track: track.name, fromM: atM, toM: atM + inward * foulM },
          "junction",
          place,
          atM,
        );
      }
    }
  }
}

function measuredAlong<Found extends Span>(
  run: readonly Stretch[],
  foundOn: (stretch: Stretch) => readonly Found[],
): Found[] {
  let startM = 0;
  return run.flatMap((stretch) => {
    const alongM = (atM: number): number => startM + directionOf(stretch) * (atM - stretch.fromM);
    const found = foundOn(stretch).map((each) => ({
      ...each,
      ...spanOf({ fromM: alongM(each.fromM), toM: alongM(each.toM) }),
    }));
    startM += lengthOfM(stretch);
    return found;
  }).sort((a, b) => a.fromM - b.fromM);
}
