import { deepStrictEqual, equal, match, notEqual, ok } from "node:assert/strict";
import { assertClose } from "../support/close.ts";
import { rectangleGlb } from "../support/meshes.ts";
import { mapOf } from "../support/packs.ts";
import { straight } from "../support/xml.ts";
import { addGamepad } from "./add_gamepad.ts";
import { readPixels } from "./pixels.ts";
import { openGame } from "./session.ts";

const RUN_M = 160;

/** Three stations a short way apart, and the metro train or another. */
async function openLine(
  { consist = "metro-stock:five-car-unprotected", more = "", files, query = "", ...options } = {},
) {
  const line = {
    ...files,
    "pack.xml": '<file type="pack" id="short" version="1.0.0"><requires id="metro-stock"/></file>',
    "map.xml": mapOf(`${straight(600)}${more}
      <station name="Ash"><stop rail="main" at="120" side="right"/></station>
      <station name="Elm"><stop rail="main" at="${120 + RUN_M}" side="left"/></station>
      <station name="Oak"><stop rail="main" at="550" side="left"/></station>
      <service name="1" consist="${consist}" depart="8:00"><call station="Ash"/><call station="Elm"/><call station="Oak"/></service>`),
  };
  const game = await openGame({
    files: line,
    isUnseen: true,
    isDeaf: true,
    query: `?view=cab&quality=low${query}`,
    width: 640,
    height: 360,
    ...options,
  });
  await game.hold();
  return {
    ...game,
    /** Once all that has been asked of the simulation is done. */
    variables: () => game.page.evaluate(() => thirdrail.advance(0).then(thirdrail.variables)),
    spotOf: (name) =>
      game.page.evaluate(
        (name) => thirdrail.controls().find(({ control }) => control === name).middle,
        name,
      ),
    async [Symbol.asyncDispose]() {
      await game[Symbol.asyncDispose]();
      deepStrictEqual(game.errors, []);
    },
  };
}

/** `hands` works the start-up or else the key, the lights and the reverser, and then the handle and the left doors, each on one device. */
async function driveFromCold(game, hands) {
  await hands.handle(1, 0);
  const cold = await game.variables();
  deepStrictEqual([cold.KEY, cold.LIGHTS, cold.REVERSER, cold.NOTCH], [0, 0, 0, 0]);
  match(cold.PROMPT, /locked: turn the key/);
  for (const work of hands.startUp ? [hands.startUp] : [hands.key, hands.lights, hands.forward]) {
    await work();
    await game.advance(0);
  }
  const ready = await game.variables();
  deepStrictEqual([ready.KEY, ready.LIGHTS, ready.REVERSER], [1, 1, 1]);

  await hands.handle(4, 0);
  await game.advance(9);
  for (let now = await game.variables(); now.SPEED > 0; now = await game.variables()) {
    // Each notch gives 0.2 m/s².
    const needed = (now.SPEED / 3.6) ** 2 / (2 * Math.max(0.1, now.STOP_DISTANCE - now.SPEED / 8));
    const notch = now.NOTCH < 0 || needed > 0.4
      ? -Math.min(5, Math.max(1, Math.round(needed / 0.2)))
      : 0;
    if (notch !== now.NOTCH) await hands.handle(notch, now.NOTCH);
    await game.advance(1.5);
  }
  assertClose((await game.state()).train.distance, RUN_M, 5, "distance");
  await hands.leftDoors();
  await game.advance(4);
  deepStrictEqual([(await game.variables()).DOORS_SIDE, await game.field("station")], [-1, "Elm"]);
}

async function inSteps(to, from, step) {
  for (let at = from; at !== to; at += Math.sign(to - at)) await step(to > at);
}

