/** The sky, the ground and what stands on it. */
import {
  ANGLE,
  type Declaration,
  defaulted,
  DEFINITION_ATTRIBUTES,
  DISTANCE,
  EXTENT,
  keyword,
  list,
  maybe,
  NAME,
  number,
  one,
  optional,
  path,
  REFERENCE,
  required,
  SHARE,
  SIZE,
  TIME,
} from "./declare.ts";
import { COLOUR_ATTRIBUTES } from "./material_elements.ts";

const SEED = defaulted(
  number("number", { whole: true }),
  "1",
  "Another number gives another pattern.",
);
const FLOORS = number("number", { min: 1, max: 200, whole: true });
const STOREY = defaulted(number("length", { min: 1, max: 20 }), "3.2", "The height of a floor.");
const MOST_POINTS = 5000;

const AREA_ATTRIBUTES = {
  ...DEFINITION_ATTRIBUTES,
  rail: optional(NAME, "Cover the ground beside this rail, in place of an outline of `<point>`s."),
  from: optional(DISTANCE, "Where on `rail` to begin; its start if absent."),
  to: optional(DISTANCE, "Where on `rail` to end; its end if absent."),
  reach: defaulted(
    number("length", { above: 0, max: 5000 }),
    "200",
    "How far to each side of `rail`.",
  ),
  seed: SEED,
};

