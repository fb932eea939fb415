import { deepStrictEqual, equal, match } from "node:assert/strict";
import { join } from "node:path";
import { createApp } from "../../host/server/create_app.ts";
import { WorldSource } from "../../host/server/world_source.ts";
import { homeOf } from "../support/home.ts";
import { mapOf } from "../support/packs.ts";

const HOST = "127.0.0.1:7340";

function serve() {
  const folder = homeOf({
    "pack/pack.xml": '<file type="pack" id="mine" version="1.0.0"/>',
    "pack/map.xml": mapOf(
      '<entity><model><material><diffuse><texture src="Art\\100% ž.svg"/></diffuse></material></model></entity>',
    ),
    "pack/art/100% ž.svg": '<svg xmlns="http://www.w3.org/2000/svg"/>',
    "pack/notes.txt": "private",
  }, "home");
  const app = createApp(
    Promise.resolve(new Map()),
    new WorldSource(join(folder.path, "pack"), () => {}),
    () => {},
  );
  return {
    ...folder,
    ask: (path, { headers, ...options } = {}) =>
      app.request(path, { ...options, headers: { Host: HOST, ...headers } }),
  };
}

const put = (body, Origin = `http://${HOST}`) => ({ method: "PUT", body, headers: { Origin } });

Deno.test("the catalogue puts the pack of the command line first, and tells lines from libraries", async () => {
  using server = serve();
  const { first } = await (await server.ask("/catalogue.json")).json();
  const { packs } = await (await server.ask("/library.json")).json();
  equal(first.id, "mine");
  deepStrictEqual(packs.filter(({ hasMap }) => hasMap).map(({ id }) => id), [
    "mine",
    "lantern-line",
    "cbtc-line",
    "proving-ground",
    "pzb-line",
    "train-stop-line",
  ]);
});

Deno.test("with no pack named, the menu opens on the Lantern line and its lesson", async () => {
  using _server = serve();
  const { first } = await new WorldSource(undefined, () => {}).catalogue();
  deepStrictEqual([first.id, typeof first.lesson], ["lantern-line", "string"]);
});

Deno.test("only the files that a world refers to are served, and they can run nothing", async () => {
  using server = serve();
  await server.ask("/worlds/mine/world.json");
  const texture = await server.ask(
    `/worlds/mine/files/mine/art/${encodeURIComponent("100% ž.svg")}`,
  );
  equal(texture.status, 200);
  match(texture.headers.get("Content-Security-Policy"), /^sandbox/);
  for (const path of ["mine/notes.txt", "mine/..%2Fpack%2Fnotes.txt"]) {
    equal((await server.ask(`/worlds/mine/files/${path}`)).status, 404);
  }
});

Deno.test("a request under another name, or from another site, is refused", async () => {
  using server = serve();
  const requests = [
    { headers: { Host: "other.example:7340" } },
    { headers: { Origin: "http://other.example" } },
    put("{}", "http://other.example"),
    { method: "PUT", body: "{}" },
    { headers: { "Sec-Fetch-Site": "cross-site" } },
  ];
  for (const request of requests) equal((await server.ask("/settings.json", request)).status, 403);
});

Deno.test("settings come back as stored, and a damaged file is kept aside", async () => {
  using server = serve();
  server.write("home/settings.json", "{torn");
  equal((await server.ask("/settings.json", put('{"version":1}'))).status, 204);
  equal((await server.ask("/settings.json", put("not JSON"))).status, 422);
  deepStrictEqual(await (await server.ask("/settings.json")).json(), { version: 1 });
  equal(Deno.readTextFileSync(join(server.path, "home/settings.json.damaged")), "{torn");
});
