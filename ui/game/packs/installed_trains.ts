import type { Library } from "../../../packs/mod.ts";

/** Every consist of every pack, for a player to choose from. */
export function installedTrains(
  library: Library | undefined,
): (readonly [reference: string, title: string])[] {
  return (library?.packs ?? []).flatMap(({ id, title, consists }) =>
    consists.map((name) =>
      [`${id}:${name}`, name === "train" ? title : `${title}: ${name}`] as const
    )
  );
}
