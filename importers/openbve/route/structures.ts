import { type DownloadPlace, msg } from "../../../packs/mod.ts";
import type { Conversion } from "../conversion/conversion.ts";
import type { ObjectLibrary, ObjectOptions } from "../objects/object_library.ts";
import type { RouteCommand } from "../script/route_command.ts";
import type { RouteScript } from "../script/route_script.ts";
import type { RouteModel } from "./placements.ts";

const KINDS = [
  "ground",
  "rail",
  "walll",
  "wallr",
  "dikel",
  "diker",
  "forml",
  "formr",
  "formcl",
  "formcr",
  "roofl",
  "roofr",
  "roofcl",
  "roofcr",
  "crackl",
  "crackr",
  "freeobj",
  "beacon",
  "pole",
] as const;

export type StructureKind = (typeof KINDS)[number];

/** What authors name where they want nothing, and need not supply. */
const NO_OBJECT = /(^|[\\/])(empty|null|nothing|null_?rail)(\.\w+)?$/i;

/** The objects that a route's `Structure` commands name. Each is converted when it is first placed. */
export class Structures {
  readonly #conversion: Conversion;
  readonly #objects: ObjectLibrary;
  readonly #folder: string;
  readonly #definitions: ReadonlyMap<string, readonly RouteCommand[]>;
  readonly #missing = new Set<string>();
  readonly #models = new Map<string, RouteModel | undefined>();

  constructor(conversion: Conversion, objects: ObjectLibrary, script: RouteScript) {
    this.#conversion = conversion;
    this.#objects = objects;
    this.#folder = script.folders.objects;
    const commands = script.named(...KINDS.map((kind) => `structure.${kind}`));
    this.#definitions = Map.groupBy(commands, ({ name, indices: [first, second = 0] }) => {
      const kind = name.slice("structure.".length);
      return kind === "pole" ? `pole ${first};${second}` : `${kind} ${first}`;
    });
  }

  isDefined(kind: StructureKind, index: number | string): boolean {
    return this.#definitions.has(`${kind} ${index}`);
  }

  /** Whether it has no model because its file is not in the download. */
  isMissing(kind: StructureKind, index: number): boolean {
    return !this.model(kind, index) && this.#missing.has(`${kind} ${index}`);
  }

  /** Of those asked for so far. */
  hasAny(kind: StructureKind): boolean {
    return this.#models.entries().some(([key, model]) => model && key.startsWith(`${kind} `));
  }

  /** A pole's index is its two, as `1;0`. `place` is that of the command that wants it, if one does. */
  model(
    kind: StructureKind,
    index: number | string,
    place?: DownloadPlace,
    options?: ObjectOptions,
  ): RouteModel | undefined {
    const name = `${kind} ${index}`;
    if (place && !this.#definitions.has(name)) {
      this.#conversion.report.leftOut(msg("Objects whose index the route never defines"), place);
    }
    const key = options ? name + JSON.stringify(options) : name;
    if (!this.#models.has(key)) this.#models.set(key, this.#convert(name, options));
    return this.#models.get(key);
  }

  /** Of several definitions, the last whose file is there counts. */
  #convert(name: string, options?: ObjectOptions): RouteModel | undefined {
    for (const command of this.#definitions.get(name)?.toReversed() ?? []) {
      const written = command.text(0);
      if (written === undefined) continue;
      const path = this.#objects.find(written, this.#folder);
      if (path === undefined) {
        if (NO_OBJECT.test(written)) return undefined;
        this.#conversion.report.missingFile(written, this.#folder, command.place);
        this.#missing.add(name);
        continue;
      }
      const model = this.#objects.modelOf(path, options);
      const sounds = this.#objects.soundsOf(path, options);
      if (model === undefined && sounds.length === 0) return undefined;
      return { name: model, moves: /\.animated$/i.test(path), sounds };
    }
    return undefined;
  }
}
