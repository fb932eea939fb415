import type { Element } from "../schema/schema.ts";
import type { Headlight } from "../world/train.ts";
import { colourOf } from "./link_material.ts";

/** What a cab with no `<headlight>` has. */
export const USUAL_HEADLIGHT: Headlight = {
  colour: [1, 0.97, 0.9],
  heightM: 1.3,
  brightness: 1,
  rangeM: 190,
  coneRad: (100 * Math.PI) / 180,
};

export function linkHeadlight(written: Element<"headlight">): Headlight {
  return {
    colour: colourOf(written),
    heightM: written.y,
    brightness: written.brightness,
    rangeM: written.range,
    coneRad: written.cone,
    picture: written.src?.file,
  };
}
