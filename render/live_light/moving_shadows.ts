import {
  addScaled,
  angleBetweenRad,
  dot,
  ORIGIN,
  pointInFrame,
  transformPoint,
  type Vector,
} from "../../geometry/mod.ts";
import type { DepthAtlas } from "./depth_atlas.ts";
import { type Casters, DepthMap } from "./depth_map.ts";
import type { LightFrame } from "./light_frame.ts";
import type { ShadowBox } from "./light_views.ts";
import { SUN_STEP_RAD } from "./staleness.ts";

const MOVING_BOX: ShadowBox = { sideM: 170, aboveM: 150, belowM: 150 };
const MOVING_CASTERS: Casters = { kind: "sunShadow", leastM: 0.8, leastRad: 0.02 };

/** The close map is smallest in a cab, where it shows the shadow of each switch. */
const CLOSE_BOXES = {
  cab: { sideM: 5.5, aboveM: 5, belowM: 5 },
  saloon: { sideM: 18, aboveM: 20, belowM: 20 },
  outside: { sideM: 36, aboveM: 50, belowM: 50 },
} as const;
const CAB_CASTERS: Casters = { kind: "closeShadow", leastM: 0.04, leastRad: 0.1 };
const CLOSE_CASTERS: Casters = { kind: "closeShadow", leastM: 0.2, leastRad: 0.02 };
const AHEAD_SHARE = 0.25;

/** Of the lamps over a platform or in a saloon, which are taken to be a lit ceiling. */
const HALL_BOX: ShadowBox = { sideM: 44, aboveM: 0, belowM: 6 };
const SALOON_BOX: ShadowBox = { sideM: 24, aboveM: 0, belowM: 6 };
const OVERHEAD_CASTERS: Casters = { kind: "overheadShadow", leastM: 0.3, leastRad: 0.02 };
/** It looks down from just over people's heads: this far above the rails, or above a floor. */
const OVER_RAILS_M = 3.05;
const OVER_FLOOR_M = 1.92;

/** The shadows that are drawn for each frame: the sun's of trains and people, a passing lamp's in a cab, and a ceiling's. */
export class MovingShadows {
  readonly #moving: DepthMap;
  readonly #close: DepthMap;
  readonly #passing: DepthMap;
  readonly #overhead: DepthMap;
  #toSun: Vector = [0, -1, 0];

  constructor(atlas: DepthAtlas) {
    this.#moving = new DepthMap(atlas, "moving");
    this.#close = new DepthMap(atlas, "close");
    this.#passing = new DepthMap(atlas, "passing");
    this.#overhead = new DepthMap(atlas, "overhead");
  }

  /** Each way is absent if that light casts no shadows. The passing lamp takes the sun's close map. */
  drawDirect(light: LightFrame, toSun: Vector | undefined, toPassing: Vector | undefined): void {
    const { eye, ahead, cabin, collect } = light;
    if (toSun && angleBetweenRad(this.#toSun, toSun) > SUN_STEP_RAD) this.#toSun = toSun;
    if (toSun) {
      const middle = addScaled(eye, ahead, AHEAD_SHARE * MOVING_BOX.sideM);
      this.#moving.aim({ box: MOVING_BOX, middle, toLight: this.#toSun }).draw(
        MOVING_CASTERS,
        eye,
        collect,
      );
    } else this.#moving.hide();

    this.#close.hide();
    this.#passing.hide();
    const toLight = toPassing ?? (toSun && this.#toSun);
    if (!toLight) return;
    const box = CLOSE_BOXES[cabin?.kind ?? "outside"];
    const middle = cabin?.kind === "cab"
      ? cabin.frame.origin
      : addScaled(eye, ahead, AHEAD_SHARE * box.sideM);
    (toPassing ? this.#passing : this.#close)
      .aim({ box, middle, toLight, anchor: cabin?.frame.origin })
      .draw(cabin?.kind === "cab" ? CAB_CASTERS : CLOSE_CASTERS, eye, collect);
  }

  drawOverhead({ eye, ahead, cabin, room, collect }: LightFrame, isWanted: boolean): void {
    const saloon = cabin?.kind === "saloon" ? cabin : undefined;
    const frame = (saloon ?? room)?.frame;
    if (!frame || !isWanted) return this.#overhead.hide();
    const box = saloon ? SALOON_BOX : HALL_BOX;
    const [x, , z] = pointInFrame(frame, addScaled(eye, ahead, AHEAD_SHARE * box.sideM));
    const heightM = saloon
      ? saloon.low[1] + OVER_FLOOR_M
      : room!.isPassage
      ? OVER_FLOOR_M
      : OVER_RAILS_M;
    // The map is kept plumb where a room is nearly level, so that it can move by whole texels.
    const toLight: Vector = !saloon && dot(frame.y, [0, 1, 0]) > 0.9999 ? [0, 1, 0] : frame.y;
    this.#overhead.aim({
      box,
      middle: transformPoint(frame, [x, heightM, z]),
      toLight,
      anchor: saloon ? frame.origin : ORIGIN,
    }).draw(OVERHEAD_CASTERS, eye, collect);
  }
}
