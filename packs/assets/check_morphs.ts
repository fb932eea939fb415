import { withSuggestion } from "../diagnostics/nearest_name.ts";
import { type Problems, quoted } from "../diagnostics/problems.ts";
import { msg } from "../messages/mod.ts";
import type { MeshFile } from "../world/mesh_file.ts";
import type { Person } from "../world/people.ts";

/** Warns of each morph target that a `<person>` names and its file does not have. */
export function checkMorphs(
  persons: readonly Person[],
  meshes: ReadonlyMap<string, MeshFile>,
  problems: Problems,
): void {
  for (const { mesh, morphs, place } of persons) {
    const targets = meshes.get(mesh.file ?? "")?.morphTargets;
    for (const [attribute, names] of Object.entries(morphs)) {
      for (const name of names?.filter((each) => targets && !targets.includes(each)) ?? []) {
        const message = msg("The mesh has no morph target named {name}", { name: quoted(name) });
        problems.warn(place, withSuggestion(message, name, () => targets!), attribute);
      }
    }
  }
}
