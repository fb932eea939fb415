import { joinPath, msg } from "../../../packs/mod.ts";
import { ImportError } from "../../source/import_error.ts";
import type { Conversion } from "../conversion/conversion.ts";
import { XmlNode } from "../conversion/xml_node.ts";
import { type CarLayout, layOutCars } from "./cars/lay_out_cars.ts";
import { readExtensions } from "./cars/read_extensions.ts";
import { readTrainXml } from "./cars/read_train_xml.ts";
import { readTrainDat } from "./dat/read_train_dat.ts";
import type { TrainDat } from "./dat/train_dat.ts";
import { findBaseTrain } from "./find_base_train.ts";

export interface ReadTrain {
  /** The path of its train.dat. */
  readonly file: string;
  /** The folder that has its exteriors and its sounds. */
  readonly base: string;
  readonly dat: TrainDat;
  readonly cars: readonly CarLayout[];
}

/** A train.dat, as a train.xml amends it, or else an extensions.cfg. Throws an `ImportError` if there is none. */
export function readTrain(conversion: Conversion, folder: string): ReadTrain {
  const { download, report } = conversion;
  const file = download.find("train.dat", folder);
  if (file === undefined) {
    throw new ImportError(msg("{file} is missing", { file: joinPath(folder, "train.dat") }));
  }
  const dat = readTrainDat(download.lines(file), file, report);
  const cars = layOutCars(dat.cars);
  const base = findBaseTrain(download, folder) ?? folder;
  if (base !== folder) {
    report.approximated(
      msg("An add-on with no exterior or sounds, which has those of {folder}", { folder: base }),
      { file },
    );
  }
  const xml = download.find("train.xml", base);
  const train = xml === undefined ? undefined : XmlNode.read(conversion, xml)?.find("train");
  if (train) return { file, base, dat: readTrainXml(conversion, train, dat, cars), cars };
  const extensions = download.find("extensions.cfg", base);
  if (extensions !== undefined) readExtensions(conversion, extensions, cars);
  return { file, base, dat, cars };
}
