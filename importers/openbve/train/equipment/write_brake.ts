import { GRAVITY_MPS2 } from "../../../../geometry/mod.ts";
import { tag } from "../../../writing/xml.ts";
import type { CarLayout } from "../cars/lay_out_cars.ts";
import { AMPERES_PER_MPS2, type TrainDat } from "../dat/train_dat.ts";

/** But for an automatic air brake, a cylinder fills in service at this share of its rate in an emergency. */
const SERVICE_FILL_SHARE = 0.3;
/** The electric brake fades over this much speed, so that the air can take over without a jolt. */
const LEAST_FADE_KMH = 4;
const MOST_FADE_KMH = 20;
const LONGEST_LAG_S = 30;
/** Motors that brake beside the air ask no more than this of the wheels' grip. */
const USABLE_GRIP = 0.85;

export function kilopascals(pressurePa: number): string {
  return `${Math.round(pressurePa / 1000)} kPa`;
}

function braking(brakingMps2: number): string {
  return `${Number((brakingMps2 * 3.6).toFixed(3))} km/h/s`;
}

/** What the motors can give in braking, for their own car. */
function electricMps2({ power, brakes }: TrainDat): number {
  if (brakes.blending === "lock-out") return brakes.serviceMps2;
  const mostMps2 = Math.max(...power.curves.flatMap((curve) => [curve.startMps2, curve.kneeMps2]));
  return Math.sqrt(mostMps2 * brakes.serviceMps2);
}

function writeElectric(dat: TrainDat, { massKg }: CarLayout): string {
  const goneKmh = dat.brakes.electricFromMps * 3.6;
  const fadeKmh = Math.max(LEAST_FADE_KMH, goneKmh);
  return tag("electric", {
    "force": Math.ceil(electricMps2(dat) * massKg),
    "fade-from": goneKmh + Math.min(fadeKmh, MOST_FADE_KMH),
    "fade-to": goneKmh,
    "current": electricMps2(dat) * AMPERES_PER_MPS2,
  });
}

function writeAir({ brakes, pressures: { servicePa, emergencyPa } }: TrainDat): string {
  const isAutomatic = brakes.kind === "automatic-air";
  const lagS = (pressurePa: number, paPerS: number): number =>
    Math.min(LONGEST_LAG_S, pressurePa / paPerS);
  return tag("air", {
    "delay": isAutomatic ? 0 : brakes.delayS,
    "build-up": lagS(servicePa, brakes.fillPaPerS * (isAutomatic ? 1 : SERVICE_FILL_SHARE)),
    "emergency-build-up": lagS(emergencyPa, brakes.fillPaPerS),
    "release": lagS(servicePa, brakes.ventPaPerS),
    "pressure": kilopascals(servicePa),
  });
}

export function writeBrake(dat: TrainDat, car: CarLayout): string {
  const { brakes, pressures } = dat;
  const isAutomatic = brakes.kind === "automatic-air";
  const isElectric = car.isMotor && !isAutomatic;
  const spareMps2 = Math.max(0, USABLE_GRIP * dat.adhesion * GRAVITY_MPS2 - brakes.serviceMps2);
  const addedMps2 = isElectric && brakes.blending === "added"
    ? Math.min(electricMps2(dat), spareMps2)
    : 0;
  const serviceMps2 = brakes.serviceMps2 + addedMps2;
  const emergencyMps2 = brakes.serviceMps2 *
    Math.min(3, pressures.emergencyPa / pressures.servicePa);
  return tag("brake", {
    service: braking(serviceMps2),
    emergency: braking(Math.max(serviceMps2, emergencyMps2)),
    notches: brakes.notches,
    "load-compensation": false,
    jerk: isElectric ? brakes.jerkMps3 : undefined,
  }, [
    writeAir(dat),
    ...isAutomatic ? [tag("pipe", { pressure: kilopascals(pressures.pipePa) })] : [],
    ...isElectric ? [writeElectric(dat, car)] : [],
    ...brakes.names.map((name) => tag("notch", { name })),
  ]);
}
