import {
  add,
  addScaled,
  atan2,
  clamp,
  composeTransform,
  cos,
  distanceToBounds,
  IDENTITY,
  inFrameOf,
  length,
  ORIGIN,
  pointInFrame,
  scale,
  sin,
  transformDirection,
  transformPoint,
  type Vector,
} from "../../geometry/mod.ts";
import type { Passer } from "../crowds/make_way.ts";
import { type CarName, doorsOn, nameOf, type PlacedCar } from "../crowds/placed_cars.ts";
import { PASSABLE, WALL_M } from "./car_shell.ts";
import { keptInGangway } from "./gangways.ts";
import type { LooseThings, Thing } from "./loose_things.ts";
import { type Interaction, offerAt, type Stance, throughTheEnd } from "./interactions.ts";
import { Press } from "./press.ts";
import type { LocalPoint, Surroundings } from "./surroundings.ts";
import { type BodySize, Walker } from "./walker.ts";

/** What the player's hands are doing. */
export interface Intent {
  /** Each from −1 to 1. */
  readonly forward: number;
  readonly right: number;
  readonly runs: boolean;
  readonly jumps: boolean;
  /** Which way they face. It counts only if `turn` is the latest that they were told of. */
  readonly yawRad: number;
  readonly turn: number;
  /** How far up they look. Only a replay has a use for it. */
  readonly pitchRad?: number;
}

/** All is in the frame of the car, or else of the world. */
export interface PedestrianView extends BodySize {
  readonly car?: CarName;
  readonly feet: Vector;
  readonly eye: Vector;
  /** Whenever `turn` changes they have been turned, or put in another frame, and now face this way. */
  readonly yawRad: number;
  readonly turn: number;
  /** In a replay, how far up they looked. */
  readonly pitchRad?: number;
  readonly offer?: { readonly kind: Interaction["kind"]; readonly name?: string };
}

export interface SavedPedestrian extends LocalPoint {
  readonly yawRad: number;
  readonly seat?: number;
}

export type Mishap = "fell" | "hit" | "stranded" | "wrecked";

const WALK_MPS = 1.9;
const RUN_MPS = 4.6;
const BROW_M = 0.12;
const SEATED_EYE_M = 1.2;
/** The eyes follow a step up or down at this rate, so that stairs do not jolt. */
const EYE_FOLLOW_PER_S = 12;
/** About 30 m of falling. */
const FATAL_FALL_MPS = 24;
const HARMLESS_MPS = 1;
/** Where a thing is held: to the right, above the floor, and behind; and how far ahead it is put down. */
const HELD_AT = [0.32, 0.45, -0.55] as const;
const PUT_AHEAD_M = 0.65;
const FROM_SEAT_M = 0.6;

export function facingOf(yawRad: number): Vector {
  return [-sin(yawRad), 0, -cos(yawRad)];
}

export function yawOf([x, , z]: Vector): number {
  return atan2(-x, -z);
}

/** The player on foot. */
export class Pedestrian {
  readonly walker: Walker;
  readonly #surroundings: Surroundings;
  readonly #things: LooseThings;
  #car: string | undefined;
  #yawRad = 0;
  #turn: number;
  #seat: number | undefined;
  #held: { readonly thing: Thing; readonly depthM: number } | undefined;
  #eyeM = 0;
  #wish: Vector = ORIGIN;
  readonly #press = new Press();

  /** `turn` is above any that an earlier one has had. */
  constructor(build: BodySize, surroundings: Surroundings, things: LooseThings, turn: number) {
    this.walker = new Walker(build);
    this.#surroundings = surroundings;
    this.#things = things;
    this.#turn = turn;
  }

