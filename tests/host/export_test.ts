import { deepStrictEqual, ok } from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pageFiles } from "../../host/pages/page_files.ts";
import { PRODUCT_FOLDER } from "../../host/product.ts";
import { link, withAssets } from "../../packs/mod.ts";
import { cli } from "../support/cli.ts";
import { folderOf } from "../support/packs.ts";

const MEDIA = /\.(svg|png|jpg|webp|ogg|wav|glb|obj|html)$/;

/** Every path of a picture, a mesh, a sound or a document that is anywhere in a value. */
function mediaIn(value, seen = new Set()) {
  if (typeof value === "string") return MEDIA.test(value) ? [value] : [];
  if (typeof value !== "object" || !value || ArrayBuffer.isView(value) || seen.has(value)) {
    return [];
  }
  seen.add(value);
  const parts = Symbol.iterator in value ? [...value] : Object.values(value);
  return parts.flatMap((part) => mediaIn(part, seen));
}

Deno.test("an export of the Lantern line holds the page, and a world that links, and every file that it names", async () => {
  using site = folderOf({});
  const { code, err } = await cli("export", "lantern-line", "-o", site.path);
  deepStrictEqual(code, 0, err);
  const read = (path) => Deno.readFileSync(join(site.path, path));
  const differs = (path, bytes) =>
    !existsSync(join(site.path, path)) || !Buffer.from(bytes).equals(read(path));
  deepStrictEqual(
    [...await pageFiles("game")].filter(([path, bytes]) => differs(path, bytes)).map(([path]) =>
      path
    ),
    [],
  );

  const worldFile = new TextDecoder().decode(read("worlds/lantern-line/world.json"));
  const { packs, facts } = JSON.parse(worldFile);
  const { world } = link(packs);
  deepStrictEqual(world.scenarios.length, 5);

  const named = [...new Set(mediaIn(withAssets(world, facts)))];
  ok(named.length > 50, `The world names ${named.length} files`);
  const isSpoilt = (file) =>
    differs(
      `worlds/lantern-line/files/${file}`,
      Deno.readFileSync(join(PRODUCT_FOLDER, "content", file)),
    );
  deepStrictEqual(named.filter(isSpoilt), []);
});
