import {
  type CompiledPack,
  compilePack,
  type Consist,
  type Dependency,
  hasError,
  link,
  memoryFiles,
  type OpenPack,
  openPack,
  receiversOf,
  summarisePack,
} from "../../../packs/mod.ts";

/** What a route must know of the train that is to run it. */
export interface TrainMeasures {
  readonly lengthM: number;
  readonly cars: number;
  readonly gaugeM: number;
  readonly topSpeedKmh: number;
  readonly receivers: readonly string[];
}

/** A train in another pack. */
export interface ReadyTrain extends TrainMeasures {
  readonly title: string;
  /** As a service names it. */
  readonly reference: string;
  readonly pack: Dependency;
}

export interface LinkedTrain extends ReadyTrain {
  readonly consist: Consist;
}

/** The trains of one of the `packs`. A pack with errors has none. */
export function trainsOf(pack: OpenPack, packs: readonly OpenPack[]): LinkedTrain[] {
  const { id, version, title } = pack.manifest;
  const references = summarisePack(pack.files).consists.map((name) => `${id}:${name}`);
  if (references.length === 0) return [];
  const needed = new Set([pack]);
  for (const { id } of needed.values().flatMap(({ manifest }) => manifest.requires)) {
    for (const other of packs) if (other.manifest.id === id) needed.add(other);
  }
  // A world of no map links the trains, and not the lines that their packs may hold.
  const blank = openPack(memoryFiles(new Map()), "");
  const compiled = [blank, ...needed].map((each) => compilePack(each).pack);
  const { world, problems } = link(compiled as [CompiledPack, ...CompiledPack[]], references);
  return hasError(problems) ? [] : Array.from(world.consists, ([reference, consist]) => ({
    title,
    reference,
    pack: { id, range: `^${version}` },
    consist,
    lengthM: consist.cars.reduce((sum, { vehicle }) => sum + vehicle.lengthM, 0),
    cars: consist.cars.length,
    gaugeM: consist.cars[0]!.vehicle.gaugeM,
    topSpeedKmh: Math.min(...consist.cars.map(({ vehicle }) => vehicle.maxSpeedMps)) * 3.6,
    receivers: [...receiversOf(consist.systems)],
  }));
}
