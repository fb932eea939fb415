import { msg } from "../../../packs/mod.ts";
import type { ImportReport } from "../conversion/import_report.ts";
import type { SystemName } from "../safety/safety_systems.ts";
import type { ReadTrain } from "./read_train.ts";

interface Fitting {
  readonly systems: readonly SystemName[];
  readonly missingPlugin: string | undefined;
  readonly hasOwnSounds: boolean;
}

/** Tells what the train has, and where it will not behave as its files say. */
export function reportTrain(
  report: ImportReport,
  { file, cars, dat: { brakes, devices, driver } }: ReadTrain,
  { systems, missingPlugin, hasOwnSounds }: Fitting,
): void {
  report.converted(msg("Cars"), cars.length);
  report.converted(msg("Safety systems and driving aids"), systems.length);
  if (missingPlugin !== undefined) {
    report.leftOut(
      msg("The plug-in {name}, with its safety systems, displays and sounds", {
        name: missingPlugin,
      }),
    );
  }
  if (!hasOwnSounds) {
    report.approximated(
      msg("A train with no sounds of its running, which has those of a shipped one"),
    );
  }
  if (brakes.blending === "lock-out" && brakes.kind !== "automatic-air") {
    report.approximated(msg("The electric brake is as strong as the air brake that it locks out"), {
      file,
    });
  }
  if (brakes.hasLocoBrake) report.leftOut(msg("The locomotive's own brake handle"), { file });
  if (systems.includes("hold-brake")) {
    report.approximated(msg("The hold brake is a switch, and not a notch of the handle"), { file });
  }
  if (systems.includes("atc") && devices.atc === "manual") {
    report.approximated(msg("The train changes between ATS and ATC by itself"), { file });
  }
  if (driver.car > 0) report.approximated(msg("The cab is moved to the first car"), { file });
}