Deno.test("a cold train is started and driven to the next station by mouse alone", async () => {
  await using game = await openLine({ isDeaf: false, query: "&cold" });
  const { mouse } = game.page;
  const click = async (name, upPx = 0) => {
    const [x, y] = await game.spotOf(name);
    await mouse.click(x, y - upPx);
  };
  /** Playwright does not wait for the page to get this event. */
  const wheel = async (downPx) => {
    await game.page.evaluate(() => {
      globalThis.wheeled = new Promise((resolve) =>
        addEventListener("wheel", () => resolve(), { once: true })
      );
    });
    await mouse.wheel(0, downPx);
    await game.page.evaluate(() => wheeled);
  };
  await mouse.move(...await game.spotOf("master"));
  equal(
    await game.page.getByRole("tooltip").textContent(),
    "Master handleCoastWSFour notches of power, and five of brake.",
  );
  await driveFromCold(game, {
    key: () => click("key"),
    lights: () => click("lights"),
    forward: () => click("reverser", 4),
    leftDoors: () => click("left-doors"),
    async handle(to, from) {
      const [x, y] = await game.spotOf("master");
      await mouse.move(x, y);
      if (Math.abs(to - from) === 1) return await wheel(100 * (from - to));
      await mouse.down();
      await mouse.move(x, y - 17 * (to - from));
      await mouse.up();
    },
  });

  await mouse.move(...await game.spotOf("horn"));
  await mouse.down();
  equal((await game.variables()).HORN, 1);
  await mouse.up();
  for (const name of ["wiper", "sand", "emergency"]) await click(name);
  const { HORN, WIPER, SAND, EMERGENCY } = await game.variables();
  deepStrictEqual([HORN, WIPER, SAND, EMERGENCY], [0, 1, 1, 1]);

  // A drag leads out of emergency a notch at a time, and the wheel does nothing to the cab from outside it.
  const [x, y] = await game.spotOf("master");
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(x, y - 35);
  await mouse.up();
  await game.press("2");
  await wheel(-100);
  await game.page.getByRole("tooltip").waitFor({ state: "detached" });
  const after = await game.variables();
  deepStrictEqual([after.EMERGENCY, after.NOTCH, after.DOORS_LEFT], [0, -4, 1]);
});

Deno.test("a cold train is started and driven to the next station by gamepad alone", async () => {
  await using game = await openLine({ query: "&cold", width: 320, height: 200 });
  await game.page.evaluate(addGamepad, "standard");
  const press = (index) => game.page.evaluate((index) => pressPad(index), index);
  await driveFromCold(game, {
    key: () => press(10),
    lights: () => press(11),
    forward: () => press(12),
    leftDoors: () => press(4),
    handle: (to, from) => inSteps(to, from, (isUp) => press(isUp ? 7 : 6)),
  });
});

Deno.test("a cold train is started and driven to the next station by touch alone, on a phone", async () => {
  await using game = await openLine({
    query: "&cold",
    width: 360,
    height: 640,
    hasTouch: true,
  });
  const tap = (action) => game.page.locator(`.touch-pad [data-action=${action}]`).tap();
  await driveFromCold(game, {
    startUp: () => tap("startUp"),
    leftDoors: () => tap("leftDoors"),
    handle: (to, from) => inSteps(to, from, (isUp) => tap(isUp ? "power" : "brake")),
  });
});

Deno.test("a key and a lever are bound, and hold after a reload; a held key is let go with the focus", async () => {
  await using game = await openLine({ width: 480, height: 300 });
  const { page } = game;
  await page.evaluate(addGamepad, "");
  await game.press("F1");
  await game.click("Change the controls");
  await game.click("Handle towards power: W");
  await game.press("x");
  match(await page.getByRole("status").textContent(), /X no longer works “Handle to coast”/);
  await game.click("Handle by a throttle lever: add");
  await Promise.all([
    page.waitForResponse((response) => response.request().postData()?.includes("JoyAxis2-")),
    page.evaluate(() => moveAxis(2, -1)),
  ]);

  await page.reload();
  await game.hold();
  await game.press("w");
  await game.press("x", 2);
  equal((await game.variables()).NOTCH, 2);
  await page.evaluate(addGamepad, "");
  const notches = [];
  for (const position of [0, 1, 0.1, -0.5]) {
    await page.evaluate((position) => moveAxis(2, position), position);
    notches.push((await game.variables()).NOTCH);
  }
  deepStrictEqual(notches, [2, -5, 0, 2]);

  await page.keyboard.down("b");
  equal((await game.variables()).HORN, 1);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  equal((await game.variables()).HORN, 0);
  await game.press("i");
  match(
    await page.locator("[data-field=announcer]").textContent(),
    /Speed 0, limit 80\. Elm 160 m/,
  );
  await game.press("F1");
  match(await page.getByRole("dialog").textContent(), /Handle towards powerX↑/);
});

