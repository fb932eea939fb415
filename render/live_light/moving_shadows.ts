import {
  addScaled,
  angleBetweenRad,
  pointInFrame,
  type Transform,
  transformPoint,
  type Vector,
} from "../../geometry/mod.ts";
import type { Cabin } from "./cabin_at.ts";
import type { DepthAtlas } from "./depth_atlas.ts";
import { type Casters, DepthMap, type ShadowAim } from "./depth_map.ts";
import { isDue, type LightFrame } from "./light_frame.ts";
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

/** A cab's map is carried along with it for this many frames, unless its light turns further than this. */
const CAB_FRAMES = 3;
const CAB_TURN_RAD = 0.01;
/** A ceiling's shadows are too soft to be seen to lag. */
const OVERHEAD_FRAMES = 2;

/** The way to each light that casts shadows. */
export interface ShadowLights {
  readonly toSun?: Vector;
  /** It takes the sun's close map. */
  readonly toPassing?: Vector;
  readonly hasOverhead: boolean;
}

function overheadAim(
  { eye, ahead }: LightFrame,
  frame: Transform,
  box: ShadowBox,
  heightM: number,
): ShadowAim {
  const [x, , z] = pointInFrame(frame, addScaled(eye, ahead, AHEAD_SHARE * box.sideM));
  return { box, middle: transformPoint(frame, [x, heightM, z]), toLight: frame.y };
}

/** The shadows of what moves: the sun's of trains and people, a passing lamp's in a cab, and a ceiling's. */
export class MovingShadows {
  readonly #moving: DepthMap;
  readonly #close: DepthMap;
  readonly #passing: DepthMap;
  readonly #overhead: DepthMap;
  #toSun: Vector = [0, -1, 0];
  /** Of the frame before. */
  #cabin: Cabin | undefined;

  constructor(atlas: DepthAtlas) {
    this.#moving = new DepthMap(atlas, "moving");
    this.#close = new DepthMap(atlas, "close");
    this.#passing = new DepthMap(atlas, "passing");
    this.#overhead = new DepthMap(atlas, "overhead");
  }

  draw(light: LightFrame, { toSun, toPassing, hasOverhead }: ShadowLights): void {
    const { eye, ahead, collect } = light;
    if (toSun && angleBetweenRad(this.#toSun, toSun) > SUN_STEP_RAD) this.#toSun = toSun;
    if (toSun) {
      const middle = addScaled(eye, ahead, AHEAD_SHARE * MOVING_BOX.sideM);
      this.#moving.aim({ box: MOVING_BOX, middle, toLight: this.#toSun }).draw(
        MOVING_CASTERS,
        eye,
        collect,
      );
    } else this.#moving.hide();

    this.#carryMaps(light.cabin);
    if (toPassing) this.#drawClose(this.#passing, light, toPassing);
    else this.#passing.hide();
    if (toSun && !toPassing) this.#drawClose(this.#close, light, this.#toSun);
    else this.#close.hide();
    if (hasOverhead) this.#drawOverhead(light);
    else this.#overhead.hide();
  }

  #carryMaps(cabin: Cabin | undefined): void {
    const was = this.#cabin;
    this.#cabin = cabin;
    if (was?.carId !== cabin?.carId || was?.kind !== cabin?.kind) {
      for (const map of [this.#close, this.#passing, this.#overhead]) map.hide();
    } else if (was && cabin) {
      const carried = cabin.kind === "cab" ? [this.#close, this.#passing] : [this.#overhead];
      for (const map of carried) if (map.isDrawn) map.carry(was.frame, cabin.frame);
    }
  }

  #drawClose(map: DepthMap, light: LightFrame, toLight: Vector): void {
    const { eye, ahead, cabin, collect } = light;
    const box = CLOSE_BOXES[cabin?.kind ?? "outside"];
    const anchor = cabin?.frame.origin;
    if (cabin?.kind !== "cab") {
      const middle = addScaled(eye, ahead, AHEAD_SHARE * box.sideM);
      return map.aim({ box, middle, toLight, anchor }).draw(CLOSE_CASTERS, eye, collect);
    }
    const holds = map.isDrawn && angleBetweenRad(map.toLight, toLight) < CAB_TURN_RAD;
    if (holds && !isDue(light, CAB_FRAMES)) return map.show(eye);
    map.aim({ box, middle: cabin.frame.origin, toLight, anchor }).draw(CAB_CASTERS, eye, collect);
  }

  #drawOverhead(light: LightFrame): void {
    const { eye, cabin, room, collect } = light;
    const map = this.#overhead;
    if (map.isDrawn && !isDue(light, OVERHEAD_FRAMES)) return map.show(eye);
    if (cabin?.kind === "saloon") {
      const aim = overheadAim(light, cabin.frame, SALOON_BOX, cabin.low[1] + OVER_FLOOR_M);
      map.aim({ ...aim, anchor: cabin.frame.origin });
    } else if (room) {
      const aim = overheadAim(
        light,
        room.frame,
        HALL_BOX,
        room.isPassage ? OVER_FLOOR_M : OVER_RAILS_M,
      );
      // It is kept plumb where a room is nearly level, so that it can move by whole texels.
      map.aim(room.frame.y[1] > 0.9999 ? { ...aim, toLight: [0, 1, 0] } : aim);
    } else return map.hide();
    map.draw(OVERHEAD_CASTERS, eye, collect);
  }
}
