import { link } from "../../packs/mod.ts";
import { withDiagrams } from "../../sim/mod.ts";
import { load } from "../support/packs.ts";
import { path, station, train } from "../support/xml.ts";
import { medianMs, report } from "./measure.ts";
import { range } from "./traffic.ts";

const STATIONS = 16;
const LENGTH_M = STATIONS * 1000 + 400;
const HEADWAYS = [[300, "7:00"], [120, "9:00"], [240, "16:00"], [120, "19:00"], [240, "24:00"]]
  .map(([everyS, until]) => `<headway every="${everyS}" until="${until}"/>`).join("");

/** A signalled double track with a turn-back siding at each end, a depot beyond one, and 794 services. */
function line(name, x) {
  const calls = range(STATIONS, (at) => `<call station="${name}-${at}"/>`);
  const service = (way, calls) =>
    `<service name="${name}-${way}" consist="train" depart="5:00">${HEADWAYS}${
      calls.join("")
    }</service>`;
  return `${path(name, [x, 0, 0], [x, 0, -LENGTH_M])}
    <track><parallel name="${name}-down" rail="${name}" from="200" to="${
    LENGTH_M - 200
  }" offset="0" one-way="backward">
      <shift at="200" offset="4"/><shift at="${LENGTH_M - 280}" offset="0"/></parallel></track>
    <signals rail="${name}"/><signals rail="${name}-down" direction="backward"/>
    <signal rail="${name}" at="${LENGTH_M - 190}" direction="backward"/>
    <station name="${name}-south" public="false"><stop rail="${name}" at="70" direction="backward"/></station>
    <station name="${name}-north" public="false"><stop rail="${name}" at="${
    LENGTH_M - 70
  }"/></station>
    ${
    range(STATIONS, (at) =>
      station(`${name}-${at}`, [name, 450 + at * 1030], [
        `${name}-down`,
        150 + at * 1030,
        "backward",
      ])).join("")
  }
    <depot name="${name}-depot" rail="${name}" roads="30"/>
    ${service("up", calls)}${service("down", calls.toReversed())}`;
}

export function cityWithDepots(lines) {
  return train({ cars: 5 }) + range(lines, (index) => line(`L${index}`, 400 * index)).join("\n");
}

export async function benchDiagrams() {
  for (const lines of [1, 5, 25]) {
    const { packs, railway } = await load(cityWithDepots(lines));
    const { world } = link(packs);
    const elapsedMs = await medianMs(() => withDiagrams(world), 1);
    const { services, trains } = railway.world;
    report(
      `Diagrams of ${world.services.length} services: ${trains.length} trains, ${
        services.length - world.services.length
      } empty runs`,
      `${(elapsedMs / 1000).toFixed(2)} s`,
    );
  }
}
