import { deepStrictEqual, equal, match } from "node:assert/strict";
import { join } from "node:path";
import { buildFolder, keepBuild } from "../../host/builds/kept_build.ts";
import { findCommands } from "../../host/mod.ts";
import { PRODUCT_FOLDER } from "../../host/product.ts";
import { folderOf } from "../support/packs.ts";

Deno.test("a build has another place after any change to its source, even one that keeps a file's size and date", async () => {
  using source = folderOf({ "deep/a.ts": "1" });
  const file = join(source.path, "deep/a.ts");
  const placeNow = () => buildFolder("trial", [source.path]);
  Deno.utimeSync(file, 1000, 1000);
  const places = [placeNow()];
  equal(placeNow(), places[0]);

  const { ctime } = Deno.statSync(file);
  while (Number(Deno.statSync(file).ctime) === Number(ctime)) {
    await Deno.writeTextFile(file, "2");
    Deno.utimeSync(file, 1000, 1000);
  }
  places.push(placeNow());
  Deno.renameSync(file, join(source.path, "deep/b.ts"));
  places.push(placeNow());
  equal(new Set(places).size, 3);
});

Deno.test("only the newest five builds are kept", () => {
  const builds = join(PRODUCT_FOLDER, "node_modules/.cache/thirdrail", `trial-${Deno.pid}`);
  for (let build = 1; build <= 7; build++) {
    keepBuild(join(builds, `${build}`), new Map([["main.js", new Uint8Array(build)]]));
    Deno.utimeSync(join(builds, `${build}`), build, build);
  }
  const kept = Array.from(Deno.readDirSync(builds), ({ name }) => name).sort();
  Deno.removeSync(builds, { recursive: true });
  deepStrictEqual(kept, ["3", "4", "5", "6", "7"]);
});

Deno.test("a build can be read by all who can read the folder that it is kept in", () => {
  const builds = join(PRODUCT_FOLDER, "node_modules/.cache/thirdrail", `shared-${Deno.pid}`);
  keepBuild(join(builds, "1"), new Map([["main.js", new Uint8Array()]]));
  const modes = [join(builds, "1"), builds].map((folder) => Deno.statSync(folder).mode);
  Deno.removeSync(builds, { recursive: true });
  equal(modes[0], modes[1]);
});

Deno.test("a clone's commands can be bundled, and are not run from the source", async () => {
  match(await findCommands(), /\/commands\/\w+\/main\.js$/);
});
