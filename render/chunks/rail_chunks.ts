import {
  addScaled,
  angleBetweenRad,
  type Bounds,
  clamp,
  countAtOrBelow,
  type Curve,
  distance,
  dot,
  emptyBounds,
  growBounds,
  IDENTITY,
  length,
  lerp,
  relativeTo,
  sampleCurve,
  sampleFrame,
  samplePosition,
  sampleTangent,
  subtract,
  sweepProfile,
  type Transform,
  translation,
  type Vector,
} from "../../geometry/mod.ts";
import type { Lining, ModelMeasurer, Scenery, Track } from "../../packs/mod.ts";
import type { Batch } from "../batch.ts";
import type { Chunk } from "./chunk.ts";

/** Longer chunks mean fewer draw calls, but a longer hitch to build one and more drawn out of sight. */
const CHUNK_M = 100;
/** A swept shape bends by at most this at each step: too little to see along a rail. */
const STEP_TURN_RAD = 0.006;
/** Texture distances start again this often, to stay exact in single precision. Most tile sizes divide it. */
const TEXTURE_PERIOD_M = 3600;
/** Enclosed scenery reaches at least this far from its rail, so that a camera in the train is inside it. */
const LEAST_ENCLOSURE_M = 5;

interface Reaching {
  readonly scenery: Scenery;
  /** How far from the rail its shapes go. */
  readonly reachM: number;
}

function frameAt(curve: Curve, atM: number, upright: boolean, origin: Vector): Transform {
  const sample = sampleCurve(curve, atM);
  return relativeTo(sampleFrame(upright ? { ...sample, cantRad: 0 } : sample), origin);
}

/** Where to put a sweep's rings. Neighbouring chunks share the ring between them, so there is no seam. */
function stepsM(curve: Curve, fromM: number, toM: number): number[] {
  const { spanStartsM } = curve;
  const inner = spanStartsM.subarray(
    countAtOrBelow(spanStartsM, fromM + 0.01),
    countAtOrBelow(spanStartsM, toM - 0.01),
  );
  const steps = [fromM];
  for (const endM of [...inner, toM]) {
    const startM = steps.at(-1)!;
    const [start, end] = [sampleCurve(curve, startM), sampleCurve(curve, endM)];
    const turnRad = angleBetweenRad(sampleTangent(start), sampleTangent(end)) +
      Math.abs(end.cantRad - start.cantRad) / 4;
    const count = clamp(Math.ceil(turnRad / STEP_TURN_RAD), 1, Math.ceil((endM - startM) * 4));
    for (let step = 1; step <= count; step++) {
      steps.push(step === count ? endM : lerp(startM, endM, step / count));
    }
  }
  return steps;
}

function addScenery(
  batch: Batch,
  curve: Curve,
  scenery: Scenery,
  chunkFromM: number,
  origin: Vector,
): void {
  const [fromM, toM] = [
    Math.max(scenery.fromM, chunkFromM),
    Math.min(scenery.toM, chunkFromM + CHUNK_M),
  ];
  const ringsM = stepsM(curve, fromM, toM);
  const textureStartM = chunkFromM - (chunkFromM % TEXTURE_PERIOD_M);
  const [leaning, standing] = [false, true].map((upright) =>
    ringsM.map((atM) => ({
      frame: frameAt(curve, atM, upright, origin),
      alongM: atM - textureStartM,
      share: (atM - scenery.fromM) / (scenery.toM - scenery.fromM),
    }))
  );
  for (const { profile, material, upright } of scenery.sweeps) {
    batch.addTriangles(sweepProfile(profile, upright ? standing! : leaning!), IDENTITY, material);
  }
  for (const { model, everyM, firstM, upright } of scenery.rows) {
    const startM = scenery.fromM + firstM;
    const indexAt = (atM: number): number => Math.max(0, Math.ceil((atM - startM) / everyM - 1e-9));
    for (let index = indexAt(fromM); index < indexAt(toM); index++) {
      batch.addModel(model, frameAt(curve, startM + index * everyM, upright, origin));
    }
  }
}

function sweptReachM({ sweeps }: Lining): number {
  return sweeps.flatMap(({ profile }) => profile.points).reduce(
    (most, [x, y]) => Math.max(most, length([x, y, 0])),
    0,
  );
}

function reachOf(lining: Lining, measurer: ModelMeasurer): number {
  return lining.rows.reduce((most, { model }) => {
    const { min, max } = measurer.measure(model, IDENTITY);
    return Math.max(
      most,
      length([Math.max(-min[0], max[0]), Math.max(-min[1], max[1]), Math.max(-min[2], max[2])]),
    );
  }, sweptReachM(lining));
}

/** Slides along the rail to the place abreast of the point, and asks whether the scenery is there. */
function isInside(curve: Curve, scenery: Scenery, nearM: number, point: Vector): boolean {
  let atM = nearM;
  for (let slide = 0; slide < 3; slide++) {
    const sample = sampleCurve(curve, atM);
    atM += dot(subtract(point, samplePosition(sample)), sampleTangent(sample));
  }
  return atM >= scenery.fromM - 0.5 && atM <= scenery.toM + 0.5 &&
    distance(point, samplePosition(sampleCurve(curve, atM))) <=
      Math.max(LEAST_ENCLOSURE_M, sweptReachM(scenery));
}

function boundsAlong(curve: Curve, fromM: number, reachM: number): Bounds {
  const toM = Math.min(curve.lengthM, fromM + CHUNK_M);
  const points = [0, 0.25, 0.5, 0.75, 1].flatMap((share) =>
    samplePosition(sampleCurve(curve, lerp(fromM, toM, share)))
  );
  const bounds = emptyBounds();
  for (const way of [-1, 1]) {
    growBounds(
      bounds,
      points,
      translation(addScaled([0, 0, 0], [1, 1, 1], way * (reachM + CHUNK_M / 20))),
    );
  }
  return bounds;
}

function chunkOf(curve: Curve, fromM: number, laid: readonly Reaching[]): Chunk {
  const middleM = (fromM + Math.min(curve.lengthM, fromM + CHUNK_M)) / 2;
  const origin = samplePosition(sampleCurve(curve, middleM));
  return {
    origin,
    bounds: boundsAlong(curve, fromM, laid.reduce((most, { reachM }) => Math.max(most, reachM), 0)),
    fill: (batch) =>
      laid.forEach(({ scenery }) => addScenery(batch, curve, scenery, fromM, origin)),
    encloses: (point) =>
      laid.some(({ scenery }) => scenery.enclosed && isInside(curve, scenery, middleM, point)),
  };
}

/** Cuts each rail, with all that is laid along it, into chunks. Nothing is built yet. */
export function railChunks(
  { rails }: Track,
  laid: readonly Scenery[],
  measurer: ModelMeasurer,
): Chunk[] {
  const reaches = new Map<Lining["rows"], number>();
  const byRail = rails.map(() => new Map<number, Reaching[]>());
  for (const scenery of laid.filter(({ fromM, toM }) => toM > fromM)) {
    const reaching = { scenery, reachM: reaches.get(scenery.rows) ?? reachOf(scenery, measurer) };
    reaches.set(scenery.rows, reaching.reachM);
    const chunks = byRail[scenery.rail]!;
    for (let index = Math.floor(scenery.fromM / CHUNK_M); index * CHUNK_M < scenery.toM; index++) {
      if (!chunks.get(index)?.push(reaching)) chunks.set(index, [reaching]);
    }
  }
  return byRail.flatMap((chunks, rail) =>
    Array.from(chunks, ([index, within]) => chunkOf(rails[rail]!.curve, index * CHUNK_M, within))
  );
}