export const LANDSCAPE_ELEMENTS = {
  sky: {
    help: "Sun, sky and haze that follow the clock. A world without one is always at midday.",
    attributes: {
      time: optional(TIME, "Hold the sun where it is at this time."),
      latitude: defaulted(
        number("angle", { min: -Math.PI / 2, max: Math.PI / 2 }),
        "50",
        "North of the equator.",
      ),
      month: defaulted(number("number", { min: 1, max: 12, whole: true }), "4", "1 is January."),
      cloud: defaulted(SHARE, "0.4", "How much of a dry day's sky is cloud."),
      visibility: defaulted(
        number("length", { min: 20 }),
        "6 km",
        "How far off the haze hides things. A short one is fog.",
      ),
      distance: optional(
        number("length", { min: 100 }),
        "Nothing further off is drawn, for a line whose scenery was built to be seen only so far.",
      ),
      weather: defaulted(
        keyword("clear", "rain", "snow"),
        "clear",
        "Unless the player chooses. Rain wets the rails, and snow ices them.",
      ),
      src: optional(
        path("texture"),
        "A skybox: a panorama twice as wide as high, or six faces in a cross 4 wide and 3 high.",
      ),
    },
    children: {},
  },
  terrain: {
    help: "Ground without end, cut and filled to meet the track, and laid over tunnels.",
    attributes: {
      level: defaulted(DISTANCE, "-0.7", "Its mean height."),
      relief: defaulted(EXTENT, "0", "How far its hills rise above that, and its hollows fall."),
      spread: defaulted(SIZE, "500", "From one hill to the next."),
      seed: SEED,
    },
    children: {
      material: maybe("material"),
      heights: maybe("heights"),
      landforms: list(["landform"], 0, 1000),
    },
  },
  heights: {
    help:
      "A height map that is added to the terrain, with north at its top. Beyond it, its edges carry on.",
    attributes: {
      src: required(path("texture"), "A grey picture."),
      x: defaulted(DISTANCE, "0", "Its middle, east."),
      z: defaulted(DISTANCE, "0", "Its middle, south."),
      width: required(SIZE, "From west to east. Its depth follows from the picture's shape."),
      white: required(DISTANCE, "The height that white adds. Black adds none."),
    },
    children: {},
  },
  landform: {
    help:
      "Levels the terrain along a line, or round one point: a river's bed, a plain or a hill. Later ones win.",
    attributes: {
      level: required(DISTANCE, "The height that it has."),
      width: required(EXTENT, "How wide the level part is."),
      bank: defaulted(SIZE, "40", "How wide the slope on each side is."),
    },
    children: { points: list(["planPoint"], 1, MOST_POINTS) },
  },
  planPoint: {
    tag: "point",
    help: "A place on the map.",
    attributes: { x: defaulted(DISTANCE, "0", "East."), z: defaulted(DISTANCE, "0", "South.") },
    children: {},
  },
  water: {
    help:
      "Still or rippled water, wherever the ground is below it. Its colour is that of the deep.",
    attributes: {
      level: required(DISTANCE, "The height of its surface."),
      ...COLOUR_ATTRIBUTES,
      clarity: defaulted(SIZE, "2", "How far one can see into it."),
      waves: defaulted(SHARE, "0.4", "0 is a mirror."),
    },
    children: { points: list(["planPoint"], 3, MOST_POINTS) },
  },
  building: {
    help: "A building raised from its footprint, standing on the terrain.",
    attributes: {
      floors: defaulted(FLOORS, "4", "How many floors."),
      storey: STOREY,
      ridge: defaulted(
        EXTENT,
        "0",
        "The height of a pitched roof, on a footprint with four corners.",
      ),
    },
    children: { points: list(["planPoint"], 3, 500), walls: one("walls"), roof: maybe("roof") },
  },
  walls: {
    help:
      "What walls are made of. A texture's `tile` should span whole bays, and its `tile-height` whole floors.",
    attributes: {
      bay: defaulted(SIZE, "3", "From one window to the next. Each wall gets a whole number."),
    },
    children: { material: one("material"), tints: list(["tint"]) },
  },
  roof: {
    help: "What a roof is made of.",
    attributes: {},
    children: { material: one("material"), tints: list(["tint"]) },
  },
  streets: {
    help:
      "The ground of a district. Its texture is stretched over each block, to the middle of the streets round it.",
    attributes: {},
    children: { material: one("material") },
  },
  district: {
    help:
      "Blocks of varied buildings on a grid of streets, which keep clear of track, water and `<building>`s. Its models stand in courtyards and on empty lots. With `name` it is a definition; with `rail` or an outline it is laid.",
    definition: true,
    attributes: {
      ...AREA_ATTRIBUTES,
      block: defaulted(
        number("length", { min: 30, max: 300 }),
        "64",
        "From one street to the next.",
      ),
      heading: defaulted(ANGLE, "0", "The bearing of its streets."),
      lowest: defaulted(FLOORS, "3", "The fewest floors."),
      highest: defaulted(FLOORS, "6", "The most floors."),
      storey: STOREY,
      ridge: defaulted(EXTENT, "0", "The height of pitched roofs; 0 makes them flat."),
      pitched: defaulted(
        SHARE,
        "1",
        "The share of its roofs that are pitched, if it has a `ridge`. Below 1, walls with no `trim` have flat ones.",
      ),
      roads: optional(
        REFERENCE,
        "A definition of `<streets>`, which is laid between its blocks near the eye in place of the picture.",
      ),
    },
    children: {
      points: list(["planPoint"], 0, MOST_POINTS),
      walls: list(["walls"], 1),
      roofs: list(["roof"]),
      flatRoof: maybe("flatRoof"),
      groundFloor: maybe("groundFloor"),
      streets: maybe("streets"),
      models: list(["model"]),
    },
  },
  scatter: {
    help:
      "Models strewn over the terrain, each turned and sized by chance, clear of track, water and buildings. With `name` it is a definition; with `rail` or an outline it is laid.",
    definition: true,
    attributes: {
      ...AREA_ATTRIBUTES,
      spacing: defaulted(
        number("length", { min: 3 }),
        "14",
        "From one to the next, where they are thickest.",
      ),
      cover: defaulted(
        SHARE,
        "0.6",
        "The share of the ground that has any; the rest is clearings.",
      ),
    },
    children: { points: list(["planPoint"], 0, MOST_POINTS), models: list(["model"], 1) },
  },
} as const satisfies Record<string, Declaration>;
