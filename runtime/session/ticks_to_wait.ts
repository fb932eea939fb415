import { type Snapshot, ticksIn } from "../../sim/mod.ts";

/** The player gets the train back this long before they must act. */
const NOTICE_S = 2;
/** A train this near what it must not reach is waiting for it. */
const WAITING_M = 60;

/** How long there is certainly nothing for the driver of a standing train to do; 0 if there is. */
export function ticksToWait({ cab, trains, timeS }: Snapshot): number {
  const train = trains.find(({ service }) => service === cab?.service);
  if (!cab || train?.speedMps !== 0 || cab.finished || train.wreck) return 0;
  if (cab.doors?.isBusy || (cab.makingUp && !cab.mustReverse)) return ticksIn(0.5);
  if (cab.awaited) return Math.max(0, ticksIn(cab.awaited.fromS - timeS - NOTICE_S));
  const closingS = cab.doors && cab.doors.kind !== "shut" ? cab.doors.closingS : 0;
  const dwellS = cab.progress.kind === "calling" ? cab.progress.readyS - timeS : 0;
  if (dwellS > 0) return Math.max(0, ticksIn(dwellS - closingS - NOTICE_S));
  return cab.obstacle && cab.obstacle.distanceM < WAITING_M && !cab.mustReverse ? ticksIn(1) : 0;
}
