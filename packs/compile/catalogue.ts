/** What a page is served: a list of packs, and for each the compiled packs of its world. */
import type { Diagnostic } from "../diagnostics/locate_problems.ts";
import type { MeshFile } from "../world/mesh_file.ts";
import type { CompiledPack, Manifest } from "./compiled_pack.ts";

export interface CatalogueEntry extends Omit<Manifest, "requires"> {
  readonly origin: "built-in" | "installed" | "path";
  /** Without one it is only a library for other packs. */
  readonly hasMap: boolean;
}

export interface Catalogue {
  readonly version: string;
  /** The id of the pack that Play starts. */
  readonly first?: string;
  readonly packs: readonly CatalogueEntry[];
}

export interface WorldFile {
  /** What `link` takes. Absent if there is an error. */
  readonly packs?: readonly [CompiledPack, ...CompiledPack[]];
  /** What `withMeshes` takes. */
  readonly meshes: readonly MeshFile[];
  readonly diagnostics: readonly Diagnostic[];
}
