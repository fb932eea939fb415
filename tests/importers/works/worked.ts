import { deepStrictEqual } from "node:assert";
import { findPackById, packIds } from "../../../host/store/library.ts";
import { loadWorld } from "../../../host/store/load_world.ts";
import { layCorridors } from "../../../importers/network/corridors/lay_corridors.ts";
import { findKit } from "../../../importers/network/find_kit.ts";
import { layRails } from "../../../importers/network/rails/lay_rails.ts";
import { chooseStock } from "../../../importers/network/stock/choose_stock.ts";
import { planWorks } from "../../../importers/network/works/plan_works.ts";
import { writeOperation } from "../../../importers/network/works/write_operation.ts";
import { packOf } from "../../../importers/writing/pack_of.ts";
import { english } from "../../../packs/mod.ts";
import { runToEnd } from "../../../runtime/mod.ts";
import { layoutFaults } from "../../support/layout_faults.ts";
import { noNotes } from "../../support/layouts.ts";
import { surveyed } from "../gtfs/surveyed.ts";

const packs = [...packIds()].map(findPackById);

/** The railway alone, with no scenery. Its track must be sound, and its pack must load with no warning. */
export async function worked(survey, given, choices = {}) {
  const notes = noNotes();
  const brief = { survey, choices, notes, packs, kit: findKit(packs).kit };
  const layout = given ?? layCorridors(brief, survey.patterns);
  const stock = chooseStock(brief, layout);
  const works = planWorks(brief, layout, stock.trains);
  deepStrictEqual(layoutFaults(works.layout).map(({ text }) => text), []);
  const rails = layRails(brief, works.layout, stock.trains, { heightAtM: () => 0 });
  const files = new Map([
    [
      "pack.xml",
      `<file type="pack" id="city" version="1.0.0" format="1"><title>City</title><author>A</author>
        <license>CC0-1.0</license><requires id="metro-kit" version="^1.0.0"/>
        <requires id="metro-stock" version="^1.0.0"/></file>`,
    ],
    ...stock.files,
    ...rails.files,
    ...writeOperation(brief, works, rails.laid, stock.trains),
  ]);
  const pack = { ...packOf(files, "city"), origin: "path" };
  const { railway, diagnostics } = await loadWorld(pack, { checksEveryDay: true });
  deepStrictEqual(diagnostics.map(({ message }) => message), []);
  const added = [...works.layout.tracks.values()].filter(({ name }) => !layout.tracks.has(name));
  const texts = Object.entries(notes).map(([kind, list]) => [kind, list.map(english).join("\n")]);
  return {
    ...Object.fromEntries(texts),
    railway,
    services: railway.world.services,
    trips: railway.world.services.filter(({ isEmpty }) => !isEmpty),
    added: added.map(({ use }) => use).sort().join(" "),
  };
}

export const workedFeed = async (tables) => worked(await surveyed(tables));

/** Drives it, which must end safely and within the 15 s that `check` allows. Gives each service's stops by its name. */
export function driven({ railway }, between) {
  const { services, events } = runToEnd(railway, { between });
  deepStrictEqual(events.filter(({ kind }) => /collision|derail|passed|deadlock/.test(kind)), []);
  const faults = services.flatMap(({ name, finished, stops }) => {
    const { calls, departS } = railway.plans[railway.planIndexes.get(name)].service;
    const late = stops.filter(({ call, arrivalS, departureS }) =>
      arrivalS > calls[call].arriveS + 15 ||
      departureS > (call === 0 ? departS : calls[call].departS) + 15
    );
    return finished ? late.map(({ station }) => `${name} is late at ${station}`) : `${name} failed`;
  });
  deepStrictEqual(faults, []);
  return new Map(services.map(({ name, stops }) => [name, stops]));
}
