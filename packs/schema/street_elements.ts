/** What brings a town to life: its windows, what stands by its kerbs, and its traffic. */
import {
  COLOUR,
  type Declaration,
  defaulted,
  EXTENT,
  FLAG,
  keyword,
  list,
  number,
  one,
  SHARE,
  SIZE,
} from "./declare.ts";

const GRID = number("length", { min: 1, max: 20 });

export const STREET_ELEMENTS = {
  windows: {
    help:
      "A recessed window in each bay of each floor of an upright surface, with glass and a room behind it. Low quality shows only the textures, which must be tiled.",
    attributes: {
      bay: defaulted(GRID, "3", "From one window to the next, in the texture."),
      storey: defaulted(GRID, "3.2", "From one floor to the next, in the texture."),
      width: defaulted(SIZE, "1.2", "Of the opening, which is in the middle of its bay."),
      height: defaulted(SIZE, "1.7", "Of the opening."),
      sill: defaulted(EXTENT, "0.85", "From the floor to the opening."),
      depth: defaulted(number("length", { min: 0, max: 2 }), "0.2", "From the wall to the glass."),
      panes: defaulted(number("number", { min: 1, max: 20, whole: true }), "2", "Side by side."),
      transom: defaulted(SHARE, "0", "How far up a bar crosses it; 0 for none."),
      frame: defaulted(COLOUR, "#f0eee8", "The colour of its frame."),
      mirror: defaulted(SHARE, "0.12", "How much its glass reflects head on."),
      rooms: defaulted(keyword("homes", "offices", "shops"), "homes", "What is behind it."),
      lit: defaulted(SHARE, "0.45", "The share of rooms that light up, one by one, at dusk."),
      trim: defaulted(
        keyword("none", "sills", "moulded"),
        "sills",
        "What a building adds near the eye. `moulded` is sills, hoods, a string course and a deep cornice.",
      ),
      balconies: defaulted(SHARE, "0", "The share of buildings that have balconies."),
    },
    children: {},
  },
  kerb: {
    help: "What kerbs are made of. With it, pavements are raised near the eye.",
    attributes: {},
    children: { material: one("material") },
  },
  kerbside: {
    help:
      "Models along both pavements, with the road to their −x, clear of junctions, buildings and track. Their lamps light the street from dusk.",
    attributes: {
      spacing: defaulted(number("length", { min: 3 }), "30", "From one to the next on each side."),
      staggered: defaulted(FLAG, "false", "Those on one side stand between those on the other."),
      inset: defaulted(EXTENT, "0.5", "From the kerb. A narrower pavement has none."),
      cover: defaulted(SHARE, "1", "The share of streets that have them."),
    },
    children: { models: list(["model"], 1) },
  },
  roadVehicle: {
    tag: "road-vehicle",
    help:
      "A kind of vehicle that uses the streets. Its model faces −z, and stands on its origin. Its white parts take a `<tint>`.",
    attributes: {
      length: defaulted(number("length", { min: 1, max: 20 }), "4.4", "The room that it needs."),
      share: defaulted(number("number", { above: 0 }), "1", "Its chance, against the others."),
      parks: defaulted(
        FLAG,
        "true",
        "It also stands by the kerb. One that does not keeps to wide lanes.",
      ),
    },
    children: { model: one("model"), tints: list(["tint"]) },
  },
  traffic: {
    help: "How this world's streets are used. Any vehicles in it replace those of the streets.",
    attributes: {
      side: defaulted(keyword("right", "left"), "right", "The side that is driven on."),
      density: defaulted(SHARE, "0.9", "By day. It thins out at night; 0 is none."),
      parked: defaulted(SHARE, "0.5", "The share of places by the kerb that are taken."),
    },
    children: { vehicles: list(["roadVehicle"], 0, 32) },
  },
} as const satisfies Record<string, Declaration>;
