import type { SystemName } from "../safety/safety_systems.ts";
import type { TrainDat } from "./dat/train_dat.ts";

/** A train with a plug-in has that for its protection, whatever its train.dat says. */
export function chooseSystems({ devices, brakes }: TrainDat, hasPlugin: boolean): SystemName[] {
  const fitted: Record<SystemName, boolean> = {
    "ats-sn": !hasPlugin && devices.ats !== "none",
    "ats-p": !hasPlugin && devices.ats === "sn-and-p",
    "atc": !hasPlugin && devices.atc !== "none",
    "vigilance": !hasPlugin && devices.hasVigilance,
    "constant-speed": devices.hasConstantSpeed,
    "hold-brake": devices.hasHoldBrake && brakes.kind !== "automatic-air",
    "pass-alarm": devices.passAlarm !== "none",
  };
  return (Object.keys(fitted) as SystemName[]).filter((name) => fitted[name]);
}
