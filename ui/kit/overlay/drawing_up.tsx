import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { CabView } from "../../../sim/mod.ts";
import { distanceText } from "../cab/format_values.ts";
import type { LiveWorld } from "../live/live_world.ts";
import type { Shell } from "../shell/shell.ts";
import { KMH_PER_UNIT, speedUnitsOf } from "../text/speed_units.ts";
import { phrase, t } from "../text/t.ts";

type Props = Pick<Shell, "settings" | "overlay"> & Pick<LiveWorld, "world" | "simulation">;
type Neighbour = NonNullable<CabView["trainAhead"]>;

const SHOWN_WITHIN_M = 60;
/** Trains couple at under 5 km/h. The speed is marked once this much braking would not bring it under that. */
const COUPLING_MPS = 5 / 3.6;
const EASY_BRAKING_MPS2 = 0.4;

const BARS: Readonly<Record<NonNullable<Neighbour["bar"]>, string>> = {
  "wreck": phrase("It is wrecked, and will not couple"),
  "too-long": phrase("The two would be too long to couple"),
  "side-on": phrase("It stands across the way, and will not couple"),
  "coupler-type": phrase("Its coupler is of another type, and will not couple"),
};

/** The standing train that the driver is closing on, or has a route to. One with a timetable must have been called on. */
function closedOn({ frame, train, pedestrian }: Props["simulation"]): Neighbour | undefined {
  const { cab, trains } = frame.value!.after;
  if (!cab || !train || pedestrian || !(cab.isFreeDrive || cab.finished || cab.isCalledOn)) {
    return undefined;
  }
  const isBackwards = train.speedMps === 0 ? cab.shunt?.isSettingBack : train.speedMps < 0;
  const near = isBackwards ? cab.trainBehind : cab.trainAhead;
  const isDue = near && near.distanceM < SHOWN_WITHIN_M && (train.speedMps !== 0 || cab.isCalledOn);
  return isDue &&
      trains.some(({ service, speedMps }) => service === near.headcode && speedMps === 0)
    ? near
    : undefined;
}

/** The gap to a standing train, and how fast it is closing. */
export function DrawingUp({ settings, overlay, world, simulation }: Props): JSX.Element | null {
  const near = useComputed(() => closedOn(simulation)).value;
  if (!near || !overlay.showsHud.value) return null;
  const { headcode, distanceM, bar } = near;
  const speedMps = Math.abs(simulation.train!.speedMps);
  const units = speedUnitsOf(settings.current.value, world);
  const isTooFast =
    speedMps ** 2 > COUPLING_MPS ** 2 + 2 * EASY_BRAKING_MPS2 * Math.max(0, distanceM - 2);
  return (
    <section class="drawing-up card" aria-label={t("Drawing up")}>
      <p>
        <span class="aside">{t("Gap to {service}", { service: headcode })}</span>
        <strong data-field="gap">{distanceText(distanceM)}</strong>
      </p>
      <p class={isTooFast ? "fast" : speedMps < COUPLING_MPS ? "gentle" : undefined}>
        <span class="aside">{isTooFast ? t("Too fast") : t("Closing at")}</span>
        <strong data-field="closing">
          {((speedMps * 3.6) / KMH_PER_UNIT[units]).toFixed(1)} {units}
        </strong>
      </p>
      <div class="gap" style={{ "--share": Math.sqrt(Math.max(0, distanceM) / SHOWN_WITHIN_M) }} />
      {bar && <p class="bar">{t(BARS[bar])}</p>}
    </section>
  );
}
