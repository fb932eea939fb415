import { deepStrictEqual, equal } from "node:assert/strict";
import { GAME_KEYS, keyCode, USUAL_KEYS } from "../../packs/mod.ts";
import { adviceFor } from "../../ui/kit/cab/advice.ts";
import { controlChanges, describeControls } from "../../ui/kit/cab/control_changes.ts";
import { CabHands } from "../../ui/kit/controller/cab_hands.ts";
import { ACTIONS, modeOf } from "../../ui/kit/input/actions.ts";
import { actionOf, deviceOf, inputsOf, rebound } from "../../ui/kit/input/bindings.ts";
import { controlNamed } from "../../ui/kit/input/desk.ts";
import { keymapOf } from "../../ui/kit/input/keymap.ts";
import { STANDARD_FACES, standardFaceOf } from "../../ui/kit/input/standard_faces.ts";
import { parseSettings } from "../../ui/kit/settings/settings.ts";
import { SimulationHost } from "../../ui/kit/worker/simulation_host.ts";
import { adviceContextOf } from "../support/advice_context.ts";
import { load } from "../support/packs.ts";
import { SWITCHED_SYSTEMS, switchedLine } from "../support/switched_train.ts";

/** A driver's hands on a real simulation. `after` does something, and lets a tenth of a second pass. */
async function cabOf({ inside, isCold } = {}) {
  const { world } = (await load(switchedLine(inside))).railway;
  const host = new SimulationHost(world);
  const context = adviceContextOf(world);
  let frame = await host.start({ service: "1", driver: "manual", isCold });
  const notices = [];
  const simulation = {
    frame: {
      peek: () => frame,
      get value() {
        return frame;
      },
    },
    get train() {
      return frame.after.trains[0];
    },
    command: (command) => host.command(command),
  };
  return {
    ...context,
    notices,
    hands: new CabHands(simulation, context.desk, { show: (text) => notices.push(text) }),
    async after(act, ticks = 10) {
      act?.();
      frame = await host.step(ticks);
      return simulation.train.variables;
    },
    advice() {
      const { text, action } = adviceFor(
        frame.after.cab,
        simulation.train,
        frame.after.timeS,
        context,
      );
      return [text, action];
    },
  };
}

const withControls = (controls) => SWITCHED_SYSTEMS + `<systems>${controls}</systems>`;

Deno.test("a key is known however it is written", () => {
  deepStrictEqual(
    ["N", "n", "KeyN", "Page Up", "pageup", "page-up", "F5", "7", "shift + /", "-", "Nope"].map(
      keyCode,
    ),
    [
      "KeyN",
      "KeyN",
      "KeyN",
      "PageUp",
      "PageUp",
      "PageUp",
      "F5",
      "Digit7",
      "Shift+Slash",
      "Minus",
      undefined,
    ],
  );
});

Deno.test("the keys that check guards are those that the game uses in a cab", () => {
  const keysOf = (actions) =>
    actions.flatMap((action) => ACTIONS[action]?.inputs ?? [])
      .filter((input) => deviceOf(input) === "keyboard" && !input.startsWith("Mouse")).sort();
  for (const [name, { up, down }] of Object.entries(STANDARD_FACES)) {
    deepStrictEqual(keysOf([up, down]), USUAL_KEYS[name].toSorted(), name);
  }
  // Few drives need these, or they have buttons too, so a train that asks for one of their keys may have it.
  const yielding = [
    "nextViewpoint",
    "lastViewpoint",
    "documents",
    "cancelRoute",
    "couplings",
    "stable",
  ];
  const rest = Object.keys(ACTIONS).filter((each) =>
    modeOf(each) === "driving" && !standardFaceOf(each) && !yielding.includes(each)
  );
  deepStrictEqual([...keysOf(rest), "Tab"].sort(), GAME_KEYS.toSorted());
});

