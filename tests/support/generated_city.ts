/** A city the size of New York: 407 stations, 880 km of track and 8,000 runs, which go on all night. */
import { timeOfDay } from "../../packs/mod.ts";
import { mapOf } from "./packs.ts";
import { train } from "./xml.ts";

const TRUNKS = 11;
const STATIONS = 37;
const BETWEEN_M = 1100;
const LENGTH_M = (STATIONS - 1) * BETWEEN_M + 200;
const APART_M = 1500;
const HEADWAY_S = 240;
const RUNNING_S = 85;
const DWELL_S = 25;
/** A train leaves an end this long after it came. */
const TURNING_S = 100;
const HALLS = ["girder-hall", "coffer-hall", "lantern-hall"];

const numbered = (count, make) => Array.from({ length: count }, (_, number) => make(number));
const stationName = (trunk, station) => `Street ${station + 1}, ${trunk + 1} Avenue`;

/** Double track that winds a little, with a crossover between stations and a link to the next trunk. */
function trackOf(trunk) {
  const up = `up ${trunk}`;
  const down = `down ${trunk}`;
  const bend = (turn) => `<curve radius="900" turn="${turn}" length="150"/>`;
  const stretch = `<straight length="500"/>${
    ["left", "right", "right", "left"].map(bend).join("")
  }`;
  const crossovers = numbered(STATIONS - 1, (station) => station * BETWEEN_M + 330).flatMap((
    atM,
  ) => [
    `<crossover rail="${up}" at="${atM}" to="${down}" radius="190" one-way="forward"/>`,
    `<crossover rail="${down}" at="${atM + 80}" to="${up}" radius="190" one-way="forward"/>`,
  ]).slice(2);
  const link = trunk === 0 ? "" : `<path>
    <point x="${trunk * APART_M - 4.2}" y="-14" z="0"/><point x="${
    trunk * APART_M - 4.2
  }" y="-14" z="10"/><point x="${trunk * APART_M - 4.2}" y="-14" z="50"/>
    <point x="${(trunk - 0.5) * APART_M}" y="-14" z="600"/>
    <point x="${(trunk - 1) * APART_M}" y="-14" z="50"/><point x="${
    (trunk - 1) * APART_M
  }" y="-14" z="10"/><point x="${(trunk - 1) * APART_M}" y="-14" z="0"/>
  </path>`;
  return `<track bed="slab">
    <alignment name="${up}"><start x="${trunk * APART_M}" y="-14"/>
      ${stretch.repeat(STATIONS - 1)}<straight length="200"/></alignment>
    <parallel name="${down}" rail="${up}" offset="-4.2"/>
    <crossover rail="${down}" at="174" to="${up}" radius="190" one-way="forward"/>
    <crossover rail="${up}" at="${
    LENGTH_M - 173
  }" direction="backward" to="${down}" radius="190" one-way="forward"/>
    ${crossovers.join("\n")}${link}
  </track>
  <signals rail="${up}" side="right"/><signals rail="${down}" direction="backward" side="right"/>
  <signal rail="${up}" at="${
    LENGTH_M - 158
  }" direction="backward"/><signal rail="${down}" at="159"/>
  <limit rail="${up}" speed="80"/><limit rail="${down}" speed="80"/>`;
}

function sceneryOf(trunk) {
  const halls = numbered(
    STATIONS,
    (station) =>
      `<scenery use="metro-kit:${HALLS[station % HALLS.length]}" station="${
        stationName(trunk, station)
      }"/>`,
  );
  return `<scenery use="metro-kit:double-box" rail="up ${trunk}" fill="true"/>
    <scenery use="metro-kit:conductor-rail" rail="up ${trunk}"/>
    <scenery use="metro-kit:conductor-rail" rail="down ${trunk}" mirror="true"/>
    ${halls.join("\n")}`;
}

