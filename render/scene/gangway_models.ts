/** The passages between cars: a skin of triangles from one end wall to the other, so that no curve opens a crack. */
import {
  blendFrames,
  cross,
  distance,
  IDENTITY,
  lerp,
  normalise,
  scale,
  subtract,
  type Transform,
  transformPoint,
  type Vector,
} from "../../geometry/mod.ts";
import {
  boxPart,
  endWallM,
  gangwayAt,
  type Leaf,
  type Material,
  type Model,
  modelOf,
  paint,
} from "../../packs/mod.ts";
import type { ShownCar } from "../inputs/shown_train.ts";

/** One instance of one of the `GANGWAY_MODELS`, which read `LIGHT`. */
export interface GangwayPiece {
  readonly model: Model;
  readonly frame: Transform;
  readonly light: number;
}

const SEEN_M = 150;
const RIBS_SEEN_M = 40;
const RIBS = 5;
/** Of the way from an end wall to its car's end, this share is a rigid collar, which lines the model's own walls. */
const COLLAR_SHARE = 0.35;
const SKIN_M = 0.012;
const RUBBER = paint([0.3, 0.31, 0.33], 0.85);
const STEEL = paint([0.56, 0.58, 0.6], 0.45, 0.3);
const GLASS = paint([0.05, 0.07, 0.09], 0.15);

function indoors(parts: readonly Leaf[]): Model {
  return modelOf([{ ...modelOf(parts), live: { inside: "LIGHT", smoothS: 0 } }]);
}

function triangleOf(material: Material): Model {
  const profile = { points: [[0, 0], [0, 1], [1, 0]], closed: true } as const;
  const shape = { kind: "extrusion", profile, lengthM: 1 } as const;
  return indoors([{ kind: "shape", shape, transform: IDENTITY, material }]);
}

const SKIN = triangleOf(RUBBER);
const TREAD = triangleOf(STEEL);
/** These three are for an opening from −1 to 1 across, and from 0 to 1 up. A collar is 1 deep. */
const COLLAR = indoors([
  ...[-1, 1].map((side) => boxPart([0.08, 1, 1], [side, 0.5, 0], STEEL)),
  boxPart([2.08, 0.025, 1], [0, 1, 0], STEEL),
  boxPart([2.08, 0.007, 1], [0, 0, 0], STEEL),
]);
const RIB = indoors([
  ...[-1, 1].map((side) => boxPart([0.08, 1, 0.025], [side, 0.5, 0], RUBBER)),
  boxPart([2, 0.02, 0.025], [0, 1, 0], RUBBER),
]);
const DOOR = indoors([
  boxPart([2.1, 1.02, 0.04], [0, 0.5, 0], STEEL),
  boxPart([1, 0.4, 0.05], [0, 0.68, 0], GLASS),
]);

export const GANGWAY_MODELS: readonly Model[] = [SKIN, TREAD, COLLAR, RIB, DOOR];

/** An open gangway in a car's end wall. Its frame is on the floor at the outer end of its collar, and faces as the train does. */
interface Opening {
  readonly frame: Transform;
  readonly collar: Transform;
  readonly halfWidthM: number;
  readonly heightM: number;
  readonly light: number;
}

/** `way` is −1 for the end that leads. */
function openingOf(car: ShownCar | undefined, way: number): Opening | undefined {
  const saloon = car?.vehicle.saloon;
  const end = car?.reversed ? -way : way;
  const gangway = gangwayAt(saloon, end);
  if (!car || !saloon || !gangway || gangway.hasDoor) return undefined;
  const wallM = endWallM(saloon, end);
  const depthM = COLLAR_SHARE * (car.vehicle.lengthM / 2 - end * wallM);
  const frameAt = (outM: number): Transform => ({
    ...car.heading,
    origin: transformPoint(car.body, [0, saloon.floorM, wallM + end * outM]),
  });
  const middle = fitted({ ...gangway, frame: frameAt(depthM / 2) });
  const collar = { ...middle, z: scale(middle.z, depthM + SKIN_M) };
  return { ...gangway, frame: frameAt(depthM), collar, light: saloon.light };
}

function fitted(
  { frame, halfWidthM, heightM }: Pick<Opening, "frame" | "halfWidthM" | "heightM">,
): Transform {
  return { ...frame, x: scale(frame.x, halfWidthM), y: scale(frame.y, heightM) };
}

function triangleFrame(origin: Vector, second: Vector, third: Vector): Transform {
  const x = subtract(second, origin);
  const y = subtract(third, origin);
  return { x, y, z: scale(normalise(cross(x, y)), SKIN_M), origin };
}

function* passageBetween(ahead: Opening, behind: Opening, ribs: number): Generator<GangwayPiece> {
  const { light } = ahead;
  const [from, to] = [ahead, behind].map((opening) => {
    const corners: Vector[] = [[-1, 0, 0], [1, 0, 0], [1, 1, 0], [-1, 1, 0]];
    return corners.map((corner) => transformPoint(fitted(opening), corner));
  }) as [Vector[], Vector[]];
  for (let side = 0; side < 4; side++) {
    const next = (side + 1) % 4;
    const model = side === 0 ? TREAD : SKIN;
    yield { model, light, frame: triangleFrame(from[side]!, from[next]!, to[side]!) };
    yield { model, light, frame: triangleFrame(to[next]!, to[side]!, from[next]!) };
  }
  for (let rib = 0; rib < ribs; rib++) {
    const share = (rib + 0.5) / ribs;
    const frame = fitted({
      frame: blendFrames(ahead.frame, behind.frame, share),
      halfWidthM: lerp(ahead.halfWidthM, behind.halfWidthM, share),
      heightM: lerp(ahead.heightM, behind.heightM, share),
    });
    yield { model: RIB, light, frame };
  }
}

/** What joins the cars of a train, and shuts any gangway that leads nowhere. */
export function* gangwayPieces(
  cars: readonly ShownCar[],
  eye: Vector,
  reachM = Infinity,
): Generator<GangwayPiece> {
  for (let joint = 0; joint <= cars.length; joint++) {
    const ahead = openingOf(cars[joint - 1], 1);
    const behind = openingOf(cars[joint], -1);
    const either = ahead ?? behind;
    const awayM = either ? distance(either.frame.origin, eye) : Infinity;
    if (!either || awayM > Math.min(reachM, SEEN_M)) continue;
    for (const opening of [ahead, behind]) {
      if (opening) yield { model: COLLAR, light: opening.light, frame: opening.collar };
    }
    if (ahead && behind) yield* passageBetween(ahead, behind, awayM < RIBS_SEEN_M ? RIBS : 0);
    else yield { model: DOOR, light: either.light, frame: fitted(either) };
  }
}
