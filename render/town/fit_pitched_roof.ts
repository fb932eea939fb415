/** Dormers and chimneys, on the slopes of any roof. */
import { cross, length, type Point, randomsAt, subtract, type Vector } from "../../geometry/mod.ts";
import type { Colour, TownFittings } from "../../packs/mod.ts";
import { type BuildingPlan, pick, shaded } from "./building_plan.ts";
import type { FaceMeshes } from "./face_mesh.ts";
import {
  about,
  addBlock,
  addMoulding,
  normalOf,
  placeOn,
  type WallFrame,
  type WallSpan,
} from "./wall.ts";

/** A face of a roof. Its frame is under its lowest corner, and looks down it. */
interface Slope extends WallFrame {
  readonly lowM: number;
  readonly riseM: number;
  /** How far in it goes for each metre that it rises. */
  readonly run: number;
  /** Along, and above its lowest corner. */
  readonly corners: readonly Point[];
}

const DORMER_CHANCE = 0.65;
const DORMER = { sillM: 0.65, heightM: 1.35, widthM: 1.3, pitchM: 3.4, gableM: 0.4 };
const CHIMNEY_PITCH_M = 9;
const SIZES_M = { dormer: 0.99, chimney: 1.4, pot: 0.19 };
const STACKS: readonly Colour[] = [[0.58, 0.36, 0.28], [0.5, 0.33, 0.27], [0.8, 0.77, 0.7]];
const CLAY: Colour = [0.7, 0.42, 0.28];
const SHAPES_WITH_ROOMS: readonly string[] = ["gabled", "hipped", "mansard"];

function slopeOf(face: readonly Vector[]): Slope | undefined {
  const [a, b, c] = face as [Vector, Vector, Vector];
  const normal = cross(subtract(b, a), subtract(c, a));
  const level = Math.hypot(normal[0], normal[2]) * Math.sign(normal[1]);
  if (Math.abs(level) <= 0.25 * length(normal)) return undefined;
  const way: Point = [normal[2] / level, -normal[0] / level];
  const [x, lowM, z] = face.reduce((lowest, corner) => corner[1] < lowest[1] ? corner : lowest);
  const corners = face.map((
    [east, y, south],
  ): Point => [(east - x) * way[0] + (south - z) * way[1], y - lowM]);
  const riseM = Math.max(...corners.map(([, upM]) => upM));
  return { from: [x, z], way, lowM, riseM, run: normal[1] / level, corners };
}

/** From one edge of a slope to the other, at some height on it. */
function spanAt({ corners }: Slope, upM: number): WallSpan {
  const crossings = corners.flatMap(([alongM, highM], index) => {
    const [fromM, fromHighM] = corners.at(index - 1)!;
    if (highM > upM === fromHighM > upM) return [];
    return fromM + ((upM - fromHighM) / (highM - fromHighM)) * (alongM - fromM);
  });
  return crossings.length < 2 ? [0, 0] : [Math.min(...crossings), Math.max(...crossings)];
}

function* evenlyIn([fromM, toM]: WallSpan, pitchM: number): Generator<number> {
  const count = Math.floor((toM - fromM) / pitchM);
  for (let index = 0; index < count; index++) yield fromM + ((index + 0.5) * (toM - fromM)) / count;
}

