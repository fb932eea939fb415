import {
  addScaled,
  cross,
  distance,
  dot,
  edgesOf,
  lerp,
  normalise,
  type Point,
  pointsApartM,
  signedArea,
  subtract,
  TriangleBuilder,
  triangulateFace,
  type Vector,
} from "../../geometry/mod.ts";
import type { Building } from "../../packs/mod.ts";
import type { Batcher } from "../batching/batcher.ts";

const PARAPET_M = 0.7;
const EAVES_M = 0.35;
/** Less light reaches the foot of a wall, down in the street. */
const FOOT_SHADE = 0.45;

export interface Foundation {
  /** Where its ground floor is, and how far down its walls go. */
  readonly floorM: number;
  readonly lowestM: number;
  /** From 0 to 1: which of its texture's bays and floors it begins with. */
  readonly chance: number;
  readonly origin: Vector;
}

function addFace(builder: TriangleBuilder, corners: readonly Vector[]): void {
  const [first, second] = corners as [Vector, Vector];
  const faces = triangulateFace(corners);
  if (faces.length === 0) return;
  const [a, b, c] = faces.map((corner) => corners[corner]!) as [Vector, Vector, Vector];
  const normal = normalise(cross(subtract(b, a), subtract(c, a)));
  const along = normalise(subtract(second, first));
  const up = cross(normal, along);
  const start = builder.vertexCount;
  for (const corner of corners) {
    const metres: Point = [dot(subtract(corner, first), along), dot(subtract(corner, first), up)];
    builder.vertex(corner, normal, [metres[0] / 10, metres[1] / 10], metres);
  }
  for (let at = 0; at < faces.length; at += 3) {
    builder.triangle(start + faces[at]!, start + faces[at + 1]!, start + faces[at + 2]!);
  }
}

/** Four slopes up to a ridge along the longer way. */
function addHippedRoof(builder: TriangleBuilder, eaves: readonly Vector[], ridgeM: number): void {
  const turn = distance(eaves[0]!, eaves[1]!) >= distance(eaves[1]!, eaves[2]!) ? 0 : 1;
  const centre = eaves.reduce((sum, corner) => addScaled(sum, corner, 0.25), [0, 0, 0]);
  const [a, b, c, d] = [0, 1, 2, 3].map((index) => eaves[(index + turn) % 4]!)
    .map((corner) => addScaled(corner, normalise(subtract(corner, centre)), EAVES_M)) as [
      Vector,
      Vector,
      Vector,
      Vector,
    ];
  const top = addScaled(centre, [0, 1, 0], ridgeM);
  const share = Math.max(0.02, 1 - (0.8 * distance(b, c)) / distance(a, b)) / 2;
  const near = addScaled(top, subtract(b, a), -share);
  const far = addScaled(top, subtract(b, a), share);
  for (const face of [[a, b, far, near], [b, c, far], [c, d, near, far], [d, a, near]]) {
    addFace(builder, face);
  }
}

export function extrudeBuilding(
  batcher: Pick<Batcher, "addTriangles">,
  building: Building,
  { floorM, lowestM, chance, origin }: Foundation,
): void {
  const { floors, storeyM, ridgeM, walls: { material, bayM }, roof } = building;
  // Anticlockwise from above, where z runs down the map.
  const outline = signedArea(building.outline) < 0
    ? building.outline
    : building.outline.toReversed();
  const isPitched = ridgeM > 0 && outline.length === 4;
  const eavesM = floorM + floors * storeyM;
  const topM = eavesM + (isPitched ? 0 : PARAPET_M);
  const at = ([x, z]: Point, heightM: number): Vector => subtract([x, heightM, z], origin);

  const walls = new TriangleBuilder();
  let bays = Math.floor(chance * 64);
  const firstM = Math.floor(((chance * 64) % 1) * 16) * storeyM - floorM;
  for (const [from, to] of edgesOf(outline)) {
    const normal = normalise([from[1] - to[1], 0, to[0] - from[0]]);
    const count = Math.max(1, Math.round(pointsApartM(from, to) / bayM));
    for (const [up, heightM] of [lowestM, topM].entries()) {
      [from, to].forEach((point, right) =>
        walls.vertex(at(point, heightM), normal, [right, up], [
          lerp(bays, bays + count, right) * bayM,
          heightM + firstM,
        ])
      );
    }
    walls.grid(2, 2);
    bays += count;
  }
  const shades = new Float32Array(walls.vertexCount).map((_, vertex) =>
    vertex % 4 < 2 ? FOOT_SHADE : 0
  );
  const sizeM = Math.sqrt(Math.sqrt(Math.abs(signedArea(outline))) * (topM - lowestM));
  batcher.addTriangles({ ...walls.build(), shades }, material, sizeM);

  const top = new TriangleBuilder();
  const eaves = outline.map((point) => at(point, topM));
  if (isPitched) addHippedRoof(top, eaves, ridgeM);
  else addFace(top, eaves);
  batcher.addTriangles(top.build(), roof, sizeM);
}
