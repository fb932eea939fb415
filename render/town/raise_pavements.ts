import { boxHolds, type PlanBox, type Point, type Vector } from "../../geometry/mod.ts";
import type { FaceMeshes } from "./face_mesh.ts";
import { isRoad, type Neighbourhood } from "./neighbourhood.ts";
import type { FoundRow } from "./sheet_index.ts";
import { StreetLine } from "./street_line.ts";
import type { WallSpan } from "./wall.ts";

/** Above the ground. The road itself lies a few centimetres above that. */
export const PAVEMENT_HEIGHT_M = 0.18;
const KERB_WIDTH_M = 0.22;
const PROBE_M = 4;
const HALVINGS = 5;
const LONGEST_PIECE_M = 19;
const FOOTING_M = 0.3;

/** The stretches of a line where something holds. */
function spansWhere(lengthM: number, holds: (alongM: number) => boolean): WallSpan[] {
  const steps = Math.ceil(lengthM / PROBE_M);
  const spans: WallSpan[] = [];
  let startM = holds(0) ? 0 : undefined;
  for (let step = 1; step <= steps; step++) {
    const didHold = startM !== undefined;
    let afterM = (lengthM * step) / steps;
    if (holds(afterM) === didHold) continue;
    let beforeM = afterM - lengthM / steps;
    for (let halving = 0; halving < HALVINGS; halving++) {
      const middleM = (beforeM + afterM) / 2;
      if (holds(middleM) === didHold) beforeM = middleM;
      else afterM = middleM;
    }
    if (startM !== undefined) spans.push([startM, beforeM]);
    startM = didHold ? undefined : afterM;
  }
  return startM === undefined ? spans : [...spans, [startM, lengthM]];
}

function stationsIn({ distancesM }: StreetLine, [fromM, toM]: WallSpan): number[] {
  const ends = [...distancesM.filter((atM) => atM > fromM && atM < toM), toM];
  return [
    fromM,
    ...ends.flatMap((endM, index) => {
      const startM = ends[index - 1] ?? fromM;
      const count = Math.ceil((endM - startM) / LONGEST_PIECE_M);
      return Array.from(
        { length: count },
        (_, step) => startM + ((endM - startM) * (step + 1)) / count,
      );
    }),
  ];
}

/** A street's pavements and kerbs, as far as they are in a square. They stop at other roads and at track. Far off, their tops are enough. */
export function raisePavements(
  meshes: FaceMeshes,
  street: FoundRow<"streetPlan">,
  square: PlanBox,
  around: Neighbourhood,
  hasKerbs: boolean,
): void {
  const { values: { width, pavement: pavementM }, sheet } = street;
  const line = new StreetLine(street.rings[0]!);
  const kerb = meshes.lying(sheet.kerb!, sheet.layer);
  const paving = meshes.lying(sheet.pavement, sheet.layer);
  const innerM = width / 2;
  const outerM = innerM + pavementM;
  const isOther = (other: FoundRow<"streetPlan">): boolean => other !== street && isRoad(other);
  const isFree = (point: Point): boolean =>
    !around.isByRoad(point, 0, isOther) && !around.isByTrack(point, 0);
  for (const side of [1, -1]) {
    /** The kerb's foot and its top, and then the pavement's far edge and its foot. */
    const sectionAt = (alongM: number): Vector[] => {
      const [inner, behind, outer] = [innerM, innerM + KERB_WIDTH_M, outerM]
        .map((rightM) => line.pointAt(alongM, side * rightM)) as [Point, Point, Point];
      const innerTopM = around.groundM(inner) + PAVEMENT_HEIGHT_M;
      const outerTopM = around.groundM(outer) + PAVEMENT_HEIGHT_M;
      return [
        [inner[0], innerTopM - FOOTING_M, inner[1]],
        [inner[0], innerTopM + 0.01, inner[1]],
        [behind[0], innerTopM + 0.01, behind[1]],
        [outer[0], outerTopM, outer[1]],
        [outer[0], outerTopM - FOOTING_M, outer[1]],
      ];
    };
    const facing = (corners: Vector[]): Vector[] => side > 0 ? corners : corners.reverse();
    const holds = (alongM: number): boolean =>
      isFree(line.pointAt(alongM, side * (innerM + 0.1))) &&
      isFree(line.pointAt(alongM, side * outerM));
    for (const span of spansWhere(line.lengthM, holds)) {
      const stationsM = stationsIn(line, span);
      for (const [index, toM] of stationsM.slice(1).entries()) {
        const fromM = stationsM[index]!;
        if (!boxHolds(square, line.pointAt((fromM + toM) / 2))) continue;
        const from = sectionAt(fromM);
        const to = sectionAt(toM);
        if (!hasKerbs) {
          paving.face(facing([from[1]!, from[3]!, to[3]!, to[1]!]));
          continue;
        }
        for (const [step, mesh] of [kerb, kerb, paving, paving].entries()) {
          mesh.face(facing([from[step]!, from[step + 1]!, to[step + 1]!, to[step]!]));
        }
        if (index === 0) kerb.face(facing([from[0]!, from[4]!, from[3]!, from[1]!]));
        if (index === stationsM.length - 2) kerb.face(facing([to[1]!, to[3]!, to[4]!, to[0]!]));
      }
    }
  }
}
