import { addScaled, type Vector } from "../../geometry/mod.ts";
import type { DepthMapName } from "../shading/depth_maps.ts";
import type { DepthAtlas } from "./depth_atlas.ts";
import { type Casters, DepthMap } from "./depth_map.ts";
import type { LightFrame } from "./light_frame.ts";
import type { ShadowBox } from "./light_views.ts";
import { type KeptFor, stalenessOf } from "./staleness.ts";

interface Cascade extends ShadowBox, Casters {
  readonly name: DepthMapName;
}

const CASCADES: readonly Cascade[] = [
  {
    name: "near",
    sideM: 64,
    aboveM: 300,
    belowM: 90,
    kind: "fixedShadow",
    leastM: 0.25,
    leastRad: 0.02,
  },
  {
    name: "middle",
    sideM: 220,
    aboveM: 350,
    belowM: 200,
    kind: "fixedShadow",
    leastM: 1.6,
    leastRad: 0.02,
  },
  {
    name: "far",
    sideM: 900,
    aboveM: 550,
    belowM: 550,
    kind: "fixedShadow",
    leastM: 9,
    leastRad: 0,
  },
  {
    name: "sky",
    sideM: 240,
    aboveM: 350,
    belowM: 200,
    kind: "skyOcclusion",
    leastM: 2.5,
    leastRad: 0.02,
  },
];

/** As shares of a map's side: how far ahead of the eye its middle is, and how far that may move before it is drawn again. */
const AHEAD_SHARE = 0.27;
const STEP_SHARE = 0.06;
/** While frames are heavy, the far cascade may grow this much staler. */
const HEAVY_PATIENCE = 4;

const UP: Vector = [0, 1, 0];

interface KeptMap {
  readonly cascade: Cascade;
  readonly map: DepthMap;
  drawn?: KeptFor;
}

/** The sun's three cascades of what stands still, and the map of what has a roof. All are kept between frames. */
export class SceneryShadows {
  readonly #maps: readonly KeptMap[];

  constructor(atlas: DepthAtlas) {
    this.#maps = CASCADES.map((cascade) => ({ cascade, map: new DepthMap(atlas, cascade.name) }));
  }

  /** Draws the stalest map, if any is stale, and says whether it did. `toSun` is absent if the sun casts no shadows. */
  draw(light: LightFrame, toSun: Vector | undefined, isSkySeen: boolean): boolean {
    const { eye, ahead, frame, revision, isAfresh, isHeavy, collect } = light;
    const wanted = this.#maps.flatMap((kept) => {
      const { sideM, name } = kept.cascade;
      const toLight = name === "sky" ? isSkySeen && UP : toSun;
      if (isAfresh || !toLight) kept.drawn = undefined;
      if (!kept.drawn) kept.map.hide();
      if (!toLight) return [];
      const aim = { middle: addScaled(eye, ahead, AHEAD_SHARE * sideM), toLight, revision, frame };
      const patience = isHeavy && name === "far" ? HEAVY_PATIENCE : 1;
      return { kept, aim, staleness: stalenessOf(kept.drawn, aim, STEP_SHARE * sideM) / patience };
    });
    const stalest = wanted.reduce((most, { staleness }) => Math.max(most, staleness), 1);
    let hasDrawn = false;
    for (const { kept, aim, staleness } of wanted) {
      if (isAfresh || (staleness === stalest && !hasDrawn)) {
        kept.map.aim({ ...aim, box: kept.cascade }).draw(kept.cascade, eye, collect);
        kept.drawn = aim;
        hasDrawn = true;
      }
      kept.map.show(eye, aim.middle);
    }
    return hasDrawn;
  }
}
