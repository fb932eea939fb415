import { Vector4 } from "three";
import type { Vector } from "../../geometry/mod.ts";
import type { FrameData } from "../inputs/frame_data.ts";
import type { ShownTrain } from "../inputs/shown_train.ts";

const MOST_CARS = 10;
/** Further off, a car moves too little in the picture to be smeared. */
const REACH_M = 130;
/** Round any car, in its body's frame. */
const HALF_WIDTH_M = 1.7;
const BOTTOM_M = 0.25;
const TOP_M = 4.3;
const OVERHANG_M = 0.4;

/** Whether a point, measured from the eye, is part of a car or of what that carries. */
export const CAR_BOXES_GLSL: string = /* glsl */ `
// Three rows for each, which take a point into a cube from -1 to 1.
uniform vec4 carRows[${3 * MOST_CARS}];
uniform int carCount;

bool isInCar(vec3 point) {
  vec4 place = vec4(point, 1.0);
  bool isIn = false;
  for (int car = 0; car < carCount; car++) {
    vec3 inBox = vec3(dot(carRows[3 * car], place), dot(carRows[3 * car + 1], place), dot(carRows[3 * car + 2], place));
    isIn = isIn || all(lessThan(abs(inBox), vec3(1)));
  }
  return isIn;
}
`;

/** The boxes of the cars near the eye, the followed train's first. */
export class CarBoxes {
  /** What `CAR_BOXES_GLSL` reads. */
  readonly uniforms = {
    carRows: { value: Array.from({ length: 3 * MOST_CARS }, () => new Vector4()) },
    carCount: { value: 0 },
  };
  /** From the eye to the car in hand. */
  readonly #offset = new Vector4();

  update({ trains, followed, camera }: Pick<FrameData, "trains" | "followed" | "camera">): void {
    this.uniforms.carCount.value = 0;
    if (followed) this.#add(followed, camera.origin);
    for (const train of trains) if (train !== followed) this.#add(train, camera.origin);
  }

  #add({ cars }: ShownTrain, eye: Vector): void {
    const { carCount } = this.uniforms;
    for (const { body: { x, y, z, origin }, vehicle } of cars) {
      this.#offset.set(origin[0] - eye[0], origin[1] - eye[1], origin[2] - eye[2], 0);
      if (carCount.value === MOST_CARS || this.#offset.length() > REACH_M) continue;
      const first = 3 * carCount.value++;
      this.#writeRow(first, x, 0, HALF_WIDTH_M);
      this.#writeRow(first + 1, y, (TOP_M + BOTTOM_M) / 2, (TOP_M - BOTTOM_M) / 2);
      this.#writeRow(first + 2, z, 0, vehicle.lengthM / 2 + OVERHANG_M);
    }
  }

  #writeRow(index: number, axis: Vector, middleM: number, halfM: number): void {
    const row = this.uniforms.carRows.value[index]!.set(axis[0], axis[1], axis[2], 0);
    row.setW(-row.dot(this.#offset) - middleM).divideScalar(halfM);
  }
}
