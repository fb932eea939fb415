import { joinPath, msg } from "../../../packs/mod.ts";
import { ImportError } from "../../source/import_error.ts";
import { libraryFile, tag } from "../../writing/xml.ts";
import type { Conversion } from "../conversion/conversion.ts";
import { describeTrain, type TrainDescription } from "./describe_train.ts";
import { layOutCars } from "./lay_out_cars.ts";
import { readTrainDat } from "./read_train_dat.ts";
import { writeEquipment } from "./write_equipment.ts";
import { topSpeedKmh, writeTraction } from "./write_traction.ts";

export interface TrainFacts extends TrainDescription {
  readonly cars: number;
  readonly lengthM: number;
  readonly topSpeedKmh: number;
  /** The receivers that its systems have, for which a route may lay beacons. */
  readonly receivers: readonly string[];
  /** The ids of the packs that it uses. */
  readonly requires: readonly string[];
}

/** Writes the train in `folder` as the consist `train`. Throws an `ImportError` if there is none. */
// deno-lint-ignore require-await
export async function convertTrain(
  conversion: Conversion,
  folder: string,
  { gaugeM }: { readonly gaugeM: number },
): Promise<TrainFacts> {
  const { download, output, report } = conversion;
  const file = download.find("train.dat", folder);
  if (file === undefined) {
    throw new ImportError(msg("{file} is missing", { file: joinPath(folder, "train.dat") }));
  }
  const dat = readTrainDat(download.lines(file), file, report);
  const cars = layOutCars(dat.cars);
  const topKmh = topSpeedKmh(dat, cars);
  const movedKg = cars.reduce((sum, car) => sum + car.massKg, 0) / dat.cars.motors;
  const vehicles = cars.map((car, place) =>
    tag("vehicle", {
      "name": `train-car-${place + 1}`,
      "length": car.lengthM,
      "mass": car.massKg,
      "max-speed": topKmh,
      "gauge": `${Math.round(gaugeM * 1000)} mm`,
    }, [
      ...car.bogies.map(({ offsetM }) => tag("bogie", { offset: offsetM })),
      ...car.isMotor ? [writeTraction(dat, movedKg, topKmh)] : [],
      ...writeEquipment(dat, cars, place),
      tag("doors"),
    ])
  );
  const uses = cars.map((_, place) => tag("car", { use: `train-car-${place + 1}` }));
  output.write(
    "train/train.xml",
    libraryFile([...vehicles, tag("consist", { name: "train" }, uses)]),
  );
  return {
    ...describeTrain(download, folder),
    cars: cars.length,
    topSpeedKmh: topKmh,
    lengthM: cars.reduce((sum, car) => sum + car.lengthM, 0),
    receivers: [],
    requires: [],
  };
}
