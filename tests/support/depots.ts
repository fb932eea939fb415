/** Small lines for depots to serve. */
import { timeOfDay } from "../../packs/mod.ts";
import { listDiagrams } from "../../sim/mod.ts";
import { station, straight, train } from "./xml.ts";

/** The signalled double track A–M–B of `shuttles`, with no services. It is single at each end. */
export function doubleLine(options) {
  return `${straight(2000, "west")}${train(options)}
    <track><parallel name="east" rail="west" from="150" to="1850" offset="0" one-way="backward">
      <shift at="150" offset="4"/><shift at="1770" offset="0"/></parallel></track>
    <signals rail="west"/><signals rail="east" direction="backward"/>
    <signal rail="west" at="1862" direction="backward"/>
    ${station("A", ["west", 100], ["west", 40, "backward"])}
    ${station("M", ["west", 1000], ["east", 800, "backward"])}
    ${station("B", ["west", 1930], ["west", 1870, "backward"])}`;
}

/** Through stations of one letter each. A lower-case letter is a station at which it reverses. */
export function run(name, stations, depart, more = "", inside = "") {
  const calls = Array.from(
    stations,
    (letter) =>
      `<call station="${letter.toUpperCase()}" reverse="${letter !== letter.toUpperCase()}"/>`,
  );
  const consist = /consist=|train=/.test(more) ? "" : 'consist="train"';
  return `<service name="${name}" ${consist} depart="${depart}" ${more}>${inside}${
    calls.join("")
  }</service>`;
}

export function every(headwayS, until) {
  return `<headway every="${headwayS}" until="${until}"/>`;
}

/** For an hour on `doubleLine`, which takes under 3 minutes: each leaves one end `halfS` after one has left the other. */
export function bothWays(headwayS, halfS) {
  return run("up", "AMB", "8:00", "", every(headwayS, "9:00")) +
    run(
      "down",
      "BMA",
      timeOfDay(8 * 3600 + halfS),
      "",
      every(headwayS, timeOfDay(9 * 3600 + halfS)),
    );
}

/** The names of the services of each train that has any. */
export function daysOf(world) {
  return listDiagrams(world).map(({ services }) => services.map(({ name }) => name))
    .filter((names) => names.length > 0);
}
