import { blankSample, sampleCurve } from "../../geometry/mod.ts";
import { findPack } from "../../host/store/library.ts";
import { loadWorld } from "../../host/store/load_world.ts";
import { runToEnd } from "../../sim/mod.ts";
import { railwayOf } from "../support/packs.ts";
import { alignment, path, serviceThrough, train } from "../support/xml.ts";
import { medianMs, report } from "./measure.ts";

export async function benchSimulation() {
  const { railway } = await loadWorld(await findPack("lantern-line"));
  const elapsedMs = await medianMs(() => runToEnd(railway, { untilS: 150 }), 9);
  report("One five-car train, against real time", `${Math.round(150_000 / elapsedMs)} ×`, "500 ×");

  for (const km of [2, 2000]) {
    const bends =
      '<curve radius="600" turn="left" length="250"/><curve radius="600" turn="right" length="250"/>'
        .repeat(km * 2);
    const { curve } = (await railwayOf(alignment(bends))).world.track.rails[0];
    const sample = blankSample();
    const lookUpMs = await medianMs(() => {
      for (let step = 0; step < 1e6; step++) {
        sampleCurve(curve, curve.lengthM - step / 1000, sample);
      }
    });
    report(`A look-up on a winding rail of ${km} km`, `${lookUpMs.toFixed(0)} ns`);
  }

  for (const count of [40, 20_000]) {
    const rails = Array.from(
      { length: count },
      (_, index) => path(`r${index}`, [0, 0, -100 * index], [0, 0, -100 * (index + 1)]),
    );
    const line = await railwayOf(
      rails.join("") + train({ cars: 5 }) + serviceThrough(["r1", 50], [`r${count - 1}`, 50]),
    );
    report(
      `A tick on a line of ${count} rails`,
      `${((await medianMs(() => runToEnd(line, { untilS: 150 }), 9)) / 15).toFixed(2)} µs`,
    );
  }
}