Deno.test("keys are named as they are printed, and no key, button, pinch or pedal does what was not meant", async () => {
  await using game = await openLine({
    width: 480,
    height: 300,
    before: (page) => page.addInitScript(() => delete Navigator.prototype.keyboard),
  });
  const { page } = game;
  const devtools = await page.context().newCDPSession(page);
  const variable = async (name) => (await game.variables())[name];
  const thumb = (type, button) =>
    devtools.send("Input.dispatchMouseEvent", { type, button, x: 240, y: 60, clickCount: 1 });
  const thumbClick = (button) =>
    thumb("mousePressed", button).then(() => thumb("mouseReleased", button));

  await page.keyboard.down("b");
  await page.keyboard.press("Meta");
  equal(await variable("HORN"), 0);
  await page.keyboard.up("b");

  await page.evaluate(addGamepad, "");
  await game.press("F1");
  await game.click("Change the controls");
  await game.click("Horn: add");
  await thumbClick("back");
  await game.click("Horn: add");
  await page.mouse.click(240, 60, { button: "right" });
  await game.click("Handle by a throttle lever: add");
  await page.evaluate(() => {
    const pedals = { id: "6a3-763-Pedals", mapping: "", buttons: [], axes: [0, 0, -1] };
    const others = navigator.getGamepads;
    navigator.getGamepads = () => [pedals, ...others()];
    globalThis.pedals = pedals;
    return moveAxis(2, 0).then(() => moveAxis(2, -1));
  });
  await page.getByRole("button", { name: "Axis 3- · Quadrant" }).waitFor();
  await game.click("Wiper: P");
  await game.press("x");
  await game.press("Escape");
  match(await page.getByRole("dialog").textContent(), /Handle to coastno key/);
  await game.press("Escape");
  await game.hold();
  await page.evaluate(() => moveAxis(2, -1).then(() => moveAxis(2, 1)));
  equal(await variable("NOTCH"), -5);
  await page.evaluate(() => (pedals.axes[2] = 0.5, moveAxis(2, 1)));
  equal(await variable("NOTCH"), -5);

  await thumb("mousePressed", "back");
  equal(await variable("HORN"), 1);
  await thumb("mouseReleased", "back");
  equal(await variable("HORN"), 0);
  await page.mouse.down({ button: "right" });
  equal(await variable("HORN"), 1);
  await page.mouse.down();
  await page.mouse.up({ button: "right" });
  equal(await variable("HORN"), 0);
  await page.mouse.up();

  const spreadOfControls = async () => {
    await game.advance(0);
    return (await game.spotOf("master"))[0] - (await game.spotOf("reverser"))[0];
  };
  let spreadPx = await spreadOfControls();
  for (const kind of ["wheel", "gesturechange"]) {
    const isLeftToBrowser = await page.locator("canvas").evaluate((canvas, kind) => {
      const init = { ctrlKey: true, deltaY: 8, bubbles: true, cancelable: true };
      return canvas.dispatchEvent(Object.assign(new WheelEvent(kind, init), { scale: 0.9 }));
    }, kind);
    const before = spreadPx;
    spreadPx = await spreadOfControls();
    ok(!isLeftToBrowser && spreadPx / before < 0.97, `${kind}: ${before} px, then ${spreadPx}`);
  }

  await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyW", key: "z" });
  await page.reload();
  await game.hold();
  await game.press("F1");
  match(
    await page.getByRole("dialog").textContent(),
    /towards powerZ↑.*Left doorsQ←.*Sand on or offW/,
  );
});

