import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { sampleCurve } from "../../geometry/mod.ts";
import { limitsOf } from "../../importers/network/layout/speed_limits.ts";
import { trackOf } from "../support/city.ts";
import { laidOf, layoutOf, trackAlong } from "../support/layouts.ts";

const speedsOf = (track) => limitsOf(track).map(({ speedKmh }) => speedKmh);

Deno.test("a sharp curve's limit is near the speed at which passengers feel 1 m/s²", () => {
  const { world } = laidOf(layoutOf([trackAlong("main", trackOf([[600], [250, 150], [600]]))]));
  const { speedMps } = world.limits.find(({ fromM, toM }) => fromM <= 725 && 725 <= toM);
  const feltMps2 = speedMps ** 2 / 150 -
    9.81 * sampleCurve(world.track.rails[0].curve, 725).cantRad;
  ok(feltMps2 > 0.4 && feltMps2 < 1.15, `${feltMps2} m/s²`);
});

Deno.test("a tag sets the limit, unless a curve needs a lower one", () => {
  const track = trackAlong("main", trackOf([[900], [80, 60], [900]]), {
    mode: "tram",
    tags: () => ({ speedKmh: 64.37 }),
  });
  deepStrictEqual(speedsOf(track), [64, 25, 64]);
});

Deno.test("the limit does not rise for a short straight between two curves", () => {
  const between = (straightM) =>
    speedsOf(
      trackAlong("main", trackOf([[900], [50, 60], [straightM], [50, 60], [900]]), {
        mode: "tram",
      }),
    );
  deepStrictEqual(between(60), [70, 25, 70]);
  deepStrictEqual(between(600), [70, 25, 70, 25, 70]);
});

Deno.test("with no tag, a mode's top speed holds, unless the track has its own", () => {
  const [usual] = speedsOf(trackAlong("main", trackOf([[900]])));
  ok(usual >= 113, "The fastest metros run at 70 mph");
  equal(speedsOf(trackAlong("main", trackOf([[900]]), { topSpeedKmh: 180 }))[0], 180);
});

Deno.test("with no tag, no limit is above the top speed of the track's fastest train", () => {
  const tracks = ["slow", "shared"].map((name, x) =>
    trackAlong(name, trackOf([[900]], { x: 50 * x }))
  );
  const trains = new Map(
    [60, 80].map((speedKmh) => [{ mode: "metro" }, { maxSpeedMps: speedKmh / 3.6 }]),
  );
  const [slow, fast] = trains.keys();
  const over = (...names) => ({ berths: [], runs: [names.map((track) => ({ track }))] });
  const courses = new Map([[{ line: slow }, over("slow", "shared")], [
    { line: fast },
    over("shared"),
  ]]);
  const { world } = laidOf({ ...layoutOf(tracks), courses }, { trains });
  deepStrictEqual(world.limits.map(({ speedMps }) => Math.round(3.6 * speedMps)), [60, 80]);
});
