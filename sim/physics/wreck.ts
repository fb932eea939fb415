import RAPIER from "@dimforge/rapier3d-compat";
import {
  add,
  addScaled,
  distance,
  frameOfQuaternion,
  GRAVITY_MPS2,
  IDENTITY,
  inFrameOf,
  multiply,
  quaternionOf,
  relativeTo,
  scale,
  type Transform,
  transformPoint,
  type Vector,
} from "../../geometry/mod.ts";
import { ConsistBook, ModelMeasurer, type Vehicle, type World } from "../../packs/mod.ts";
import { TICK_S, ticksIn } from "../core/tick.ts";
import type { CarPose } from "../train/pose_train.ts";
import type { TrainView } from "../views/view_train.ts";
import { xyz } from "./rapier_values.ts";
import { describeSite, type WreckSite } from "./wreck_site.ts";

/** Steel on ballast. */
const FRICTION = 0.5;
const COUPLER_HEIGHT_M = 0.9;
/** A body's box stops this short of each end, so that neighbours can fold. */
const END_GAP_M = 0.4;
/** A car in an overturning train rolls at least this fast, and each one behind at a share of that. */
const OVERTURNING_RAD_PER_S = 1.7;
const ROLL_PASSED_ON = 0.93;
/** No real train is dead straight: this much of its speed goes into folding it. */
const BUCKLING_SHARE = 0.07;
/** After this, whatever still moves stays where it is. */
const LONGEST_TICKS = ticksIn(45);

interface Hulk {
  readonly body: RAPIER.RigidBody;
  /** In the body's frame. */
  readonly bogies: readonly Transform[];
}

function siteOf(trains: readonly TrainView[]): WreckSite {
  const centre = trains[0]!.cars[0]!.body.origin;
  const reachesM = trains.flatMap(({ cars, wreck }) => {
    const slideM = (wreck!.speedMps * wreck!.speedMps) / (FRICTION * GRAVITY_MPS2);
    return cars.map(({ body }) => distance(body.origin, centre) + slideM);
  });
  return { centre, radiusM: Math.max(...reachesM) + 50 };
}

/** Wrecked trains as loose, coupled bodies. It is only to be looked at: nothing here goes back into the simulation. */
export class Wreck {
  readonly #physics = new RAPIER.World({ x: 0, y: -GRAVITY_MPS2, z: 0 });
  readonly #centre: Vector;
  readonly #measurer: ModelMeasurer;
  readonly #hulks = new Map<string, Hulk[]>();
  #ticks = 0;

  /** Each of `trains` must have its `wreck`. */
  static async begin(world: World, trains: readonly TrainView[]): Promise<Wreck> {
    await RAPIER.init();
    return new Wreck(world, trains);
  }

