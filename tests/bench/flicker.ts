/** How much rails, railings and wires flicker from one frame to the next, seen from a moving cab. */
import { launchChromium } from "../browser/chromium.ts";
import { openGame } from "../browser/session.ts";
import { mapOf } from "../support/packs.ts";
import { alignment, serviceThrough, train } from "../support/xml.ts";
import { report } from "./measure.ts";

const FRAMES = 20;
/** The first frames after a cut have little to be steadied by. */
const SETTLING_FRAMES = 6;
/** A jump of this many levels in 255 is seen as a sparkle. */
const SPARKLE = 16;

const wire = (x, y) =>
  `<sweep><profile><point x="${x}" y="${y}"/><point x="${x + 0.03}" y="${y}"/><point x="${x}" y="${
    y + 0.03
  }"/></profile><material><diffuse hex="#222"/></material></sweep>`;

const FILES = {
  "pack.xml": '<file type="pack" id="wires" version="1.0.0"><requires id="metro-kit"/></file>',
  "map.xml": mapOf(`${alignment('<curve radius="2500" turn="right" length="1500"/>')}${train()}
    ${serviceThrough(["main", 100], ["main", 1400])}
    <sky time="15:00" cloud="0"/><terrain level="-8"/>
    <scenery use="metro-kit:viaduct" rail="main"/>
    <scenery rail="main">${wire(0, 5)}${wire(0, 6)}${wire(3, 5.5)}
      <every distance="20"><box><size x="0.12" y="7" z="0.12"/><position x="3" y="3"/></box></every>
    </scenery>`),
};

/** Runs in the page, before the game. */
function keepCanvas() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, preserveDrawingBuffer: true });
  };
}

/** Runs in the page. It gives the green of the middle of each frame, where little moves by as much as a pixel. */
async function film({ frames, isEachCut }) {
  const canvas = document.querySelector("#viewport canvas");
  const { width, height } = canvas;
  const context = new OffscreenCanvas(width, height).getContext("2d");
  const levels = [];
  globalThis.isLookedAt = true;
  thirdrail.redraw();
  while (levels.length < frames) {
    globalThis.isLookedAt = !isEachCut;
    await thirdrail.advance(1 / 60);
    globalThis.isLookedAt = true;
    if (isEachCut) thirdrail.redraw();
    context.drawImage(canvas, 0, 0);
    const { data } = context.getImageData(0.4 * width, 0.2 * height, 0.25 * width, 0.3 * height);
    levels.push([...data.filter((_, at) => at % 4 === 1)]);
  }
  return levels;
}

/** A steady change in a pixel counts for nothing: only a change in that change does. */
function jumpsIn(frames) {
  return frames.slice(SETTLING_FRAMES, -1).flatMap((levels, order) => {
    const before = frames[SETTLING_FRAMES + order - 1];
    const after = frames[SETTLING_FRAMES + order + 1];
    return levels.map((level, at) => Math.abs(before[at] - 2 * level + after[at]));
  });
}

export async function benchFlicker() {
  for (const [what, isEachCut] of [["multisampled", true], ["and filtered over time", false]]) {
    await using game = await openGame({
      launch: launchChromium,
      files: FILES,
      query: "?service=1&driver=auto&quality=medium",
      width: 640,
      height: 360,
      isBlind: true,
      isDeaf: true,
      before: (page) => page.addInitScript(keepCanvas),
    });
    await game.hold();
    await game.page.evaluate(() => thirdrail.runTo(300));
    const jumps = jumpsIn(await game.page.evaluate(film, { frames: FRAMES, isEachCut }));
    const mean = jumps.reduce((sum, jump) => sum + jump) / jumps.length;
    const sparkling = jumps.filter((jump) => jump >= SPARKLE).length / jumps.length;
    report(`Flicker, ${what}: mean`, `${mean.toFixed(2)} levels`);
    report(`Flicker, ${what}: pixels that sparkle`, `${(100 * sparkling).toFixed(2)}%`);
  }
}
