import { type Message, metres, msg, plural, type Vehicle } from "../../../packs/mod.ts";
import type { LineTrain } from "../layout/line_train.ts";
import { sum } from "../maths/statistics.ts";
import type { CurrentCollection } from "../survey/survey.ts";

const COLLECTIONS: Readonly<Record<CurrentCollection, Message>> = {
  rail: msg("a third rail"),
  wire: msg("a wire"),
  none: msg("no live rail or wire"),
};

function powerW({ traction }: Vehicle): number {
  return traction
    ? Math.max(...traction.forcesN.map((forceN, row) => forceN * traction.speedsMps[row]!))
    : 0;
}

export function describeTrain(train: LineTrain, cars: readonly Vehicle[], gaugeM: number): Message {
  return msg(
    "{cars}, {length} m, {speed} km/h, {power:,} kW, starting at {acceleration} m/s², on a gauge of {gauge} with {collection}",
    {
      cars: train.isOnSight
        ? plural(cars.length, "{count} section", "{count} sections")
        : plural(cars.length, "{count} car", "{count} cars"),
      length: Math.round(train.lengthM),
      speed: Math.round(train.maxSpeedMps * 3.6),
      power: Math.round(sum(cars.map(powerW)) / 1e4) * 10,
      acceleration: train.accelerationMps2.toFixed(1),
      gauge: metres(gaugeM),
      collection: COLLECTIONS[train.collection],
    },
  );
}
