/** What stations are faced with. They are pale, to be tinted. */
import { clouds, courses, mix, ramp, toJoint } from "./noise.ts";
import { blend, grey, lit, type Surface } from "./surface.ts";

const glaze = clouds(1, 24, 24, 2);
const dirt = clouds(2, 5, 5, 4);
const grit = clouds(3, 128, 128, 2);

/** Glazed tiles, no two of which lie quite alike, so that each catches the light in its own way. */
function glazed(across: number, up: number, bond: number, bevelM: number, variety: number): Surface {
  const tileAt = courses(1.2, across, up, bond);
  return {
    px: [512, 512],
    widthM: 1.2,
    at(u, v) {
      const { chance, rightM, upM, toEdgeM } = tileAt(u, v);
      const face = ramp(0.0015, 0.004, toEdgeM);
      const tone = 0.97 - variety * chance(0) ** 2 + 0.04 * glaze(u, v) - 0.05 * ramp(0.02, 0, toEdgeM);
      const fired = lit([1 - 0.06 * variety * chance(3), 1, 1 - 0.25 * variety * chance(4)], tone);
      const tiltM = 0.05 * (rightM * (chance(1) - 0.5) + upM * (chance(2) - 0.5));
      return {
        colour: blend(lit([0.56, 0.53, 0.48], 1 + 0.5 * dirt(u, v)), fired, face),
        heightM: 0.3 * bevelM * ramp(0, bevelM, toEdgeM) + face * (tiltM + 0.0005 * glaze(u, v)),
        roughness: mix(1, 0.2 + 0.12 * chance(5), face),
      };
    },
  };
}

const slabAt = courses(2.4, 2, 4, 0.5);
const flow = clouds(4, 3, 3, 6);
const mottle = clouds(5, 8, 8, 5);

const marble: Surface = {
  px: [1024, 1024],
  widthM: 2.4,
  at(u, v) {
    const { chance, rightM, upM, toEdgeM } = slabAt(u, v);
    const drift = flow(u + chance(0), v + chance(1));
    const across = rightM * (chance(2) - 0.5) * 3 + upM * 2 + 0.9 * drift;
    const cloud = mottle(u + chance(1), v + chance(0));
    const vein = ramp(0.035, 0, toJoint(across, 0.61)) * ramp(-0.3, 0.4, cloud) +
      0.4 * ramp(0.22, 0, toJoint(across, 0.61)) + 0.3 * ramp(0.02, 0, toJoint(across + cloud, 0.37));
    const stone = blend([0.97, 0.95, 0.91], [0.66, 0.64, 0.63], 0.55 * vein);
    return { colour: lit(stone, (1 - 0.12 * chance(3) + 0.06 * cloud) * mix(0.5, 1, ramp(0.001, 0.004, toEdgeM))) };
  },
};

const brickAt = courses(1.8, 8, 24, 0.5);

const brick: Surface = {
  px: [512, 512],
  widthM: 1.8,
  at(u, v) {
    const { chance, toEdgeM } = brickAt(u, v);
    const face = ramp(0.003, 0.008, toEdgeM + 0.003 * grit(u, v));
    const tone = (chance(0) < 0.1 ? 0.62 : 0.95 - 0.22 * chance(1)) + 0.12 * glaze(u, v) + 0.1 * grit(u, v);
    const clay = lit([1, 0.92 + 0.08 * chance(2), 0.88 + 0.12 * chance(2)], tone);
    return {
      colour: blend(lit([0.62, 0.72, 0.76], 1 + 0.5 * dirt(u, v)), clay, face),
      heightM: face * (0.004 + 0.003 * chance(3)) + 0.001 * grit(u, v),
    };
  },
};

const panelAt = courses(2.4, 4, 2);

/** Enamelled sheets, each with a shadow round it and a stud at each corner. */
const ceiling: Surface = {
  px: [512, 512],
  widthM: 2.4,
  at(u, v) {
    const { chance, rightM, upM, toEdgeM } = panelAt(u, v);
    const face = ramp(0.002, 0.01, toEdgeM);
    const stud = ramp(0.014, 0.007, Math.hypot(Math.abs(rightM) - 0.25, Math.abs(upM) - 0.54));
    const tone = 0.98 - 0.06 * chance(0) + 0.02 * dirt(u, v) - 0.06 * ramp(0.08, 0, toEdgeM);
    return {
      colour: grey(tone * mix(0.42, 1, face) * (1 - 0.3 * stud)),
      heightM: 0.004 * ramp(0, 0.02, toEdgeM) + 0.03 * face * rightM * (chance(1) - 0.5),
    };
  },
};

const boardAt = courses(2.4, 1, 16, 0.37);
const grain = clouds(6, 3, 96, 3);

const boards: Surface = {
  px: [512, 512],
  widthM: 2.4,
  at(u, v) {
    const { chance, toEdgeM } = boardAt(u, v);
    const figure = grain(u + chance(0), v + 0.01 * dirt(u, v));
    const wood = blend([1, 0.98, 0.94], [0.7, 0.62, 0.54], 0.25 + 0.45 * figure + 0.4 * chance(1));
    return { colour: lit(wood, mix(0.4, 1, ramp(0.001, 0.007, toEdgeM))) };
  },
};

const plateAt = courses(2.4, 2, 3, 0.5);

/** Painted plates, with two rows of rivets round each. */
const rivets: Surface = {
  px: [512, 512],
  widthM: 2.4,
  at(u, v) {
    const { chance, rightM, upM, toEdgeM } = plateAt(u, v);
    const fromRivetM = Math.hypot(toJoint(rightM + 0.05, 0.1), toJoint(upM + 0.05, 0.1));
    const isRiveted = Math.abs(rightM) > 0.4 || Math.abs(upM) > 0.3;
    const head = isRiveted ? ramp(0.024, 0.004, fromRivetM) : 0;
    const ring = isRiveted ? ramp(0.014, 0, Math.abs(fromRivetM - 0.024)) : 0;
    const tone = 0.93 - 0.08 * chance(0) + 0.06 * dirt(u, v) + 0.07 * head - 0.2 * ring;
    return {
      colour: grey(tone * mix(0.55, 1, ramp(0, 0.01, toEdgeM))),
      heightM: 0.014 * head + 0.005 * ramp(0, 0.01, toEdgeM),
    };
  },
};

export const WALLS: Readonly<Record<string, Surface>> = {
  tiles: glazed(8, 8, 0, 0.008, 0.2),
  "bevelled-tiles": glazed(5, 10, 0.5, 0.018, 0.07),
  marble,
  brick,
  ceiling,
  boards,
  rivets,
};
