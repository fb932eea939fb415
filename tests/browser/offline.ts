import { Buffer } from "node:buffer";
import * as esbuild from "esbuild";
import { DROP_DECODERS } from "../../host/pages/bundle_page.ts";
import { PRODUCT_FOLDER } from "../../host/product.ts";
import { openGame } from "./session.ts";

function withSamples({ channels, ...rest }) {
  const [left, right] = channels.map((text) =>
    new Float32Array(new Uint8Array(Buffer.from(text, "base64")).buffer)
  );
  return { ...rest, left, right, mono: left.map((sample, at) => (sample + right[at]) / 2) };
}

async function bundleScript() {
  const { outputFiles } = await esbuild.build({
    absWorkingDir: PRODUCT_FOLDER,
    entryPoints: ["tests/browser/offline_page.ts"],
    bundle: true,
    external: ["module", "url", "node:fs", "node:path"],
    plugins: [DROP_DECODERS],
    write: false,
    logLevel: "error",
  });
  await esbuild.stop();
  return outputFiles[0].text;
}

let script;

/** A page on the game's server, without the game, that renders sound offline. It takes the `options` of `openGame`, and `files` are served beside it. */
export async function openOffline(options, files = {}) {
  const game = await openGame({ ...options, query: "catalogue.json" });
  await game.page.evaluate(await (script ??= bundleScript()));
  for (const [name, body] of Object.entries(files)) {
    await game.page.route(`**/own/${name}`, (route) => route.fulfill({ body: Buffer.from(body) }));
  }
  const { first: { id } } = await (await fetch(`${game.server.address}catalogue.json`)).json();
  return {
    ...game,
    ride: (options) =>
      game.page.evaluate((all) => offline.ride(all), { pack: id, ...options }).then(withSamples),
    perform: (options) =>
      game.page.evaluate((all) => offline.perform(all), options).then(withSamples),
  };
}
