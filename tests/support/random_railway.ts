/** A railway and a crowded timetable for each seed: single lines, rings, and double track with a flat junction. */
import { alignment, station, straight } from "./xml.ts";

/** Mulberry32. */
function diceOf(seed) {
  let state = seed;
  const whole = (min, max) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return min + ((mixed ^ (mixed >>> 14)) >>> 0) % (max - min + 1);
  };
  return {
    whole,
    pick: (...choices) => choices[whole(0, choices.length - 1)],
    oneIn: (count) => whole(1, count) === 1,
  };
}

const CAR_M = 20;
const CARS = { short: 2, slow: 2, long: 6 };
const STOCK = `<vehicle name="car" length="${CAR_M}" mass="30 t" max-speed="72">
    <bogie offset="7"/><bogie offset="-7"/>
    <traction><effort speed="0" force="45 kN"/></traction><brake service="1.4" emergency="1.5"/>
  </vehicle><vehicle name="slow" use="car" max-speed="40"/>` +
  Object.entries(CARS).map(([name, count]) =>
    `<consist name="${name}"><car use="${
      name === "slow" ? name : "car"
    }" count="${count}"/></consist>`
  ).join("");

const loop = (name, rail, fromM, toM, offsetM = 5) =>
  `<track><parallel name="${name}" rail="${rail}" from="${fromM}" to="${toM}" offset="0">
    <shift at="${fromM}" offset="${offsetM}" length="50"/><shift at="${
    toM - 50
  }" offset="0" length="50"/></parallel></track>`;

const turnout = (name, rail, atM, offsetM, lengthM, direction = "forward") =>
  `<track><turnout name="${name}" rail="${rail}" at="${atM}" offset="${offsetM}" length="${lengthM}" radius="100" direction="${direction}"/></track>`;

function signalsOn(rails, everyM, directions = ["forward", "backward"]) {
  return everyM === 0
    ? ""
    : rails.flatMap((rail) =>
      directions.map((direction) =>
        `<signals rail="${rail}" every="${everyM}" direction="${direction}"/>`
      )
    ).join("");
}

/** Both ways, for a platform between two places on a rail. */
const platform = (rail, fromM, toM) => [[rail, toM], [rail, fromM, "backward"]];

/** A journey to and fro among places in a row. `canTurn` says whether a train may go from one to another. */
function shuttle(dice, places, canGo) {
  const legs = [];
  let from = dice.whole(0, places.length - 1);
  for (let count = dice.pick(1, 1, 2, 2, 3, 4); count > 0; count--) {
    const ways = [...places.keys()].filter((to) =>
      to !== from && canGo(from, to) && Math.sign(to - from) !== legs.at(-1)?.way
    );
    if (ways.length === 0) break;
    const to = dice.pick(...ways);
    const way = Math.sign(to - from);
    const between = places.filter(({ isBranch }, index) =>
      (index - from) * way > 0 && (to - index) * way > 0 && !isBranch && dice.oneIn(2)
    );
    legs.push({
      way,
      stations: [places[from], ...way > 0 ? between : between.reverse(), places[to]].map((
        { name },
      ) => name),
    });
    from = to;
  }
  return legs.map(({ stations }) => ({ stations, isTurn: true }));
}

const STRETCH_M = 560;

/** Halts, loops, loops too short for a long train, branches, and termini with two platforms. */
function singleLine(dice) {
  const count = dice.whole(2, 5);
  const rails = ["main"];
  const places = [];
  const parts = Array.from({ length: count }, (_, index) => {
    const atM = index * STRETCH_M;
    const name = `S${index}`;
    const rail = `r${index}`;
    const isEnd = index === 0 || index === count - 1;
    const kind = dice.pick("halt", "loop", "loop", "short", isEnd ? "terminus" : "branch");
    const onMain = platform("main", atM + 215, atM + 345);
    places.push({ name, isBranch: kind === "branch" });
    if (kind === "halt") return station(name, ...onMain);
    rails.push(rail);
    if (kind === "branch") {
      return turnout(rail, "main", atM + 100, -6, 230) + station(name, ...platform(rail, 110, 240));
    }
    if (kind === "terminus") {
      const side = index === 0 ? [atM + 460, 6, 230, "backward"] : [atM + 100, -6, 230];
      return turnout(rail, "main", ...side) + station(name, ...onMain, ...platform(rail, 110, 240));
    }
    return kind === "loop"
      ? loop(rail, "main", atM + 130, atM + 430) +
        station(name, ...onMain, ...platform(rail, 85, 215))
      : loop(rail, "main", atM + 180, atM + 380) +
        station(name, ...platform("main", atM + 250, atM + 310), ...platform(rail, 70, 130));
  });
  return {
    xml: straight(count * STRETCH_M) + parts.join("") + signalsOn(rails, dice.pick(0, 150, 400)),
    // A branch can be reached only from the south.
    journey: () => shuttle(dice, places, (from, to) => !places[Math.min(from, to)].isBranch),
  };
}

