/**
 * The light of every fixed lamp near the camera, baked into a sparse grid that any surface samples by
 * its position: scenery, entities and trains alike. A lamp therefore costs nothing to draw, and the
 * number of live lights never changes.
 */
import { Data3DTexture, LinearFilter, MathUtils, Vector3, type WebGLRenderer } from "three";
import {
  addScaled,
  clamp,
  distance,
  dot,
  scale,
  subtract,
  type Vector,
} from "../../geometry/mod.ts";
import { bakeBrick, BRICK_M, BRICK_SAMPLES } from "./bake_brick.ts";
import type { Lamp } from "./lamp.ts";
import { ATLAS_SIZE, INDEX_SIZE, type LampUniforms, LIT_REACH_M } from "./lamp_shader.ts";

interface Brick {
  readonly cell: Vector;
  readonly middle: Vector;
  readonly lamps: Set<Lamp>;
  /** Its place in the atlases, while it has one. */
  slot?: Vector;
  isStale: boolean;
}

const SLOT_COUNT = ATLAS_SIZE[0] * ATLAS_SIZE[1] * ATLAS_SIZE[2];
const BRICK_RADIUS_M = (BRICK_M * Math.sqrt(3)) / 2;
const RESURVEY_M = BRICK_M / 2;

function volume([x, y, z]: readonly number[], isSmooth: boolean): Data3DTexture {
  const texture = new Data3DTexture(new Uint8Array(x! * y! * z! * 4), x, y, z);
  if (isSmooth) texture.minFilter = texture.magFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}

function middleOf(cell: Vector): Vector {
  return addScaled([BRICK_M / 2, BRICK_M / 2, BRICK_M / 2], cell, BRICK_M);
}

function* cellsLitBy({ centre, axis, halfLengthM, rangeM }: Lamp): Generator<Vector> {
  const cellsAlong = (part: 0 | 1 | 2): number[] => {
    const reachM = Math.abs(axis[part]) * halfLengthM + rangeM;
    const first = Math.floor((centre[part] - reachM) / BRICK_M);
    return Array.from(
      { length: Math.floor((centre[part] + reachM) / BRICK_M) - first + 1 },
      (_, index) => first + index,
    );
  };
  for (const x of cellsAlong(0)) {
    for (const y of cellsAlong(1)) {
      for (const z of cellsAlong(2)) {
        const middle = middleOf([x, y, z]);
        const nearest = addScaled(
          centre,
          axis,
          clamp(dot(subtract(middle, centre), axis), -halfLengthM, halfLengthM),
        );
        if (distance(middle, nearest) < rangeM + BRICK_RADIUS_M) yield [x, y, z];
      }
    }
  }
}