/** Its front shows one window of the walls' material. */
function addDormer(
  meshes: FaceMeshes,
  plan: BuildingPlan,
  slope: Slope,
  middleM: number,
  bay: number,
): void {
  if (!meshes.shows(SIZES_M.dormer)) return;
  const { bayM, widthM, heightM, sillM } = plan.walls.windows!;
  const { sillM: lowM, gableM } = DORMER;
  const highM = lowM + DORMER.heightM;
  const frontM = -lowM * slope.run;
  const at = (side: number, upM: number, outM: number): Vector =>
    placeOn(slope, middleM + (side * DORMER.widthM) / 2, slope.lowM + upM, outM);
  const onSlope = (side: number, upM: number): Vector => at(side, upM, -upM * slope.run);

  const walls = meshes.standing(plan.walls, SIZES_M.dormer);
  const normal = normalOf(slope);
  walls.tint = plan.wallTint;
  for (const [side, up] of [[-1, 0], [1, 0], [1, 1], [-1, 1]] as const) {
    const acrossM = (bay + 0.5) * bayM + side * (widthM / 2 + 0.16);
    walls.corner(
      at(side, up ? highM : lowM, frontM),
      normal,
      acrossM,
      sillM - 0.1 + up * (heightM + 0.2),
    );
  }
  walls.close();
  for (
    const corner of [at(-1, highM, frontM), at(1, highM, frontM), at(0, highM + gableM, frontM)]
  ) {
    walls.corner(corner, normal, 0, 0.3);
  }
  walls.close();

  const roof = meshes.standing(plan.roofing, SIZES_M.dormer);
  roof.tint = shaded(plan.roofTint, 0.85);
  for (const side of [-1, 1]) {
    const cheek = [onSlope(side, lowM), at(side, highM, frontM), onSlope(side, highM)];
    roof.face(side < 0 ? cheek : cheek.reverse());
    const eaves = [at(1.25 * side, highM - 0.08, frontM + 0.2), onSlope(1.25 * side, highM - 0.08)];
    roof.face([...eaves, onSlope(0, highM + gableM), at(0, highM + gableM, frontM + 0.2)], true);
  }
}

export function fitPitchedRoof(
  meshes: FaceMeshes,
  plan: BuildingPlan,
  faces: readonly (readonly Vector[])[],
  fittings: TownFittings,
): void {
  if (!SHAPES_WITH_ROOMS.includes(plan.roof) || plan.walls.windows!.rooms !== "homes") return;
  const chance = randomsAt(plan.seed, 3, 0);
  const hasDormers = chance() < DORMER_CHANCE;
  const stack = pick(STACKS, chance);
  const dormerTopM = DORMER.sillM + DORMER.heightM + DORMER.gableM;
  for (const slope of faces.flatMap((face) => slopeOf(face) ?? [])) {
    if (hasDormers && slope.riseM > dormerTopM) {
      const [lowLeftM, lowRightM] = spanAt(slope, DORMER.sillM);
      const [leftM, rightM] = spanAt(slope, dormerTopM - DORMER.gableM);
      for (
        const atM of evenlyIn(
          [Math.max(lowLeftM, leftM), Math.min(lowRightM, rightM)],
          DORMER.pitchM,
        )
      ) {
        addDormer(meshes, plan, slope, atM, Math.floor(chance() * 256));
      }
    }
    const upM = 0.85 * slope.riseM;
    const [fromM, toM] = spanAt(slope, upM);
    const count = toM - fromM < 2
      ? 0
      : Math.floor((toM - fromM) / CHIMNEY_PITCH_M / 1.4 + chance());
    for (let chimney = 0; chimney < count; chimney++) {
      const atM = fromM + 0.7 + (toM - fromM - 1.4) * (chimney + chance()) / count;
      const outM = -upM * slope.run;
      const topM = slope.lowM + slope.riseM + 0.7 + 0.5 * chance();
      const mesh = Object.assign(meshes.standing(fittings.stone, SIZES_M.chimney), { tint: stack });
      addBlock(mesh, slope, about(atM, 0.7), [slope.lowM + upM - 1.5, topM], about(outM, 1.2));
      const pots = Object.assign(meshes.standing(fittings.stone, SIZES_M.pot), { tint: CLAY });
      for (const offM of [-0.3, 0.3]) {
        const pot: Point[] = [[0.12, 0], [0.09, 0.4], [-0.09, 0.4], [-0.12, 0]];
        addMoulding(
          pots,
          slope,
          about(atM, 0.2),
          pot.map(([x, y]): Point => [outM + offM + x, topM + y]),
          true,
        );
      }
    }
  }
}
