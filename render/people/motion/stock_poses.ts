/** Poses that are worked out once, and shared by all the figures that are too far off to have their own. */
import { type Demeanour, HABITS } from "../cast/character.ts";
import { FigureMoment } from "./figure_moment.ts";
import { FigurePoser, POSE_FLOATS } from "./figure_poser.ts";
import { strideIndexOf, STRIDES_M } from "./gait.ts";
import { stridesOf } from "./pose_legs.ts";

/** In a stride. A planted foot is at most half of one of these out of place, which is 1.5 cm. */
const WALK_FRAMES = 48;
const STANDS = 4;
const WALKS = STRIDES_M.length * WALK_FRAMES;
/** For each habit: its ways of standing, then sitting, driving, and holding a rail with either hand. */
const RESTS = STANDS + 4;
export const STOCK_POSES: number = WALKS + HABITS.length * RESTS;

const USUAL: Demeanour = {
  seed: 0,
  isWoman: false,
  stoutness: 0.2,
  size: 1,
  age: 0.3,
  habit: "none",
};

export function stockPoseOf(moment: FigureMoment, demeanour: Demeanour): number {
  if (moment.gait > 0.5) {
    const frame = Math.round(stridesOf(moment, demeanour) * WALK_FRAMES) % WALK_FRAMES;
    return strideIndexOf(moment.seed) * WALK_FRAMES + frame;
  }
  const first = WALKS + HABITS.indexOf(demeanour.habit) * RESTS;
  if (moment.sat > 0.5) return first + STANDS + Number(moment.isDriving);
  if (moment.held > 0.5 && moment.gripAxis.y === 0) {
    return first + STANDS + 2 + Number(moment.grip.x < 0);
  }
  return first + demeanour.seed % STANDS;
}

export function writeStockPoses(floats: Float32Array): void {
  const poser = new FigurePoser();
  const write = (demeanour: Demeanour, doing: Partial<FigureMoment>, gripSide = 0): void => {
    const moment = Object.assign(new FigureMoment(), { seatM: 0.45, timeS: 1 }, doing);
    moment.grip.set(0.42 * gripSide, 1.88, -0.12);
    moment.gripAxis.set(0, 0, 1);
    poser.write(moment, demeanour, floats, POSE_FLOATS * stockPoseOf(moment, demeanour));
  };
  const seeds = Array.from({ length: 64 }, (_, index) => index / 64);
  STRIDES_M.forEach((strideM, stride) => {
    const seed = seeds.find((each) => strideIndexOf(each) === stride);
    for (let frame = 0; frame < WALK_FRAMES; frame++) {
      write(USUAL, { seed, gait: 1, walkedM: strideM * frame / WALK_FRAMES });
    }
  });
  for (const habit of HABITS) {
    for (let seed = 0; seed < STANDS; seed++) write({ ...USUAL, habit, seed }, { timeS: 9 * seed });
    for (const isDriving of [false, true]) write({ ...USUAL, habit }, { sat: 1, isDriving });
    for (const side of [1, -1]) write({ ...USUAL, habit }, { held: 1 }, side);
  }
}
