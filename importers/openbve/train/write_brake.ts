import { tag } from "../../writing/xml.ts";
import type { CarLayout } from "./lay_out_cars.ts";
import type { TrainDat } from "./train_dat.ts";
import { AMPERES_PER_MPS2 } from "./write_traction.ts";

/** But for an automatic air brake, a cylinder fills in service at this share of its rate in an emergency. */
const SERVICE_FILL_SHARE = 0.3;
/** The electric brake fades over this much speed, so that the air can take over without a jolt. */
const FADE_KMH = 4;
const LONGEST_LAG_S = 30;

export function kilopascals(pressurePa: number): string {
  return `${Math.round(pressurePa / 1000)} kPa`;
}

/** What the motors can give in braking, for their own car. */
export function electricBrakingMps2({ power, brakes }: TrainDat): number {
  const mostMps2 = Math.max(...power.curves.flatMap((curve) => [curve.startMps2, curve.kneeMps2]));
  return brakes.kind === "automatic-air" ? 0 : Math.sqrt(mostMps2 * brakes.serviceMps2);
}

function writeElectric(dat: TrainDat, { massKg }: CarLayout): string {
  const { blending, electricFromMps, serviceMps2 } = dat.brakes;
  const brakingMps2 = blending === "lock-out" ? serviceMps2 : electricBrakingMps2(dat);
  const goneKmh = blending === "none" ? 0 : electricFromMps * 3.6;
  return tag("electric", {
    "force": Math.ceil(brakingMps2 * massKg),
    "fade-from": goneKmh + FADE_KMH,
    "fade-to": goneKmh,
    "current": Math.round(brakingMps2 * AMPERES_PER_MPS2),
  });
}

export function writeBrake(dat: TrainDat, car: CarLayout): string {
  const { brakes, pressures } = dat;
  const { servicePa, emergencyPa } = pressures;
  const isAutomatic = brakes.kind === "automatic-air";
  const lagS = (pressurePa: number, paPerS: number): number =>
    Math.min(LONGEST_LAG_S, pressurePa / paPerS);
  const air = tag("air", {
    "delay": isAutomatic ? 0 : brakes.delayS,
    "build-up": lagS(servicePa, brakes.fillPaPerS * (isAutomatic ? 1 : SERVICE_FILL_SHARE)),
    "emergency-build-up": lagS(emergencyPa, brakes.fillPaPerS),
    "release": lagS(servicePa, brakes.ventPaPerS),
    "pressure": kilopascals(servicePa),
  });
  const pipe = tag("pipe", { pressure: kilopascals(pressures.pipePa) });
  return tag("brake", {
    service: `${(brakes.serviceMps2 * 3.6).toFixed(3)} km/h/s`,
    emergency: `${
      (brakes.serviceMps2 * 3.6 * Math.min(3, emergencyPa / servicePa)).toFixed(3)
    } km/h/s`,
    notches: brakes.notches,
    jerk: car.isMotor && !isAutomatic ? brakes.jerkMps3 : undefined,
  }, [air, ...isAutomatic ? [pipe] : car.isMotor ? [writeElectric(dat, car)] : []]);
}
