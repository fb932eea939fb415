import {
  type Declaration,
  defaulted,
  keyword,
  list,
  maybe,
  number,
  one,
  optional,
  REFERENCE,
  required,
} from "./declare.ts";

const SPACING = number("length", { min: 3, max: 40 });

/** What is built where the kit's own structures and halls do not fit. Each is scenery, but for the last two. */
export const KIT_PIECES = [
  "lining-side",
  "lining-span",
  "columns",
  "tunnel-ends",
  "portal-wing",
  "portal-span",
  "ground-side",
  "ground-span",
  "cutting-side",
  "yard-lamps",
  "street",
  "groove",
  "deck-side",
  "deck-edge",
  "deck-span",
  "deck-lamps",
  "truss",
  "flyover",
  "handrail",
  "piers",
  "wire",
  "masts",
  "trolley-wire",
  "poles",
  "tunnel-wire",
  "platform-lip",
  "hall-floor",
  "open-floor",
  "stop-marks",
  "benches",
  "platform-railing",
  "name-boards",
  "hall-signs",
  "hanging-signs",
  "island-columns",
  "hall-columns",
  "shelters",
  "stop-posts",
  "subway",
  "stairwell",
  "footbridge",
  "steps",
  "doorway",
  "shut-doors",
] as const;

export const KIT_ELEMENTS = {
  kit: {
    help: "What `import` builds a line of, and the sizes that those parts are made to.",
    attributes: {
      platform: required(
        number("length", { min: 20, max: 400 }),
        "The length of a platform that the data does not give.",
      ),
      trackSpacing: required(SPACING, "Between two tracks that lie side by side."),
      islandSpacing: required(SPACING, "Between the tracks at an island platform."),
      tubeSpacing: required(SPACING, "The least between tracks that have a hall each."),
    },
    children: {
      structures: one("structures"),
      halls: list(["hall"], 1),
      pieces: list(["kitPiece"]),
      town: one("town"),
      ambience: one("ambience"),
      stock: one("stock"),
      tram: maybe("tram"),
      lineColours: list(["line-colour"]),
    },
  },
  structures: {
    help:
      "What is laid along the line, wherever it fits. Scenery for double track lies along the right-hand rail.",
    attributes: {
      tube: required(REFERENCE, "Scenery: a tunnel for one track."),
      box: required(REFERENCE, "Scenery: a tunnel for double track."),
      tubeMouth: optional(REFERENCE, "Ignored: a box closes its own end round the tubes."),
      cutting: required(REFERENCE, "Scenery: double track between walls."),
      ground: required(REFERENCE, "Scenery: double track on the ground."),
      viaduct: required(REFERENCE, "Scenery: double track on piers."),
      ballast: required(REFERENCE, "Scenery, under each track on the ground."),
      electrification: required(REFERENCE, "Scenery: the conductor rail, on the left."),
      speedBoard: required(REFERENCE, "A model, for `<speed-boards>`."),
    },
    children: {},
  },
  hall: {
    help:
      "A station. Those for one place are used in turn, wherever the tracks lie as they need. Any other station is pieced together, under a `shell` or a `canopy`; those are the metro kit's if there are none.",
    attributes: {
      for: required(
        keyword("tube", "box", "island", "surface", "elevated", "shell", "canopy"),
        "Where it is built.",
      ),
      scenery: required(REFERENCE, "What is laid at the station."),
      material: required(REFERENCE, "The station's colour."),
    },
    children: {},
  },
  kitPiece: {
    tag: "piece",
    help:
      "Takes the place of the metro kit's definition of that name, wherever a line or a station is pieced together. It has to be of the same size.",
    attributes: {
      for: required(keyword(...KIT_PIECES), "Which piece."),
      is: required(REFERENCE, "The scenery, or the model."),
    },
    children: {},
  },
  town: {
    help: "What stands beside the line where it is in the open.",
    attributes: {
      ground: required(REFERENCE, "The terrain's material."),
      scatter: required(REFERENCE, "A `<scatter>`, such as trees."),
    },
    children: { quarters: list(["quarter"], 1), styles: list(["townStyle"]) },
  },
  townStyle: {
    tag: "style",
    help: "How one kind of thing on a map is built. A kind with no style is left out.",
    attributes: {
      for: required(
        keyword(
          ...["house", "flats", "brick", "office", "glass", "hall", "monument"] as const,
          ...["road", "path", "stream", "water", "tree"] as const,
          ...["yard", "field", "lawn", "park", "wood", "square", "parking", "sand"] as const,
        ),
        "The kind.",
      ),
      use: required(
        REFERENCE,
        "`<buildings>` for the first seven kinds, `<streets>` for the next three, then `<waters>`, `<trees>`, and `<areas>` for the rest.",
      ),
    },
    children: {},
  },
  quarter: {
    help: "One part of a town. They follow each other along the line.",
    attributes: { district: required(REFERENCE, "A `<district>`.") },
    children: {},
  },
  ambience: {
    help: "What is heard on the line.",
    attributes: {
      crowd: required(REFERENCE, "A sound, at each station."),
      surroundings: required(REFERENCE, "A sound, everywhere."),
      rideMusic: required(REFERENCE, "A scene, while driving."),
      menuMusic: required(REFERENCE, "A scene, in the menu."),
    },
    children: {},
  },
  stock: {
    help:
      "What a line's train is made of: a cab car at each end, and as many between as its platforms take.",
    attributes: {
      cabCar: required(REFERENCE, "A vehicle with a cab."),
      wireCabCar: optional(REFERENCE, "The same with a pantograph, for a line with a wire."),
      middleCar: required(REFERENCE, "The vehicle between them."),
      middleCars: defaulted(
        number("number", { min: 1, max: 30, whole: true }),
        "1",
        "How many, at platforms of the kit's own length.",
      ),
      maxSpeed: required(
        number("speed", { above: 0 }),
        "The train's top speed, unless its line needs more.",
      ),
    },
    children: {},
  },
  tram: {
    help:
      "What trams and light rail are made of, which are driven on sight. Without it they get the `<stock>`.",
    attributes: {
      cabCar: required(REFERENCE, "A vehicle with a cab, for each end of a unit."),
      middleCar: required(REFERENCE, "The section between them."),
      middleCars: defaulted(
        number("number", { min: 0, max: 30, whole: true }),
        "3",
        "The most in one unit. A longer train is several units.",
      ),
      maxSpeed: required(
        number("speed", { above: 0 }),
        "The tram's top speed, unless its line needs more.",
      ),
    },
    children: {},
  },
  "line-colour": {
    help: "A material that is repainted in the colour of the line.",
    attributes: { material: required(REFERENCE, "Its name.") },
    children: {},
  },
} as const satisfies Record<string, Declaration>;