  private constructor(world: World, trains: readonly TrainView[]) {
    const site = siteOf(trains);
    this.#centre = site.centre;
    this.#measurer = new ModelMeasurer(world.meshes);
    this.#physics.timestep = TICK_S;
    for (const collider of describeSite(world, site)) {
      this.#physics.createCollider(collider.setFriction(FRICTION));
    }
    const consists = new ConsistBook(world);
    for (const train of trains) {
      const { cars } = consists.get(train.consistKey);
      const inOrder = train.turned ? cars.toReversed() : cars;
      this.#addTrain(
        train,
        inOrder.map(({ vehicle, reversed }) => ({
          vehicle,
          facing: reversed === train.turned ? 1 : -1,
        })),
      );
    }
  }

  step(ticks: number): void {
    for (let tick = 0; tick < ticks && this.#ticks < LONGEST_TICKS; tick++, this.#ticks++) {
      this.#physics.step();
    }
  }

  /** Absent if that service is not in this wreck. */
  posesOf(service: string): CarPose[] | undefined {
    return this.#hulks.get(service)?.map(({ body, bogies }) => {
      const { x, y, z } = body.translation();
      const turn = body.rotation();
      const frame = frameOfQuaternion(
        [turn.x, turn.y, turn.z, turn.w],
        add(this.#centre, [x, y, z]),
      );
      return { body: frame, bogies: bogies.map((bogie) => multiply(frame, bogie)) };
    });
  }

  free(): void {
    this.#physics.free();
  }

  /** `facing` is 1 for a car whose front is towards the train's. */
  #addTrain(train: TrainView, cars: readonly { vehicle: Vehicle; facing: number }[]): void {
    const { cause, speedMps, tipRatesRadPerS, massesKg } = train.wreck!;
    const tipping = tipRatesRadPerS.reduce((most, rate) =>
      Math.abs(rate) > Math.abs(most) ? rate : most
    );
    const isOverturning = cause.kind === "derailment" && cause.reason === "overturn";
    const rollRadPerS = isOverturning
      ? Math.sign(tipping) * Math.max(OVERTURNING_RAD_PER_S, Math.abs(tipping))
      : 0;
    const bucklingMps = BUCKLING_SHARE * (cause.kind === "collision" ? cause.speed : speedMps / 3);
    let share = 1;
    const hulks = train.cars.map((pose, index): Hulk => {
      const { vehicle, facing } = cars[index]!;
      const { x, y, z } = pose.body;
      const body = this.#addCar(vehicle, pose.body, massesKg[index]!);
      const forward = scale(z, -facing);
      const right = scale(x, facing);
      const roll = rollRadPerS * share;
      const yaw = ((index % 2 === 0 ? 2 : -2) * bucklingMps * share) / vehicle.lengthM;
      // It pivots on the outer rail, so its centre of mass moves out and up as it rolls.
      const swing = addScaled(
        scale(right, roll * vehicle.centreM),
        y,
        Math.abs(roll) * vehicle.gaugeM / 2,
      );
      body.setLinvel(xyz(addScaled(swing, forward, speedMps)), true);
      body.setAngvel(xyz(addScaled(scale(forward, roll), y, yaw)), true);
      share *= ROLL_PASSED_ON;
      return { body, bogies: pose.bogies.map((bogie) => inFrameOf(pose.body, bogie)) };
    });
    for (let index = 1; index < hulks.length; index++) {
      const ahead = train.cars[index - 1]!.body;
      const behind = train.cars[index]!.body;
      const { vehicle, facing } = cars[index]!;
      const anchor: Vector = [0, COUPLER_HEIGHT_M, (-facing * vehicle.lengthM) / 2];
      const onAhead =
        inFrameOf(ahead, { ...IDENTITY, origin: transformPoint(behind, anchor) }).origin;
      this.#physics.createImpulseJoint(
        RAPIER.JointData.spherical(xyz(onAhead), xyz(anchor)),
        hulks[index - 1]!.body,
        hulks[index]!.body,
        true,
      ).setContactsEnabled(false);
    }
    this.#hulks.set(train.service, hulks);
  }

  /** A box for the body, which has all the mass, on a block for each bogie. */
  #addCar(vehicle: Vehicle, frame: Transform, massKg: number): RAPIER.RigidBody {
    const { lengthM, gaugeM, centreM } = vehicle;
    const [x, y, z, w] = quaternionOf(frame);
    const body = this.#physics.createRigidBody(
      RAPIER.RigidBodyDesc.dynamic().setTranslation(...relativeTo(frame, this.#centre).origin)
        .setRotation({ x, y, z, w }).setCcdEnabled(true).setAngularDamping(0.2),
    );
    const { min, max } = this.#measurer.measure(vehicle.collider ?? vehicle.model, IDENTITY);
    const halfWidthM = Math.max(gaugeM / 2, (max[0] - min[0]) / 2);
    const floorM = gaugeM / 2;
    // Anything taller than a body could be, such as a pantograph, would only break off.
    const halfHeightM = Math.max(floorM, Math.min(max[1], 2.8 * gaugeM) - floorM) / 2;
    const halfLengthM = Math.max(lengthM / 4, lengthM / 2 - END_GAP_M);
    const [across, along] = [halfWidthM, halfLengthM].map((halfM) =>
      (massKg * (halfM * halfM + halfHeightM * halfHeightM)) / 3
    ) as [number, number];
    const box = RAPIER.ColliderDesc.cuboid(halfWidthM, halfHeightM, halfLengthM)
      .setTranslation(0, floorM + halfHeightM, 0)
      .setMassProperties(
        massKg,
        { x: 0, y: centreM - floorM - halfHeightM, z: 0 },
        { x: along, y: along, z: across },
        { x: 0, y: 0, z: 0, w: 1 },
      );
    const blocks = vehicle.bogies.map(({ offsetM }) =>
      RAPIER.ColliderDesc.roundCuboid(gaugeM * 0.45, floorM * 0.1, floorM, floorM * 0.4)
        .setTranslation(0, floorM / 2, -offsetM).setDensity(0)
    );
    for (const collider of [box, ...blocks]) {
      this.#physics.createCollider(collider.setFriction(FRICTION), body);
    }
    return body;
  }
}