  get saved(): SavedPedestrian {
    return { car: this.#car, point: this.walker.feet, yawRad: this.#yawRad, seat: this.#seat };
  }

  get car(): PlacedCar | undefined {
    return this.#surroundings.cars.get(this.#car ?? "");
  }

  get turn(): number {
    return this.#turn;
  }

  /** Them as the figures see them, unless they are seated. */
  get passer(): Passer | undefined {
    const frame = this.#surroundings.frameOf(this.#car);
    if (!frame || this.#seat !== undefined) return undefined;
    return {
      feet: transformPoint(frame, this.walker.feet),
      wish: transformDirection(frame, this.#wish),
      radiusM: this.walker.build.radiusM,
    };
  }

  view(offer: Interaction | undefined): PedestrianView {
    const { feet, build } = this.walker;
    return {
      ...build,
      car: nameOf(this.car),
      feet,
      eye: [feet[0], this.#eyeM, feet[2]],
      yawRad: this.#yawRad,
      turn: this.#turn,
      offer: offer &&
        { kind: offer.kind, name: offer.kind === "pick-up" ? offer.thing.entity.name : undefined },
    };
  }

  place({ car, point, yawRad, seat }: SavedPedestrian): void {
    this.#car = car;
    this.#yawRad = yawRad;
    this.#seat = seat;
    this.#turn++;
    this.walker.place(point);
    this.#eyeM = this.#wantedEyeM;
  }

  /** Just inside one end of a saloon, facing into it. */
  enterAt({ key, vehicle }: PlacedCar, end: number): void {
    const { floorM, frontM, rearM } = vehicle.saloon!;
    const zM = (end < 0 ? frontM : rearM) - end * (this.walker.build.radiusM + 0.3);
    this.place({ car: key, point: [0, floorM, zM], yawRad: end < 0 ? Math.PI : 0 });
  }

  /** `kept` is the headcode of a train that waits for them. */
  offer(isTaken: (seat: number) => boolean, kept?: string): Interaction | undefined {
    if (this.#seat !== undefined) return { kind: "stand" };
    const cars = [...this.#surroundings.cars.values()];
    return this.#held
      ? { kind: "put-down" }
      : offerAt({ ...this.#stance, kept }, cars, this.#things.live, isTaken);
  }

  /** The end door that they are walking into, if they are. */
  walksInto({ forward }: Intent): Interaction | undefined {
    const reachM = this.walker.build.radiusM + 0.06;
    return forward > 0 && this.#seat === undefined
      ? throughTheEnd(this.#stance, this.#surroundings.cars.values(), reachM)
      : undefined;
  }

  /** For any offer but a cab's, or climbing out. */
  take(offer: Interaction): void {
    const saloon = this.car?.vehicle.saloon;
    if (offer.kind === "next-car") this.enterAt(offer.car, offer.end);
    if (offer.kind === "climb-in") {
      const { car, point } = offer;
      this.place({ car: car.key, point, yawRad: yawOf([-point[0], 0, 0]) });
    }
    if (offer.kind === "put-down") this.letGo();
    if (offer.kind === "pick-up") {
      this.#things.hold(offer.thing);
      this.#held = { thing: offer.thing, depthM: this.#things.depthOf(offer.thing) };
    }
    const seat = saloon
      ?.seats[offer.kind === "sit" ? offer.seat : offer.kind === "stand" ? this.#seat! : -1];
    if (!seat) return;
    const eyeM = this.#eyeM;
    const point = [seat.xM, saloon!.floorM, seat.zM] as const;
    if (offer.kind === "sit") {
      this.place({ car: this.#car, point, yawRad: seat.yawRad, seat: offer.seat });
    } else {
      // Where seats face along the car, one gets up into the aisle.
      const isInRow = Math.abs(sin(seat.yawRad)) < 0.5;
      this.place({
        ...this.saved,
        seat: undefined,
        point: isInRow
          ? [0, point[1], point[2]]
          : addScaled(point, facingOf(seat.yawRad), FROM_SEAT_M),
      });
    }
    this.#eyeM = eyeM;
  }

  /** Puts down whatever is held: ahead, or else at their feet. */
  letGo(): void {
    if (!this.#held) return;
    const ahead = addScaled(this.walker.feet, facingOf(this.#yawRad), PUT_AHEAD_M);
    const isClear = this.walker.fitsNearby(ahead);
    this.#carry([0, 0.05, isClear ? -PUT_AHEAD_M : 0]);
    this.#held.thing.isHeld = false;
    this.#held = undefined;
  }

  /** The spaces must have been prepared for where they are. `bystanders` are in their frame. */
  move(intent: Intent, elapsedS: number, bystanders: readonly Vector[]): void {
    const { forward, right, runs, jumps, yawRad, turn } = intent;
    if (turn === this.#turn) this.#yawRad = yawRad;
    if (this.#seat !== undefined && (forward !== 0 || right !== 0 || jumps)) {
      this.take({ kind: "stand" });
    }
    const way = addScaled(
      scale(facingOf(this.#yawRad), forward),
      facingOf(this.#yawRad - Math.PI / 2),
      right,
    );
    const wish = scale(way, (runs ? RUN_MPS : WALK_MPS) / Math.max(1, length(way)));
    this.#wish = wish;
    if (this.#seat === undefined) {
      const allowed = this.#press.allowed(wish, this.walker, bystanders, elapsedS);
      this.walker.move(this.#surroundings.spaceOf(this.#car), allowed, jumps, elapsedS);
    } else this.walker.leave();
    const lagM = clamp(this.#eyeM - this.#wantedEyeM, -0.6, 0.6) *
      Math.max(0, 1 - EYE_FOLLOW_PER_S * elapsedS);
    this.#eyeM = this.#wantedEyeM + (Math.abs(lagM) < 1e-4 ? 0 : lagM);
    if (this.#held) this.#carry(HELD_AT);
  }

  /** Takes them into a car or out of it, and out of the way of doors. It gives what has befallen them, if anything. */
  follow(): Mishap | undefined {
    const surroundings = this.#surroundings;
    const { walker } = this;
    const frame = surroundings.frameOf(this.#car);
    if (!frame) return "stranded";
    if (this.car?.train.wreck) return "wrecked";
    const car = surroundings.saloonAt(
      transformPoint(frame, add(walker.feet, [0, 0.1, 0])),
      this.#car,
    );
    if (car?.key !== this.#car) {
      const change = inFrameOf(car?.body ?? IDENTITY, frame);
      const [x, y, z] = transformPoint(change, walker.feet);
      const isInGangway = car && this.#car !== undefined;
      const feet: Vector = [x, isInGangway ? Math.max(y, car.vehicle.saloon!.floorM) : y, z];
      this.#car = car?.key;
      this.#eyeM = this.#eyeM + y - walker.feet[1];
      this.#yawRad = yawOf(transformDirection(change, facingOf(this.#yawRad)));
      this.#turn++;
      walker.place(feet, (velocity) => transformDirection(change, velocity));
    }
    if (walker.fallMps > FATAL_FALL_MPS) return "fell";
    if (car) return void this.#keepIn(car);
    return surroundings.solidCars.some((other) => this.#keepOut(other)) ? "hit" : undefined;
  }

  get #stance(): Stance {
    return { car: this.car, feet: this.walker.feet, facing: facingOf(this.#yawRad) };
  }

  get #wantedEyeM(): number {
    const { feet, build } = this.walker;
    return feet[1] + (this.#seat === undefined ? build.heightM - BROW_M : SEATED_EYE_M);
  }

  #carry([rightM, upM, backM]: Vector): void {
    const { thing, depthM } = this.#held!;
    const frame = composeTransform(this.walker.feet, {
      yawRad: this.#yawRad,
      pitchRad: 0,
      rollRad: 0,
    }, [1, 1, 1]);
    thing.car = this.#car;
    thing.pose = {
      ...frame,
      origin: transformPoint(frame, [rightM, upM + depthM, backM]),
    };
  }

  /** Doors that shut on someone push them to the side that they were on. */
  #keepIn(car: PlacedCar): void {
    const { feet: [x, y, z], build } = this.walker;
    const mostM = car.vehicle.saloon!.halfWidthM - build.radiusM;
    if (this.#seat === undefined && Math.abs(x) > mostM && doorsOn(car, x) < PASSABLE) {
      this.walker.feet = [Math.sign(x) * (mostM - 0.03), y, z];
    }
    if (this.#seat !== undefined) return;
    const cars = this.#surroundings.cars.values();
    this.walker.feet = keptInGangway(car, cars, this.walker.feet, build.radiusM);
  }

  /** Gives whether the car has hit them. */
  #keepOut(car: PlacedCar): boolean {
    const { feet, build: { radiusM, heightM } } = this.walker;
    const hull = this.#surroundings.hullOf(car);
    const [x, y, z] = pointInFrame(car.body, feet);
    const awayM = distanceToBounds(hull, [x, y + heightM / 2, z]);
    if (awayM >= radiusM) return false;
    const isInItsWay = Math.abs(x) < hull.max[0] - WALL_M;
    if (isInItsWay && Math.abs(car.train.speedMps) > HARMLESS_MPS) return true;
    if (isInItsWay ? awayM === 0 : doorsOn(car, x) < PASSABLE) {
      this.walker.feet = transformPoint(car.body, [
        (Math.sign(x) || 1) * (hull.max[0] + radiusM + 0.03),
        y,
        z,
      ]);
    }
    return false;
  }
}
