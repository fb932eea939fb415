import { tag } from "../../../writing/xml.ts";
import type { CarLayout } from "../cars/lay_out_cars.ts";
import { resistanceOf } from "./resistance_of.ts";
import type { TrainDat } from "../dat/train_dat.ts";
import { kilopascals, writeBrake } from "./write_brake.ts";

const RESERVOIR_L = 150;
/** For each car. It raises the reservoir by 5 kPa a second, as OpenBVE's does. */
const DELIVERY_L_PER_MIN = 450;
const LEAK_L_PER_MIN = 15;
/** Only a train on a brake pipe runs in and out. Couplers here are springs, and more would toss its cars about. */
const MOST_SLACK_M = 0.02;

function writeHandles({ brakes, hasOneHandle, pressures }: TrainDat): string {
  if (brakes.kind !== "automatic-air") {
    return tag("handles", { kind: hasOneHandle ? "combined" : "separate", coast: "N" });
  }
  // The equalising reservoir falls by 50 kPa a second, and rises by 200.
  const dropPa = 0.3 * pressures.pipePa;
  return tag("handles", {
    "kind": "lapping",
    "coast": "N",
    "apply-time": Math.max(1, dropPa / 50e3),
    "release-time": Math.max(0.5, dropPa / 200e3),
  });
}

/** All that a car has for running and stopping, but its motors. */
export function writeEquipment(dat: TrainDat, cars: readonly CarLayout[], place: number): string[] {
  const car = cars[place]!;
  const motors = cars.filter(({ isMotor }) => isMotor).length;
  const slackM = Math.min(MOST_SLACK_M, car.coupler.mostM - car.coupler.leastM);
  const compressor = tag("compressor", {
    "delivery": Math.round((DELIVERY_L_PER_MIN * cars.length) / motors),
    "cut-in": kilopascals(dat.pressures.cutInPa),
    "cut-out": kilopascals(dat.pressures.cutOutPa),
  });
  return [
    tag("resistance", resistanceOf(dat, car, place)),
    writeBrake(dat, car),
    writeHandles(dat),
    tag("reservoir", {
      volume: RESERVOIR_L,
      leak: LEAK_L_PER_MIN,
      cold: kilopascals(dat.pressures.cutInPa),
    }),
    ...car.isMotor ? [compressor] : [],
    tag("suspension"),
    ...dat.brakes.kind === "automatic-air"
      ? [tag("coupler", { slack: `${Math.round(slackM * 1000)} mm` })]
      : [],
    tag("wheels", {
      "adhesion": dat.adhesion,
      "slip-protection": dat.devices.hasSlipProtection,
    }),
  ];
}
