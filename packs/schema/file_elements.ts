import {
  type Declaration,
  defaulted,
  keyword,
  list,
  maybe,
  NAME,
  number,
  optional,
  path,
  required,
  TEXT,
} from "./declare.ts";
import { ENTITY_KEYS } from "./place_elements.ts";

export const DEFINITION_KEYS = [
  "model",
  "collider",
  "material",
  "mesh",
  "profile",
  "scenery",
  "district",
  "scatter",
  "buildings",
  "streetPlan",
  "areas",
  "trees",
  "waters",
  "signalType",
  "systems",
  "vehicle",
  "consist",
  "sound",
] as const;

export const FILE_TYPES = ["map", "lib", "pack", "language"] as const;

export const FILE_TYPE = required(keyword(...FILE_TYPES), "What kind of file it is.");

const WORDS = {
  attributes: { value: defaulted(TEXT, "", "It may be written as the element's text instead.") },
  children: {},
  content: "value",
};

export const FILE_ELEMENTS = {
  map: {
    tag: "file",
    help: "The root of a map. All of a pack's maps make one world. It may hold definitions too.",
    attributes: { type: FILE_TYPE },
    children: {
      definitions: list(DEFINITION_KEYS),
      entities: list(ENTITY_KEYS),
      instances: list(["instances"]),
      players: list(["player"]),
      persons: list(["person"]),
      skies: list(["sky"]),
      ambiences: list(["railAmbience"]),
      loadingPictures: list(["loadingPicture"], 0, 1),
      screenPasses: list(["screenPass"]),
      terrains: list(["terrain"]),
      traffics: list(["traffic"]),
      waters: list(["water"]),
      buildings: list(["building"]),
      passages: list(["passage"]),
      speedBoards: list(["speedBoards"]),
      repaints: list(["repaint"]),
      tracks: list(["track"]),
      buffers: list(["buffer"]),
      conductors: list(["conductor"]),
      limits: list(["limit"]),
      signals: list(["signal", "signals"]),
      trackCodes: list(["trackCodes"]),
      movingBlocks: list(["movingBlock"]),
      beacons: list(["beacon"]),
      stations: list(["station"]),
      depots: list(["depot"]),
      trains: list(["train"]),
      days: list(["day"]),
      lines: list(["transitLine"]),
      services: list(["service"]),
      regulations: list(["regulation"]),
      announcements: list(["announcement"]),
      music: list(["music"]),
      scripts: list(["script"]),
      variables: list(["variable"]),
      videos: list(["video"]),
      scores: list(["score"]),
      scenarios: list(["scenario"]),
      translations: list(["translation"]),
    },
  },
  lib: {
    tag: "file",
    help:
      "The root of a library: named definitions, for any file of this pack and for packs that require it.",
    attributes: { type: FILE_TYPE },
    children: {
      definitions: list(DEFINITION_KEYS),
      translations: list(["translation"]),
      kits: list(["kit"], 0, 1),
    },
  },
  pack: {
    tag: "file",
    help: "The root of `pack.xml`, the manifest.",
    attributes: {
      type: FILE_TYPE,
      id: required(NAME, "Lower-case letters, digits and hyphens."),
      version: required(NAME, "A version as npm writes them, such as `1.2.0`."),
      format: defaulted(
        number("number", { min: 1, whole: true }),
        "1",
        "The version of the pack format.",
      ),
    },
    children: {
      title: maybe("title"),
      author: maybe("author"),
      license: maybe("license"),
      description: maybe("description"),
      requires: list(["requires"]),
    },
  },
  loadingPicture: {
    tag: "loading-picture",
    help: "What is shown while the world loads.",
    attributes: { src: required(path("texture"), "The picture.") },
    children: {},
  },
  title: { help: "The name of a pack or a scenario, for people.", ...WORDS },
  author: { help: "Who made the pack.", ...WORDS },
  license: { help: "The pack's licence, such as `CC0-1.0`.", ...WORDS },
  description: { help: "A few sentences on a pack or a scenario.", ...WORDS },
  requires: {
    help: "Another pack, whose definitions this one may use.",
    attributes: {
      id: required(NAME, "Its id."),
      version: optional(NAME, "The versions that will do, as npm writes ranges; any if absent."),
    },
    children: {},
  },
} as const satisfies Record<string, Declaration>;