Deno.test("check warns of a key that is unknown or taken, and the control gets a free one", async () => {
  const inside = withControls(
    '<control name="a" key="PageUpp"/><control name="b" key="F1"/><control name="c" key="W"/><control name="d" key="N"/>',
  );
  deepStrictEqual((await load(switchedLine(inside))).diagnostics.map(({ message }) => message), [
    'No key is named "PageUpp". Did you mean "PageUp"?',
    'The game needs the key "F1", so this control gets another',
    'The key "W" works "master" on this train, so this control gets another',
    'The key "N" works "battery" on this train, so this control gets another',
  ]);
  const { keyFor } = await cabOf({ inside });
  deepStrictEqual([..."abcd"].map((name) => keyFor(`control:${name}`)), ["Y", "7", "8", "9"]);
});

Deno.test("no two controls of a crowded desk share a key, and the last go without", async () => {
  const many = Array.from({ length: 40 }, (_, index) => `<control name="s${index}"/>`).join("");
  const keymap = keymapOf({}, (await cabOf({ inside: withControls(many) })).desk);
  const inputs = [...keymap.defaults].flatMap(([action, each]) =>
    modeOf(action) === "driving" ? each : []
  );
  equal(new Set(inputs).size, inputs.length);
  deepStrictEqual(
    ["control-down:mode", "control:s10", "control:s39"].map((action) => inputsOf(keymap, action)),
    [["Shift+KeyG"], ["Shift+Digit3"], []],
  );
});

Deno.test("a control takes the key and the gamepad button of a standard one that its train lacks", async () => {
  const { desk } = await cabOf({
    inside: withControls('<control name="wachsam" kind="button" key="Q"/>'),
  });
  deepStrictEqual(
    ["KeyQ", "Pad0"].map((input) => actionOf(keymapOf({}, desk), input, "driving")),
    ["control:wachsam", "control:wachsam"],
  );
});

Deno.test("a button that rests at its max goes to its min while it is held", async () => {
  const { hands, after } = await cabOf({
    inside: withControls('<control name="trip" kind="button" start="1"/>'),
  });
  equal((await after(() => hands.press("control:trip", false))).TRIP, 0);
  equal((await after(() => hands.release("control:trip"))).TRIP, 1);
});

Deno.test("a control is rebound by its name, takes the key from what had it, and is stored", async () => {
  const { desk } = await cabOf();
  const bindings = rebound(keymapOf({}, desk), "control:battery", "KeyN", "KeyB");
  deepStrictEqual(bindings, { "horn": ["Pad3"], "control:battery": ["KeyB"] });
  deepStrictEqual(parseSettings(JSON.stringify({ bindings })).settings.bindings, bindings);
  // In the menu there is no train, and the horn takes its key back all the same.
  equal(
    actionOf(
      keymapOf(rebound(keymapOf(bindings), "horn", undefined, "KeyB"), desk),
      "KeyB",
      "driving",
    ),
    "horn",
  );
  equal(actionOf(keymapOf({ horn: ["KeyN"] }, desk), "KeyN", "driving"), "horn");
});

Deno.test("Shift with a key that means nothing so is that key, and flying fast works no control", () => {
  equal(actionOf(keymapOf({}), "Shift+KeyW", "driving"), "power");
  equal(actionOf(keymapOf({}), "Shift+KeyD", "driving"), "isolateDoor");
  equal(actionOf(keymapOf({}), "Shift+KeyD", "flying"), "flyRight");
});

