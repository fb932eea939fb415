import * as esbuild from "esbuild";
import { launchChromium, SOFTWARE_GL } from "../browser/chromium.ts";
import { openGame } from "../browser/session.ts";
import { median, report } from "./measure.ts";
import { processorClock } from "./processor_clock.ts";

const TURNS = 3;
const FRAMES_A_TURN = 4;

/** By the metres that the train has run; from its cab, or else from one point towards another. */
const VIEWS = [
  { name: "on a platform", atM: 0, look: [[3.4, -17.9, -156], [0.5, -18, -130]], target: "2" },
  { name: "leaving a station", atM: 0, target: "2" },
  { name: "in the tube", atM: 300, target: "2" },
  { name: "entering a station", atM: 726, target: "2" },
  { name: "entering another", atM: 1610, target: "2" },
  { name: "on the viaduct", atM: 4860 },
];

/** Runs in the page. Reading a pixel waits until the frame is done. */
function drawFrames([isPlain, frames]) {
  const drawGame = () => {
    thirdrail.draw(1 / 60);
    return document.querySelector("#viewport canvas").getContext("webgl2");
  };
  for (let frame = 0; frame < frames; frame++) {
    const gl = isPlain ? drawPlainTunnel() : drawGame();
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  }
}

async function plainTunnelScript() {
  const entryPoints = [`${import.meta.dirname}/plain_tunnel.ts`];
  const { outputFiles } = await esbuild.build({ entryPoints, bundle: true, write: false });
  await esbuild.stop();
  return outputFiles[0].text;
}

/** The lowest tier with no graphics card, by turns with an unlit plain tunnel in the same page. */
export async function benchSoftware() {
  await using game = await openGame({
    launch: () => launchChromium([...SOFTWARE_GL, "--disable-gpu-compositing"]),
    width: 1280,
    height: 720,
    query: "?service=N-0800&driver=auto&quality=low",
    isDeaf: true,
  });
  const { page } = game;
  await game.hold();
  await page.evaluate(await plainTunnelScript());
  const clock = await processorClock(page);
  async function frameMs(isPlain) {
    const startMs = clock();
    await page.evaluate(drawFrames, [isPlain, FRAMES_A_TURN]);
    return (clock() - startMs) / FRAMES_A_TURN;
  }
  for (const { name, atM, look, target } of VIEWS) {
    await game.press("1");
    await page.evaluate((atM) => thirdrail.runTo(atM), atM);
    if (look) await page.evaluate((look) => thirdrail.lookFrom(...look), look);
    const turns = [];
    for (let turn = 0; turn <= TURNS; turn++) {
      turns.push({ lowMs: await frameMs(false), plainMs: await frameMs(true) });
    }
    const [lowMs, plainMs] = ["lowMs", "plainMs"].map((key) =>
      median(turns.slice(1).map((turn) => turn[key]))
    );
    report(
      `Low (${lowMs.toFixed(0)} ms) against unlit (${plainMs.toFixed(0)} ms), ${name}`,
      `${(lowMs / plainMs).toFixed(1)} times`,
      target,
    );
  }
}
