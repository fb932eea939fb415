import { deepStrictEqual, ok } from "node:assert/strict";
import { inScenario, phraseKey, withConditions } from "../../packs/mod.ts";
import { LiveRuntime } from "../../runtime/mod.ts";
import { buildRailway, FIRST_PLAYER, openScripts, startPlay } from "../../sim/mod.ts";
import { snapshotOf } from "./simulation.ts";

const engine = await openScripts();

/** `drive` is given each second's snapshot, and may give a command or a list of them. Gives how it ended, and all that was said. */
export function playScenario(world, name, driver, drive, { isCold = false } = {}) {
  const [chosen, played] = inScenario({ pack: "test", scenario: name }, world);
  const { railway } = buildRailway(withConditions(played, chosen, chosen.service));
  const { fromCall, isCold: startsCold } = world.scenarios.find((scenario) =>
    scenario.name === name
  );
  const session = new LiveRuntime(
    startPlay({ ...railway, engine }, {
      service: chosen.service,
      driver,
      fromCall,
      isCold: isCold || startsCold,
      leadS: startsCold ? 120 : 10,
    }),
  );
  const { state, cues } = session.simulation;
  const said = new Set();
  for (let second = 0; second < 900 && !state.scripting.ending; second++) {
    const lastTick = state.tick + 100;
    while (state.tick < lastTick) session.advance(lastTick);
    const command = drive(snapshotOf(session.simulation, [0, 0, 0]), state.scripting.message);
    for (const each of [command ?? []].flat()) session.submit(FIRST_PLAYER, each);
    said.add(state.scripting.message?.text);
  }
  deepStrictEqual(cues.filter(({ kind }) => kind === "stopped" || kind === "warning"), []);
  return { ...state.scripting.ending, said: [...said].join("\n"), simulation: session.simulation };
}

/** All that a world's scenarios say must have a Czech entry with the same blanks. Gives how many texts there are. */
export function assertScenariosInCzech(world) {
  const blanks = (text) => text?.match(/\{\w+\}/g)?.sort() ?? [];
  const texts = [
    ...world.scenarios.flatMap(({ title, description }) => [title, description]),
    ...world.story.sources.values().flatMap((lua) =>
      Array.from(lua.matchAll(/"([A-Z{\d][^"\n]*\.)"/g), ([, text]) => text)
    ),
  ];
  for (const text of texts) {
    const czech = world.phrases.get(phraseKey("cs", text));
    ok(czech, text);
    deepStrictEqual(blanks(czech), blanks(text));
  }
  return texts.length;
}
