/** A platform that is pieced together: its floor, and what stands on it. */
import { tag } from "../../../writing/xml.ts";
import { along, fitted, type PieceBook, type PieceName } from "../site/piece_book.ts";
import { STREET_M } from "../line/ground_structures.ts";
import { isFree } from "../site/room.ts";
import { roundedUp, runsOf, spanOfRun, spansOf, within } from "../site/runs.ts";
import type { SiteSpan } from "../site/site_section.ts";
import { isLow, KIT_FLOOR_M, type PlatformFace } from "./platform_faces.ts";
import { hasRoom, type PlatformSlice } from "./platform_slices.ts";
import type { StationLooks } from "./station_looks.ts";

/** The kit's lip has its edge this far from the rail, and overhangs the platform's body by this. */
const KIT_EDGE_M = 1.45;
const LIP_M = 0.41;
/** The body lies this far below the lip, and the second half of an island as far again. */
const SUNK_M = 0.004;
/** A stop mark's board reaches this far to the side, and is this near. */
const MARK_M = [1.56, 2.05] as const;
const CANOPY_M = 4;
/** The widths from which a platform has room for each thing. */
const LEAST_FOR_M = { canopy: 1.8, boards: 1.8, signs: 2.7, shelter: 2.3, benches: 2.7 };
/** An island's halls meet in a valley, which columns carry, when its tracks are this far apart. */
const COLUMNS_APART_M = 11.5;
/** Furniture keeps to one line while the back strays no further than this. */
const STRAY_M = 1;
const SHORTEST_FURNISHED_M = 12;
/** Nothing is stood in this much of the far end. At the near end, the pieces leave as much themselves. */
const BEFORE_STAIRS_M = 2;
/** The ground is made up this far past the ends, for the steps. */
const STEPS_M = 5;
const BODY_DEPTH_M = 2;
const PIER_M = 10;

/** Of an island's two faces, the one that has what stands in its middle. */
function leads(face: PlatformFace, { across }: PlatformSlice): boolean {
  const other = across?.face;
  return !other || (face.rail.order - other.rail.order || face.fromM - other.fromM) < 0;
}

function floorOf(face: PlatformFace, slice: PlatformSlice, book: PieceBook): string[] {
  const { edgeM, backM, back } = slice;
  const { hand, level } = face;
  const liftM = face.floorM - KIT_FLOOR_M;
  const sunk = { hand, liftM: liftM - SUNK_M * (leads(face, slice) ? 1 : 2) };
  const hasRailing = back === "railing" && backM - edgeM > LEAST_FOR_M.boards;
  return [
    book.piece("platform-lip", { hand, outM: edgeM - KIT_EDGE_M, liftM }),
    book.span(level === "tunnel" ? "hall-floor" : "open-floor", edgeM + LIP_M, backM, sunk),
    ...hasRailing && !face.isStreet
      ? [book.piece("platform-railing", { hand, outM: backM, liftM })]
      : [],
  ];
}

function furnitureOf(
  face: PlatformFace,
  slice: PlatformSlice,
  book: PieceBook,
  looks: StationLooks,
): string[] {
  const { edgeM, back, across } = slice;
  const { hand, level } = face;
  const liftM = face.floorM - KIT_FLOOR_M;
  const backM = across ? Math.min(slice.backM, Math.round(across.apartM * 10) / 20) : slice.backM;
  const widthM = backM - edgeM;
  const at = (piece: PieceName, isWanted: boolean, outM = backM): string[] =>
    isWanted ? [book.piece(piece, { hand, outM, liftM })] : [];
  const isMiddle = leads(face, slice);
  if (isLow(face)) {
    return [
      ...at("shelters", widthM >= LEAST_FOR_M.shelter),
      ...at("stop-posts", widthM >= LEAST_FOR_M.boards),
      ...at("name-boards", widthM < LEAST_FOR_M.boards && isMiddle),
    ];
  }
  const both = [
    ...at("benches", widthM >= LEAST_FOR_M.benches, backM - (back === "wall" ? 0 : 0.15)),
    ...at("name-boards", back !== "wall" && isMiddle, backM + (across ? 0.1 : 0)),
  ];
  const hasSigns = widthM >= LEAST_FOR_M.signs;
  if (level === "tunnel") {
    const hasColumns = isMiddle && across !== undefined && across.apartM >= COLUMNS_APART_M;
    return [
      ...hasColumns ? at("benches", true, backM - 0.15) : both,
      ...hasSigns ? [book.piece("hall-signs", { hand, outM: edgeM + 1.5 })] : [],
      ...hasColumns ? [book.piece("island-columns", { hand, outM: backM, liftM })] : [],
    ];
  }
  const canopy = { hand, liftM, outM: edgeM + 0.1, widen: (widthM - 0.1) / CANOPY_M };
  return [
    ...both,
    ...widthM >= LEAST_FOR_M.canopy ? [fitted(looks.of(face, "canopy").scenery, canopy)] : [],
    ...at("hanging-signs", hasSigns, edgeM + 1.5),
  ];
}

