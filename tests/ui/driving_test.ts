import { deepStrictEqual, equal, match, ok } from "node:assert/strict";
import { findPack } from "../../host/store/library.ts";
import { loadWorld } from "../../host/store/load_world.ts";
import { adviceFor } from "../../ui/hud/advice.ts";
import { actionOf, keyFor } from "../../ui/input/bindings.ts";
import { cabAction } from "../../ui/input/cab_action.ts";
import { DEFAULT_SETTINGS, parseSettings } from "../../ui/settings.ts";
import { SimulationHost } from "../../ui/worker/simulation_host.ts";
import { worldOf } from "../support/packs.ts";
import { serviceThrough, straight, train } from "../support/xml.ts";

Deno.test("a player who only does as the HUD says, twice a second, works the whole service among the other trains", async () => {
  const host = new SimulationHost((await loadWorld(await findPack("lantern-line"))).railway.world);
  let { after } = await host.start({ service: "N-0800", driver: "manual", leadS: 8 });
  for (let glance = 0; glance < 2400 && !after.cab.finished; glance++) {
    const { cab, trains, timeS } = after;
    const train = trains.find(({ service }) => service === cab.service);
    const action = adviceFor(cab, train, timeS)?.action;
    const command = action && cabAction(action, cab, train.speedMps, false);
    if (command) host.command(command);
    const frame = await host.step(50);
    after = frame.after;
    deepStrictEqual(frame.events, [], `At ${train.distanceM} m`);
    ok(train.speedMps < train.limitMps + 1.5, `${train.speedMps} m/s at ${train.distanceM} m`);
  }
  const { total, counts, calls } = host.report();
  ok(
    counts && total > 80 && calls.every(({ made }) => Math.abs(made.errorM) < 3),
    JSON.stringify(host.report().marks),
  );
});

Deno.test("a held key stops the handle at coast, and short of emergency", () => {
  const held = (action, notch) => cabAction(action, { notch, brakeNotches: 5 }, 0, true)?.value;
  deepStrictEqual([
    held("brake", 1),
    held("brake", 0),
    held("brake", -4),
    held("brake", -5),
    held("power", 0),
  ], [-1, undefined, -1, undefined, undefined]);
});

Deno.test("the reverser says why it will not move", () => {
  match(cabAction("reverserBack", {}, 3, false), /locked while the train moves/);
});

Deno.test("with the free camera W flies, and hints name the arrow key", () => {
  deepStrictEqual([actionOf("KeyW", true), actionOf("KeyW", false), keyFor("power", true)], [
    "flyForward",
    "power",
    "↑",
  ]);
});

Deno.test("stored settings keep what is good, and fall back for the rest", () => {
  deepStrictEqual(
    parseSettings('{"version":1,"units":"mph","fieldOfViewDeg":500,"quality":7}').settings,
    { ...DEFAULT_SETTINGS, units: "mph" },
  );
  equal(parseSettings("{torn").state, "damaged");
  equal(parseSettings('{"version":2}').state, "later");
});

Deno.test("a station that was run through is listed as missed", async () => {
  const line = straight(3000) + train() +
    serviceThrough(["main", 100], ["main", 300], ["main", 2900]);
  const host = new SimulationHost(await worldOf(line));
  host.start({ service: "1", driver: "manual" });
  host.command({ control: "master", value: 1 });
  const { after: { cab } } = await host.step(6000);
  deepStrictEqual(cab.calls.map(({ isPast, made }) => [isPast, Boolean(made)]), [[true, true], [
    true,
    false,
  ], [false, false]]);
});
