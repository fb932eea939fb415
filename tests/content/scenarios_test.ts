import { deepStrictEqual, doesNotMatch, match, ok } from "node:assert/strict";
import { findPack } from "../../host/store/library.ts";
import { loadWorld } from "../../host/store/load_world.ts";
import { english } from "../../packs/mod.ts";
import { FIRST_PLAYER, reportOn } from "../../sim/mod.ts";
import { withSpeeds } from "../../ui/kit/text/with_speeds.ts";
import { assertScenariosInCzech, playScenario } from "../support/scenarios.ts";

const { world } = (await loadWorld(await findPack("lantern-line"))).railway;

const playOut = (...args) => playScenario(world, ...args);

for (
  const [name, event] of [
    ["lesson", /Take it back/],
    [
      "rush-hour",
      /bag is caught[^]*door is free/,
    ],
    [
      "wet-evening",
      /a gale is blowing up the river[^]*The limit on the bridge is \{limit\} km\/h[^]*clear of the bridge/,
    ],
    ["signal-failure", /track circuit[^]*by hand/],
    ["first-out", /Dawn[^]*Wait for your shunt signal/],
  ]
) {
  Deno.test(`a careful driver wins ${name}`, () => {
    const { isWon, text, values, said } = playOut(name, "auto", () => {});
    ok(isWon, `${text} ${JSON.stringify(values)}`);
    match(said, event);
  });
}

Deno.test("a learner who never brakes loses the lesson, and is told why", () => {
  const { isWon, text } = playOut(
    "lesson",
    "manual",
    ({ cab }) =>
      cab.doors.kind === "open"
        ? { control: "doors", value: 0 }
        : cab.protection.tripped
        ? { control: "master", value: 0 }
        : { control: "master", value: 0.5 },
  );
  deepStrictEqual([isWon, /ran past the station/.test(text)], [false, true]);
});

Deno.test("a learner who presses each key that the lesson names wins it, and is not marked down for its red signal", () => {
  const PRESSES = {
    power: { control: "notch", value: 1, detent: "emergency" },
    brake: { control: "notch", value: -1, detent: "emergency" },
    coast: { control: "master", value: 0 },
    left_doors: { control: "doors", value: -1 },
    right_doors: { control: "doors", value: 1 },
  };
  const { isWon, said, simulation } = playOut("lesson", "manual", ({ cab }, message) => {
    const action = Object.keys(PRESSES).find((name) => message?.text.includes(`{${name}}`));
    return action === "power" && cab.notch === cab.powerNotches ? undefined : PRESSES[action];
  });
  const { marks } = reportOn(simulation, FIRST_PLAYER);
  const { points, note } = marks.find(({ name }) => name === "Punctuality");
  ok(isWon && /Never pass a red signal/.test(said), said);
  ok(points === 100 && /of delay not counted/.test(english(note)), JSON.stringify(marks));
});

/** Does what the prompts name in the shed and the yard, and then drives by the distance to each mark. */
function followFirstOut({ cab, trains }, message) {
  const text = message?.text ?? "";
  const PRESSES = {
    key: { control: "key", value: 1 },
    lights: { control: "lights", value: 1 },
    reverser_forward: { control: "reverser", value: 1 },
    act: { control: "action", value: 1 },
    power: { control: "master", value: 0.25 },
    coast: { control: "master", value: 0 },
    right_doors: { control: "doors", value: 1 },
  };
  if (cab.protection.warning === "vigilance") return { control: "acknowledge", value: 1 };
  const action = Object.keys(PRESSES).find((name) => text.includes(`{${name}}`));
  if (action || /Dawn|control|Control|signal|yard/.test(text)) return PRESSES[action];
  const { speedMps } = trains.find(({ service }) => service === cab.service);
  if (cab.doors.kind !== "shut") return { control: "master", value: -0.4 };
  const neededMps2 = speedMps ** 2 / (2 * Math.max(0.05, cab.nextStop.distanceM));
  const isBraking = neededMps2 > (cab.master < 0 && speedMps > 0 ? 0.1 : 0.5);
  const allowedMps = Math.max(cab.protection.codeMps, 20 / 3.6);
  const isSlow = speedMps < Math.min(allowedMps, 18) - 1;
  return {
    control: "master",
    value: isBraking ? -Math.min(1, neededMps2) : isSlow ? 0.75 : speedMps > allowedMps ? -0.8 : 0,
  };
}

Deno.test("a driver who follows the prompts takes a cold train from the shed into service, and is scored", () => {
  const { isWon, text, said, simulation } = playOut("first-out", "manual", (snapshot, message) => {
    // It dawdles until after the train is due out, and the signal waits for its call.
    if (!message?.text.includes("{act}")) return followFirstOut(snapshot, message);
    deepStrictEqual(snapshot.cab.signal.aspect, "danger");
    return snapshot.timeS > 5 * 3600 + 20 * 60 ? followFirstOut(snapshot, message) : undefined;
  });
  ok(isWon, `${text}\n${said}\n${JSON.stringify(simulation.events.slice(-5))}`);
  match(
    said,
    /cab is cold[^]*headlights[^]*Call control[^]*Wait until it clears[^]*yard[^]*in service now/,
  );
  const { total, marks } = reportOn(simulation, FIRST_PLAYER);
  ok(total > 70, JSON.stringify(marks));
  deepStrictEqual(marks.find(({ name }) => name === "Rule book").points, 100);
});

Deno.test("with mph chosen, no scenario speaks of km/h in either language", () => {
  const texts = [...world.phrases].flat().filter((text) => text.includes("km/h"));
  ok(texts.length > 10);
  for (const text of texts) {
    doesNotMatch(withSpeeds(text, "mph", { limit: 40, speed: 50 }), /km\/h/);
  }
});

Deno.test("all that the scenarios say has a Czech entry with the same blanks", () => {
  ok(assertScenariosInCzech(world) > 50);
});
