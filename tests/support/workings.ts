/** Small timetables whose trains outlive their services, each with where its trains must end. */
import { station, straight, train } from "./xml.ts";

/** A call is a station's name, and then any attributes: `B detach="2"`. */
export function working(name, attributes, ...calls) {
  const rows = calls.map((call) => call.replace(/^(\S+)(.*)$/s, '<call station="$1"$2/>'));
  const cars = /\b(consist|train)=|^-/.test(attributes) ? "" : 'consist="train"';
  const depart = attributes.includes("depart=") ? "" : 'depart="0:00"';
  const [tag, headway = ""] = attributes.replace(/^-/, "").split("|");
  return `\n<service name="${name}" ${cars} ${depart} ${tag}>${headway}${rows.join("")}</service>`;
}

export const standing = (name, rail, at, more = "") =>
  `\n<train name="${name}" consist="train" rail="${rail}" at="${at}" ${more}/>`;

/** `train` is three cars of 20 m, `long` five, and `short` two of 10 m. */
export const stock = (options) =>
  `${train(options)}<consist name="long"><car use="car" count="5"/></consist>
  <vehicle name="small" use="car" length="10"><bogie offset="3"/><bogie offset="-3"/></vehicle>
  <consist name="short"><car use="small" count="2"/></consist>`;

/** One track, with stops one way at A, B, D and C. */
export const LINE = straight(2000) + station("A", ["main", 200]) + station("B", ["main", 1000]) +
  station("D", ["main", 1500]) + station("C", ["main", 1900]);

/**
 * The same with stops both ways; a branch from E that joins at 700; and a siding that leaves at 1200,
 * facing C.
 */
export const NETWORK = `${straight(2000)}<track>
    <turnout name="branch" rail="main" at="700" direction="backward" offset="8" length="600"/>
    <turnout name="siding" rail="main" at="1200" offset="8" length="250"/></track>
  ${station("A", ["main", 200], ["main", 40, "backward"])}
  ${station("B", ["main", 1000], ["main", 860, "backward"])}
  ${station("D", ["main", 1600], ["main", 1500, "backward"])}
  ${station("C", ["main", 1950], ["main", 1830, "backward"])}
  ${station("E", ["branch", 400, "backward"], ["branch", 560])}
  ${station("S", ["siding", 240])}`;

const signals = (rail, direction, ...places) =>
  places.map((at) => `<signal rail="${rail}" at="${at}" direction="${direction}"/>`).join("");

export const SIGNALS = new Map([
  [LINE, signals("main", "forward", 210, 600, 800, 1100, 1510)],
  [
    NETWORK,
    signals("main", "forward", 210, 600, 1100, 1650) +
    signals("main", "backward", 1780, 1300, 780, 300) +
    signals("branch", "backward", 380, 100) + signals("branch", "forward", 300) +
    signals("siding", "backward", 90),
  ],
]);

const STABLE = 'stable="true"';

