import { libraryFile, tag } from "../../writing/xml.ts";
import type { Conversion } from "../conversion/conversion.ts";
import { UniqueNames } from "../conversion/unique_names.ts";
import type { Media } from "../media/media.ts";
import { MeshLibrary, type MeshOptions } from "./mesh_library.ts";
import { OBJECT_EXTENSIONS } from "./readers/read_still_object.ts";

export interface ObjectOptions extends MeshOptions {
  /** Our expression for each of OpenBVE's variables that the caller knows best: `section`, `pluginstate[256]`. */
  readonly variables?: Readonly<Record<string, string>>;
}

/** Turns the download's objects into `<model>` definitions, each once. */
export class ObjectLibrary {
  readonly #conversion: Conversion;
  readonly #meshes: MeshLibrary;
  readonly #names = new UniqueNames();
  /** By what each holds. */
  readonly #models = new Map<string, string>();

  constructor(conversion: Conversion, media: Media) {
    this.#conversion = conversion;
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
    const src = this.#meshes.meshOf(path, options);
    if (src === undefined) return undefined;
    const content = tag("mesh", { src });
    if (!this.#models.has(content)) {
      this.#models.set(content, `${this.#conversion.prefix}-${this.#names.take(path)}`);
    }
    return this.#models.get(content);
  }

  /** Writes the definitions. */
  finish(): void {
    const { output, prefix } = this.#conversion;
    const models = Array.from(this.#models, ([content, name]) => tag("model", { name }, [content]));
    if (models.length > 0) output.write(`${prefix}/objects.xml`, libraryFile(models));
  }
}
