import { foldName } from "../../../packs/mod.ts";

export const TRAIN_ID_START = "bve-train";

const LONGEST_SLUG = 72;

/** FNV-1a. */
function shortHash(text: string): string {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/** Where letters are lost, as a name in another script's are, a hash of it stands for them. */
function idOf(prefix: string, name: string): string {
  const letters = foldName(name).normalize("NFKD").replace(/\p{M}/gu, "");
  const slug = letters.replace(/[^a-z\d]+/g, "-").replace(/^-|-$/g, "");
  const isWhole = slug !== "" && slug.length <= LONGEST_SLUG && /^\p{ASCII}*$/u.test(letters);
  const kept = slug.slice(0, LONGEST_SLUG).replace(/-$/, "");
  return [prefix, kept, isWhole ? "" : shortHash(foldName(name))].filter(Boolean).join("-");
}

/** The same for the same place in OpenBVE, so that installing it again replaces it. */
export function routePackId(path: string): string {
  return idOf("bve", path.replace(/\.[^./]*$/, "").split("/").slice(2).join("/"));
}

/** From its folder's own name, which is all that a route knows of a train. */
export function trainPackId(folder: string): string {
  return idOf(
    TRAIN_ID_START,
    folder.split(/[\\/]/).map((name) => name.trim()).findLast(Boolean) ?? "",
  );
}

/** For one of a download whose id another there has taken. */
export function otherPackId(id: string, path: string): string {
  return `${id}-${shortHash(foldName(path))}`;
}
