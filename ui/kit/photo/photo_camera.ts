import { type Signal, signal } from "@preact/signals";
import {
  addScaled,
  clamp,
  composeTransform,
  distance,
  RADIANS_PER_DEGREE,
  transformDirection,
  type Vector,
} from "../../../geometry/mod.ts";
import type { FrameData, WorldView } from "../../../render/mod.ts";
import type { PhotoShot } from "../live/compose_frame_data.ts";

/** All that the photographer can set. */
export interface PhotoSettings {
  readonly origin: Vector;
  readonly yawRad: number;
  readonly pitchRad: number;
  readonly rollDeg: number;
  readonly fieldOfViewDeg: number;
  /** Absent for the run's own. */
  readonly daytimeS?: number;
  /** In stops. */
  readonly exposure: number;
  readonly focusM: number;
  /** An f-number. Without one, all is sharp. */
  readonly aperture?: number;
}

export const PHOTO_FIELD_OF_VIEW_DEG = [5, 110] as const;
const STEEPEST_RAD = 89 * RADIANS_PER_DEGREE;
const FIRST_FOCUS_M = 10;
/** Further than this from the driver's eye, the camera has left the cab, and sees the car from outside. */
const CAB_REACH_M = 1.3;
const MOST_DETAIL = 4;

type View = Pick<FrameData, "camera" | "fieldOfViewDeg" | "isInCab">;

function settingsOf({ camera: { x, y, z, origin }, fieldOfViewDeg }: View): PhotoSettings {
  return {
    origin,
    yawRad: Math.atan2(z[0], z[2]),
    pitchRad: Math.asin(clamp(-z[1], -1, 1)),
    rollDeg: Math.atan2(x[1], y[1]) / RADIANS_PER_DEGREE,
    fieldOfViewDeg,
    exposure: 0,
    focusM: FIRST_FOCUS_M,
  };
}

/** A camera of its own, which starts from the player's view and leaves the player's camera as it is. */
export class PhotoCamera {
  readonly settings: Signal<PhotoSettings>;
  readonly #start: View;

  constructor(start: View) {
    this.#start = start;
    this.settings = signal(settingsOf(start));
  }

  get shot(): PhotoShot {
    const { origin, yawRad, pitchRad, rollDeg, focusM, aperture, ...rest } = this.settings.value;
    const { camera, isInCab, fieldOfViewDeg } = this.#start;
    const angles = { yawRad, pitchRad, rollRad: rollDeg * RADIANS_PER_DEGREE };
    return {
      ...rest,
      camera: composeTransform(origin, angles, [1, 1, 1]),
      isInCab: isInCab && distance(origin, camera.origin) < CAB_REACH_M,
      focus: aperture === undefined ? undefined : { distanceM: focusM, aperture },
      effects: 1,
      detail: clamp(fieldOfViewDeg / rest.fieldOfViewDeg, 1, MOST_DETAIL),
    };
  }

  change(changes: Partial<PhotoSettings>): void {
    this.settings.value = { ...this.settings.peek(), ...changes };
  }

  reset(): void {
    this.settings.value = settingsOf(this.#start);
  }

  /** By shares of the picture's height, so that a long lens turns slowly. */
  turn(right: number, down: number): void {
    const { yawRad, pitchRad, fieldOfViewDeg } = this.settings.peek();
    const heightRad = fieldOfViewDeg * RADIANS_PER_DEGREE;
    this.change({
      yawRad: yawRad - right * heightRad,
      pitchRad: clamp(pitchRad - down * heightRad, -STEEPEST_RAD, STEEPEST_RAD),
    });
  }

  /** Below 1 it narrows the view. */
  zoom(factor: number): void {
    const wantedDeg = this.settings.peek().fieldOfViewDeg * factor;
    this.change({ fieldOfViewDeg: clamp(wantedDeg, ...PHOTO_FIELD_OF_VIEW_DEG) });
  }

  /** x is to its right, y straight up, and z to its rear. It stops short of a tunnel's wall and of the ground. */
  fly([rightM, upM, backM]: Vector, collider: Pick<WorldView["cameraCollider"], "sweep">): void {
    const { origin, yawRad, pitchRad } = this.settings.peek();
    const level = composeTransform(origin, { yawRad, pitchRad, rollRad: 0 }, [1, 1, 1]);
    const step = addScaled(transformDirection(level, [rightM, 0, backM]), [0, 1, 0], upM);
    const axes: Vector[] = [[1, 0, 0], [0, 1, 0], [0, 0, 1]];
    this.change({
      origin: axes.reduce(
        (from, axis, order) => collider.sweep(from, addScaled(from, axis, step[order]!)),
        origin,
      ),
    });
  }
}
