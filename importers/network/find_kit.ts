import {
  compilePack,
  hasError,
  type Kit,
  msg,
  type OpenPack,
  quoted,
  type Requirement,
  summarisePack,
} from "../../packs/mod.ts";
import { ImportError } from "../source/import_error.ts";

export interface FoundKit {
  readonly kit: Kit;
  /** What a line that is built of it has to require. */
  readonly requires: readonly Pick<Requirement, "id" | "range">[];
}

/** The pack that has the pieces which a kit does not name. */
const PIECES = { id: "metro-kit", range: "^1.4.0" };

function kitOf(pack: OpenPack): FoundKit | undefined {
  const { pack: { manifest, kits: [kit], definitions, scenes }, problems } = compilePack(pack);
  if (!kit) return undefined;
  if (hasError(problems)) {
    throw new ImportError(
      msg("The kit {id} has errors, which check lists", { id: quoted(manifest.id) }),
    );
  }
  if (kit.trackSpacing >= kit.islandSpacing || kit.islandSpacing >= kit.tubeSpacing) {
    throw new ImportError(
      msg(
        "The kit {id} needs track-spacing, island-spacing and tube-spacing to rise in that order",
        { id: quoted(manifest.id) },
      ),
    );
  }
  const hasOwnParts = definitions.length + scenes.length > 0;
  const own = hasOwnParts ? [{ id: manifest.id, range: `^${manifest.version}` }] : [];
  const others = manifest.requires.filter(({ id }) => id !== PIECES.id);
  return { kit, requires: [PIECES, ...others, ...own] };
}

/** The `<kit>` of the pack `id`; or else that of the first library that has one. */
export function findKit(packs: Iterable<OpenPack>, id: string | undefined): FoundKit {
  for (const pack of packs) {
    const isWanted = id === undefined ? !summarisePack(pack.files).hasMap : pack.manifest.id === id;
    const found = isWanted && kitOf(pack);
    if (found) return found;
  }
  throw new ImportError(
    id === undefined
      ? msg("No pack here has a <kit>")
      : msg("No pack {id} with a <kit> is installed", { id: quoted(id) }),
  );
}
