/** Cuts strands into tracks, each of one use, in an order in which each joins only those before it. */
import { clamp } from "../../../geometry/mod.ts";
import type { Junction, PlanTrack, TrackPlace } from "../../network/layout/layout.ts";
import { Polyline } from "../../network/maths/polyline.ts";
import { minBy } from "../../network/maths/statistics.ts";
import { edgeOf, type TrackStep } from "../graph/map_graph.ts";
import { meetingM } from "./join_strands.ts";
import { STANDARD_GAUGE_M } from "./settle_gauges.ts";
import { type MapStrand, STRAND_ENDS, type StrandEnd, type StrandShapes } from "./strand.ts";

export interface CutTracks {
  readonly tracks: Map<string, PlanTrack>;
  readonly strandOf: ReadonlyMap<string, MapStrand>;
  placeOf(strand: MapStrand, roughM: number): TrackPlace;
}

interface Part {
  readonly strand: MapStrand;
  fromM: number;
  toM: number;
  readonly use: PlanTrack["use"];
  /** Once it is laid. */
  name?: string;
}

/** A change of use that leaves less than this is passed over, and so is one between two running parts. */
const SHORTEST_PART_M = 60;
const LONGEST_CROSSOVER_M = 160;
/** A cut is made no nearer than this to a switch. */
const CLEAR_M = 8;
const LONGEST_TAIL_M = 30;

function useOf(step: TrackStep, used: ReadonlySet<TrackStep>): PlanTrack["use"] {
  const { service } = step.way.tags;
  if (service === undefined || used.has(edgeOf(step))) return "running";
  return service === "yard" ? "yard" : "siding";
}

function partsOf(
  strand: MapStrand,
  shapes: StrandShapes,
  switchesM: readonly number[],
  used: ReadonlySet<TrackStep>,
  stops: ReadonlySet<TrackStep>,
): Part[] {
  const { steps, startsM } = strand;
  const { line, placeM } = shapes.get(strand)!;
  const isCrossover = strand.start && strand.end && line.lengthM < LONGEST_CROSSOVER_M &&
    steps.every((step) => !stops.has(edgeOf(step)) && step.way.tags.service !== "yard") &&
    (!strand.isUsed || steps.every(({ way }) => way.tags.service !== undefined));
  if (isCrossover || steps.length === 0) {
    return [{ strand, fromM: 0, toM: line.lengthM, use: "crossover" }];
  }

  const uses = steps.map((step) => useOf(step, used));
  if (uses.includes("running")) {
    uses.fill("running", uses.indexOf("running"), uses.lastIndexOf("running"));
  }
  const parts: Part[] = [{ strand, fromM: 0, toM: line.lengthM, use: uses[0]! }];
  uses.forEach((use, index) => {
    const last = parts.at(-1)!;
    if (use === last.use || use === uses[index - 1]) return;
    const away = use === "running" ? -1 : 1;
    let cutM = placeM(startsM[index]!);
    while (switchesM.some((atM) => Math.abs(atM - cutM) < CLEAR_M)) cutM += away;
    cutM = line.startsM[line.segmentAt(cutM)]!;
    if (cutM - last.fromM < SHORTEST_PART_M && last.use !== "running") {
      parts[parts.length - 1] = { ...last, use };
    } else if (
      cutM - last.fromM > CLEAR_M && (line.lengthM - cutM > SHORTEST_PART_M || use === "running")
    ) {
      last.toM = cutM;
      parts.push({ strand, fromM: cutM, toM: line.lengthM, use });
    }
  });
  return parts;
}

