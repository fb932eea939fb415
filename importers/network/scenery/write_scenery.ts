/** Dresses a railway from its kit. */
import { mapFile, tag } from "../../writing/xml.ts";
import type { LineTrains } from "../layout/line_train.ts";
import type { PlanPoint } from "../maths/polyline.ts";
import type { LaidRailway } from "../railway/laid_railway.ts";
import type { Brief, PackFiles } from "../survey/brief.ts";

export interface WrittenScenery {
  readonly files: PackFiles;
  /** The outlines of the stations and stairs that stand above the ground. */
  readonly keepClear: readonly (readonly PlanPoint[])[];
}

export function writeScenery(
  { kit: { structures } }: Brief,
  { rails }: LaidRailway,
  _trains: LineTrains,
): WrittenScenery {
  const lining = [...rails].flatMap(([rail, { levels }]) =>
    levels.filter(({ level }) => level === "tunnel").map(({ fromM, toM }) =>
      tag("scenery", { use: "metro-kit:tube-grime", enclosed: true, rail, from: fromM, to: toM })
    )
  );
  const conductors = [...rails.keys()].map((rail) =>
    tag("scenery", { use: structures.electrification, rail })
  );
  return { files: new Map([["scenery.xml", mapFile([...lining, ...conductors])]]), keepClear: [] };
}
