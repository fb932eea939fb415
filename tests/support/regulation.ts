/** Railways on which trains want the same track, and what happened on them. */
import { runToEnd } from "../../runtime/mod.ts";
import { railwayOf } from "./packs.ts";
import { path, station, straight, train } from "./xml.ts";

export const range = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Seconds after 8:00, as a time of day. */
export const clock = (afterS) =>
  [8 + Math.floor(afterS / 3600), Math.floor(afterS / 60) % 60, afterS % 60]
    .map((part) => String(part).padStart(2, "0")).join(":");

/** Each call is a station, or [station, its attributes]. */
export function service(name, departS, calls, attributes = "") {
  const rows = calls.map((call) =>
    Array.isArray(call) ? `<call station="${call[0]}" ${call[1]}/>` : `<call station="${call}"/>`
  );
  return `<service name="${name}" consist="train" depart="${clock(departS)}" ${attributes}>${
    rows.join("")
  }</service>`;
}

/** A double track from A to B, which has one platform at the end of a single line. */
export const terminus = (isSignalled = true) =>
  `${straight(2000, "in")}${train()}
  <track><parallel name="out" rail="in" from="0" to="1850" offset="4" one-way="backward">
    <shift at="1770" offset="0"/></parallel></track>
  ${
    isSignalled
      ? `<signal rail="in" at="400"/><signal rail="in" at="800"/><signal rail="in" at="1200"/>
        <signal rail="in" at="1500"/><signal rail="in" at="1750"/>
        <signals rail="out" every="250" direction="backward"/><signal rail="in" at="1862" direction="backward"/>`
      : ""
  }
  ${station("A", ["in", 100], ["out", 40, "backward"])}
  ${station("B", ["in", 1930], ["in", 1870, "backward"])}`;

/** From West on the main line and from Side on a branch, which joins it after 1,500 m, to End. */
export const junction = (isSignalled = true) =>
  `${straight(4000)}${train()}
  <track><parallel name="branch" rail="main" from="0" to="1500" offset="6"><shift at="1400" offset="0"/></parallel></track>
  ${
    isSignalled
      ? ["main", "branch"].flatMap((rail) => [400, 900, 1380].map((at) => [rail, at]))
        .concat([1800, 2200, 2600, 3000, 3400].map((at) => ["main", at]))
        .map(([rail, at]) => `<signal rail="${rail}" at="${at}"/>`).join("")
      : ""
  }
  ${station("West", ["main", 100])}${station("Side", ["branch", 100])}${
    station("End", ["main", 3900])
  }`;

/** The same three stations, and North, with the branch crossing the main line on the flat. */
export const crossing = () =>
  `${straight(3000)}${path("branch", [-1500, 0, -1500], [1500, 0, -1500])}${train()}
  ${
    ["main", "branch"].flatMap((rail) =>
      [400, 900, 1380, 1800, 2400].map((at) => `<signal rail="${rail}" at="${at}"/>`)
    ).join("")
  }
  ${station("West", ["main", 100])}${station("Side", ["branch", 100])}
  ${station("End", ["main", 2900])}${station("North", ["branch", 2900])}`;

/** Two tracks at A and two at B, with 1,000 m of single line between. */
export const singleLine = () =>
  `${straight(3000)}${train()}
  <track><parallel name="near" rail="main" from="0" to="1000" offset="4" one-way="backward"><shift at="920" offset="0"/></parallel>
    <parallel name="far" rail="main" from="2000" to="3000" offset="0" one-way="backward"><shift at="2000" offset="4"/></parallel></track>
  <signal rail="main" at="400"/><signal rail="main" at="900"/><signal rail="main" at="2200"/><signal rail="main" at="2600"/>
  <signal rail="far" at="600" direction="backward"/><signal rail="far" at="100" direction="backward"/>
  <signal rail="near" at="800" direction="backward"/><signal rail="near" at="400" direction="backward"/>
  ${station("A", ["main", 100], ["near", 40, "backward"])}
  ${station("B", ["main", 2900], ["far", 900, "backward"])}`;

const STATIONS = ["A", "P", "Q", "R", "S", "B"];
/** From one station to the next takes 73 s, and each has 30 s of dwell. */
export const HOP_S = 110;
export const HEADWAY_S = 240;
const TURN_S = 120;

/**
 * A double track A–P–Q–R–S–B, with a crossover before S. Trains `u0` and on leave A every 4 min, and come
 * back as `d0` and on. `u2` starts from a bay instead, whose signal is at danger for `lateS` after it is due.
 */
export function metro(
  { lateS = 0, count = 6, regulation = "", vehicle = {}, inStation = "" } = {},
) {
  const calls = (stations, fromS) =>
    stations.map((name, index) => {
      const departS = fromS + index * HOP_S;
      const isEnd = index === stations.length - 1;
      return index === 0
        ? name
        : [name, `dwell="${isEnd ? 60 : 30}" arrive="${clock(departS - 30)}"`];
    });
  const services = range(count, (run) => {
    const upS = run * HEADWAY_S;
    const downS = upS + 5 * HOP_S - 30 + TURN_S;
    const up = calls(STATIONS.with(0, run === 2 ? "Bay" : "A"), upS);
    return service(`u${run}`, upS, up, `next="d${run}"`) +
      service(`d${run}`, downS, calls(STATIONS.toReversed(), downS));
  });
  const stations = STATIONS.slice(0, -1).map((name, index) =>
    `<station name="${name}"><stop rail="up" at="${100 + 1000 * index}" side="left"/>
      <stop rail="down" at="${
      40 + 1000 * index
    }" direction="backward" side="left"/>${inStation}</station>`
  );
  const signals = (rail, direction, places) =>
    places.map((at) => `<signal rail="${rail}" at="${at}" direction="${direction}"/>`).join("");
  return `${straight(5200, "up")}${train(vehicle)}
    <track>
      <parallel name="down" rail="up" from="0" to="5000" offset="4" one-way="backward"><shift at="4920" offset="0"/></parallel>
      <parallel name="bay" rail="up" from="0" to="300" offset="-5"><shift at="220" offset="0"/></parallel>
      <crossover rail="down" at="3880" to="up" one-way="backward"/>
    </track>
    ${signals("up", "forward", [...range(10, (at) => 120 + 500 * at), 3850, 4900])}
    ${signals("down", "backward", range(10, (at) => 520 + 500 * at).filter((at) => at < 4900))}
    ${signals("up", "backward", [4030, 5030])}
    <signal rail="bay" at="105" held-until="${clock(2 * HEADWAY_S + lateS)}"/>
    ${stations.join("")}${station("Bay", ["bay", 100])}${
    station("B", ["up", 5100], ["up", 5040, "backward"])
  }
    ${services.join("")}${regulation}`;
}

/** Runs a whole day. Each service has the times, in seconds after 8:00, at which it came to and left its calls. */
export async function dayOf(body, options = {}) {
  const { services, events } = runToEnd(await railwayOf(body), options);
  const named = services.map((result) => [result.name, {
    ...result,
    came: result.stops.map(({ arrivalS }) => arrivalS - 8 * 3600),
    left: result.stops.map(({ departureS }) => departureS - 8 * 3600),
  }]);
  return { events, all: named.map(([, result]) => result), ...Object.fromEntries(named) };
}
