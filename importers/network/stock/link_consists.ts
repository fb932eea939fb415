/** Links trains of installed packs, to be measured. */
import {
  type CompiledPack,
  compilePack,
  type Consist,
  link,
  msg,
  type OpenPack,
  quoted,
} from "../../../packs/mod.ts";
import { ImportError } from "../../source/import_error.ts";
import { packOf } from "../../writing/pack_of.ts";
import { libraryFile, tag } from "../../writing/xml.ts";

const PROBE_ID = "measured-trains";

export function packIdOf(reference: string): string {
  return reference.split(":")[0]!;
}

function withRequired(packs: readonly OpenPack[], ids: readonly string[]): CompiledPack[] {
  const wanted = new Set(ids);
  const compiled: CompiledPack[] = [];
  for (const id of wanted) {
    const pack = packs.find(({ manifest }) => manifest.id === id);
    if (!pack) {
      throw new ImportError(
        msg("The pack {pack} is required, and is not installed", { pack: quoted(id) }),
      );
    }
    compiled.push(compilePack(pack).pack);
    for (const { id } of pack.manifest.requires) wanted.add(id);
  }
  return compiled;
}

/** `consists` are elements, each named by its place in the list. They refer to the packs `ids`. */
export function linkConsists(
  packs: readonly OpenPack[],
  ids: readonly string[],
  consists: readonly string[],
): Consist[] {
  const manifest = tag(
    "file",
    { type: "pack", id: PROBE_ID, version: "1.0.0" },
    Array.from(new Set(ids), (id) => tag("requires", { id, version: "*" })),
  );
  const files = new Map([["pack.xml", manifest], ["trains.xml", libraryFile(consists)]]);
  const references = consists.map((_, index) => `${PROBE_ID}:${index}`);
  const { pack } = compilePack(packOf(files, PROBE_ID));
  const { world, problems } = link([pack, ...withRequired(packs, ids)], references);
  const fault = problems.find(({ severity }) => severity === "error");
  if (fault) {
    throw new ImportError(msg("The train cannot be used: {reason}", { reason: fault.message }));
  }
  return references.map((reference) => world.consists.get(reference)!);
}
