import { foldName, msg, quoted, withSuggestion } from "../../../packs/mod.ts";
import { ImportError } from "../../source/import_error.ts";
import type { Mount } from "./bundle.ts";
import { distinctPlaces } from "./collection.ts";

function plain(path: string): string {
  return `/${foldName(path).split(/[\\/]/).map((name) => name.trim()).filter(Boolean).join("/")}`
    .replace(/\.(csv|rw)$/, "");
}

/** Those whose paths end with `written`, as they lie in their bundles or would in OpenBVE. */
export function placesNamed(found: readonly Mount[], written: string): string[] {
  const wanted = plain(written);
  const exact = found.filter(({ at }) => plain(at) === wanted);
  const ending = found.filter(({ at, path }) =>
    plain(at).endsWith(wanted) || plain(path).endsWith(wanted)
  );
  return distinctPlaces(exact.length > 0 ? exact : ending);
}

/** The one route or train that the user means. Throws an `ImportError` if that is not clear. */
export function findNamed(found: readonly Mount[], written: string): string {
  const places = placesNamed(found, written);
  if (places.length === 1) return places[0]!;
  const name = quoted(written);
  throw new ImportError(
    places.length > 1
      ? msg("{name} could be any of: {paths}", { name, paths: places.slice(0, 10).join(", ") })
      : withSuggestion(
        msg("The download has no route or train named {name}", { name }),
        written,
        () => found.map(({ at }) => at.split("/").at(-1)!),
      ),
  );
}