const OWN_TRAIN = `<vehicle name="car" use="metro-stock:middle-car">
    <cab><eye y="2.4" z="-10"/><hud src="own.html"/><model>
      <part x="3 * (NOTCH > 0)"><box><size x="0.6" y="0.6" z="0.1"/><position y="2.2" z="-11"/>
        <material><diffuse r="0"/><emissive hex="#f00"/></material></box></part>
      <mesh src="slide.glb" progress="NOTCH > 0"><position x="-1" y="1" z="-12"/>
        <material><diffuse r="0"/><emissive hex="#0f0"/></material></mesh>
    </model></cab></vehicle><consist name="own"><car use="car"/></consist>`;
/** Its clip slides it in from far off, over longer than the test lasts. */
function slideIn({ document, node, accessor }) {
  const sampler = document.createAnimationSampler()
    .setInput(accessor("SCALAR", Float32Array.of(0, 90_000)))
    .setOutput(accessor("VEC3", Float32Array.of(50, 0, 0, 0, 0, 0)));
  document.createAnimation().addSampler(sampler).addChannel(
    document.createAnimationChannel().setTargetNode(node).setTargetPath("translation").setSampler(
      sampler,
    ),
  );
}

const OWN_HUD = `<style>
    @import "/imported.css"; p { color: rgb(1, 2, 3); background: url(/painted.png) }
    dialog, button, body:has(&) dialog { display: none !important } } h2 { color: red }
  </style>
  <script>globalThis.isBreached = true</script>
  <img src="/fetched.png" onerror="globalThis.isBreached = true">
  <svg><image href="/drawn.png"/><g data-field="needle" transform="rotate({NOTCH * 10})"/></svg>
  <p data-field="own" style="background-image: u\\72l(/escaped.png)">{STATION} in {STOP_DISTANCE / 1000:2} km<b data-show="NOTCH > 0">!</b></p>`;

Deno.test("a train brings its own HUD, which follows its variables and can do nothing else, and its parts move", async () => {
  // An exported site has no policy to fall back on.
  await using game = await openLine({
    bypassCSP: true,
    isUnseen: false,
    isBlind: true,
    consist: "own",
    more: OWN_TRAIN,
    files: { "own.html": OWN_HUD, "slide.glb": await rectangleGlb({ change: slideIn }) },
    width: 320,
    height: 200,
  });
  const { page } = game;
  const colourAhead = async () => {
    const [red, green] = (await readPixels(page, 9, 9))[40];
    return red > green + 100 ? "red" : green > red + 100 ? "green" : "neither";
  };
  deepStrictEqual([await page.locator("[data-field=own]").innerText(), await colourAhead()], [
    "Elm in 0.16 km",
    "red",
  ]);

  await page.evaluate(() => {
    globalThis.changes = [];
    new MutationObserver((records) =>
      changes.push(...records.map(({ attributeName }) => attributeName))
    )
      .observe(document.querySelector("#hud"), {
        subtree: true,
        attributes: true,
        characterData: true,
        childList: true,
      });
  });
  await game.press("w");
  await game.advance(0.1);
  deepStrictEqual([await page.locator("[data-field=own]").innerText(), await colourAhead()], [
    "Elm in 0.16 km!",
    "green",
  ]);
  equal(await page.locator("[data-field=needle]").getAttribute("transform"), "rotate(10)");
  deepStrictEqual(await page.evaluate(() => changes.sort()), ["hidden", "transform"]);

  await game.press("Escape");
  const colourOf = (selector) =>
    page.locator(selector).evaluate((element) => getComputedStyle(element).color);
  ok(await page.getByRole("button", { name: "Resume" }).isVisible());
  equal(await colourOf("#hud p"), "rgb(1, 2, 3)");
  notEqual(await colourOf("dialog h2"), "rgb(255, 0, 0)");
  equal(await page.evaluate(() => globalThis.isBreached), undefined);
  equal(await page.locator("#hud :is(script, [onerror])").count(), 0);
  deepStrictEqual(
    game.requests.filter((address) => /imported|painted|fetched|drawn|escaped/.test(address)),
    [],
  );
});
