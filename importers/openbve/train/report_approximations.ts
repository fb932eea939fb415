import { msg } from "../../../packs/mod.ts";
import type { ImportReport } from "../conversion/import_report.ts";
import type { SystemName } from "../safety/safety_systems.ts";
import type { TrainDat } from "./dat/train_dat.ts";

/** Tells where the train will not behave as its train.dat says. */
export function reportApproximations(
  report: ImportReport,
  file: string,
  { brakes, devices, driver }: TrainDat,
  systems: readonly SystemName[],
): void {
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