/** Its own ground, or its own piers. */
function footingXml(
  face: PlatformFace,
  slices: readonly PlatformSlice[],
  book: PieceBook,
): string[] {
  const { rail, hand, level, whole, sections } = face;
  if (level === "surface") {
    const backM = Math.max(...slices.map((slice) => slice.backM)) + 1;
    const sides = hand > 0 ? { left: 5, right: backM } : { left: backM, right: 5 };
    const formation = tag("formation", { ...sides, height: face.isStreet ? STREET_M : undefined });
    const span = { fromM: Math.max(0, whole.fromM - STEPS_M), toM: whole.toM + STEPS_M };
    return [tag("scenery", along(rail, span), [formation])];
  }
  const topM = face.floorM - BODY_DEPTH_M;
  const highM = Math.max(...sections.map(({ overGroundM }) => overGroundM));
  const heighten = roundedUp((highM + 2) / PIER_M, 0.5);
  const places = slices.map(({ section, edgeM, backM }) => {
    const outM = Math.floor(backM - 1);
    const band = [topM - heighten * PIER_M - 2, topM] as const;
    const lower = section.neighbours.filter(({ upM }) => upM < -0.5);
    return level === "elevated" && heighten > 0 && outM > edgeM + 1 &&
      isFree(lower, hand * outM - 1, hand * outM + 1, band) && outM;
  });
  return spansOf(sections, places).map((span) => {
    const fitting = { hand, outM: span.value, widen: 0.7, heighten, liftM: topM };
    return book.piece("piers", fitting, along(rail, within(span, whole)));
  });
}

/** Across the track from the platform. */
function marksXml(face: PlatformFace, book: PieceBook): string[] {
  const { rail, hand, sections } = face;
  const reachM = Math.max(...sections.map((section) => section.reachM));
  const spareM = roundedUp(Math.max(0, reachM + 0.05 - MARK_M[0]), 0.05);
  const farM = -hand * (MARK_M[1] + spareM);
  const fits = !face.isStreet &&
    sections.every(({ neighbours, left, right }) =>
      !(left && right) && isFree(neighbours, Math.min(0, farM), Math.max(0, farM), [0, 3.3])
    );
  return fits ? [book.piece("stop-marks", { hand, outM: -spareM }, along(rail, face.whole))] : [];
}

export function platformXml(
  face: PlatformFace,
  slices: readonly PlatformSlice[],
  book: PieceBook,
  looks: StationLooks,
): string[] {
  const { rail, sections, whole } = face;
  const lay = (kind: string, parts: readonly string[], span: SiteSpan): string[] => {
    if (parts.length === 0) return [];
    const use = book.define("scenery", kind, {}, [looks.paintOf(face), ...parts]);
    return [tag("scenery", { use, ...along(rail, span) })];
  };
  const isAlike = (a: PlatformSlice, b: PlatformSlice, strayM: number): boolean =>
    a.back === b.back && a.edgeM === b.edgeM && hasRoom(a) === hasRoom(b) &&
    Math.abs(a.backM - b.backM) <= strayM;

  const floors = runsOf(slices, (a, b) => isAlike(a, b, 0)).filter(({ value }) => hasRoom(value))
    .flatMap((run) =>
      lay("platform", floorOf(face, run.value, book), within(spanOfRun(sections, run), whole))
    );
  const furnished = { fromM: face.fromM, toM: face.toM - BEFORE_STAIRS_M };
  const furniture = runsOf(
    slices,
    (a, b) => isAlike(a, b, STRAY_M) && a.hasHeadroom === b.hasHeadroom,
  ).flatMap((run) => {
    const span = within(spanOfRun(sections, run), furnished);
    const narrowest = slices.slice(run.first, run.end).reduce((a, b) => b.backM < a.backM ? b : a);
    const hasSpace = hasRoom(narrowest) && narrowest.hasHeadroom;
    if (!hasSpace || span.toM - span.fromM < SHORTEST_FURNISHED_M) return [];
    return lay("furniture", furnitureOf(face, narrowest, book, looks), span);
  });
  return [
    ...floors,
    ...furniture,
    ...footingXml(face, slices, book),
    ...marksXml(face, book),
  ];
}
