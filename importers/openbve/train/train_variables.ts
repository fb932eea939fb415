import { type SystemName, variablesOf } from "../safety/safety_systems.ts";
import { AMPERES_PER_MPS2, type TrainDat } from "./dat/train_dat.ts";

/** The brakes of most trains have no pipe here, so its gauges are worked out from the handle. */
function pipelessGauges({ pressures, brakes }: TrainDat): Record<string, string> {
  const { pipePa, servicePa, emergencyPa } = pressures;
  const charged = `${Math.round(pipePa)} * !(EMERGENCY | TRIPPED)`;
  const asked = `${Math.round(servicePa / brakes.notches)} * BRAKE_HANDLE`;
  return {
    brakepipe: charged,
    equalizingreservoir: charged,
    emergencyreservoir: charged,
    straightairpipe: `if(EMERGENCY | TRIPPED, ${Math.round(emergencyPa)}, ${asked})`,
  };
}

/** Our expressions for those of OpenBVE's variables that depend on how this train was converted. */
export function trainVariables(
  dat: TrainDat,
  systems: readonly SystemName[],
  horns: { readonly second: boolean; readonly music: boolean },
): Record<string, string> {
  return {
    accelerationmotor: `abs(MOTOR_CURRENT) / ${AMPERES_PER_MPS2}`,
    secondaryklaxon: horns.second ? "SECOND_HORN" : "0",
    musicklaxon: horns.music ? "MUSIC_HORN" : "0",
    ...dat.brakes.kind === "automatic-air" ? { hasairbrake: "1" } : pipelessGauges(dat),
    ...variablesOf(systems),
  };
}
