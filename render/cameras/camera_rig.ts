import {
  addScaled,
  asin,
  atan2,
  clamp,
  composeTransform,
  IDENTITY,
  multiply,
  normalise,
  type Point,
  RADIANS_PER_DEGREE,
  type Transform,
  transformDirection,
  transformPoint,
  type Vector,
} from "../../geometry/mod.ts";
import type { Track } from "../../packs/mod.ts";
import type { PedestrianView } from "../../sim/mod.ts";
import { driverEye, type ShownTrain } from "../inputs/shown_train.ts";
import type { CameraCollider } from "./camera_collider.ts";
import { HeadMotion } from "./head_motion.ts";
import type { CameraMode } from "./mod.ts";
import { PanelCamera, type PanelFraming } from "./panel_camera.ts";
import { TracksideCamera } from "./trackside_camera.ts";

/** Where the eyes of the player on foot are, in a frame that is their car's or the world's. */
export interface FirstPersonPose extends Pick<PedestrianView, "yawRad" | "pitchRad" | "turn"> {
  readonly frame: Transform;
}

export interface CameraContext {
  readonly firstPerson?: FirstPersonPose;
  readonly track: Track;
  readonly cameraCollider: CameraCollider;
  readonly elapsedS: number;
  readonly movesHead: boolean;
  /** Of the window. */
  readonly sizePx: Point;
  /** −1 if the train stands at a platform on its left. */
  readonly platformSide: number;
}

interface ViewAngles {
  yawRad: number;
  pitchRad: number;
}

const STEEPEST_RAD = 88 * RADIANS_PER_DEGREE;
const CAB_PITCH_RAD = -10.5 * RADIANS_PER_DEGREE;
/** Low and close enough to stay inside a bored tunnel. */
const CHASE_ANGLES: ViewAngles = {
  yawRad: 3 * RADIANS_PER_DEGREE,
  pitchRad: -5 * RADIANS_PER_DEGREE,
};
const CHASE_DISTANCE_M = 10;
const CHASE_PIVOT_HEIGHT_M = 2.1;
const WRECK_TURN_RAD = 2.2;
const WRECK_PITCH_RAD = -22 * RADIANS_PER_DEGREE;
const WRECK_DISTANCE_M = 48;
/** A head that is put out is this far beyond the rail. */
const HEAD_OUT_M = 0.98;
const LEAST_FOV_SCALE = 0.25;
const MOST_FOV_SCALE = 1.3;

function turned(origin: Vector, { yawRad, pitchRad }: ViewAngles): Transform {
  return composeTransform(origin, { yawRad, pitchRad, rollRad: 0 }, [1, 1, 1]);
}

function anglesOf({ z }: Transform): ViewAngles {
  const [x, y, back] = normalise(z);
  return { yawRad: atan2(x, back), pitchRad: asin(-y) };
}

/** Where the camera is, by its mode and what the player has done with it. */
export class CameraRig {
  #mode: CameraMode = "free";
  #angles: ViewAngles;
  #chaseDistanceM = CHASE_DISTANCE_M;
  #fovScale = 1;
  #frame: Transform;
  #orbitTarget: Vector | undefined;
  /** Just outside the windscreen, where the free camera sets off from the cab. */
  #beforeCab: Vector;
  #trackside: TracksideCamera | undefined;
  #panelCamera: PanelCamera | undefined;
  #framing: PanelFraming | undefined;
  /** The id of the car that the seat is in, which is kept as its train couples or turns. */
  #seatCar: number | undefined;
  #headSide: number | undefined;
  #turn = -1;
  readonly #head = new HeadMotion();

  constructor(start: Transform) {
    this.#beforeCab = start.origin;
    this.#angles = anglesOf(start);
    this.#frame = turned(start.origin, this.#angles);
  }

  get mode(): CameraMode {
    return this.#mode;
  }

