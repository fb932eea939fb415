/** Finds the stations whose tracks lie just as one of the kit's whole halls needs. */
import type { Kit } from "../../../../packs/mod.ts";
import { nearestM } from "../site/room.ts";
import { footwayOf, type Hand, handTowards, sectionsIn } from "../site/site_section.ts";
import { BEYOND_HALL_M, KIT_FLOOR_M, type PlatformFace } from "./platform_faces.ts";

export type HallPlace = Kit["halls"][number]["for"];

/** A hall's own stairs, and the tunnel that its end wall is made for, reach this far past the platform. */
export const APPROACH_M = BEYOND_HALL_M + 14;
/** Its edge, and the roof of the tube at its end, leave room for no more. */
const MOST_REACH_M = 1.42;
const MOST_HEIGHT_M = 3.75;
/** No other track may come this near a hall, from the side or from above; or under its piers. */
const APART_M = 12;
const PIER_M = 32;
const TOLERANCE_M = 0.08;
/** The two halves of a hall may be this far out of step. */
const ABREAST_M = 0.5;
const LEAST_DECK_M = 3;

interface Half {
  readonly place: HallPlace;
  readonly other?: PlatformFace;
}

function isAbreast(face: PlatformFace, other: PlatformFace): boolean {
  return [face.fromM, face.toM].every((atM) => {
    const { x, z } = face.rail.track.line.at(face.rail.planM(atM));
    const { way } = sectionsIn(face.rail, { fromM: atM - 0.1, toM: atM + 0.1 })[0]!;
    return [other.fromM, other.toM].some((otherM) => {
      const there = other.rail.track.line.at(other.rail.planM(otherM));
      return Math.abs((there.x - x) * way.x + (there.z - z) * way.z) < ABREAST_M;
    });
  });
}

function halfOf(face: PlatformFace, kit: Kit): Half | undefined {
  const { rail, hand, level, floorM, fromM, toM } = face;
  const sections = sectionsIn(rail, { fromM: fromM - APPROACH_M, toM: toM + APPROACH_M });
  const isPlain = Math.abs(floorM - KIT_FLOOR_M) < TOLERANCE_M && !face.isStreet &&
    rail.gauge.heightM <= MOST_HEIGHT_M &&
    (level === "tunnel" || !rail.gauge.collections.has("wire")) &&
    fromM > BEYOND_HALL_M + 2 && toM < rail.curve.lengthM - BEYOND_HALL_M - 2 &&
    sections.every((section) =>
      section.level === level && section.leanM < 0.1 &&
      (level !== "elevated" || section.overGroundM > LEAST_DECK_M) &&
      !footwayOf(section, -hand as Hand) && (footwayOf(section, hand)?.owner ?? face) === face
    ) &&
    sectionsIn(rail, { fromM: fromM - BEYOND_HALL_M, toM: toM + BEYOND_HALL_M })
      .every(({ reachM }) => reachM <= MOST_REACH_M);
  if (!isPlain) return undefined;

  const near = sections.map(({ neighbours }) =>
    neighbours.filter((other) =>
      other.upM < APART_M && other.upM > (level === "elevated" ? -PIER_M - 4 : -APART_M) &&
      nearestM(other, hand) < kit.tubeSpacing - TOLERANCE_M &&
      nearestM(other, -hand as Hand) < APART_M
    )
  );
  if (near.every(({ length }) => length === 0)) {
    return level === "tunnel" ? { place: "tube" } : undefined;
  }

  const middle = sections.length >> 1;
  const [beside] = near[middle]!;
  if (!beside) return undefined;
  const isIsland = hand * beside.rightM > 0;
  const apartM = isIsland ? kit.islandSpacing : kit.trackSpacing;
  const isPair = near.every((row) =>
    row.length <= 1 &&
    row.every(({ section, rightM, upM, isAlongside }) =>
      section.rail === beside.section.rail && (!isAlongside ||
        (Math.abs(upM) < TOLERANCE_M && Math.abs(Math.abs(rightM) - apartM) < TOLERANCE_M))
    )
  );
  const towards = handTowards(sections[middle]!, beside);
  const other = footwayOf(beside.section, isIsland ? towards : -towards as Hand)?.owner as
    | PlatformFace
    | undefined;
  if (!isPair || other?.site !== face.site || !isAbreast(face, other)) return undefined;
  if (isIsland) return level === "tunnel" ? { place: "island", other } : undefined;
  return { place: level === "tunnel" ? "box" : level, other };
}

export function wholeHalls(faces: readonly PlatformFace[], kit: Kit): Map<PlatformFace, HallPlace> {
  const halves = new Map(faces.map((face) => [face, halfOf(face, kit)]));
  return new Map(faces.flatMap((face) => {
    const half = halves.get(face);
    const isWhole = half && kit.halls.some((hall) => hall.for === half.place) &&
      (!half.other || halves.get(half.other)?.other === face);
    return isWhole ? [[face, half.place] as const] : [];
  }));
}
