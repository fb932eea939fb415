import semver from "semver";
import {
  type Compilation,
  type CompiledPack,
  compilePack,
  type Diagnostic,
  hasError,
  link,
  locateProblems,
  Problems,
} from "../../packs/mod.ts";
import { buildRailway, type Railway } from "../../sim/mod.ts";
import { findPackById, type FoundPack } from "./library.ts";

export interface LoadedWorld {
  /** The pack itself, then all that it requires. */
  readonly found: readonly [FoundPack, ...FoundPack[]];
  readonly packs: readonly [CompiledPack, ...CompiledPack[]];
  readonly diagnostics: readonly Diagnostic[];
  /** Absent if there is an error. */
  readonly railway?: Railway;
}

function gatherRequired(pack: FoundPack, problems: Problems): [FoundPack, ...FoundPack[]] {
  const gathered = new Map([[pack.manifest.id, pack]]);
  for (const { manifest } of gathered.values()) {
    for (const requirement of manifest.requires) {
      const { id, range } = requirement;
      const found = gathered.get(id) ?? findPackById(id);
      const wanted = `The pack ${id}${range === "*" ? "" : ` ${range}`} is required`;
      if (found?.manifest.id !== id) {
        problems.error(requirement, `${wanted}, and is not installed`, "id");
        continue;
      }
      const version = found.manifest.version ?? "0.0.0";
      if (!semver.satisfies(version, range)) {
        problems.error(requirement, `${wanted}, but its version here is ${version}`, "version");
      }
      gathered.set(id, found);
    }
  }
  return [pack, ...gathered.values().drop(1)];
}

/** Reads a pack and those that it requires, links them, and finds each service's way. */
export function loadWorld(pack: FoundPack): LoadedWorld {
  const requirementProblems = new Problems();
  const found = gatherRequired(pack, requirementProblems);
  const compilations = found.map(compilePack) as [Compilation, ...Compilation[]];
  const packs = compilations.map((compilation) => compilation.pack) as [
    CompiledPack,
    ...CompiledPack[],
  ];
  const linked = link(packs);
  const planned = buildRailway(linked.world);

  // A required pack's warnings are its own author's business.
  const { id } = pack.manifest;
  const problems = [
    requirementProblems.list(),
    ...compilations.map((compilation) => compilation.problems),
    linked.problems,
    planned.problems,
  ].flat().filter(({ severity, source }) => severity === "error" || source.startsWith(`${id}/`));
  const sources = new Map(compilations.flatMap((compilation) => [...compilation.sources]));
  const diagnostics = locateProblems(problems, sources, id);
  return { found, packs, diagnostics, railway: hasError(problems) ? undefined : planned.railway };
}