/** A circle with few blocks, run one way or both, perhaps with a loop. */
function ring(dice) {
  const count = dice.whole(2, 4);
  const lengthM = count * STRETCH_M;
  const isTwoWay = dice.oneIn(3);
  const rails = ["main"];
  const parts = Array.from({ length: count }, (_, index) => {
    const atM = index * STRETCH_M;
    const stops = platform("main", atM + 215, atM + 345);
    let xml = "";
    if (dice.oneIn(isTwoWay ? 2 : 5)) {
      rails.push(`r${index}`);
      xml = loop(`r${index}`, "main", atM + 130, atM + 430);
      stops.push(...platform(`r${index}`, 87, 217));
    }
    return xml + station(`S${index}`, ...stops.filter(([, , way]) => isTwoWay || !way));
  });
  const circle = `<curve radius="${lengthM / (2 * Math.PI)}" turn="left" length="${lengthM}"/>`;
  const directions = isTwoWay ? undefined : ["forward"];
  return {
    xml: alignment(circle) + parts.join("") + signalsOn(rails, dice.pick(0, 250, 600), directions),
    journey() {
      const way = isTwoWay && dice.oneIn(2) ? count - 1 : 1;
      let at = dice.whole(0, count - 1);
      return Array.from({ length: dice.whole(1, 3) }, () => ({
        stations: [
          `S${at}`,
          ...Array.from({ length: dice.whole(1, count) }, () => `S${at = (at + way) % count}`),
        ],
      }));
    },
  };
}

/** Up and down lines between two termini, and a branch that leaves one and crosses the other on the level. */
function doubleTrack(dice) {
  const everyM = dice.pick(0, 200, 400);
  const hasTwoPlatforms = dice.oneIn(2);
  const junctionM = dice.pick(880, 1000);
  const xml = straight(1900, "up") +
    `<track><parallel name="down" rail="up" from="330" to="1560" offset="0" one-way="backward">
      <shift at="330" offset="-4.5" length="50"/><shift at="1510" offset="0" length="50"/></parallel>
      <crossover rail="up" at="${
      junctionM - 60
    }" direction="backward" to="down" radius="100"/></track>` +
    turnout("branch", "up", junctionM, -16, 300) +
    (hasTwoPlatforms ? turnout("bay", "up", 1600, 6, 230) : "") +
    station("A", ...platform("up", 100, 230)) +
    station("M", ["up", 650], ["down", 190, "backward"]) +
    station(
      "B",
      ...platform("up", 1720, 1850),
      ...hasTwoPlatforms ? platform("bay", 110, 240) : [],
    ) +
    station("C", ...platform("branch", 220, 350)) +
    signalsOn(["up", "branch", ...hasTwoPlatforms ? ["bay"] : []], everyM) +
    signalsOn(["down"], everyM, ["backward"]);
  return {
    xml,
    journey() {
      let at = dice.pick("A", "B", "C");
      return Array.from({ length: dice.whole(1, 4) }, () => ({
        stations: [at, "M", at = at === "A" ? dice.pick("B", "C") : "A"],
        isTurn: true,
      }));
    },
  };
}

function clock(timeS) {
  const two = (part) => String(part).padStart(2, "0");
  return `1:${two(Math.floor(timeS / 60))}:${two(timeS % 60)}`;
}

/** One train's services. Each part of its journey is the next service, or else comes after a reversal. */
function servicesOf(dice, name, journey) {
  const consist = dice.pick("short", "short", "slow", "long");
  const services = [];
  for (const { stations, isTurn } of journey) {
    const calls = stations.map((station) => ({ station, more: "" }));
    const last = services.at(-1)?.calls;
    if (last && isTurn && dice.oneIn(3)) {
      last.at(-1).more = 'reverse="true"';
      last.push(...calls.slice(1));
    } else services.push({ name: `${name}.${services.length}`, calls });
  }
  const departS = dice.whole(0, 200);
  return services.map((service, index) => ({
    ...service,
    consist,
    departS,
    more: index + 1 < services.length ? `next="${services[index + 1].name}"` : "",
  }));
}

function writeService({ name, consist, departS, more, calls }) {
  const rows = calls.map(({ station, more }) => `<call station="${station}" dwell="3" ${more}/>`);
  return `<service name="${name}" ${consist ? `consist="${consist}"` : ""} depart="${
    clock(departS)
  }" ${more}>${rows.join("")}</service>\n`;
}

export function randomRailway(seed) {
  const dice = diceOf(seed);
  const layout = dice.pick(singleLine, singleLine, ring, doubleTrack);
  const { xml, journey } = layout(dice);
  const services = Array.from(
    { length: dice.whole(2, 6) },
    (_, index) => servicesOf(dice, index, journey()),
  ).flat();
  return { kind: layout.name, xml: `${xml}\n${STOCK}\n${services.map(writeService).join("")}` };
}