  /** Which way the player on foot is looking. */
  get facing(): Pick<FirstPersonPose, "yawRad" | "pitchRad" | "turn"> {
    return { ...this.#angles, turn: this.#mode === "foot" ? this.#turn : -1 };
  }

  /** The frame last worked out. */
  get frame(): Transform {
    return this.#frame;
  }

  /** The share of the usual field of view that it has. */
  get fovScale(): number {
    return this.#fovScale * (this.#trackside?.fovScale ?? 1);
  }

  /** Of the flat cab that it last looked through, if it is in one. */
  get framing(): PanelFraming | undefined {
    return this.#framing;
  }

  /** What an orbiting camera circles. The eye is adapted to that place. */
  get orbitTarget(): Vector | undefined {
    return this.#isOrbiting ? this.#orbitTarget : undefined;
  }

  get #isOrbiting(): boolean {
    return this.#mode === "chase" || this.#mode === "wreck";
  }

  /** Also puts the view straight again. The free camera sets off from wherever the last one was. */
  setMode(mode: CameraMode): void {
    if (mode === "free" && this.#mode === "cab") {
      this.#frame = { ...this.#frame, origin: this.#beforeCab };
    }
    this.#headSide = mode === "headOut" && this.#mode === mode ? -(this.#headSide ?? 1) : undefined;
    this.#mode = mode;
    this.#fovScale = 1;
    this.#trackside = this.#panelCamera = this.#framing = undefined;
    this.#turn = -1;
    this.#chaseDistanceM = mode === "wreck" ? WRECK_DISTANCE_M : CHASE_DISTANCE_M;
    const now = anglesOf(this.#frame);
    const anglesByMode: Partial<Record<CameraMode, ViewAngles>> = {
      free: now,
      cab: { yawRad: 0, pitchRad: CAB_PITCH_RAD },
      chase: { ...CHASE_ANGLES },
      wreck: { yawRad: now.yawRad + WRECK_TURN_RAD, pitchRad: WRECK_PITCH_RAD },
    };
    this.#angles = anglesByMode[mode] ?? { yawRad: 0, pitchRad: 0 };
  }

  turn(rightRad: number, downRad: number): void {
    if (this.#panelCamera) return this.#panelCamera.turn(rightRad, downRad);
    this.#angles.yawRad -= rightRad * this.#fovScale;
    this.#angles.pitchRad = clamp(
      this.#angles.pitchRad - downRad * this.#fovScale,
      -STEEPEST_RAD,
      STEEPEST_RAD,
    );
  }

  /** Below 1 it moves an orbiting camera nearer, and narrows any other's view. */
  zoom(factor: number): void {
    if (this.#panelCamera) this.#panelCamera.zoom(factor);
    else if (this.#isOrbiting) this.#chaseDistanceM = clamp(this.#chaseDistanceM * factor, 3, 300);
    else this.#fovScale = clamp(this.#fovScale * factor, LEAST_FOV_SCALE, MOST_FOV_SCALE);
  }

  /** Moves the free camera: x to its right, y straight up, z to its rear. It slides along what is in its way. */
  fly([rightM, upM, backM]: Vector, cameraCollider: CameraCollider): void {
    const step = addScaled(transformDirection(this.#frame, [rightM, 0, backM]), [0, 1, 0], upM);
    const origin = [IDENTITY.x, IDENTITY.y, IDENTITY.z]
      .reduce(
        (from, axis, order) => cameraCollider.sweep(from, addScaled(from, axis, step[order]!)),
        this.#frame.origin,
      );
    this.#frame = { ...this.#frame, origin };
  }

  /** With no train to follow, the camera stays where it is. */
  update(train: ShownTrain | undefined, context: CameraContext): Transform {
    const panel = this.#mode === "cab"
      ? train?.cars[train.view.cabCar]?.vehicle.cab?.panel
      : undefined;
    if (panel !== this.#panelCamera?.panel) this.#panelCamera = panel && new PanelCamera(panel);
    this.#framing = this.#panelCamera?.frame(context.sizePx);
    if (this.#mode === "free") return this.#frame = turned(this.#frame.origin, this.#angles);
    if (this.#mode === "foot") return this.#frame = this.#onFoot(context.firstPerson);
    if (!train) return this.#frame;
    if (this.#isOrbiting) return this.#frame = this.#orbiting(train, context.cameraCollider);
    if (this.#mode !== "trackside") return this.#frame = this.#aboard(train, context);
    if (!this.#trackside || this.#trackside.hasLost(train)) {
      this.#trackside = new TracksideCamera(train, context.track, context.cameraCollider);
    }
    return this.#frame = multiply(this.#trackside.frame(train), turned([0, 0, 0], this.#angles));
  }

  #onFoot(firstPerson: FirstPersonPose | undefined): Transform {
    if (!firstPerson) return this.#frame;
    if (firstPerson.turn !== this.#turn) {
      this.#turn = firstPerson.turn;
      this.#angles = {
        yawRad: firstPerson.yawRad,
        pitchRad: firstPerson.pitchRad ?? this.#angles.pitchRad,
      };
    }
    return multiply(firstPerson.frame, turned([0, 0, 0], this.#angles));
  }

  #orbiting({ cars }: ShownTrain, cameraCollider: CameraCollider): Transform {
    const { heading, vehicle } = cars.at(-1)!;
    const isWreck = this.#mode === "wreck";
    const pivot = this.#orbitTarget = isWreck
      ? addScaled((cars[1] ?? cars[0]!).body.origin, [0, 1, 0], CHASE_PIVOT_HEIGHT_M)
      : transformPoint(heading, [0, CHASE_PIVOT_HEIGHT_M, vehicle.lengthM / 2 + 1]);
    const along = isWreck ? { yawRad: 0, pitchRad: 0 } : anglesOf(heading);
    const aim = turned(pivot, {
      yawRad: along.yawRad + this.#angles.yawRad,
      pitchRad: along.pitchRad + this.#angles.pitchRad,
    });
    return {
      ...aim,
      origin: cameraCollider.sweep(pivot, addScaled(pivot, aim.z, this.#chaseDistanceM)),
    };
  }

  #aboard(
    { cars, view }: ShownTrain,
    { elapsedS, movesHead, platformSide }: CameraContext,
  ): Transform {
    const { heading, vehicle } = cars[this.#mode === "nose" ? 0 : view.cabCar]!;
    const eye = driverEye(vehicle);
    const nose: Vector = [0, eye[1], -vehicle.lengthM / 2 - 0.5];
    const sway = movesHead ? this.#head.update(view, elapsedS) : IDENTITY;
    this.#beforeCab = transformPoint(heading, nose);
    if (this.#framing) return multiply(heading, turned(eye, this.#framing));
    if (this.#mode === "nose") return multiply(heading, turned(nose, this.#angles));
    if (this.#mode === "headOut") {
      const side = this.#headSide ??= platformSide < 0 ? -1 : 1;
      return multiply(
        heading,
        turned([side * (vehicle.gaugeM / 2 + HEAD_OUT_M), eye[1], eye[2]], this.#angles),
      );
    }
    const car = this.#mode === "seat"
      ? cars.find(({ id, vehicle }) => id === this.#seatCar && vehicle.seat) ??
        cars.find(({ vehicle }) => vehicle.seat)
      : undefined;
    this.#seatCar = car?.id;
    const seat = car?.vehicle.seat;
    const angles = { ...this.#angles, yawRad: this.#angles.yawRad + (seat?.yawRad ?? 0) };
    const place = car ? transformPoint(car.body, seat!.eye) : transformPoint(heading, eye);
    const swayed = multiply({ ...(car?.heading ?? heading), origin: place }, sway);
    return multiply(
      swayed,
      turned([0, 0, 0], { ...angles, yawRad: angles.yawRad + (car?.reversed ? Math.PI : 0) }),
    );
  }
}
