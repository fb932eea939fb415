/** What lines the track. */
import {
  type Declaration,
  defaulted,
  DEFINITION_ATTRIBUTES,
  DISTANCE,
  EXTENT,
  FLAG,
  keyword,
  list,
  maybe,
  NAME,
  number,
  one,
  optional,
  required,
  SHARE,
} from "./declare.ts";
import { DRESSING, PART_KEYS, TRANSFORM_CHILDREN } from "./model_elements.ts";

const UPRIGHT = defaulted(FLAG, "false", "Stand upright, in place of leaning with the cant.");
const SHAPES = { ...TRANSFORM_CHILDREN, material: maybe("material"), parts: list(PART_KEYS) };
const STRETCH = number("share", { above: 0, max: 100 });
const HALF_WIDTH = number("length", { min: 0, max: 60 });

export const SCENERY_ELEMENTS = {
  scenery: {
    help:
      "What lines a stretch of rail, such as a tunnel or a platform. With `name` it is a definition; with `rail` or `station` it is laid. Its `<material>` serves every part that has none.",
    definition: true,
    attributes: {
      ...DEFINITION_ATTRIBUTES,
      rail: optional(NAME, "The rail to lay it along."),
      from: optional(DISTANCE, "Where it begins; the rail's start if absent."),
      to: optional(DISTANCE, "Where it ends; the rail's end if absent."),
      station: optional(
        NAME,
        "Lay it at each of this station's stops (on `rail`, if given), 9 m past both ends of the platform, and mirrored where that is on the left.",
      ),
      fill: defaulted(
        FLAG,
        "false",
        "Leave it out wherever enclosed scenery that does not `fill` is laid on its rail.",
      ),
      mirror: defaulted(FLAG, "false", "Swap its left and right."),
      offset: defaulted(
        number("length", { min: -100, max: 100 }),
        "0",
        "Move it to the right, after any `mirror`.",
      ),
      lift: defaulted(number("length", { min: -100, max: 100 }), "0", "Move it up."),
      widen: defaulted(STRETCH, "1", "Make it this many times as wide, before it is moved."),
      heighten: defaulted(STRETCH, "1", "Make it this many times as high, before it is moved."),
      enclosed: defaulted(
        FLAG,
        "false",
        "It is a tunnel: it shuts out daylight and weather, and opens into any other that it meets.",
      ),
      haze: optional(
        number("number", { min: 0, max: 20 }),
        "How thick the air in this tunnel is, times the usual. Lamps and headlights show in it.",
      ),
      paved: defaulted(
        FLAG,
        "false",
        "It hides its rail's bed and sleepers, so they are not drawn.",
      ),
      gaps: defaulted(FLAG, "false", "Break it off wherever it would be in another track's way."),
      dressing: DRESSING,
      conductor: defaulted(
        FLAG,
        "false",
        "It pictures a conductor rail: in a world with a `<conductor>`, it is laid only where a rail is live.",
      ),
    },
    children: {
      material: maybe("material"),
      formation: maybe("formation"),
      bulkhead: maybe("bulkhead"),
      besides: list(["beside"]),
      parts: list(["sweep", "every", "ends", "atStop", "scenery"]),
    },
  },
  sweep: {
    help:
      "A profile carried along the rail. Its origin is the middle of the track, at the rail tops.",
    attributes: {
      upright: UPRIGHT,
      lengthwise: defaulted(
        FLAG,
        "false",
        "Lay a texture's width along the rail, as for courses of brick, in place of round the profile.",
      ),
    },
    children: {
      profile: one("profile"),
      material: maybe("material"),
      grimes: list(["grime"], 0, 4),
    },
  },
  grime: {
    help: "Darkens a sweep by height, as brake dust does the foot of a wall, or soot its top.",
    attributes: {
      from: required(DISTANCE, "The height where it begins."),
      to: required(DISTANCE, "The height, above or below that, from which it is thickest."),
      amount: defaulted(SHARE, "0.6", "How much light it takes there."),
    },
    children: {},
  },
  every: {
    help: "Shapes repeated along the rail, with −z along it.",
    attributes: {
      distance: required(number("length", { min: 0.1 }), "From one to the next."),
      first: optional(
        EXTENT,
        "From the scenery's start to the first; half of `distance` if absent.",
      ),
      only: optional(
        keyword("stairs", "level"),
        "In a `<passage>`, only where it is steeper than 1 in 8, or only where it is not.",
      ),
      upright: UPRIGHT,
    },
    children: SHAPES,
  },
  ends: {
    help:
      "Shapes at both ends of the scenery, such as walls or portals. At each, −z points away from it and +x is still its right.",
    attributes: {
      only: optional(
        keyword("portal", "dead-end", "inside"),
        "Only at an end that opens to daylight, that ends the track, or that leads on under cover.",
      ),
      upright: UPRIGHT,
    },
    children: SHAPES,
  },
  atStop: {
    tag: "at-stop",
    help:
      "Shapes at each stop mark within the scenery. −z is the way that the train faces, and +x is still the scenery's right.",
    attributes: { upright: UPRIGHT },
    children: SHAPES,
  },
  formation: {
    help: "Where the terrain meets the scenery. From there it slopes up or down to its own level.",
    attributes: {
      left: defaulted(HALF_WIDTH, "3.4", "How far to the left of the track."),
      right: defaulted(HALF_WIDTH, "3.4", "How far to the right."),
      height: defaulted(
        DISTANCE,
        "-0.65",
        "Above the rail tops. Over 0 it is the top of a wall, and there is no terrain between.",
      ),
      bridge: defaulted(FLAG, "false", "The terrain is not raised to meet it."),
    },
    children: {},
  },
  bulkhead: {
    help:
      "A wall across each end of enclosed scenery, but for a portal. It is open wherever another tunnel or a passage carries on.",
    attributes: {},
    children: { material: maybe("material") },
  },
  passage: {
    help:
      "A way on foot, such as stairs, a subway or a footbridge: scenery laid from point to point. It opens whatever scenery, terrain and other passages it meets.",
    attributes: {
      shut: optional(
        keyword("start", "end", "both"),
        "The ends that its scenery's `<bulkhead>` closes.",
      ),
    },
    children: { scenery: one("scenery"), points: list(["passagePoint"], 2, 1000) },
  },
  passagePoint: {
    tag: "point",
    help: "A place in the middle of a passage's floor.",
    attributes: {
      x: defaulted(DISTANCE, "0", "East."),
      y: defaulted(DISTANCE, "0", "Up."),
      z: defaulted(DISTANCE, "0", "South."),
    },
    children: {},
  },
  speedBoards: {
    tag: "speed-boards",
    help:
      "Shapes wherever the limit changes, on every rail and in each direction that it is run. They face the driver with +z, and `{speed}` in a sign is the new limit.",
    attributes: {
      unit: defaulted(
        keyword("km/h", "mph"),
        "km/h",
        "What `{speed}` is given in. The HUD follows it, unless the player has chosen.",
      ),
      clear: optional(
        number("length", { min: 0, max: 5 }),
        "How far they keep from the middle of every track, and more in a curve. One that would be nearer stands on the other side, or is left out.",
      ),
    },
    children: SHAPES,
  },
} as const satisfies Record<string, Declaration>;
