import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { QualityGovernor } from "../../ui/kit/live/quality_governor.ts";

const BEAT_MS = 1000 / 60;
const TIERS = ["low", "medium", "high"];

function governorOf(tier = "medium", options = {}) {
  return new QualityGovernor({ tier, otherTiers: TIERS, adaptsResolution: true, ...options });
}

/** A card whose frames take `fullMs` at the full step, and go by their pixels and effects. */
const cardOf = (fullMs) => ({ resolution, effects }) =>
  fullMs * resolution ** 2 * (0.6 + 0.4 * effects);

/** Each frame waits for the screen's next beat. Gives the steps that it changed to. */
function drive(governor, card, seconds, { isTimed, isCalm = true, beatMs = BEAT_MS } = {}) {
  const changes = [];
  for (let atMs = 0; atMs < seconds * 1000 && !governor.wantedTier;) {
    const { step } = governor;
    const gpuMs = card(step, atMs);
    const frameMs = Math.ceil(gpuMs / beatMs) * beatMs;
    if (isTimed) governor.addGpuTime(gpuMs);
    governor.addFrame(frameMs, isCalm);
    atMs += frameMs;
    if (governor.step !== step) changes.push(governor.step);
  }
  return changes;
}

for (const isTimed of [true, false]) {
  const how = isTimed ? "with timers" : "with no timers";

  Deno.test(`${how}, quality comes down until frames keep up, and goes back up when it can`, () => {
    const governor = governorOf("medium", { otherTiers: [] });
    drive(governor, cardOf(30), 20, { isTimed, isCalm: false });
    ok(cardOf(30)(governor.step) < BEAT_MS);
    equal(governor.step.resolution, 0.7);
    drive(governor, cardOf(8), 60, { isTimed });
    deepStrictEqual(governor.step, { resolution: 1, effects: 1, detail: 1 });
  });

  Deno.test(`${how}, effects and detail go once resolution has`, () => {
    const governor = governorOf();
    drive(governor, cardOf(55), 14, { isTimed });
    ok(cardOf(55)(governor.step) < BEAT_MS);
    ok(governor.step.effects < 1 && governor.step.detail < 1);
    equal(governor.wantedTier, undefined);
  });

  Deno.test(`${how}, two frames a second bring the lowest tier within seconds`, () => {
    const governor = governorOf("high");
    drive(governor, cardOf(500), 4, { isTimed });
    equal(governor.wantedTier, "low");
  });

  Deno.test(`${how}, a tier that is too slow at its last step gives way to the next`, () => {
    const governor = governorOf();
    drive(governor, cardOf(130), 30, { isTimed });
    equal(governor.wantedTier, "low");
  });

  Deno.test(`${how}, a screen of 30 Hz costs no quality`, () => {
    const governor = governorOf();
    const changes = drive(governor, cardOf(10), 60, { isTimed, beatMs: 1000 / 30 });
    deepStrictEqual(governor.step, { resolution: 1, effects: 1, detail: 1 });
    equal(governor.wantedTier, undefined);
    if (isTimed) equal(changes.length, 0);
  });

  Deno.test(`${how}, a card on the edge of a step does not swing about it`, () => {
    const changes = drive(governorOf(), cardOf(18), 600, { isTimed });
    ok(changes.length <= (isTimed ? 1 : 15), `${changes.length} changes`);
  });

  Deno.test(`${how}, hitches change nothing`, () => {
    const card = (_, atMs) => atMs % 700 < 20 ? 250 : 9;
    equal(drive(governorOf(), card, 60, { isTimed }).length, 0);
  });
}

Deno.test("resolution goes up only once the picture is calm, or after long", () => {
  const governor = governorOf();
  drive(governor, cardOf(20), 10, { isTimed: true });
  equal(drive(governor, cardOf(8), 60, { isTimed: true, isCalm: false }).length, 0);
  equal(drive(governor, cardOf(8), 2, { isTimed: true }).at(-1).resolution, 1);
});

Deno.test("a higher tier is asked for only with room for it, and if it is allowed", () => {
  const wanted = (governor, fullMs, isTimed = true) => {
    drive(governor, cardOf(fullMs), 200, { isTimed });
    return governor.wantedTier;
  };
  equal(wanted(governorOf(), 3), "high");
  equal(wanted(governorOf(), 9), undefined);
  equal(wanted(governorOf(), 3, false), undefined);
  equal(wanted(governorOf("low"), 1), "medium");
  equal(wanted(governorOf("low"), 1, false), "medium");
  equal(wanted(governorOf("low", { otherTiers: ["low"] }), 1), undefined);
});

Deno.test("a resolution that the player has chosen is left alone", () => {
  const changes = drive(governorOf("medium", { adaptsResolution: false }), cardOf(24), 30);
  ok(changes.length > 0 && changes.every(({ resolution }) => resolution === 1));
});
