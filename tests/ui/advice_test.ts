import { deepStrictEqual } from "node:assert/strict";
import { startPlay } from "../../sim/mod.ts";
import { adviceFor } from "../../ui/kit/cab/advice.ts";
import { adviceContextOf } from "../support/advice_context.ts";
import { level, runFor } from "../support/drive.ts";
import { railwayOf } from "../support/packs.ts";
import { applyCommand } from "../support/simulation.ts";
import { station, straight, train as trainXml } from "../support/xml.ts";

Deno.test("a driver who nears the cab's code is told to coast, though the line allows more", async () => {
  const actions = [];
  for (const codeKmh of [30, 70]) {
    const inside = `<protection><code speed="${codeKmh}"/></protection>`;
    const simulation = startPlay(await railwayOf(level({ inside })), {
      service: "1",
      driver: "manual",
    });
    applyCommand(simulation, { control: "master", value: 1 });
    // By then it has reached 28 km/h.
    const { cab, trains: [train], timeS } = runFor(simulation, 7.8);
    actions.push(adviceFor(cab, train, timeS, adviceContextOf(simulation.railway.world))?.action);
  }
  deepStrictEqual(actions, ["coast", undefined]);
});

Deno.test("hints keep a driver under the speed that the train's own systems ask for", async () => {
  const actions = [];
  for (const limitKmh of [20, 30, 70]) {
    const inside = `<systems><output limit="${limitKmh}"/></systems>`;
    const simulation = startPlay(await railwayOf(level({ inside })), {
      service: "1",
      driver: "manual",
    });
    applyCommand(simulation, { control: "master", value: 1 });
    // By then it has reached 28 km/h.
    const { cab, trains: [train], timeS } = runFor(simulation, 7.8);
    actions.push(adviceFor(cab, train, timeS, adviceContextOf(simulation.railway.world))?.action);
  }
  deepStrictEqual(actions, ["brake", "coast", undefined]);
});

Deno.test("a driver who rolls on after coupling is told to stop, and then to choose a route", async () => {
  const railway = await railwayOf(`${straight(900)}${trainXml({ cars: 2 })}
    ${station("A", ["main", 100])}${station("B", ["main", 800])}
    <train name="left" consist="train" rail="main" at="300"/>
    <service name="1" consist="train" depart="0:00"><call station="A"/><call station="B"/></service>`);
  const simulation = startPlay(railway, { service: "1", driver: "manual" });
  applyCommand(simulation, { control: "route", value: { train: "left" } });
  const said = [];
  for (let glance = 0; glance < 1000 && !said.at(-1)?.includes("map"); glance++) {
    const { cab, trains, timeS } = runFor(simulation, 0.3);
    const own = trains.find(({ service }) => service === cab.service);
    const advice = adviceFor(cab, own, timeS, adviceContextOf(railway.world));
    if (trains.length === 1 && advice && advice.text !== said.at(-1)) said.push(advice.text);
    const master = { power: 0.25, coast: 0, brake: -0.25 }[advice?.action];
    if (master === undefined) continue;
    applyCommand(simulation, { control: "master", value: master && cab.master + master });
  }
  deepStrictEqual(said.slice(-2), [
    "No route. Brake to a stand",
    "No route. Choose where to go on the map",
  ]);
});
