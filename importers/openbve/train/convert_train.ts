import { msg } from "../../../packs/mod.ts";
import { pause } from "../../source/pause.ts";
import { libraryFile, tag } from "../../writing/xml.ts";
import type { Conversion } from "../conversion/conversion.ts";
import { Media } from "../media/media.ts";
import { ObjectLibrary } from "../objects/object_library.ts";
import { convertPanel } from "../panel/convert_panel.ts";
import { commandsOf, receiversIn, SAFETY_PACK } from "../safety/safety_systems.ts";
import { CarModels } from "./cars/car_models.ts";
import { coupledLengthsM } from "./cars/coupled_lengths.ts";
import { chooseSystems } from "./choose_systems.ts";
import { describeTrain, type TrainDescription } from "./describe_train.ts";
import { topSpeedKmh } from "./equipment/write_traction.ts";
import { readTrain } from "./read_train.ts";
import { reportTrain } from "./report_train.ts";
import { findSoundFiles } from "./sounds/find_sound_files.ts";
import { TrainRecordings } from "./sounds/train_recordings.ts";
import { STAND_IN_PACK, trainSounds } from "./sounds/train_sounds.ts";
import { hasHorn } from "./sounds/write_cab_sounds.ts";
import { trainVariables } from "./train_variables.ts";
import { writeCabs } from "./write_cabs.ts";
import { writeSystems } from "./write_systems.ts";
import { vehicleName, writeVehicle } from "./write_vehicle.ts";

export interface TrainFacts extends TrainDescription {
  readonly lengthM: number;
  readonly cars: number;
  readonly topSpeedKmh: number;
  /** The variables of its receivers, for which a route may lay beacons. */
  readonly receivers: readonly string[];
  /** The ids of the packs that it uses. */
  readonly requires: readonly string[];
}

/** Writes the train in `folder` as the consist `train`. Throws an `ImportError` if there is none. */
export async function convertTrain(
  conversion: Conversion,
  folder: string,
  { gaugeM }: { readonly gaugeM: number },
): Promise<TrainFacts> {
  const { download, output, report, task } = conversion;
  const read = readTrain(conversion, folder);
  const { dat, cars } = read;
  const description = describeTrain(download, folder);
  const { missingPlugin } = description;
  const systems = chooseSystems(dat, missingPlugin !== undefined);
  const media = new Media(conversion);
  const objects = new ObjectLibrary(conversion, media);
  const files = findSoundFiles(conversion, read.base, missingPlugin !== undefined);
  const recordings = new TrainRecordings(files, media);
  const horns = { second: hasHorn(recordings, "secondary"), music: hasHorn(recordings, "music") };
  const variables = trainVariables(dat, systems, horns);
  const sounds = trainSounds(dat, systems, recordings);
  const models = new CarModels(objects, variables, report);
  const lengthsM = coupledLengthsM(cars);
  const parts = { dat, cars, lengthsM, gaugeM, topKmh: topSpeedKmh(dat, cars), models, sounds };

  await pause(task, { doing: msg("Building the cab") });
  const panel = convertPanel(conversion, media, objects, folder, {
    cars: cars.length,
    powerNotches: dat.power.curves.length,
    hasSingleHandle: dat.hasOneHandle && dat.brakes.kind !== "automatic-air",
    variables,
    commands: commandsOf(systems),
  });
  const cabs = writeCabs(dat, cars, [...panel, ...sounds.cab]);
  const fitted = writeSystems(conversion, systems, { horns, missingPlugin });
  const vehicles: string[] = [];
  for (const place of cars.keys()) {
    await pause(task, { doing: msg("Building the cars"), share: place / cars.length });
    vehicles.push(writeVehicle(parts, place, [...place === 0 ? fitted : [], ...cabs[place]!]));
  }
  const uses = cars.map((_, place) => tag("car", { use: vehicleName(place) }));
  const consist = tag("consist", { name: "train" }, uses);
  output.write("train/train.xml", libraryFile([consist, ...vehicles, ...models.definitions]));
  output.write("train/sounds.xml", libraryFile(sounds.definitions));
  objects.finish();
  await media.finish();

  reportTrain(report, read, { systems, missingPlugin, hasOwnSounds: !sounds.isStandIn });
  return {
    ...description,
    lengthM: lengthsM.reduce((sum, lengthM) => sum + lengthM),
    cars: cars.length,
    topSpeedKmh: parts.topKmh,
    receivers: receiversIn(systems),
    requires: [
      ...systems.length > 0 ? [SAFETY_PACK] : [],
      ...sounds.isStandIn ? [STAND_IN_PACK] : [],
    ],
  };
}
