import { lerp, meanPoint, type Point, pointsApartM, type Vector } from "../../geometry/mod.ts";
import type { FaceMesh, FaceMeshes } from "./face_mesh.ts";
import { markingsOf } from "./markings.ts";
import { mitresOf, moved } from "./ribbons.ts";
import type { FoundRow } from "./sheet_index.ts";

export interface StreetSite {
  /** Whether the span whose middle this is belongs to the tile. */
  holds(middle: Point): boolean;
  groundM(point: Point): number;
  isOffTrack(point: Point): boolean;
}

interface CrossSection {
  readonly point: Point;
  readonly right: Point;
  readonly heightM: number;
}

export const LONGEST_SPAN_M = 24;
const DECK_M = 0.9;
const PARAPET_M = 1;
const PARAPET_WIDTH_M = 0.3;
const KERB_M = 0.1;
/** A street on walls that are lower than this has no parapet. */
const GUARDED_DROP_M = 1.5;
const PIER_THICKNESS_M = 1;
const LEAST_PIER_M = 2;
const FOOTING_M = 2;
const PAINT_M = 0.02;

function sectionsOf({ rings: [line], heightsM }: FoundRow<"streetPlan">): CrossSection[] {
  const places: Vector[] = [];
  for (const [index, [x, z]] of line!.entries()) {
    const [fromX, fromY, fromZ] = places.at(-1) ?? [x, 0, z];
    const count = Math.ceil(pointsApartM([fromX, fromZ], [x, z]) / LONGEST_SPAN_M) ||
      +(index === 0);
    for (let step = 1; step <= count; step++) {
      const share = step / count;
      places.push([
        lerp(fromX, x, share),
        lerp(fromY, heightsM[index]!, share),
        lerp(fromZ, z, share),
      ]);
    }
  }
  const points = places.map(([x, , z]): Point => [x, z]);
  if (points.length < 2) return [];
  return mitresOf(points).map((right, index) => ({
    point: points[index]!,
    right,
    heightM: places[index]![1],
  }));
}

function placeOn({ point, right, heightM }: CrossSection, [rightM, upM]: Point): Vector {
  const [x, z] = moved(point, right, rightM);
  return [x, heightM + upM, z];
}

/** A profile that runs from left to right faces up. */
function sweep(mesh: FaceMesh, from: CrossSection, to: CrossSection, profile: Point[]): void {
  for (let index = 1; index < profile.length; index++) {
    const left = profile[index - 1]!;
    const right = profile[index]!;
    mesh.face([placeOn(from, left), placeOn(from, right), placeOn(to, right), placeOn(to, left)]);
  }
}

function addPier(mesh: FaceMesh, section: CrossSection, halfM: number, site: StreetSite): void {
  const { point, right, heightM } = section;
  const ahead: Point = [right[1], -right[0]];
  const corners = [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([side, end]) =>
    moved(moved(point, right, side! * halfM), ahead, (end! * PIER_THICKNESS_M) / 2)
  );
  const footM = site.groundM(point);
  const probes = [-1, -0.5, 0, 0.5, 1].map((share) => moved(point, right, share * halfM));
  if (heightM - DECK_M - footM < LEAST_PIER_M || !probes.every(site.isOffTrack)) return;
  for (const [index, [x, z]] of corners.entries()) {
    const [fromX, fromZ] = corners.at(index - 1)!;
    const lowM = footM - FOOTING_M;
    const topM = heightM - DECK_M;
    mesh.face([[fromX, lowM, fromZ], [x, lowM, z], [x, topM, z], [fromX, topM, fromZ]]);
  }
}

/** A street with heights of its own: a deck on piers, or a ramp between walls. */
export function raiseStreet(
  meshes: FaceMeshes,
  row: FoundRow<"streetPlan">,
  site: StreetSite,
): void {
  const { sheet, values } = row;
  const kerbM = values.width / 2;
  const edgeM = kerbM + values.pavement;
  const outerM = edgeM + PARAPET_WIDTH_M;
  const sizeM = Math.sqrt(2 * outerM * LONGEST_SPAN_M);
  const structure = meshes.standing(sheet.structure, sizeM);
  const sections = sectionsOf(row);
  let sincePierM = 0;
  for (const [index, to] of sections.slice(1).entries()) {
    const from = sections[index]!;
    sincePierM += pointsApartM(from.point, to.point);
    const hasPier = values.bridge && sincePierM > LONGEST_SPAN_M / 2 && index < sections.length - 2;
    if (hasPier) sincePierM = 0;
    if (!site.holds(meanPoint([from.point, to.point]))) continue;
    if (hasPier) addPier(structure, to, 0.6 * edgeM, site);

    const dropM = Math.max(...[from, to].map((it) => it.heightM - site.groundM(it.point)));
    const topM = values.bridge || dropM > GUARDED_DROP_M ? PARAPET_M : KERB_M;
    const footM = values.bridge ? -DECK_M : -dropM - FOOTING_M;
    sweep(meshes.standing(sheet.material, sizeM), from, to, [[-kerbM, 0], [kerbM, 0]]);
    for (const side of [1, -1]) {
      const turned = (profile: Point[]): Point[] =>
        side > 0 ? profile : profile.map(([rightM, upM]): Point => [-rightM, upM]).reverse();
      const pavement = turned([[kerbM, 0], [kerbM, KERB_M], [edgeM, KERB_M]]);
      sweep(meshes.standing(sheet.pavement, sizeM), from, to, pavement);
      const wall = turned([[edgeM, KERB_M], [edgeM, topM], [outerM, topM], [outerM, footM]]);
      sweep(structure, from, to, wall);
    }
    if (values.bridge) sweep(structure, from, to, [[outerM, footM], [-outerM, footM]]);
    else {
      const wall: Point[] = [[-outerM, footM], [outerM, footM], [outerM, 0], [-outerM, 0]];
      if (index === 0) structure.face(wall.map((corner) => placeOn(from, corner)));
      if (to === sections.at(-1)) structure.face(wall.map((it) => placeOn(to, it)).reverse());
    }
    if (!sheet.markings) continue;
    const { point: [startX, startZ], heightM } = from;
    const runX = to.point[0] - startX;
    const runZ = to.point[1] - startZ;
    const rise = (to.heightM - heightM) / (runX * runX + runZ * runZ);
    for (const mark of markingsOf(row, [from.point, to.point], 2)) {
      const corners = mark.map(([x, z]): Vector => [
        x,
        heightM + PAINT_M + rise * ((x - startX) * runX + (z - startZ) * runZ),
        z,
      ]);
      meshes.standing(sheet.markings, 1).face(corners, true);
    }
  }
}
