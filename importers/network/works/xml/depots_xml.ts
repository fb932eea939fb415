import { mapFile, tag } from "../../../writing/xml.ts";
import type { LineTrains } from "../../layout/line_train.ts";
import type { LaidRailway } from "../../railway/laid_railway.ts";
import type { SpareTrain } from "../workings/spare_trains.ts";
import { directionAttribute } from "./stop_book.ts";

export function depotsXml(
  spares: readonly SpareTrain[],
  { rails }: LaidRailway,
  trains: LineTrains,
): string {
  return mapFile(
    [...Map.groupBy(spares, ({ line }) => line)].flatMap(([line, ofLine]) =>
      ofLine.map(({ stand: { track, fromM, toM }, facing }, index) =>
        tag("train", {
          name: `${line.label} spare ${index + 1}`,
          consist: trains.get(line)!.consist,
          rail: track,
          at: rails.get(track)!.railM(facing > 0 ? toM : fromM),
          direction: directionAttribute(facing),
        })
      )
    ),
  );
}
