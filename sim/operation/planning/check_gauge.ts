import {
  GAUGE_TOLERANCE_M,
  type LegId,
  metres,
  msg,
  type Problems,
  quoted,
  railLabel,
  sectionOf,
  type Service,
  type Track,
} from "../../../packs/mod.ts";

/** Reports a train that does not fit the legs that it stands on, or is to run over. */
export function checkGauge(
  track: Track,
  { consist, place }: Pick<Service, "consist" | "place">,
  legs: readonly LegId[],
  problems: Problems,
): void {
  const rails = new Set(legs.map((leg) => sectionOf(track, leg).rail));
  for (const gaugeM of new Set(consist.cars.map(({ vehicle }) => vehicle.gaugeM))) {
    const rail = rails.values().find((id) =>
      Math.abs(track.rails[id]!.gaugeM - gaugeM) > GAUGE_TOLERANCE_M
    );
    if (rail === undefined) continue;
    const message = msg(
      "The train {train} has a gauge of {gauge}, but the rail {rail} on its way has {other}",
      {
        train: quoted(consist.name),
        gauge: metres(gaugeM),
        rail: quoted(railLabel(track.rails, rail)),
        other: metres(track.rails[rail]!.gaugeM),
      },
    );
    problems.error(place, message, "consist");
  }
}