Deno.test("a switch goes over, a rotary goes round, a lever stops at its end, and what is sprung goes back", async () => {
  const { hands, after } = await cabOf();
  const pressing = async (action, variable, times, isRepeat = false) => {
    const values = [];
    while (values.length < times) {
      values.push((await after(() => hands.press(action, isRepeat)))[variable]);
    }
    return [...values, (await after(() => hands.release(action)))[variable]];
  };
  deepStrictEqual(await pressing("control:battery", "BATTERY", 2), [0, 1, 1]);
  deepStrictEqual(await pressing("control:battery", "BATTERY", 1, true), [1, 1]);
  deepStrictEqual(await pressing("control:mode", "MODE", 3), [1, 2, 0, 0]);
  deepStrictEqual(await pressing("control-down:mode", "MODE", 1), [2, 2]);
  deepStrictEqual(await pressing("control:heat", "HEAT", 5, true), [1, 2, 3, 4, 4, 4]);
  deepStrictEqual(await pressing("control:cancel", "CANCEL", 1), [1, 0]);
  deepStrictEqual(await pressing("control-down:pantograph-switch", "PANTOGRAPH_SWITCH", 1), [
    -1,
    0,
  ]);
});

Deno.test("an axis is shared among a lever's notches, and a sprung lever rests in its dead zone", async () => {
  const { hands, desk } = await cabOf();
  const notches = (name) =>
    [-1, -0.3, 0.1, 0.3, 1].map((at) =>
      hands.leverOf(controlNamed(desk, name)).notchOfAxis(at, 0.15)
    );
  deepStrictEqual([notches("heat"), notches("pantograph-switch")], [[0, 1, 2, 3, 4], [
    0,
    0,
    1,
    2,
    2,
  ]]);
});

Deno.test("two handles have keys of their own, and a held key stops short of emergency", async () => {
  const { hands, after, advice } = await cabOf({
    inside: `${SWITCHED_SYSTEMS}<handles kind="lapping"/>`,
  });
  equal((await after(() => hands.press("powerUp", false))).POWER_HANDLE, 1);
  for (let press = 0; press < 5; press++) await after(() => hands.press("brakeApply", true));
  const { BRAKE_HANDLE, EMERGENCY } = await after();
  deepStrictEqual([BRAKE_HANDLE, EMERGENCY], [2, 0]);
  await after(undefined, 300);
  deepStrictEqual(advice(), ["Brake on: the brake handle is on", "brakeRelease"]);
  equal((await after(() => hands.press("brakeApply", false))).EMERGENCY, 1);
});

Deno.test("a standard control that is not fitted is refused by name", async () => {
  const { hands, after, notices } = await cabOf({
    inside: withControls('<control for="wiper" fitted="false"/>'),
  });
  equal((await after(() => hands.press("wiper", false))).WIPER, 0);
  deepStrictEqual(notices, ["This train has no such control: Wiper"]);
});

Deno.test("each change of a control is put into words, but not a button's going back", async () => {
  const { desk, hands, after } = await cabOf();
  const spoken = [];
  const describe = (variables) => describeControls(desk, (name) => variables[name] ?? "");
  let before = describe(await after());
  for (const [verb, name] of [["press", "mode"], ["press", "cancel"], ["release", "cancel"]]) {
    const now = describe(await after(() => hands[verb](`control:${name}`, false)));
    spoken.push(controlChanges(before, now));
    before = now;
  }
  deepStrictEqual(spoken, ["Mode: Line", "Cancel pressed", ""]);
});

Deno.test("the prompt leads through a cold start, says why there is no power, and why the systems have braked", async () => {
  const { hands, after, advice } = await cabOf({ isCold: true });
  const adviceAfter = async (actions, ticks) => {
    for (const action of actions) await after(() => hands.press(action, false));
    await after(undefined, ticks);
    return advice();
  };
  deepStrictEqual(advice(), ["The cab is off. Turn the key (K), or start up", "startUp"]);
  deepStrictEqual(await adviceAfter(["key", "lights"]), ["Set “Battery” to On", "control:battery"]);
  deepStrictEqual(await adviceAfter(["reverserForward", ...Array(4).fill("power")]), [
    "No power: Battery is off",
    "control:battery",
  ]);
  deepStrictEqual(await adviceAfter(["control:battery"], 600), [
    "Press “Cancel”",
    "control:cancel",
  ]);
  deepStrictEqual(await adviceAfter([], 400), [
    "Emergency brake: The warning was not cancelled. Press “Cancel”",
    "control:cancel",
  ]);
});