export class LampGrid {
  readonly uniforms: LampUniforms = {
    lampIndex: { value: volume(INDEX_SIZE, false) },
    lampColours: { value: volume(ATLAS_SIZE.map((bricks) => bricks * BRICK_SAMPLES), true) },
    lampDirections: { value: volume(ATLAS_SIZE.map((bricks) => bricks * BRICK_SAMPLES), true) },
    lampEye: { value: new Vector3() },
  };
  readonly #bricks = new Map<string, Brick>();
  readonly #baked = [0, 1].map(() => volume([BRICK_SAMPLES, BRICK_SAMPLES, BRICK_SAMPLES], false));
  readonly #freeSlots = Array.from({ length: SLOT_COUNT }, (_, slot): Vector => {
    const [across, high] = ATLAS_SIZE;
    return [slot % across, Math.floor(slot / across) % high, Math.floor(slot / (across * high))];
  });
  /** The furthest first. */
  #toBake: Brick[] = [];
  #surveyedFrom: Vector | undefined;

  add(lamps: readonly Lamp[]): void {
    this.#touch(lamps, (brick, lamp) => brick.lamps.add(lamp));
  }

  remove(lamps: readonly Lamp[]): void {
    this.#touch(lamps, (brick, lamp) => brick.lamps.delete(lamp));
  }

  /** After the graphics card has lost the atlases. */
  bakeAgain(): void {
    for (const brick of this.#bricks.values()) brick.isStale = true;
    this.#surveyedFrom = undefined;
  }

  /** Bakes until `deadlineMs` on the page's clock, nearest first, and at least one brick if any is stale. */
  update(renderer: WebGLRenderer, eye: Vector, deadlineMs: number): void {
    this.uniforms.lampEye.value.fromArray(
      eye.map((atM, part) => MathUtils.euclideanModulo(atM, INDEX_SIZE[part]! * BRICK_M)),
    );
    if (!this.#surveyedFrom || distance(eye, this.#surveyedFrom) > RESURVEY_M) this.#survey(eye);
    for (let brick = this.#toBake.pop(); brick; brick = this.#toBake.pop()) {
      this.#bake(renderer, brick);
      if (performance.now() > deadlineMs) break;
    }
  }

  dispose(): void {
    const { lampIndex, lampColours, lampDirections } = this.uniforms;
    for (const { value } of [lampIndex, lampColours, lampDirections]) value.dispose();
  }

  #touch(lamps: readonly Lamp[], change: (brick: Brick, lamp: Lamp) => void): void {
    for (const lamp of lamps) {
      for (const cell of cellsLitBy(lamp)) {
        const brick = this.#bricks.get(cell.join()) ??
          { cell, middle: middleOf(cell), lamps: new Set(), isStale: true };
        this.#bricks.set(cell.join(), brick);
        change(brick, lamp);
        brick.isStale = true;
        this.#surveyedFrom = undefined;
      }
    }
  }

  /** Gives the atlases' room to the nearest bricks. */
  #survey(eye: Vector): void {
    this.#surveyedFrom = eye;
    const isInReach = ({ middle }: Brick): boolean =>
      middle.every((atM, part) => Math.abs(atM - eye[part]!) < LIT_REACH_M[part]! + BRICK_M);
    const nearest = [...this.#bricks.values()].filter((brick) =>
      brick.lamps.size > 0 && isInReach(brick)
    )
      .map((brick) => ({ brick, distanceM: distance(brick.middle, eye) }))
      .sort((a, b) => a.distanceM - b.distanceM).slice(0, SLOT_COUNT).map(({ brick }) => brick);
    const kept = new Set(nearest);
    for (const [key, brick] of this.#bricks) {
      if (brick.lamps.size === 0) this.#bricks.delete(key);
      if (kept.has(brick) || !brick.slot) continue;
      this.#freeSlots.push(brick.slot);
      brick.slot = undefined;
      this.#enter(brick);
    }
    this.#toBake = nearest.filter(({ isStale, slot }) => isStale || !slot).reverse();
  }

  #bake(renderer: WebGLRenderer, brick: Brick): void {
    const [colours, directions] = this.#baked as [Data3DTexture, Data3DTexture];
    bakeBrick(
      brick.lamps,
      scale(brick.cell, BRICK_M),
      colours.image.data as Uint8Array,
      directions.image.data as Uint8Array,
    );
    brick.slot ??= this.#freeSlots.pop()!;
    brick.isStale = false;
    const corner = new Vector3(...scale(brick.slot, BRICK_SAMPLES));
    renderer.copyTextureToTexture(colours, this.uniforms.lampColours.value, null, corner);
    renderer.copyTextureToTexture(directions, this.uniforms.lampDirections.value, null, corner);
    this.#enter(brick);
  }

  #enter({ cell, slot }: Brick): void {
    const [x, y, z] = cell.map((index, part) =>
      MathUtils.euclideanModulo(index, INDEX_SIZE[part]!)
    ) as [number, number, number];
    const index = this.uniforms.lampIndex.value;
    index.image.data!.set(
      slot ? [...slot, 255] : [0, 0, 0, 0],
      (x + INDEX_SIZE[0] * (y + INDEX_SIZE[1] * z)) * 4,
    );
    index.needsUpdate = true;
  }
}
