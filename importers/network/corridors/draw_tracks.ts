/** Turns strands into tracks, and says where on them each lane is. */
import type { Junction, PlanTrack, Stretch, TrackPlace } from "../layout/layout.ts";
import {
  apartM,
  bearingRad,
  movedBy,
  type PlanPose,
  Polyline,
  turnRad,
} from "../maths/polyline.ts";
import type { TrackPoint } from "../survey/survey.ts";
import { lanesWithEnds } from "./lanes/chain_strands.ts";
import type { Strand, TrackLane } from "./lanes/lane.ts";
import { poseOf } from "./spacing/encounters.ts";
import { isInTurnout } from "./spacing/spread_lanes.ts";
import type { Post } from "./trace/spines.ts";

const STANDARD_GAUGE_M = 1.435;

function trackPoseOf(lane: TrackLane): PlanPose {
  const { lanes, from, to } = lane.strand!;
  const here = poseOf(lane);
  const before = lanes[lane.index - 1] ?? from;
  const after = lanes[lane.index + 1] ?? to;
  const back = before ? poseOf(before) : here;
  const ahead = after ? poseOf(after) : here;
  if (!before || !after) return { ...here, headingRad: bearingRad(back, ahead) };
  const arrivingRad = bearingRad(back, here);
  const share = apartM(back, here) / (apartM(back, here) + apartM(here, ahead) || 1);
  return {
    ...here,
    headingRad: arrivingRad + share * turnRad(arrivingRad, bearingRad(here, ahead)),
  };
}

/** Each lane's point, and one on the arc between each two. */
function pointsOf(lanes: readonly TrackLane[], streets: ReadonlySet<Post>): TrackPoint[] {
  const poses = lanes.map(trackPoseOf);
  return poses.flatMap((pose, index) => {
    const { step: { post }, leg } = lanes[index]!;
    const isStreet = leg.standard.isTramway && !post.point.level && streets.has(post);
    const point = isStreet ? { isStreet, ...post.point } : post.point;
    const here = { ...point, x: pose.x, z: pose.z };
    const next = poses[index + 1];
    if (!next) return [here];
    const halfM = apartM(pose, next) / 2;
    const bulgeM = halfM * Math.tan(turnRad(pose.headingRad, next.headingRad) / 4);
    return [here, { ...point, ...movedBy(pose, bearingRad(pose, next), halfM, -bulgeM) }];
  });
}

export class DrawnTracks {
  readonly tracks = new Map<string, PlanTrack>();
  readonly #gaugeM: number;
  readonly #taken: ReadonlySet<string>;
  readonly #names = new Map<Strand, string>();
  /** Along each strand's track, for its own lanes. */
  readonly #placesM = new Map<Strand, number[]>();
  readonly #branches = new Map<TrackLane, Strand[]>();

  constructor(
    strands: readonly Strand[],
    streets: ReadonlySet<Post>,
    taken: Iterable<string>,
    gaugeM = STANDARD_GAUGE_M,
  ) {
    this.#gaugeM = gaugeM;
    this.#taken = new Set(taken);
    for (const strand of strands) this.#draw(strand, streets);
  }

  freeName(stem: string): string {
    for (let number = 1;; number++) {
      const name = `${stem}-${number}`;
      if (!this.tracks.has(name) && !this.#taken.has(name)) return name;
    }
  }

  placeOf({ strand, index }: TrackLane): TrackPlace {
    return { track: this.#names.get(strand!)!, atM: this.#placesM.get(strand!)![index]! };
  }

  /** The track along lanes that follow each other. */
  stretchesOf(lanes: readonly TrackLane[]): Stretch[] {
    const stretches: Stretch[] = [];
    for (let index = 1; index < lanes.length; index++) {
      const stretch = this.#between(lanes[index - 1]!, lanes[index]!);
      const last = stretches.at(-1);
      const runsOn = last?.track === stretch.track && last.toM === stretch.fromM;
      stretches.push(runsOn ? { ...stretches.pop()!, toM: stretch.toM } : stretch);
    }
    return stretches;
  }

  #between(from: TrackLane, to: TrackLane): Stretch {
    const { track, atM } = this.placeOf(from);
    if (to.strand === from.strand && to.index === from.index + 1) {
      return { track, fromM: atM, toM: this.placeOf(to).atM };
    }
    const branch = this.#branches.get(from)?.find((it) => (it.lanes[0] ?? it.to) === to);
    if (!branch) return { track, fromM: atM, toM: this.tracks.get(track)!.line.lengthM };
    const name = this.#names.get(branch)!;
    const toM = this.#placesM.get(branch)![0] ?? this.tracks.get(name)!.line.lengthM;
    return { track: name, fromM: 0, toM };
  }

  #draw(strand: Strand, streets: ReadonlySet<Post>): void {
    const { from, to, lanes, leg } = strand;
    const points = pointsOf(lanesWithEnds(strand), streets);
    const line = new Polyline(points);
    let lengthM = 0;
    const startsM = points.map((point, index) =>
      lengthM += apartM(points[index - 1] ?? point, point)
    );
    const isCrossover = !!from && !!to && lanes.every((lane) => lane.isLead && isInTurnout(lane));
    const name = this.freeName(isCrossover ? `${leg.line.label}-link` : leg.line.label);
    this.#names.set(strand, name);
    this.#placesM.set(
      strand,
      lanes.map((_, index) => Math.min(line.lengthM, startsM[2 * (from ? index + 1 : index)]!)),
    );
    if (from) this.#branches.set(from, [...this.#branches.get(from) ?? [], strand]);
    const junction = (lane: TrackLane): Junction => ({ ...this.placeOf(lane), direction: 1 });
    this.tracks.set(name, {
      name,
      mode: leg.line.mode,
      gaugeM: this.#gaugeM,
      use: isCrossover ? "crossover" : "running",
      line,
      oneWay: 1,
      ...from && { start: junction(from) },
      ...to && { end: junction(to) },
    });
  }
}
