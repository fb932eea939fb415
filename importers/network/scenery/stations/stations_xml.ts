import { comment, tag } from "../../../writing/xml.ts";
import { along, type PieceBook } from "../site/piece_book.ts";
import { markBuilt } from "../site/site_section.ts";
import { BEYOND_HALL_M, type PlatformFace } from "./platform_faces.ts";
import type { PlatformSlices } from "./platform_slices.ts";
import { platformXml } from "./platform_xml.ts";
import { shellsXml } from "./shell_xml.ts";
import type { StationLooks } from "./station_looks.ts";
import type { HallPlace } from "./whole_halls.ts";

/** All that is known of the platforms. */
export interface StationPlans {
  readonly faces: readonly PlatformFace[];
  readonly slices: PlatformSlices;
  /** Those that one of the kit's whole halls fits. */
  readonly halls: ReadonlyMap<PlatformFace, HallPlace>;
  readonly looks: StationLooks;
}

function wholeHallXml(face: PlatformFace, place: HallPlace, looks: StationLooks): string {
  const { rail, hand, fromM, toM } = face;
  const span = { fromM: fromM - BEYOND_HALL_M, toM: toM + BEYOND_HALL_M };
  const { scenery, paint } = looks.of(face, place);
  markBuilt(rail, span);
  return tag("scenery", { use: scenery, ...along(rail, span), mirror: hand < 0 || undefined }, [
    paint,
  ]);
}

/** It marks the track that the stations line or carry as built. */
export function stationsXml(
  { faces, slices, halls, looks }: StationPlans,
  book: PieceBook,
): string[] {
  const shells = shellsXml(faces.filter((face) => !halls.has(face)), book, looks);
  return [...Map.groupBy(faces, ({ site }) => site)].flatMap(([{ name }, own]) => [
    "",
    comment(name),
    ...own.flatMap((face) => {
      const place = halls.get(face);
      if (place) return wholeHallXml(face, place, looks);
      return [...shells.get(face) ?? [], ...platformXml(face, slices.get(face)!, book, looks)];
    }),
  ]);
}