/** `used` are the edges that trains run on, and `stops` those that they stop on. */
export function cutTracks(
  shapes: StrandShapes,
  used: ReadonlySet<TrackStep>,
  stops: ReadonlySet<TrackStep>,
): CutTracks {
  const meetings = new Map(
    shapes.keys().flatMap((strand) =>
      STRAND_ENDS.flatMap((end) =>
        strand[end] ? [[strand[end], meetingM(shapes, strand, end)] as const] : []
      )
    ),
  );
  const hosted = Map.groupBy(meetings, ([place]) => place.strand);
  const switchesOf = (strand: MapStrand): number[] =>
    hosted.get(strand)?.map(([, atM]) => atM) ?? [];
  const parts = new Map(
    shapes.keys().map((
      strand,
    ) => [strand, partsOf(strand, shapes, switchesOf(strand), used, stops)]),
  );
  const partAt = (strand: MapStrand, atM: number): Part =>
    parts.get(strand)!.find(({ toM }) => atM <= toM) ?? parts.get(strand)!.at(-1)!;
  const isOuter = (part: Part, end: StrandEnd): boolean =>
    parts.get(part.strand)!.at(end === "start" ? 0 : -1) === part;
  const hostOf = (part: Part, end: StrandEnd): Part | undefined => {
    const place = isOuter(part, end) ? part.strand[end] : undefined;
    return place && partAt(place.strand, meetings.get(place)!);
  };
  const waitsAt = (part: Part): StrandEnd | undefined =>
    STRAND_ENDS.find((end) => hostOf(part, end) && !hostOf(part, end)!.name);

  const tracks = new Map<string, PlanTrack>();
  const strandOf = new Map<string, MapStrand>();
  const counts = new Map<string, number>();
  const junctionOf = (part: Part, end: StrandEnd): Junction | undefined => {
    const place = part.strand[end];
    const own = parts.get(part.strand)!;
    const host = isOuter(part, end)
      ? hostOf(part, end)
      : own[own.indexOf(part) + (end === "start" ? -1 : 1)];
    if (!host?.name) return undefined;
    const { lengthM } = tracks.get(host.name)!.line;
    return isOuter(part, end)
      ? {
        track: host.name,
        atM: clamp(meetings.get(place!)! - host.fromM, 0, lengthM),
        direction: place!.direction,
      }
      : { track: host.name, atM: end === "start" ? lengthM : 0, direction: 1 };
  };
  const lay = (part: Part): void => {
    const { strand, fromM, toM, use } = part;
    const word = use === "running" ? "track" : use;
    counts.set(word, (counts.get(word) ?? 0) + 1);
    const name = `${word}-${counts.get(word)}`;
    const line = new Polyline(shapes.get(strand)!.line.between(fromM, toM));
    const [start, end] = STRAND_ENDS.map((end) => junctionOf(part, end));
    tracks.set(name, { name, mode: strand.mode, gaugeM: STANDARD_GAUGE_M, use, line, start, end });
    strandOf.set(name, strand);
    part.name = name;
  };

  /** Of parts that wait for each other, one has its end cut off, to be laid later. */
  const breakCircle = (first: Part): void => {
    const waiting: Part[] = [];
    let next = first;
    for (; !waiting.includes(next); next = hostOf(next, waitsAt(next)!)!) waiting.push(next);
    const tails = waiting.slice(waiting.indexOf(next)).map((part) => {
      const end = waitsAt(part)!;
      const endM = end === "start" ? part.fromM : part.toM;
      const clearM = Math.min(
        part.toM - part.fromM,
        ...switchesOf(part.strand).map((atM) => Math.abs(atM - endM)),
      );
      return { part, end, lengthM: Math.min(LONGEST_TAIL_M, clearM / 2) };
    });
    const { part, end, lengthM } = minBy(tails, (tail) => -tail.lengthM)!;
    const own = parts.get(part.strand)!;
    const cutM = end === "start" ? part.fromM + lengthM : part.toM - lengthM;
    own.splice(own.indexOf(part), 1, { ...part, toM: cutM }, { ...part, fromM: cutM });
  };

  for (;;) {
    const unlaid = [...parts.values()].flat().filter(({ name }) => !name);
    if (unlaid.length === 0) break;
    const count = tracks.size;
    for (const part of unlaid) if (!waitsAt(part)) lay(part);
    if (tracks.size === count) breakCircle(unlaid[0]!);
  }
  const placeOf = (strand: MapStrand, roughM: number): TrackPlace => {
    const atM = shapes.get(strand)!.placeM(roughM);
    const part = partAt(strand, atM);
    return { track: part.name!, atM: atM - part.fromM };
  };
  return { tracks, strandOf, placeOf };
}
