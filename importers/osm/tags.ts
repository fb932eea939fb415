/** What OpenStreetMap's tags mean for a railway. */
import type { TrackPoint } from "../network/survey/survey.ts";
import type { Tags } from "./read/extract.ts";

const MODES = new Map([
  ["subway", "metro"],
  ["light_rail", "light rail"],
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

export function modeOf(value: string | undefined): string | undefined {
  return MODES.get(value ?? "");
}

/** Every mode that a station says it serves. */
export function modesServed(tags: Tags): string[] {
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

/** Track that trains run on in service: no yard, siding or test track. */
export function isRunningLine(tags: Tags): boolean {
  return modeOf(tags.railway) !== undefined && tags.service === undefined &&
    tags.usage !== "test" && isOpen(tags);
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

export function traitsOf(tags: Tags): Omit<TrackPoint, "x" | "z"> {
  const says = (key: string): boolean => (tags[key] ?? "no") !== "no";
  const layer = Number.parseInt(tags.layer ?? "") || 0;
  const isUnder = (says("tunnel") && tags.tunnel !== "building_passage") ||
    tags.location === "underground" || (layer < 0 && says("covered"));
  const level = says("bridge") ? "elevated" : isUnder ? "tunnel" : "surface";
  return { level, layer, speedKmh: speedKmhOf(tags) };
}

/** 1 if trains run the way that the nodes do, −1 if against them, and 0 if it does not say. */
export function wayOf(tags: Tags): number {
  const said = tags["railway:preferred_direction"] ?? tags.oneway ?? "";
  return Number(["yes", "forward"].includes(said)) - Number(["-1", "backward"].includes(said));
}
