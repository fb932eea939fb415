import { FileError, MOST_JOINTS, msg } from "../../../packs/mod.ts";
import { libraryFile, tag } from "../../writing/xml.ts";
import type { Conversion } from "../conversion/conversion.ts";
import { UniqueNames } from "../conversion/unique_names.ts";
import type { Media } from "../media/media.ts";
import { convertAnimated, type ConvertedObject } from "./animated/convert_animated.ts";
import type { PartSetting } from "./animated/object_part.ts";
import { positionTag } from "./animated/transform_tags.ts";
import { MeshLibrary, type MeshOptions } from "./meshes/mesh_library.ts";
import { ObjectFile } from "./source/object_file.ts";
import { OBJECT_EXTENSIONS } from "./readers/read_still_object.ts";

export type ObjectOptions = MeshOptions & Pick<PartSetting, "variables" | "controlOf">;

const NOTHING: ConvertedObject = { sounds: [], meshCount: 0, partCount: 0 };
/** Of animated objects within one another. Each takes a few of the levels that models may be nested to. */
const MOST_DEPTH = 20;

/** Turns the download's objects into `<model>` definitions, each once. */
export class ObjectLibrary {
  readonly #conversion: Conversion;
  readonly #media: Media;
  readonly #meshes: MeshLibrary;
  readonly #names = new UniqueNames();
  /** Their names, by what each holds. */
  readonly #models = new Map<string, string>();
  readonly #animated = new Map<string, ConvertedObject>();
  /** The animated objects being converted, outermost first. */
  readonly #trail: string[] = [];

  constructor(conversion: Conversion, media: Media) {
    this.#conversion = conversion;
    this.#media = media;
    this.#meshes = new MeshLibrary(conversion, media);
  }

  /** The object that a path written in `folder` names, with or without its extension. */
  find(written: string, folder: string): string | undefined {
    const { download } = this.#conversion;
    return ["", ...OBJECT_EXTENSIONS].values()
      .map((extension) => download.find(written.trim() + extension, folder))
      .find((path) => path !== undefined);
  }

  /** The name of its model; nothing if it is empty or cannot be read. */
  modelOf(path: string, options: ObjectOptions = {}): string | undefined {
    const { model, partCount } = this.#convert(path, options);
    if (partCount > MOST_JOINTS && this.#conversion.prefix === "train") {
      this.#conversion.report.approximated(
        msg("A car or a cab with more than {limit} moving parts, of which the rest stand still", {
          limit: MOST_JOINTS,
        }),
        { file: path },
      );
    }
    if (!model || !options.mirrored || !isAnimated(path)) return model;
    return this.#define(path, [tag("model", { use: model }, [tag("scale", { x: -1 })])]);
  }

  /** The `<sound>` elements of an animated object, for the entity or the vehicle that has its model. */
  soundsOf(path: string, options: ObjectOptions = {}): string[] {
    if (!isAnimated(path)) return [];
    return this.#convert(path, options).sounds.map(({ position, sound, voice }) =>
      tag("sound", sound, [...positionTag(position), tag("voice", voice)])
    );
  }

  /** Writes the definitions. */
  finish(): void {
    const { output, prefix } = this.#conversion;
    const models = Array.from(this.#models, ([content, name]) => tag("model", { name }, [content]));
    if (models.length > 0) output.write(`${prefix}/objects.xml`, libraryFile(models));
  }

  #define(path: string, parts: readonly string[]): string {
    const content = parts.join("\n");
    if (!this.#models.has(content)) {
      this.#models.set(content, `${this.#conversion.prefix}-${this.#names.take(path)}`);
    }
    return this.#models.get(content)!;
  }

  #convert(path: string, options: ObjectOptions): ConvertedObject {
    if (!isAnimated(path)) {
      const src = this.#meshes.meshOf(path, options);
      return src
        ? {
          model: this.#define(path, [tag("mesh", { src })]),
          sounds: [],
          meshCount: 1,
          partCount: 0,
        }
        : NOTHING;
    }
    const key = JSON.stringify([path, options.variables, !options.controlOf]);
    if (!this.#animated.has(key)) this.#animated.set(key, this.#convertAnimated(path, options));
    return this.#animated.get(key)!;
  }

  #convertAnimated(path: string, { variables, controlOf }: ObjectOptions): ConvertedObject {
    const file = new ObjectFile(this.#conversion, path);
    this.#trail.push(path);
    try {
      const { parts, ...contents } = convertAnimated(file, {
        isOnTrain: this.#conversion.prefix === "train",
        variables,
        controlOf,
        media: this.#media,
        meshOf: (state, options) => this.#meshes.meshOf(state, options),
        include: (inner, line) => {
          if (!this.#trail.includes(inner) && this.#trail.length < MOST_DEPTH) {
            return this.#convert(inner, { variables, controlOf });
          }
          file.leftOut(msg("An object that includes itself, or lies too deep within others"), line);
          return NOTHING;
        },
      });
      this.#conversion.report.converted(msg("Animated objects"));
      return { model: parts.length > 0 ? this.#define(path, parts) : undefined, ...contents };
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      file.leftOut(msg("An object that cannot be read, since {reason}", { reason: error.reason }));
      return NOTHING;
    } finally {
      this.#trail.pop();
    }
  }
}

function isAnimated(path: string): boolean {
  return /\.animated$/i.test(path);
}
