/** How wide each platform can be, section by section, and what is at its back. */
import { isFree, isTo, nearestM, runsThrough, sweptM } from "../site/room.ts";
import { roundedUp } from "../site/runs.ts";
import { footwayOf, handTowards, type SiteSection } from "../site/site_section.ts";
import { fullBackM, KIT_FLOOR_M, type PlatformFace } from "./platform_faces.ts";

export interface PlatformSlice {
  readonly section: SiteSection;
  /** From the rail. A platform that has no room has its back at its edge. */
  readonly edgeM: number;
  readonly backM: number;
  readonly back: "wall" | "railing" | "island";
  /** No train passes where its roof and its signs would be. */
  readonly hasHeadroom: boolean;
  /** For an island: the other face, and how far away its rail is. */
  readonly across?: { readonly face: PlatformFace; readonly apartM: number };
}

export type PlatformSlices = ReadonlyMap<PlatformFace, readonly PlatformSlice[]>;

/** Between a train and the edge. */
const GAP_M = 0.07;
/** Behind a platform, between it and another track's trains. */
const BEHIND_M = 0.3;
const NARROWEST_M = 1.1;
/** Tracks that are further apart than this have a platform each. */
const WIDEST_ISLAND_M = { hall: 15, open: 18 };
/** The two faces of an island are no further apart in height. */
const ISLAND_STEP_M = 0.35;
/** A hall's wall stands if the next track is this far away. */
const WALL_APART_M = 10.4;
/** Below its floor a platform has its body; above it, people; and above them, roofs and signs. */
const BODY_M = 2.1;
const STANDING_M = 2.5;
const FURNITURE_M = 5.9;
const BACK_STEP_M = 0.25;

function sliceOf(face: PlatformFace, section: SiteSection, edgeM: number): PlatformSlice {
  const { hand, level, floorM } = face;
  const isHall = level === "tunnel";
  const behind = section.neighbours
    .filter((other) =>
      isTo(other, hand) && runsThrough(other, [floorM - BODY_M, floorM + STANDING_M])
    )
    .sort((a, b) => nearestM(a, hand) - nearestM(b, hand));
  const [next] = behind;
  const apartM = next ? nearestM(next, hand) : Infinity;
  const clearM = behind.reduce(
    (least, other) => Math.min(least, nearestM(other, hand) - sweptM(other.section) - BEHIND_M),
    Infinity,
  );
  const facing = next && footwayOf(next.section, handTowards(section, next))?.owner as
    | PlatformFace
    | undefined;
  const slice = (mostM: number, back: PlatformSlice["back"]): PlatformSlice => {
    const backM = Math.min(mostM, -roundedUp(-clearM, BACK_STEP_M));
    const [leftM, rightM] = hand > 0 ? [edgeM, backM + 0.2] : [-backM - 0.2, -edgeM];
    const band = [floorM + STANDING_M, Math.max(floorM, KIT_FLOOR_M) + FURNITURE_M] as const;
    const hasHeadroom = isFree(section.neighbours, leftM, rightM, band);
    return {
      section,
      edgeM,
      backM: backM - edgeM < NARROWEST_M ? edgeM : backM,
      back,
      hasHeadroom,
    };
  };

  const isIsland = next && facing && next.isAlongside && (facing.level === "tunnel") === isHall &&
    Math.abs(next.upM + facing.floorM - floorM) < ISLAND_STEP_M &&
    apartM <= WIDEST_ISLAND_M[isHall ? "hall" : "open"];
  if (isIsland) {
    const halfM = roundedUp(Math.max(-next.leastM, next.mostM) / 2 + 0.1, BACK_STEP_M);
    return { ...slice(halfM, "island"), across: { face: facing, apartM: Math.abs(next.rightM) } };
  }
  const mostM = Math.min(fullBackM(face), facing ? -roundedUp(-apartM / 2, BACK_STEP_M) : Infinity);
  const isWalled = isHall && apartM >= WALL_APART_M && mostM === fullBackM(face);
  return slice(mostM, isWalled ? "wall" : "railing");
}

/** The edge is in one line along a platform, and may stand further back past its ends. */
function slicesOf(face: PlatformFace): PlatformSlice[] {
  const needM = ({ reachM }: SiteSection): number => roundedUp(reachM + GAP_M, 0.05);
  const own = face.sections.filter(({ fromM, toM }) => toM > face.fromM && fromM < face.toM);
  const edgeM = Math.max(...own.map(needM));
  return face.sections.map((section) => sliceOf(face, section, Math.max(edgeM, needM(section))));
}

/** It also tells each section how far its platforms reach. */
export function platformSlices(faces: readonly PlatformFace[]): PlatformSlices {
  const all = new Map(faces.map((face) => [face, slicesOf(face)]));
  for (const [{ hand }, slices] of all) {
    for (const { section, backM } of slices) footwayOf(section, hand)!.backM = backM;
  }
  return all;
}

export function hasRoom({ edgeM, backM }: PlatformSlice): boolean {
  return backM > edgeM;
}
