import { deepStrictEqual, equal, match, ok } from "node:assert/strict";
import { startCli } from "../support/cli.ts";
import { folderOf } from "../support/packs.ts";
import { openGame } from "./session.ts";
import { SHORT_LINE } from "./short_line.ts";

const SMALL = { width: 320, height: 200, isBlind: true, isDeaf: true };

Deno.test("play --benchmark prints its report, shows it on the page, and stops", async () => {
  using pack = folderOf(SHORT_LINE);
  await using command = startCli("play", pack.path, "--benchmark", "--no-open", "--port", 0);
  const [address] = /http\S+/.exec(await command.firstLine);
  await using game = await openGame({ ...SMALL, serve: () => ({ address, stop() {} }) });
  const { code, out } = await command.finish();
  equal(code, 0);
  match(out, /Device: +.*SwiftShader.*\(no graphics card\)/);
  match(out, /low quality, 320 x 200/);
  match(out, /^world +\d+\.\d\d +\d+\.\d\d$/m);
  const [median, , , worst] = /frame to frame(.*)/.exec(out)[1].trim().split(/ +/).map(Number);
  // The page is given a frame no sooner than every 70 ms.
  ok(median >= 60 && worst >= median, out);
  ok(out.includes(await game.page.locator(".benchmark pre").textContent()));
  await game.click("Copy the report");
  await game.waitFor(/Copied|Downloaded/);
  deepStrictEqual(game.errors, []);
});

function poseAsCard() {
  const { getParameter } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getParameter = function (name) {
    const value = getParameter.call(this, name);
    return typeof value === "string" && value.includes("SwiftShader") ? "A slow card" : value;
  };
}

Deno.test("on a card that is too slow, the drive goes on while the lowest tier takes over", async () => {
  await using game = await openGame({
    ...SMALL,
    files: SHORT_LINE,
    query: "?view=cab",
    before: (page) => page.addInitScript(poseAsCard),
  });
  await game.ready();
  await game.press("F3");
  await game.waitFor(/medium, at \d+% resolution/);
  await game.waitFor(/low, at \d+% resolution/);
  const { t } = await game.state();
  await game.page.waitForFunction((t) => thirdrail.state().t > t, t);
  await game.waitFor(/ms on the card/);
  equal(await game.page.locator("#viewport canvas").count(), 1);
  deepStrictEqual(game.errors, []);
});
