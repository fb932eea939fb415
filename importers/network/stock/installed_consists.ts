import {
  type Consist,
  type Dependency,
  GAUGE_TOLERANCE_M,
  metres,
  msg,
  type OpenPack,
  quoted,
  summarisePack,
} from "../../../packs/mod.ts";
import { ImportError } from "../../source/import_error.ts";
import { tag } from "../../writing/xml.ts";
import { sum } from "../maths/statistics.ts";
import type { Brief } from "../survey/brief.ts";
import { type LineNeeds, platformLengthM } from "./line_needs.ts";
import { linkConsists, packIdOf } from "./link_consists.ts";

export interface ChosenConsist {
  readonly reference: string;
  readonly consist: Consist;
  readonly lengthM: number;
  readonly gaugeM: number;
  readonly requires: Dependency;
}

const MOST_NAMED = 40;
const PLATFORM_SPARE_M = 6;

/** By `pack:name`, or by either alone if only one consist has it. */
export function findConsist(packs: readonly OpenPack[], wanted: string): ChosenConsist {
  const all = packs.flatMap(({ files, manifest: { id } }) =>
    summarisePack(files).consists.map((name) => `${id}:${name}`)
  );
  const found = all.filter((reference) => [reference, ...reference.split(":")].includes(wanted));
  if (found.length !== 1) {
    const named = found.length > 0 ? found : all;
    throw new ImportError(
      msg("Expected an installed consist, as pack:name, found {wanted}. There are {consists}", {
        wanted: quoted(wanted),
        consists: named.slice(0, MOST_NAMED).join(", ") + (named.length > MOST_NAMED ? ", …" : ""),
      }),
    );
  }
  const reference = found[0]!;
  const id = packIdOf(reference);
  const consist = linkConsists(packs, [id], [tag("consist", { name: 0, use: reference })])[0]!;
  const { version } = packs.find(({ manifest }) => manifest.id === id)!.manifest;
  return {
    reference,
    consist,
    lengthM: sum(consist.cars.map(({ vehicle }) => vehicle.lengthM)),
    gaugeM: consist.cars[0]!.vehicle.gaugeM,
    requires: { id, range: version ? `^${version}` : "*" },
  };
}

export function fittingOf(packs: readonly OpenPack[], wanted: string): Brief["fitting"] {
  const { lengthM, gaugeM } = findConsist(packs, wanted);
  return { platformM: Math.ceil(lengthM + PLATFORM_SPARE_M), gaugeM };
}

export function requireFit(
  { reference, consist, lengthM, gaugeM }: ChosenConsist,
  { line, shortest, gaugeM: trackM }: LineNeeds,
): void {
  const train = quoted(reference);
  if (!consist.cars.some(({ vehicle }) => vehicle.traction)) {
    throw new ImportError(msg("The train {train} has no motors", { train }));
  }
  if (Math.abs(gaugeM - trackM) > GAUGE_TOLERANCE_M) {
    throw new ImportError(
      msg("The train {train} has a gauge of {gauge}, but the track of line {line} has {other}", {
        train,
        gauge: metres(gaugeM),
        line: line.label,
        other: metres(trackM),
      }),
    );
  }
  if (lengthM > platformLengthM(shortest)) {
    throw new ImportError(
      msg(
        "The train {train} is {length} m long, but line {line} has a platform of {platform} m at {station}",
        {
          train,
          length: Math.ceil(lengthM),
          line: line.label,
          platform: Math.floor(platformLengthM(shortest)),
          station: quoted(shortest.site.name),
        },
      ),
    );
  }
}
