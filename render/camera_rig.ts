import {
  addScaled,
  asin,
  atan2,
  clamp,
  composeTransform,
  multiply,
  normalise,
  RADIANS_PER_DEGREE,
  type Transform,
  transformDirection,
  transformPoint,
  translation,
  type Vector,
} from "../geometry/mod.ts";
import { driverEye, type ShownTrain } from "./shown_train.ts";

/** `nose` rides just ahead of the train, with no cab around it. `wreck` circles it, and does not tumble with it. */
export type CameraMode = "cab" | "chase" | "free" | "nose" | "wreck";

interface Look {
  yawRad: number;
  pitchRad: number;
}

const STEEPEST_RAD = 88 * RADIANS_PER_DEGREE;
const CAB_LOOK: Look = { yawRad: 0, pitchRad: -5 * RADIANS_PER_DEGREE };
/** Low and close enough to stay inside a bored tunnel. */
const CHASE_LOOK: Look = { yawRad: 3 * RADIANS_PER_DEGREE, pitchRad: -5 * RADIANS_PER_DEGREE };
const CHASE_DISTANCE_M = 10;
const WRECK_TURN_RAD = 2.2;
const WRECK_PITCH_RAD = -22 * RADIANS_PER_DEGREE;
const WRECK_DISTANCE_M = 48;
const CHASE_PIVOT_HEIGHT_M = 2.1;

function turned(origin: Vector, { yawRad, pitchRad }: Look): Transform {
  return composeTransform(origin, { yawRad, pitchRad, rollRad: 0 }, [1, 1, 1]);
}

function lookOf({ z }: Transform): Look {
  const [x, y, back] = normalise(z);
  return { yawRad: atan2(x, back), pitchRad: asin(-y) };
}

/** Where the camera is, by its mode and what the player has done with it. */
export class CameraRig {
  #mode: CameraMode = "free";
  #look: Look;
  #chaseDistanceM = CHASE_DISTANCE_M;
  #frame: Transform;
  #subject: Vector | undefined;
  /** Just outside the windscreen, where the free camera sets off from the cab. */
  #beforeCab: Vector;

  constructor(start: Transform) {
    this.#beforeCab = start.origin;
    this.#look = lookOf(start);
    this.#frame = turned(start.origin, this.#look);
  }

  get mode(): CameraMode {
    return this.#mode;
  }

  /** The frame last worked out. */
  get frame(): Transform {
    return this.#frame;
  }

  /** What the chase camera circles. It is lit as that place is, even if it has swung out through a wall. */
  get subject(): Vector | undefined {
    return this.#mode === "chase" || this.#mode === "wreck" ? this.#subject : undefined;
  }

  /** Also puts the view straight again. The free camera sets off from wherever the last one was. */
  setMode(mode: CameraMode): void {
    if (mode === "free" && this.#mode === "cab") {
      this.#frame = { ...this.#frame, origin: this.#beforeCab };
    }
    this.#mode = mode;
    this.#look = mode === "free"
      ? lookOf(this.#frame)
      : { ...mode === "chase" ? CHASE_LOOK : CAB_LOOK };
    this.#chaseDistanceM = mode === "wreck" ? WRECK_DISTANCE_M : CHASE_DISTANCE_M;
    if (mode !== "wreck") return;
    this.#look = { yawRad: lookOf(this.#frame).yawRad + WRECK_TURN_RAD, pitchRad: WRECK_PITCH_RAD };
  }

  turn(rightRad: number, downRad: number): void {
    this.#look.yawRad -= rightRad;
    this.#look.pitchRad = clamp(this.#look.pitchRad - downRad, -STEEPEST_RAD, STEEPEST_RAD);
  }

  /** Moves the chase camera nearer (below 1) or further. */
  zoom(factor: number): void {
    this.#chaseDistanceM = clamp(this.#chaseDistanceM * factor, 3, 300);
  }

  /** Moves the free camera: x to its right, y straight up, z to its rear. */
  fly([rightM, upM, backM]: Vector): void {
    const moved = addScaled(
      this.#frame.origin,
      transformDirection(this.#frame, [rightM, 0, backM]),
      1,
    );
    this.#frame = { ...this.#frame, origin: addScaled(moved, [0, 1, 0], upM) };
  }

  /** With no train to follow, the camera stays where it is. */
  update(train: ShownTrain | undefined): Transform {
    if (this.#mode === "free") return this.#frame = turned(this.#frame.origin, this.#look);
    if (!train) return this.#frame;
    if (this.#mode === "wreck") {
      this.#subject = (train.cars[1] ?? train.cars[0]!).body.origin;
      const aim = turned(this.#subject, this.#look);
      return this.#frame = multiply(aim, translation([0, 0, this.#chaseDistanceM]));
    }
    if (this.#mode === "chase") {
      const { heading, vehicle } = train.cars.at(-1)!;
      const pivot = transformPoint(heading, [0, CHASE_PIVOT_HEIGHT_M, vehicle.lengthM / 2]);
      this.#subject = pivot;
      const along = lookOf(heading);
      const aim = turned(pivot, {
        yawRad: along.yawRad + this.#look.yawRad,
        pitchRad: along.pitchRad + this.#look.pitchRad,
      });
      return this.#frame = multiply(aim, translation([0, 0, this.#chaseDistanceM]));
    }
    const { heading, vehicle } = train.cars[0]!;
    const nose: Vector = [0, driverEye(vehicle)[1], -vehicle.lengthM / 2 - 0.5];
    const eye = this.#mode === "cab" ? driverEye(vehicle) : nose;
    this.#beforeCab = transformPoint(heading, nose);
    return this.#frame = multiply(heading, turned(eye, this.#look));
  }
}
