import { deepStrictEqual, equal, match, ok } from "node:assert/strict";
import { join } from "node:path";
import { PRODUCT_FOLDER } from "../../host/product.ts";
import { buildZip } from "../../host/publish/build_zip.ts";
import { exportSite } from "../../host/publish/export_site.ts";
import { writeNewPack } from "../../host/publish/new_pack.ts";
import { writeIndex } from "../../host/publish/write_index.ts";
import { findPack, openFolder } from "../../host/store/library.ts";
import { addIndex } from "../../host/store/remembered_indexes.ts";
import { folderOf, mapOf } from "../support/packs.ts";
import { packOf, serveFolder } from "../support/store.ts";
import { straight, train } from "../support/xml.ts";
import { zipOf } from "../support/zip.ts";
import { dropPaths } from "./drop.ts";
import { looksLit, readPixels } from "./pixels.ts";
import { openGame } from "./session.ts";
import { SHORT_LINE } from "./short_line.ts";

const SMALL = {
  files: SHORT_LINE,
  isUnseen: true,
  isDeaf: true,
  query: "?quality=low",
  width: 560,
  height: 400,
};
const example = (id) => openFolder(join(PRODUCT_FOLDER, "content/examples", id), "path");

const pressOn = ({ page }, title, name) =>
  page.getByRole("listitem", { name: title, exact: true }).getByRole("button", { name }).click();
const told = ({ page }, text) => page.locator(".change").filter({ hasText: text }).waitFor();

async function driveOff(game, hasDoorsOpen = false) {
  await game.press("Enter");
  await game.hold();
  if (hasDoorsOpen) {
    await game.press("d");
    await game.advance(9);
  }
  await game.press("w", 4);
  await game.advance(5);
  ok(Number(await game.field("speed")) >= 10);
}

async function backToMenu(game) {
  await game.press("Escape");
  await game.click("Main menu");
}

Deno.test("the tram line is installed from an index, driven, and removed", async () => {
  using site = folderOf({});
  for (const id of ["quayside-line", "quayside-tram"]) {
    await buildZip(example(id), join(site.path, `${id}.zip`));
  }
  await writeIndex(site.path);
  const asked = [];
  await using host = serveFolder(site.path, (path) => void asked.push(path));
  await using game = await openGame(SMALL);
  await game.ready();
  const { pack: firstLine } = await game.state();
  await game.click("Packs");
  await game.page.getByLabel("Address").fill(`${host.address}index.json`);
  await game.click("Add");
  await told(game, "Added the index");
  await game.page.getByLabel("Search").fill("tram 7");
  await game.page.waitForFunction(() =>
    document.querySelector("img[src^=store]")?.naturalWidth > 0
  );
  await pressOn(game, "Quayside line", "Install");
  await told(game, /quayside-line.*quayside-tram/);
  ok(asked.includes("/quayside-line.zip") && asked.includes("/quayside-tram.zip"));

  await pressOn(game, "Quayside line", "Drive");
  await driveOff(game);
  equal(await game.field("station"), "Customs House");
  await backToMenu(game);
  await game.click("Packs");
  await pressOn(game, "Quayside tram", "Remove");
  await told(game, "required by quayside-line");
  await pressOn(game, "Quayside line", "Remove");
  await told(game, "Removed quayside-line");
  equal((await game.state()).pack, firstLine);
  deepStrictEqual(game.errors, []);
  deepStrictEqual(game.requests.filter((address) => !address.startsWith(game.server.address)), []);
});

Deno.test("a dropped zip of the tram line is installed, and any train may drive it freely", async () => {
  using folder = folderOf({});
  await buildZip(example("quayside-line"), join(folder.path, "line.zip"));
  await using game = await openGame(SMALL);
  const { page } = game;
  await game.ready();
  await dropPaths(page, folder.write("notes.zip", "Rar!"));
  await told(game, /notes.zip.*damaged/);
  await dropPaths(page, join(folder.path, "line.zip"));
  await told(game, /Installed quayside-line/);

  await pressOn(game, "Quayside line", "Drive");
  await page.getByLabel("Train").selectOption({ label: "Metro stock: five-car" });
  match(await page.getByRole("alert").textContent(), /does not fit.*96.66 m long/);
  await page.getByLabel("Service").selectOption({ label: "Free drive" });
  await page.getByLabel("Start at").selectOption({ label: "Customs House" });
  await page.getByRole("button", { name: "Drive", disabled: false }).focus();
  await driveOff(game);
  deepStrictEqual([await game.field("station"), game.errors], ["Lighthouse Steps", []]);
});

Deno.test("a pack's text stays text, a lack is offered, a broken pack harms no other, and a bare rail is driven freely", async () => {
  await using game = await openGame(SMALL);
  const { page } = game;
  const write = (path, text) => {
    Deno.mkdirSync(join(game.home, "packs", path, ".."), { recursive: true });
    Deno.writeTextFileSync(join(game.home, "packs", path), text);
  };
  write("torn/pack.xml", "<file");
  write("needy/pack.xml", packOf("needy", "1.0.0", { "quayside-tram": "^1" })["pack.xml"]);
  await page.reload();
  await game.click("Packs");
  await pressOn(game, "needy", "Install quayside-tram");
  await told(game, "Installed quayside-tram");

  const manifest =
    '<file type="pack" id="bare" version="1.0.0"><title>&lt;img src=x&gt;</title></file>';
  const buffer = Buffer.from(
    zipOf({ "pack.xml": manifest, "a.xml": mapOf(straight(500) + train()) }),
  );
  await page.locator("[type=file]").setInputFiles({
    name: "bare.zip",
    mimeType: "application/zip",
    buffer,
  });
  await pressOn(game, "<img src=x>", "Drive");
  await driveOff(game);
  deepStrictEqual([(await game.state()).pack, await game.field("limit"), game.errors], [
    "bare",
    "72",
    [],
  ]);
});

