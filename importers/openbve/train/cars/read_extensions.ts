import { folderOf, msg } from "../../../../packs/mod.ts";
import type { Conversion } from "../../conversion/conversion.ts";
import { looseNumber } from "../../conversion/loose_number.ts";
import { type CfgEntry, type CfgSection, readCfg } from "../../conversion/read_cfg.ts";
import { findFile } from "../../conversion/find_file.ts";
import { type CarLayout, type Exterior, setAxles, setLength } from "./lay_out_cars.ts";

const LENGTHS_M = { least: 1, most: 500 };
const WIDEST_GAP_M = 20;

function entryOf({ entries }: CfgSection, key: string): CfgEntry | undefined {
  return entries.findLast((entry) => entry.key === key);
}

function pairOf(section: CfgSection, key: string): (number | undefined)[] {
  return entryOf(section, key)?.value.split(",", 2).map(looseNumber) ?? [];
}

function pathOf(conversion: Conversion, entry: CfgEntry | undefined): string | undefined {
  return entry && findFile(conversion, entry.value, folderOf(entry.place.file), entry.place);
}

function exteriorOf(conversion: Conversion, section: CfgSection): Exterior | undefined {
  const path = pathOf(conversion, entryOf(section, "object"));
  const isReversed = /^(true|1)$/i.test(entryOf(section, "reversed")?.value ?? "");
  return path === undefined ? undefined : { path, isReversed };
}

function readCar(conversion: Conversion, section: CfgSection, car: CarLayout): void {
  const lengthM = looseNumber(entryOf(section, "length")?.value) ?? 0;
  if (lengthM >= LENGTHS_M.least && lengthM <= LENGTHS_M.most) setLength(car, lengthM);
  car.exterior = exteriorOf(conversion, section) ?? car.exterior;
  const [rearM, frontM] = pairOf(section, "axles");
  setAxles(car, rearM, frontM);
}

function readCoupler(conversion: Conversion, section: CfgSection, { coupler }: CarLayout): void {
  const [leastM = NaN, mostM = NaN] = pairOf(section, "distances");
  if (leastM <= mostM && leastM >= -WIDEST_GAP_M && mostM <= WIDEST_GAP_M) {
    Object.assign(coupler, { leastM, mostM });
  }
  coupler.path = pathOf(conversion, entryOf(section, "object"));
}

/** Gives the cars their exteriors, lengths, bogies and couplers. */
export function readExtensions(
  conversion: Conversion,
  file: string,
  cars: readonly CarLayout[],
): void {
  for (const section of readCfg(conversion.download, file)) {
    const [, kind, number] = /^(car|coupler|bogie)(\d+)$/.exec(section.name) ?? [];
    const car = cars[kind === "bogie" ? Math.floor(Number(number) / 2) : Number(number)];
    if (section.name === "exterior") {
      for (const entry of section.entries) {
        const named = cars[Number(entry.key)];
        const path = named && pathOf(conversion, entry);
        if (named && path !== undefined) named.exterior = { path, isReversed: false };
      }
    } else if (!car) {
      conversion.report.leftOut(
        msg("Sections of extensions.cfg that are for no car of the train"),
        section.place,
      );
    } else if (kind === "car") readCar(conversion, section, car);
    else if (kind === "coupler") readCoupler(conversion, section, car);
    else {
      const bogie = car.bogies[Number(number) % 2]!;
      const [rearM = NaN, frontM = NaN] = pairOf(section, "axles");
      bogie.exterior = exteriorOf(conversion, section);
      if (rearM < frontM) bogie.wheelbaseM = frontM - rearM;
    }
  }
}
