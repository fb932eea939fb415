import { mapFile, tag } from "../../writing/xml.ts";
import type { PlanPoint } from "../maths/polyline.ts";
import type { LaidRailway } from "../railway/laid_railway.ts";
import type { Brief, PackFiles } from "../survey/brief.ts";
import type { MappedTown } from "./town.ts";

export function writeTown(
  { survey }: Brief,
  _laid: LaidRailway,
  _town: MappedTown | undefined,
  _keepClear: readonly (readonly PlanPoint[])[],
): PackFiles {
  const latitude = Math.round(survey.projection.origin.lat);
  const sky = tag("sky", { latitude, month: latitude < 0 ? 11 : 5, cloud: 0.35 });
  return new Map([["sky.xml", mapFile([sky])]]);
}
