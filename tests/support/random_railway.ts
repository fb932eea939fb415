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

/** A journey to and fro among places in a row. `canGo` says whether a train may go from one to another. */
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
function singleLine(dice, station) {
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
    depot: 'rail="main" direction="backward"',
    // A branch can be reached only from the south.
    journey: () => shuttle(dice, places, (from, to) => !places[Math.min(from, to)].isBranch),
  };
}

/** A circle with few blocks, run one way or both, perhaps with a loop. */
function ring(dice, station) {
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
function doubleTrack(dice, station) {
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
    depot: 'rail="up" direction="backward"',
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
function servicesOf(dice, name, journey, consist = dice.pick("short", "short", "slow", "long")) {
  const services = [];
  const departS = dice.whole(0, 200);
  for (const { stations, isTurn } of journey) {
    const calls = stations.map((station) => ({ station }));
    const last = services.at(-1);
    if (last && isTurn && dice.oneIn(3)) {
      last.calls.at(-1).reverse = true;
      last.calls.push(...calls.slice(1));
      continue;
    }
    services.push({ name: `${name}.${services.length}`, consist, departS, calls });
    if (last) last.next = services.at(-1).name;
  }
  return services;
}

/** A short train runs some way along a service, and joins it. */
function addJoiner(dice, services) {
  const service = dice.pick(...services);
  const call = dice.whole(1, service.calls.length - 1);
  const isCalledOnce =
    service.calls.filter(({ station }) => station === service.calls[call].station)
      .length === 1;
  if (!isCalledOnce || call === service.calls.length - 1 || service.calls[call - 1].reverse) return;
  const calls = service.calls.slice(call - 1, call + 1).map(({ station }) => ({ station }));
  const departS = service.departS + dice.whole(0, 100);
  services.push({ name: `${service.name}j`, consist: "short", departS, join: service.name, calls });
}

/** A car is left at a call, and follows its train to the next. */
function addDetached(dice, services) {
  const { name, calls, departS, next } = dice.pick(...services);
  const call = dice.whole(1, calls.length - 1);
  if (call === calls.length - 1 || calls[call].reverse) return;
  // If its train turned back there, the car might never get in.
  if (calls[call + 1].reverse || (next && call + 2 === calls.length)) return;
  Object.assign(calls[call], { detach: 1, becomes: `${name}d` });
  const own = calls.slice(call, call + 2).map(({ station }) => ({ station }));
  services.push({ name: `${name}d`, departS, calls: own });
}

/** The train stands from the start, in the way, wherever its first call's station is. */
function standFirst(dice, services, stands) {
  const [first] = services;
  const [rail, at, direction = "forward"] = dice.pick(...stands.get(first.calls[0].station));
  const xml =
    `<train name="first" consist="${first.consist}" rail="${rail}" at="${at}" direction="${direction}"/>`;
  Object.assign(first, { consist: undefined, train: "first" });
  return xml;
}

/** The train that is due last stays where it ends, so every other that wants that track must go first. */
function stableLast(services) {
  for (const service of services) service.departS = 201;
  services.at(-1).stable = true;
}

function attributesOf(values) {
  return Object.entries(values).filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${name}="${value}"`).join("");
}

function writeService({ calls, departS, ...rest }) {
  const rows = calls.map((call) => `<call${attributesOf({ ...call, dwell: 3 })}/>`);
  return `<service${attributesOf({ ...rest, depart: clock(departS) })}>${
    rows.join("")
  }</service>\n`;
}

/** Overlaps or moving block, on some signalled railways. */
function resignalled(dice, xml) {
  const extra = dice.pick("none", "none", "none", "none", "overlap", "moving");
  if (extra === "overlap") return xml.replaceAll("<signals ", '<signals overlap="40" ');
  const rail = /<signals rail="(\w+)"/.exec(xml)?.[1];
  return extra === "moving" && rail ? `${xml}<moving-block rail="${rail}"/>` : xml;
}

/** Out and back, again and again, so that the foresight has laps to skip. */
function lapsOf(journey) {
  const [first] = journey;
  if (!first) return [];
  const back = first.isTurn
    ? { ...first, stations: first.stations.toReversed() }
    : { stations: [first.stations.at(-1), first.stations[0]] };
  return back.stations[0] === back.stations.at(-1) ? journey : Array(4).fill([first, back]).flat();
}

/** A long single line with a loop at each station, and more trains shuttling on it than it can keep to time. */
export function crowdedLine(seed) {
  const dice = diceOf(seed);
  const count = dice.whole(5, 12);
  const isKeptLeft = dice.oneIn(2);
  const names = Array.from({ length: count }, (_, index) => `S${index}`);
  const loops = names.map((name, index) => {
    const atM = index * STRETCH_M;
    const stops = [...platform("main", atM + 215, atM + 345), ...platform(name, 85, 215)];
    const isEnd = index === 0 || index === count - 1;
    return loop(name, "main", atM + 130, atM + 430) +
      station(name, ...isKeptLeft && !isEnd ? [stops[0], stops[3]] : stops);
  });
  const consist = dice.pick("short", "long");
  const everyS = dice.whole(60, 300);
  const pattern = (name, next, stations) =>
    `<service name="${name}" consist="${consist}" depart="1:00" next="${next}">
      <headway every="${everyS}" until="${clock(everyS * dice.whole(6, 11))}"/>${
      stations.map((station, index) =>
        `<call station="${station}" dwell="3"${
          index === count - 1 ? ` arrive="${clock(45 * count)}"` : ""
        }/>`
      ).join("")
    }</service>`;
  const signals = signalsOn(["main", ...names], dice.pick(0, 150, 400));
  const timetable = pattern("U", "D", names) + pattern("D", "U", names.toReversed());
  return straight(count * STRETCH_M) + loops.join("") + resignalled(dice, signals) + STOCK +
    timetable;
}

/** Every timetable can be worked in some order. One that `isSmall` has two or three trains, each with one or two trips. */
export function randomRailway(seed, isSmall = false) {
  const dice = diceOf(seed);
  const layout = dice.pick(singleLine, singleLine, ring, doubleTrack);
  const stands = new Map();
  const { xml, journey, depot } = layout(dice, (name, ...stops) => {
    stands.set(name, stops);
    return station(name, ...stops);
  });
  const twist = dice.pick("none", "none", "none", "stand", "stable", "join", "detach", "depot");
  const extras = diceOf(~seed);
  const isLapping = !isSmall && extras.oneIn(12);
  const count = dice.whole(2, isSmall || isLapping || twist === "depot" ? 3 : 5);
  const trains = Array.from(
    { length: count },
    (_, index) =>
      servicesOf(
        dice,
        index,
        isLapping ? lapsOf(journey()) : journey().slice(0, isSmall ? 2 : undefined),
        twist === "depot" ? "short" : undefined,
      ),
  );
  let more = "";
  if (twist === "stand") more = standFirst(dice, trains[0], stands);
  if (twist === "stable") stableLast(trains.at(-1));
  if (twist === "join") addJoiner(dice, trains[0]);
  if (twist === "detach") addDetached(dice, trains[0]);
  if (twist === "depot" && depot) more = `<depot name="Yard" ${depot} roads="${count}"/>`;
  return {
    kind: `${layout.name} ${twist}`,
    xml: `${resignalled(extras, xml)}\n${STOCK}\n${more}\n${
      trains.flat().map(writeService).join("")
    }`,
  };
}