function stationOf(trunk, station) {
  const name = stationName(trunk, station);
  const stop = (rail, direction) =>
    `<stop name="${rail} ${direction}" rail="${rail} ${trunk}" direction="${direction}" length="102"
      at="${station * BETWEEN_M + (direction === "forward" ? 151 : 49)}"
      side="${(rail === "up") === (direction === "forward") ? "right" : "left"}"/>`;
  const turned = { 0: stop("down", "forward"), [STATIONS - 1]: stop("up", "backward") };
  return `<station name="${name}">
      ${stop("up", "forward")}${stop("down", "backward")}${
    turned[station] ?? ""
  }<passengers rate="130"/>
    </station>`;
}

/** Two lines share each trunk by turns. A train works ten runs, and then another takes its place. */
function servicesOf(trunk, hours) {
  const count = hours * 3600 / HEADWAY_S;
  const tripS = (STATIONS - 1) * (RUNNING_S + DWELL_S) - DWELL_S;
  const later = Math.ceil((tripS + TURNING_S) / HEADWAY_S);
  const times = ` +${RUNNING_S}/+${DWELL_S}`.repeat(STATIONS - 2) + ` +${RUNNING_S}`;
  return [0, 1].flatMap((half) => {
    const line = `${2 * trunk + half + 1}`;
    const services = ["up", "down"].map((way) => {
      const order = numbered(
        STATIONS,
        (station) => way === "up" ? station : STATIONS - 1 - station,
      );
      const [other, first, last] = way === "up"
        ? ["down", "down forward", "up forward"]
        : ["up", "up backward", "down backward"];
      const calls = order.map((station, call) => {
        const stop = { 0: first, [STATIONS - 1]: last }[call];
        return `<call station="${stationName(trunk, station)}"${stop ? ` stop="${stop}"` : ""}/>`;
      });
      const runs = numbered(count / 2, (number) => 2 * number + half).map((slot) => {
        const goesOn = slot + later < count && Math.floor(slot / later) % 10 < 9;
        return `<run name="${trunk} ${way} ${slot}" times="${
          timeOfDay(slot * HEADWAY_S + 30 + trunk)
        }${times}"${goesOn ? ` next="${trunk} ${other} ${slot + later}"` : ""}/>`;
      });
      return `<service name="${line} ${way}" line="${line}" consist="train">
        ${calls.join("")}\n${runs.join("\n")}</service>`;
    });
    return [
      `<line name="${line}" title="${trunk + 1} Avenue" colour="#${
        (0x3a5 + trunk * 0x117).toString(16)
      }"/>`,
      ...services,
    ];
  }).join("\n");
}

function byTrunk(trunks, make) {
  return mapOf(numbered(trunks, make).join("\n"));
}

/** Some of its trunks, for some hours from midnight, with no scenery and a plain train. Its runs are named as `0 up 120`, which leaves at 8:00. */
export function bareCity(trunks, hours) {
  return {
    "train.xml": mapOf(train({ cars: 5, top: 80, vehicle: 'payload="12 t"', inside: "<doors/>" })),
    "track.xml": byTrunk(trunks, trackOf),
    "stations.xml": byTrunk(
      trunks,
      (trunk) => numbered(STATIONS, (each) => stationOf(trunk, each)).join("\n"),
    ),
    "timetable.xml": byTrunk(trunks, (trunk) => servicesOf(trunk, hours)),
  };
}

/** The files of the whole city's pack. */
export function generatedCity() {
  return {
    ...bareCity(TRUNKS, 24),
    "pack.xml": `<file type="pack" id="generated-city" version="1.0.0">
      <requires id="metro-kit"/><requires id="metro-stock"/></file>`,
    "train.xml": mapOf('<consist name="train" use="metro-stock:five-car"/>'),
    "scenery.xml": byTrunk(TRUNKS, sceneryOf),
    "land.xml": mapOf(`<terrain level="0" relief="0.5"><material use="metro-kit:grass"/></terrain>
      <speed-boards><model use="metro-kit:limit-board"/></speed-boards>`),
  };
}