Deno.test("an exported site plays from a sub-path of a plain file server, and keeps its settings", async () => {
  using folder = folderOf({});
  writeNewPack(join(folder.path, "line"));
  for (let times = 0; times < 2; times++) {
    await exportSite(await findPack(join(folder.path, "line")), join(folder.path, "games/my line"));
  }
  await using host = serveFolder(folder.path);
  await using game = await openGame({
    ...SMALL,
    isUnseen: false,
    isBlind: true,
    isDeaf: false,
    address: `${host.address}games/my%20line/`,
  });
  await game.click("Settings");
  await game.page.getByLabel("Speeds").selectOption("mph");
  await game.page.reload();
  await game.click("Play");
  await driveOff(game, true);
  const { LIMIT } = await game.page.evaluate(() => thirdrail.variables());
  ok(LIMIT >= 60);
  equal(await game.field("limit"), String(Math.round(LIMIT / 1.609344)));
  ok(looksLit(await readPixels(game.page)));
  deepStrictEqual([
    game.errors,
    game.requests.filter((address) => !address.startsWith(`${host.address}games/my%20line/`)),
  ], [[], []]);
});

Deno.test("a pack is updated from its card, and a download that stalls can be cancelled", async () => {
  using site = folderOf({
    "new.zip": zipOf(packOf("line", "1.1.0")),
    "slow.zip": zipOf(packOf("slow")),
  });
  await writeIndex(site.path);
  let isGone = false;
  const stalled = (bytes) =>
    new Response(new ReadableStream({ start: (stream) => stream.enqueue(bytes.slice(0, 40)) }));
  await using host = serveFolder(
    site.path,
    (path, bytes) =>
      isGone
        ? new Response("", { status: 404 })
        : path === "/slow.zip"
        ? stalled(bytes)
        : undefined,
  );
  await using game = await openGame(SMALL);
  await game.ready();
  await dropPaths(game.page, site.write("old.zip", zipOf(packOf("line"))));
  await told(game, "Installed line 1.0.0");
  await game.page.getByLabel("Address").fill(host.address);
  await game.click("Add");
  await pressOn(game, "slow", "Install");
  await told(game, "Downloading slow");
  await game.click("Cancel");
  await told(game, "Cancelled");
  await game.page.getByText(`Index: ${host.address}`).waitFor();
  isGone = true;
  await pressOn(game, "line", "Update to 1.1.0");
  match(await game.page.getByRole("alert").textContent(), /404/);
  isGone = false;
  await game.click("Back");
  await game.click("Packs");
  await pressOn(game, "line", "Update to 1.1.0");
  await told(game, "in place of 1.0.0");
  deepStrictEqual(Array.from(Deno.readDirSync(join(game.home, "packs")), ({ name }) => name), [
    "line",
  ]);
});

Deno.test("a dropped folder is installed whole while an index hangs, and a refusal stays on Packs", async () => {
  const notes = Array.from(
    { length: 120 },
    (_, index) => [`notes/č ${index}.txt`, `note ${index}`],
  );
  const files = packOf("line", "1.0.0", {}, Object.fromEntries(notes));
  using folder = folderOf({
    ...Object.fromEntries(Object.entries(files).map(([path, text]) => [`My line/${path}`, text])),
    "My line/.DS_Store": "",
    "Holiday/beach.txt": "",
  });
  await using host = serveFolder(folder.path, () => new Promise(() => {}));
  await using game = await openGame(SMALL);
  const { page } = game;
  addIndex(`${host.address}index.json`);
  await game.click("Packs");
  await page.getByRole("listitem", { name: "Quayside line" }).waitFor();
  ok(await page.getByText(/^Reading the index http/).isVisible());

  await dropPaths(page, join(folder.path, "My line"));
  await told(game, "Installed line 1.0.0");
  for (const [path, text] of Object.entries(files)) {
    equal(Deno.readTextFileSync(join(game.home, "packs/line", path)), text);
  }
  Deno.truncateSync(folder.write("huge.zip", ""), 5 * 2 ** 30);
  await dropPaths(page, join(folder.path, "huge.zip"));
  await told(game, "huge.zip: it is larger than 4,096 MB");
  await dropPaths(page, join(folder.path, "Holiday"));
  await told(game, "Holiday has no pack.xml");
  await game.click("Back");
  await game.click("Play");
  await page.getByLabel("Line").waitFor();
  deepStrictEqual([await page.getByRole("alert").count(), game.errors], [0, []]);
});

Deno.test("a zip is installed from its address", async () => {
  using site = folderOf({ "line.zip": zipOf(packOf("line")) });
  await using host = serveFolder(site.path);
  await using game = await openGame(SMALL);
  await game.click("Packs");
  await game.page.getByLabel("Address").fill(`${host.address}line.zip`);
  await game.click("Add");
  await told(game, "Installed line 1.0.0");
  ok(Deno.statSync(join(game.home, "packs/line/pack.xml")).isFile);
});

Deno.test("dismissing the file chooser leaves the Packs screen open", async () => {
  await using game = await openGame(SMALL);
  await game.click("Packs");
  await game.page.locator("input[type=file]").first().dispatchEvent("cancel", { bubbles: true });
  await game.page.evaluate(() => new Promise(requestAnimationFrame));
  equal(await game.page.getByRole("dialog").count(), 1);
});