/** Each is a sentence, a line, a timetable, and the cars, rail and front of each train at the end. */
export const WORKINGS = [
  ["a train draws up to its first call", LINE, [
    standing("t", "main", 70),
    working("1", `train="t" depart="0:05" ${STABLE}`, "A", "B"),
  ], ["3 main 1000"]],
  ["a train beyond its first call runs back through the platform", LINE, [
    standing("t", "main", 600),
    working("1", `train="t" depart="0:05" ${STABLE}`, "A", "B"),
  ], ["3 main 1000"]],
  ["a train that faces the wrong way changes ends", LINE, [
    standing("t", "main", 140, 'direction="backward"'),
    working("1", `train="t" ${STABLE}`, "A", "B"),
  ], ["3 main 1000"]],
  ["a train draws out of a siding, and sets back to its first call", NETWORK, [
    standing("t", "siding", 240),
    working("1", `train="t" depart="0:10" ${STABLE}`, "D", "C"),
  ], ["3 main 1950"]],
  ["three services take one train in turn", LINE, [
    standing("t", "main", 200),
    working("3", `train="t" depart="2:00" ${STABLE}`, "A", "D"),
    working("1", `train="t" ${STABLE}`, "A", "B"),
    working("2", `train="t" depart="1:00" ${STABLE}`, "B", "C"),
  ], ["3 main 1500"]],
  ["each run of a repeated service takes the same train", NETWORK, [
    standing("t", "main", 200),
    working(
      "R",
      `train="t" ${STABLE}|<headway every="10 min" until="0:20"/>`,
      "A",
      'B reverse="true"',
      "A",
    ),
  ], ["3 main 40"]],
  ["a standing train keeps its cars through `next`, and runs empty between stations", NETWORK, [
    standing("t", "main", 200),
    working("1", 'train="t" next="2"', "A", "B"),
    working("2", 'consist="long" depart="0:03" next="3"', "B", "A"),
    working("3", `-depart="0:15" ${STABLE}`, "E", "B", "S"),
  ], ["3 siding 240"]],
  ["a service waits behind a standing train until that is taken", LINE, [
    standing("t", "main", 1000),
    working("1", STABLE, "A", "D"),
    working("2", `train="t" depart="0:20" ${STABLE}`, "B", "C"),
  ], ["3 main 1500", "3 main 1900"]],
  ["the rear portion waits for the front one to appear", LINE, [
    working("1", 'join="2"', "A", "B"),
    working("2", `appear="0:08" depart="0:10" ${STABLE}`, "B", "C"),
  ], ["6 main 1900"]],
  ["the front portion waits long for the rear one", LINE, [
    working("1", 'join="2" depart="0:20"', "A", "B"),
    working("2", STABLE, "B", "C"),
  ], ["6 main 1900"]],
  ["a service is joined at a middle call", LINE, [
    working("1", 'join="2" depart="0:02"', "A", "B"),
    working("2", STABLE, "A", "B", "C"),
  ], ["6 main 1900"]],
  ["a portion that is ahead on the only track is coupled to from behind", LINE, [
    working("1", 'join="2"', "A", "B"),
    working("2", `depart="0:04" ${STABLE}`, "A", "B", "C"),
  ], ["6 main 1900"]],
  ["an early portion waits on its branch for the other to pass", NETWORK, [
    working("1", 'join="2" consist="short"', "E", "B"),
    working("2", `depart="0:06" ${STABLE}`, "A", "B", "C"),
  ], ["5 main 1950"]],
  ["two portions meet head to head", NETWORK, [
    working("1", 'join="2"', "C", "B"),
    working("2", `appear="0:00" depart="0:05" ${STABLE}`, "B", "D"),
  ], ["6 main 1600"]],
  ["a portion that comes head to head first lets the other appear", NETWORK, [
    working("1", 'join="2"', "C", "B"),
    working("2", `depart="0:06" ${STABLE}`, "B", "D"),
  ], ["6 main 1600"]],
  ["two portions meet head to head on a single line, and go back", NETWORK, [
    working("1", 'join="2"', "C", "B"),
    working("2", `depart="0:01" ${STABLE}`, "A", 'B reverse="true"', "E"),
  ], ["6 branch 560"]],
  ["two portions meet head to head on a single line, and go on", NETWORK, [
    working("1", 'join="2"', "C", "B"),
    working("2", `depart="0:01" ${STABLE}`, "A", "B", "C"),
  ], ["6 main 1950"]],
  ["a portion that starts just behind the other draws up to it", LINE, [
    station("N", ["main", 270]),
    working("1", 'join="2"', "A", "N"),
    working("2", STABLE, "N", "C"),
  ], ["6 main 1900"]],
  ["two portions meet head to head where the line ends", LINE, [
    station("W", ["main", 1850, "backward"]),
    station("N", ["main", 100]),
    working("1", 'join="2" depart="0:01"', "W", "N"),
    working("2", STABLE, "N", "C"),
  ], ["6 main 1900"]],
  ["three portions come from both ways", NETWORK, [
    working("1", 'join="3"', "C", "B"),
    working("2", 'join="3" consist="short"', "E", "B"),
    working("3", `depart="0:03" ${STABLE}`, "A", 'B reverse="true"', "A"),
  ], ["8 main 40"]],
  ["three portions come in the wrong order", LINE, [
    working("1", 'join="3"', "A", "B"),
    working("2", 'join="3" depart="0:02" consist="short"', "A", "B"),
    working("3", `depart="0:05" ${STABLE}`, "A", "B", "C"),
  ], ["8 main 1900"]],
  ["three portions join", NETWORK, [
    working("1", 'join="3"', "A", "B"),
    working("2", 'join="1" consist="short"', "E", "B"),
    working("3", `appear="0:00" depart="0:02" ${STABLE}`, "B", "C"),
  ], ["8 main 1950"]],
  ["a joined train reverses with all its length, and goes on as its next service", NETWORK, [
    working("1", 'join="2"', "A", "B"),
    working("2", 'appear="0:00" depart="0:02" next="3"', "B", 'C reverse="true"', "D"),
    working("3", `depart="0:10" ${STABLE}`, "D", "A"),
  ], ["6 main 40"]],
  ["a train that has turned at a terminus is joined there", NETWORK, [
    working("0", 'next="2"', "B", "C"),
    working("1", 'join="2" depart="0:01"', "A", "C"),
    working("2", `depart="0:04" ${STABLE}`, "C", "A"),
  ], ["6 main 40"]],
  ["a standing train is joined where it stands", LINE, [
    standing("t", "main", 1000),
    working("1", 'join="2"', "A", "B"),
    working("2", `train="t" depart="0:06" ${STABLE}`, "B", "C"),
  ], ["6 main 1900"]],
  ["a service is joined where it ends", LINE, [
    working("1", 'join="2" depart="0:02"', "A", "C"),
    working("2", STABLE, "B", "C"),
  ], ["6 main 1900"]],
  ["the rear portion follows the front one", LINE, [
    working("1", `consist="long" ${STABLE}`, "A", 'B detach="2" becomes="2"', "C"),
    working("2", `-depart="0:01" ${STABLE}`, "B", "D"),
  ], ["2 main 1500", "3 main 1900"]],
  ["the rear portion goes back the way it came", NETWORK, [
    working("1", `consist="long" ${STABLE}`, "A", 'B detach="2" becomes="2" depart="0:06"', "C"),
    working("2", `-depart="0:03" ${STABLE}`, "B", "E"),
  ], ["2 branch 560", "3 main 1950"]],
  ["a train divides at its first call and at its last", LINE, [
    working(
      "1",
      `consist="long" ${STABLE}`,
      'B detach="1" becomes="2"',
      'C detach="1" becomes="3"',
    ),
    working("2", `-depart="0:02" ${STABLE}`, "B", "D"),
    working("3", `-depart="0:10" ${STABLE}`, "C", "F"),
    station("F", ["main", 1700, "backward"]),
  ], ["1 main 1500", "1 main 1700", "3 main 1900"]],
  ["a train that reverses leaves its cars behind it", NETWORK, [
    working("1", `consist="long" ${STABLE}`, "B", 'C reverse="true" detach="2" becomes="2"', "A"),
    working("2", `-depart="0:08" ${STABLE}`, "C", "E"),
  ], ["2 branch 560", "3 main 40"]],
  ["cars that are to go first are left at the open end", NETWORK, [
    working(
      "1",
      `consist="long" ${STABLE}`,
      "B",
      'C reverse="true" depart="0:08" detach="2" becomes="2"',
      "A",
    ),
    working("2", `-depart="0:04" ${STABLE}`, "C", "E"),
  ], ["2 branch 560", "3 main 40"]],
  ["cars that were detached join another train", LINE, [
    working("1", 'consist="long"', "A", 'B detach="2" becomes="2"', "D"),
    working("2", '-depart="0:02" join="3"', "B", "C"),
    working("3", STABLE, "D", "C"),
  ], ["5 main 1900"]],
  ["two portions part, and join again", LINE, [
    working("1", `consist="long" ${STABLE}`, "A", 'B detach="2" becomes="2"', "D", "C"),
    working("2", '-depart="0:03" join="1"', "B", "D"),
  ], ["5 main 1900"]],
  ["standing trains keep their names through joining, turning and dividing", NETWORK, [
    standing("t", "main", 1000),
    standing("u", "branch", 400, 'direction="backward"').replace('"train"', '"short"'),
    working("1", 'train="u" join="2"', "E", "B"),
    working("2", 'train="t" next="3"', "B", "C"),
    working("3", `-depart="0:08" ${STABLE}`, "C", 'B detach="3" becomes="4"', "E"),
    working("4", `-depart="0:14" ${STABLE}`, "B", "A"),
    working("5", `train="u" depart="0:30" ${STABLE}`, "E", "S"),
  ], ["2 siding 240", "3 main 40"]],
  ["repeated services join and divide run by run", NETWORK, [
    working("J", 'join="K"|<headway every="15 min" until="0:30"/>', "E", "B"),
    working(
      "K",
      '|<headway every="15 min" until="0:30"/>',
      "A",
      "B",
      'D detach="3" becomes="L"',
      "C",
    ),
    working("L", '-depart="0:07"|<headway every="15 min" until="0:37"/>', "D", "C"),
  ], []],
];

/** As `WORKINGS` gives them. */
export function trainsOf({ trains }) {
  return trains.map(({ cars, rail, atM }) => `${cars} ${rail} ${Math.round(atM / 2) * 2}`).sort();
}
