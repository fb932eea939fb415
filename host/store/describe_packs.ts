import { bestFirst, isNewer, type LibraryEntry, meets, surveyPack } from "../../packs/mod.ts";
import type { ShelvedPack } from "./library.ts";
import type { Offer } from "./offers.ts";

/** The packs as the page and `pack list` show them. `picture` is a path within the pack. */
export function libraryEntries(shelved: readonly ShelvedPack[]): LibraryEntry[] {
  const versions = new Map(shelved.map(({ id, pack }) => [id, pack?.manifest]));
  return shelved.map(({ id, origin, pack, trouble }) => {
    if (!pack) {
      return {
        id,
        origin,
        title: id,
        hasMap: false,
        consists: [],
        sizeBytes: 0,
        missing: [],
        trouble,
      };
    }
    const { requires, ...described } = pack.manifest;
    const missing = requires.filter((need) =>
      !versions.get(need.id) || !meets(versions.get(need.id)!, need)
    );
    const fault = pack.problems.find(({ severity }) => severity === "error");
    return {
      ...described,
      ...surveyPack(pack.files),
      id,
      origin,
      missing: missing.map(({ id, range }) => ({ id, range })),
      trouble: fault
        ? `pack.xml: ${fault.message}`
        : described.id === id
        ? undefined
        : `Its pack.xml does not give the id ${id}`,
    };
  });
}

/** The best offer of each pack, and whether it is newer than an installed version. */
export function bestOffers(
  offers: readonly Offer[],
  shelved: readonly ShelvedPack[],
): (Offer & { readonly isUpdate: boolean })[] {
  const installed = new Map(
    shelved.filter(({ origin }) => origin === "installed").map((
      { id, pack },
    ) => [id, pack?.manifest.version ?? "0.0.0"]),
  );
  return Array.from(Map.groupBy(offers, ({ id }) => id), ([id, versions]) => {
    const best = bestFirst(versions)[0]!;
    return {
      ...best,
      isUpdate: installed.has(id) && isNewer(best, { version: installed.get(id)! }),
    };
  }).sort((a, b) => a.title.localeCompare(b.title));
}
