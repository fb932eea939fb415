/** What OpenStreetMap's tags mean for a railway. */
import type { CurrentCollection, Mode, TrackPoint } from "../../network/survey/survey.ts";
import type { Tags } from "../read/extract.ts";

export type Traits = Omit<TrackPoint, "x" | "z">;

const MODES = new Map<string, Mode>([
  ["subway", "metro"],
  ["light_rail", "light-rail"],
  ["tram", "tram"],
  ["monorail", "monorail"],
  ["funicular", "funicular"],
  ["train", "rail"],
  ["rail", "rail"],
  ["railway", "rail"],
  ["narrow_gauge", "rail"],
]);

const NOT_OPEN = ["proposed", "construction", "planned", "disused", "abandoned", "razed"];
const KMH_PER_MPH = 1.609344;
/** A tram that may run faster than this has a way of its own. */
const FASTEST_IN_STREET_KMH = 60;
const GAUGES_M = { standard: 1.435, narrow: 1, least: 0.3, most: 2.2 };

const COLLECTIONS = new Map<string, CurrentCollection>([
  ["rail", "rail"],
  ["4th_rail", "rail"],
  ["contact_line", "wire"],
  ["no", "none"],
]);

/** The colour words of CSS that lines go by. */
const COLOURS = new Map(Object.entries({
  black: "#222222",
  white: "#eeeeee",
  grey: "#808080",
  gray: "#808080",
  silver: "#c0c0c0",
  red: "#e01818",
  darkred: "#8b0000",
  maroon: "#800000",
  brown: "#964b00",
  orange: "#ffa500",
  gold: "#ffd700",
  yellow: "#ffdd00",
  olive: "#808000",
  lime: "#44dd22",
  lightgreen: "#90ee90",
  green: "#008000",
  darkgreen: "#006400",
  teal: "#008080",
  turquoise: "#40e0d0",
  cyan: "#00cfe0",
  aqua: "#00cfe0",
  lightblue: "#add8e6",
  skyblue: "#87ceeb",
  blue: "#1040d0",
  darkblue: "#00008b",
  navy: "#000080",
  purple: "#800080",
  violet: "#ee82ee",
  magenta: "#e010c0",
  fuchsia: "#e010c0",
  pink: "#ffc0cb",
}));

export function modeOf(value: string | undefined): Mode | undefined {
  return MODES.get(value ?? "");
}

/** Every mode that a station says it serves. */
export function modesServed(tags: Tags): Mode[] {
  const named = [...MODES.keys()].filter((key) => tags[key] === "yes");
  const said = [
    ...tags.station?.split(";") ?? [],
    ...named,
    tags.railway === "tram_stop" ? "tram" : "",
  ];
  return said.flatMap((value) => modeOf(value.trim()) ?? []);
}

export function isOpen(tags: Tags): boolean {
  return !NOT_OPEN.some((state) =>
    [tags.railway, tags.station, tags.state].includes(state) ||
    ["yes", "station", "halt", "stop"].includes(tags[state] ?? "") ||
    (tags[`${state}:railway`] !== undefined && tags.railway === undefined)
  );
}

export function isStation(tags: Tags): boolean {
  return ["station", "halt", "tram_stop", "stop"].includes(tags.railway ?? "") ||
    (["station", "stop_position"].includes(tags.public_transport ?? "") &&
      (modesServed(tags).length > 0 || (tags.bus === undefined && tags.amenity === undefined)));
}

export function isPlatform(tags: Tags): boolean {
  return ["platform", "platform_edge"].includes(tags.railway ?? "") ||
    tags.public_transport === "platform";
}

/** The mode of a way that is track, and open. */
export function trackModeOf(tags: Tags): Mode | undefined {
  return isOpen(tags) && tags.area !== "yes" ? modeOf(tags.railway) : undefined;
}

/** Track that trains run on in service: no yard, siding or test track. */
export function isRunningLine(tags: Tags): boolean {
  return trackModeOf(tags) !== undefined && tags.service === undefined && tags.usage !== "test";
}

