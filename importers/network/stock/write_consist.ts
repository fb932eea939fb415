import { GAUGE_TOLERANCE_M, type Kit } from "../../../packs/mod.ts";
import { tag } from "../../writing/xml.ts";
import type { Line } from "../survey/survey.ts";
import type { KitCar, TrainMakeup } from "./kit_cars.ts";
import { packIdOf } from "./link_consists.ts";
import type { Tuning } from "./tune_train.ts";

const PROTECTION = tag("protection", { warning: 4, vigilance: 60 });

/** A colon would part it into a pack and a name. */
export function consistName({ label }: Line): string {
  return `${label.replaceAll(/[:%]/g, encodeURIComponent)}-train`;
}

/** Of the kit's line colours, those that are in the same packs as the cars. */
export function repaintsOf(
  { lineColours }: Kit,
  { colour }: Line,
  references: readonly string[],
): string[] {
  const ids = references.map(packIdOf);
  return lineColours.filter(({ material }) => colour && ids.includes(packIdOf(material)))
    .map(({ material }) => tag("repaint", { material, hex: colour }));
}

function pickupsOf({ vehicle }: KitCar, isCab: boolean, { collection }: TrainMakeup): string[] {
  const { pickups, bogies } = vehicle;
  if (pickups || collection === "none" || (collection === "wire" && !isCab)) return [];
  const contacts = collection === "wire"
    ? [tag("pantograph", { offset: bogies.at(-1)?.offsetM ?? 0 })]
    : bogies.map(({ offsetM }) => tag("shoe", { offset: offsetM }));
  return contacts.length > 0 ? [tag("pickups", { bus: true }, contacts)] : [];
}

/** A line's two vehicles, and its consist. */
export function writeConsist(
  kit: Kit,
  line: Line,
  makeup: TrainMakeup,
  { speedKmh, rating }: Tuning,
  gaugeM: number,
): string[] {
  const { family: { cab, middle, isTram }, units, middles } = makeup;
  const name = consistName(line);
  const vehicleOf = (car: KitCar, isCab: boolean): string => {
    const { vehicle, reference } = car;
    const isProtected = isCab && !isTram && !vehicle.protection;
    return tag("vehicle", {
      name: `${name}-${isCab ? "cab" : "middle"}`,
      use: reference,
      "max-speed": speedKmh,
      gauge: Math.abs(gaugeM - vehicle.gaugeM) > GAUGE_TOLERANCE_M / 10
        ? gaugeM.toFixed(3)
        : undefined,
    }, [
      ...rating ? [tag("rerate", { ...rating })] : [],
      ...pickupsOf(car, isCab, makeup),
      ...isProtected ? [PROTECTION] : [],
    ]);
  };
  const unit = [
    tag("car", { use: `${name}-cab` }),
    ...middles > 0 ? [tag("car", { use: `${name}-middle`, count: middles })] : [],
    tag("car", { use: `${name}-cab`, reversed: true }),
  ];
  return [
    vehicleOf(cab, true),
    ...middles > 0 ? [vehicleOf(middle, false)] : [],
    tag("consist", { name }, [
      ...Array<string[]>(units).fill(unit).flat(),
      ...repaintsOf(kit, line, [cab.reference, middle.reference]),
    ]),
  ];
}
