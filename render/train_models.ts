import { Group, type Object3D, SpotLight } from "three";
import { distance, IDENTITY, multiply, type Transform, translation } from "../geometry/mod.ts";
import type { Model } from "../packs/mod.ts";
import type { Assets } from "./assets/assets.ts";
import { addPerformances, Batch, disposeBatch } from "./batch.ts";
import { setTransform } from "./set_transform.ts";
import type { ShownTrain } from "./shown_train.ts";

const HEADLIGHT_HEIGHT_M = 1.3;
const HEADLIGHT_INTENSITY = 22;
/** A bogie this near the one ahead is the same one, and the car ahead draws it. */
const SHARED_M = 0.1;

/** Copies of one model that share its geometry, handed out afresh each frame. */
interface Pool {
  readonly original: Group;
  readonly performances: Batch["performances"];
  readonly copies: Object3D[];
  used: number;
}

/** Draws the trains, and the headlight of the one that the camera follows. */
export class TrainModels {
  readonly group = new Group();
  readonly #assets: Assets;
  readonly #pools = new Map<Model, Pool>();
  /** It fades more slowly than a bare bulb, as a focused beam seems to along a tunnel. */
  readonly #headlight = new SpotLight("#fff1dc", 0, 160, 0.5, 0.9, 1);
  readonly #headlightMount = new Group();

  constructor(assets: Assets) {
    this.#assets = assets;
    this.#headlight.position.set(0, 0, 0);
    this.#headlight.target.position.set(0, -0.12, -1);
    this.group.add(this.#headlightMount.add(this.#headlight, this.#headlight.target));
  }

  /** From the cab of `followed`, its leading car shows its cab in place of its outside. */
  update(trains: readonly ShownTrain[], followed: ShownTrain | undefined, isInCab: boolean): void {
    for (const pool of this.#pools.values()) pool.used = 0;
    for (const train of trains) {
      train.cars.forEach(({ vehicle, body, heading, bogies, reversed }, index) => {
        if (isInCab && train === followed && index === 0) {
          return this.#show(vehicle.cab?.model, heading);
        }
        this.#show(vehicle.model, body);
        const ahead = train.cars[index - 1]?.bogies.at(-1);
        bogies.forEach((frame, order) => {
          const isShared = order === 0 && ahead && distance(ahead.origin, frame.origin) < SHARED_M;
          if (!isShared) this.#show(vehicle.bogies.at(reversed ? -1 - order : order)!.model, frame);
        });
      });
    }
    for (const { copies, used } of this.#pools.values()) {
      copies.forEach((copy, index) => copy.visible = index < used);
    }

    const leading = followed?.cars[0];
    this.#headlight.intensity = leading ? HEADLIGHT_INTENSITY : 0;
    if (!leading) return;
    setTransform(
      this.#headlightMount,
      multiply(leading.heading, translation([0, HEADLIGHT_HEIGHT_M, -leading.vehicle.lengthM / 2])),
    );
  }

  dispose(): void {
    for (const copy of this.#pools.values().flatMap(({ copies }) => copies)) {
      disposeBatch(copy, this.#assets);
    }
  }

  #show(model: Model | undefined, frame: Transform): void {
    if (!model) return;
    let pool = this.#pools.get(model);
    if (!pool) {
      const batch = new Batch(this.#assets);
      batch.addModel(model, IDENTITY);
      this.#pools.set(
        model,
        pool = { original: batch.build(), performances: batch.performances, copies: [], used: 0 },
      );
    }
    if (pool.used === pool.copies.length) {
      pool.copies.push(addPerformances(pool.original.clone(), pool, this.#assets));
      this.group.add(pool.copies.at(-1)!);
    }
    setTransform(pool.copies[pool.used++]!, frame);
  }
}
