/** The route's own signal objects, each showing the aspect of its section. */
import { translation } from "../../../geometry/mod.ts";
import { folderOf, foldName, msg } from "../../../packs/mod.ts";
import { tag } from "../../writing/xml.ts";
import { poseOf } from "../line/block_frames.ts";
import type { RouteSection } from "../line/read_sections.ts";
import type { ObjectLibrary } from "../objects/object_library.ts";
import type { RouteCommand } from "../script/route_command.ts";
import { aspectName, type SectionRules } from "./aspect_rules.ts";
import type { RouteModel } from "./placements.ts";
import { USUAL_HEAD_M } from "./signals_xml.ts";
import type { Site } from "./site.ts";

const PICTURE = /^(\d+)\.(bmp|png|gif|jpe?g|tiff?)$/;
/** In the order that they are looked for. */
const EXTENSIONS = [".x", ".csv", ".b3d"];

/** An object that takes a picture for each aspect: the files beside it of its name and a number. */
interface Repainted {
  readonly path: string;
  readonly pictures: ReadonlyMap<number, string>;
  readonly glow: boolean;
}

function isShown(number: number): string {
  return `IS_${aspectName(number).toUpperCase()}`;
}

export class SignalObjects {
  readonly #site: Site;
  readonly #objects: ObjectLibrary;
  readonly #definitions: ReadonlyMap<number, RouteCommand>;
  readonly #models = new Map<string, RouteModel | undefined>();
  readonly #xml: string[] = [];

  constructor(site: Site, objects: ObjectLibrary) {
    this.#site = site;
    this.#objects = objects;
    this.#definitions = site.script.byIndex("signal");
  }

  /** Gives the commands that have no object, and so want a standard signal. */
  place(rules: ReadonlyMap<RouteSection, SectionRules>): RouteCommand[] {
    const { script, line, placements, standard, conversion: { report } } = this.#site;
    const bare: RouteCommand[] = [];
    for (const command of script.named("track.sigf")) {
      const section = line.sections.ahead(command, command.integer(1) ?? 0);
      const numbers = section ? rules.get(section)!.aspects.map(({ number }) => number) : [];
      const model = this.#modelOf(command.integer(0) ?? 0, numbers);
      if (!model) {
        bare.push(command);
        continue;
      }
      const pose = poseOf(command, 2);
      const [xM, yM] = pose.origin;
      const head = yM < 0 ? { ...pose, origin: [xM, USUAL_HEAD_M, 0] as const } : pose;
      placements.add(model, line.frames.at(command.positionM, 0, head), section?.name);
      report.converted(msg("Signals"));
      if (yM >= 0) continue;
      const foot = line.frames.at(command.positionM, 0, translation([xM, 0, 0]));
      placements.add(standard.signalPost(USUAL_HEAD_M), foot);
    }
    return bare;
  }

  xml(): readonly string[] {
    return this.#xml;
  }

  /** `numbers` are the aspects that its section can show. With none, it stays at red. */
  #modelOf(index: number, numbers: readonly number[]): RouteModel | undefined {
    const definition = this.#definitions.get(index);
    const key = [index, ...numbers].join("-");
    if (definition && !this.#models.has(key)) {
      const name = /\.animated$/i.test(definition.text(0) ?? "")
        ? this.#animated(definition, numbers)
        : this.#repainted(definition, numbers, `route-signal-object-${key}`);
      this.#models.set(key, name === undefined ? undefined : { name, moves: true });
    }
    return this.#models.get(key);
  }

  #animated(definition: RouteCommand, numbers: readonly number[]): string | undefined {
    const path = this.#find(definition, 0, [""]);
    const terms = numbers.filter(Boolean).map((number) => `${number} * ${isShown(number)}`);
    const variables = { section: `(${terms.join(" + ") || 0})` };
    return path && this.#objects.modelOf(path, { variables });
  }

  /** An aspect with no picture takes the next above it that has one, or else the last. */
  #repainted(
    definition: RouteCommand,
    numbers: readonly number[],
    name: string,
  ): string | undefined {
    const layers = [0, 1].flatMap((argument) => this.#layerOf(definition, argument) ?? []);
    const known = [...new Set(layers.flatMap(({ pictures }) => [...pictures.keys()]))]
      .sort((a, b) => a - b);
    const stateOf = (number: number): number =>
      known.find((each) => each >= number) ?? known.at(-1)!;
    const parts = [...Map.groupBy(numbers.length > 0 ? numbers : [0], stateOf)]
      .flatMap(([state, shown]) => {
        const models = layers.flatMap(({ path, pictures, glow }) => {
          const texture = pictures.get(state);
          const use = texture && this.#objects.modelOf(path, { texture, glow });
          return use ? tag("model", { use }) : [];
        });
        const show = numbers.length > 0 ? shown.map(isShown).join(" | ") : undefined;
        return models.length > 0 ? tag("part", { show }, models) : [];
      });
    if (parts.length === 0) return undefined;
    this.#xml.push(tag("model", { name }, parts));
    return name;
  }

  #layerOf(definition: RouteCommand, argument: number): Repainted | undefined {
    const path = this.#find(definition, argument, [...EXTENSIONS, ""]);
    if (path === undefined) return undefined;
    const folder = folderOf(path);
    const stem = foldName(path.slice(folder.length).replace(/^\/|\.[^.]*$/g, ""));
    const pictures = this.#site.conversion.download.files.list(folder).flatMap(({ name }) => {
      const folded = foldName(name);
      const number = folded.startsWith(stem) ? PICTURE.exec(folded.slice(stem.length))?.[1] : null;
      const picture = number && this.#site.conversion.download.find(name, folder);
      return picture ? [[Number(number), picture] as const] : [];
    });
    return { path, pictures: new Map(pictures.sort()), glow: argument === 1 };
  }

  #find(
    definition: RouteCommand,
    argument: number,
    endings: readonly string[],
  ): string | undefined {
    const { conversion: { download, report }, script: { folders } } = this.#site;
    const written = definition.text(argument);
    if (written === undefined) return undefined;
    const path = endings.map((ending) => download.find(written + ending, folders.objects))
      .find(Boolean);
    if (path === undefined) report.missingFile(written, folders.objects, definition.place);
    return path;
  }
}