/** Whether vehicles of the one mode are found on track of the other. */
export function areKin(mode: Mode, other: Mode): boolean {
  const isLone = (one: Mode): boolean => one === "monorail" || one === "funicular";
  return mode === other ||
    ([mode, other].includes("light-rail") && !isLone(mode) && !isLone(other));
}

export function colourOf(tags: Tags): string | undefined {
  const text = (tags.colour ?? tags.color ?? "").trim().toLowerCase();
  const hex = /^#?([\da-f]{6}|[\da-f]{3})$/.exec(text)?.[1];
  return hex ? `#${hex.length === 3 ? hex.replace(/./g, "$&$&") : hex}` : COLOURS.get(text);
}

/** The lowest of the speeds that are given. */
function speedKmhOf(tags: Tags): number | undefined {
  const text = tags.maxspeed ?? tags["maxspeed:forward"] ?? tags["maxspeed:backward"] ?? "";
  const speeds = text.split(";").map((part) => Number.parseFloat(part)).filter((speed) =>
    speed > 0
  );
  return speeds.length > 0
    ? Math.min(...speeds) * (/mph/i.test(text) ? KMH_PER_MPH : 1)
    : undefined;
}

/** Whether it lies in a road, if its tags say. */
export function saidInStreet(tags: Tags): boolean | undefined {
  if (tags.highway !== undefined) return true;
  const said = tags.embedded ?? tags.embedded_rails;
  if (said !== undefined) return said !== "no";
  const isApart = [tags.segregated, tags["tram:segregated"]].includes("yes") ||
    tags["railway:ballastless"] === "no" || ["grass", "gravel"].includes(tags.surface ?? "") ||
    (speedKmhOf(tags) ?? 0) > FASTEST_IN_STREET_KMH;
  return isApart ? false : undefined;
}

export function layerOf(tags: Tags): number | undefined {
  return [tags.layer, tags.level].map((text) => Number.parseInt(text ?? "")).find(Number.isFinite);
}

export function traitsOf(tags: Tags, mode: Mode): Traits {
  const says = (key: string): boolean => (tags[key] ?? "no") !== "no";
  const layer = layerOf(tags) ?? 0;
  const isUnder = (says("tunnel") && tags.tunnel !== "building_passage") ||
    tags.location === "underground" || (layer < 0 && says("covered"));
  const level = says("bridge") ? "elevated" : isUnder ? "tunnel" : "surface";
  const speedKmh = speedKmhOf(tags);
  const collection = tags.electrified?.split(";").map((part) => COLLECTIONS.get(part.trim()))[0];
  const isStreet = level !== "tunnel" && (saidInStreet(tags) ?? mode === "tram");
  return { level, layer, speedKmh, collection, isStreet };
}

/** Mixed track has several. */
export function gaugesOfM({ gauge = "", railway }: Tags): number[] {
  const gaugesM = gauge.split(";")
    .map((part) => part.trim() === "standard" ? GAUGES_M.standard : Number.parseFloat(part) / 1000)
    .filter((gaugeM) => gaugeM >= GAUGES_M.least && gaugeM <= GAUGES_M.most);
  return gaugesM.length === 0 && railway === "narrow_gauge" ? [GAUGES_M.narrow] : gaugesM;
}

/** How many tracks the one line is said to stand for. */
export function tracksOf(tags: Tags): number | undefined {
  if (tags.tracks !== undefined) return Number.parseInt(tags.tracks) || undefined;
  return tags.passenger_lines === "1" ? 1 : undefined;
}

/** 1 if trains run the way that the nodes do, −1 if against them, and 0 if it does not say. */
export function directionOf(tags: Tags): number {
  const said = tags["railway:preferred_direction"] ?? tags.oneway ?? "";
  return Number(["yes", "forward"].includes(said)) - Number(["-1", "backward"].includes(said));
}

/** `interval` is written as minutes, `HH:MM` or `HH:MM:SS`. */
export function intervalOfS({ interval = "" }: Tags): number | undefined {
  const parts = interval.split(":").map(Number);
  const [hours = 0, minutes = 0, seconds = 0] = parts.length === 1 ? [0, ...parts] : parts;
  const totalS = hours * 3600 + minutes * 60 + seconds;
  return totalS >= 90 && totalS <= 7200 ? Math.round(totalS) : undefined;
}
