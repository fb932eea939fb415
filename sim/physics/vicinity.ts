/**
 * All that happens only near the player: they themselves on foot, loose things, and the figures of
 * passengers. None of it is in the hash. What it decides for the railway goes in as a command.
 */
import RAPIER from "@dimforge/rapier3d-compat";
import {
  add,
  clamp,
  IDENTITY,
  ORIGIN,
  pointInFrame,
  subtract,
  type Transform,
  transformDirection,
  transformPoint,
  type Vector,
} from "../../geometry/mod.ts";
import { ModelMeasurer, type World } from "../../packs/mod.ts";
import { Crowd, type PosedFigures } from "../crowds/crowd.ts";
import { Fleet, type PlacedCar } from "../crowds/placed_cars.ts";
import { Places } from "../places/places.ts";
import type { Command } from "../simulation/input.ts";
import type { Railway } from "../simulation/simulation.ts";
import type { Snapshot } from "../simulation/snapshot.ts";
import { clearPlaceNear, groundBelow, platformNear, standInFloor } from "./find_footing.ts";
import { LooseThings, type SavedThing, type ThingView } from "./loose_things.ts";
import type { Barrier, Interaction } from "./interactions.ts";
import {
  type Intent,
  type Mishap,
  Pedestrian,
  type PedestrianView,
  type SavedPedestrian,
  yawOf,
} from "./pedestrian.ts";
import { probePlatform } from "./probe_platform.ts";
import { withCarFound, withCarNamed } from "./saved_cars.ts";
import { type ColliderSources, Solids } from "./solids.ts";
import { Surroundings } from "./surroundings.ts";
import type { BodySize } from "./walker.ts";

/** What the player should be told. */
export type WalkNotice =
  | Mishap
  | "moved-clear"
  | "no-floor"
  | "no-saloon"
  | "no-room"
  | Barrier
  | "emergency";

export interface VicinityView {
  /** Absent while the player is in a cab. */
  readonly pedestrian?: PedestrianView;
  /** The dynamic entities that may have left their places. */
  readonly things: readonly ThingView[];
  readonly figureBatches: readonly PosedFigures[];
  readonly colliders: number;
}

export interface SavedVicinity {
  readonly pedestrian?: SavedPedestrian;
  readonly things: readonly SavedThing[];
  /** The player's train waits for them until then. */
  readonly keptUntilS?: number;
}

const STANDING: Intent = {
  forward: 0,
  right: 0,
  runs: false,
  jumps: false,
  yawRad: 0,
  turn: -1,
};

const USUAL_BUILD: BodySize = { radiusM: 0.27, heightM: 1.77 };
const LONGEST_STEP_S = 1 / 60;
/** At a terminus the train waits this long for its driver to reach the other cab. */
const KEPT_S = 180;
/** With nowhere to go back to, one who has fallen is put this far back up. */
const LIFT_M = 30;
/** A phantom that has faded further than this is walked through. */
const SOLID_FROM = 0.5;

/** That of the `<player>`'s collider, within what fits through a door. */
function buildOf({ player, meshes }: World): BodySize {
  if (!player?.collider) return USUAL_BUILD;
  const { min, max } = new ModelMeasurer(meshes).measure(player.collider, IDENTITY);
  return {
    radiusM: clamp((max[0] - min[0]) / 2, 0.15, 0.33),
    heightM: clamp(max[1] - min[1], 0.9, 1.85),
  };
}

export class Vicinity {
  /** These are for whoever runs the simulation to take. */
  readonly commands: Command[] = [];
  readonly walkNotices: WalkNotice[] = [];
  readonly crowd: Crowd;
  readonly #world: World;
  readonly #fleet: Fleet;
  readonly #places: Places;
  readonly #surroundings: Surroundings;
  readonly #things: LooseThings;
  #pedestrian: Pedestrian | undefined;
  #turn = 0;
  #snapshot: Snapshot | undefined;
  #trains: PlacedCar[][] = [];
  #keptUntilS: number | undefined;
  #asked: string | undefined;
  /** Where in the world the player on foot last was. */
  #lastSeen: Vector = ORIGIN;
  /** Where the figures near them stand, in their frame. */
  #bystanders: Vector[] = [];
  #heldSeat: { readonly taken: Set<number>; readonly seat: number } | undefined;

  static async open(railway: Railway, colliderSources: ColliderSources): Promise<Vicinity> {
    await RAPIER.init();
    return new Vicinity(railway, colliderSources);
  }

  private constructor(railway: Railway, colliderSources: ColliderSources) {
    const { world } = railway;
    const solids = new Solids(railway.world, colliderSources);
    this.#world = world;
    this.#fleet = new Fleet(world);
    this.#places = new Places(railway);
    this.#surroundings = new Surroundings(world, solids);
    this.#things = new LooseThings(world, this.#surroundings);
    this.crowd = new Crowd(railway, (stop) => probePlatform(solids, stop));
  }

  get isOnFoot(): boolean {
    return this.#pedestrian !== undefined;
  }

  /** Whether anything needs short steps. */
  get isLively(): boolean {
    return this.isOnFoot ||
      this.#things.live.some(({ car, live }) =>
        car !== undefined || !live || live.space.isFreed || !live.body.isSleeping()
      );
  }

  /** Where the player on foot is in the world. */
  get position(): Vector | undefined {
    return this.#pedestrian && this.#lastSeen;
  }

  get saved(): SavedVicinity {
    const { cars } = this.#surroundings;
    return {
      pedestrian: this.#pedestrian && withCarNamed(this.#pedestrian.saved, cars),
      things: this.#things.save().map((thing) => withCarNamed(thing, cars)),
      keptUntilS: this.#keptUntilS,
    };
  }

  /** The player on foot and the loose things, which a replay cannot work out again. */
  get movers(): Pick<VicinityView, "pedestrian" | "things"> {
    return { pedestrian: this.#pedestrian?.view(this.#offer), things: this.#things.views };
  }

  /** To be told where it will next be stepped. What it gives, if anything, must be waited for first. */
  expect(points: readonly Vector[]): Promise<void> | undefined {
    return this.#surroundings.solids.instances.follow(points);
  }

  view(eye: Vector): VicinityView {
    return {
      ...this.movers,
      figureBatches: this.crowd.batches(eye),
      colliders: this.#surroundings.colliderCount,
    };
  }

  /** Begins afresh, with the player in the cab unless `saved` has them on foot. */
  restore(
    snapshot: Snapshot,
    { pedestrian, things, keptUntilS }: SavedVicinity = { things: [] },
  ): void {
    this.sit();
    this.#see(snapshot);
    this.crowd.clear();
    const { cars } = this.#surroundings;
    this.#things.restore(things.map((thing) => withCarFound(thing, cars, this.#world)));
    this.#asked = undefined;
    this.#keptUntilS = keptUntilS;
    if (pedestrian) {
      this.#floorStart();
      this.#stand().place(withCarFound(pedestrian, cars, this.#world));
      this.regainFooting();
    }
    this.#lastSeen =
      snapshot.trains.find(({ service }) => service === snapshot.cab?.service)?.position ?? ORIGIN;
    this.#follow();
  }

  /** Puts the player at the pack's `<player>`, or on the platform nearest a point. Their train waits if it `isKept`. */
  startOnFoot(near: Vector | undefined, isKept: boolean): void {
    const { player } = this.#world;
    this.#stand();
    if (isKept) this.#keptUntilS = Number.MAX_VALUE;
    if ((near && this.#putOnPlatform(near)) || !player) return this.#follow();
    this.standAt(player.transform);
  }

  /** Puts the player on foot at a place, facing along its −z. */
  standAt({ origin, z }: Transform): void {
    const pedestrian = this.#stand();
    const surroundings = this.#surroundings;
    const { walker } = pedestrian;
    if (standInFloor(origin, walker, surroundings)) this.walkNotices.push("no-floor");
    let point = origin;
    surroundings.prepare([{ point }]);
    if (!walker.fits(surroundings.spaceOf(undefined), point)) {
      point = clearPlaceNear(point, walker, surroundings) ?? point;
      this.walkNotices.push("moved-clear");
    }
    pedestrian.place({ point, yawRad: yawOf(subtract(ORIGIN, z)) });
    this.#follow();
  }

  /** Lifts the player out of ground that is not as it was when they stood on it. */
  regainFooting(): void {
    const pedestrian = this.#pedestrian;
    if (!pedestrian || pedestrian.saved.car !== undefined) return;
    const { saved, walker } = pedestrian;
    this.#surroundings.prepare([saved]);
    if (walker.fits(this.#surroundings.spaceOf(undefined), saved.point)) return;
    const point = clearPlaceNear(saved.point, walker, this.#surroundings);
    if (point) pedestrian.place({ ...saved, point });
  }

  /** The player is in a cab from now on. */
  sit(): void {
    this.#pedestrian?.letGo();
    this.#pedestrian?.walker.leave();
    this.#turn = this.#pedestrian?.turn ?? this.#turn;
    this.#pedestrian = undefined;
    this.#keptUntilS = undefined;
    this.#holdSeat();
  }

  /** Uses what is on offer or, in a cab, gets up. */
  use(): void {
    const offer = this.#offer;
    if (!this.#pedestrian) this.#leaveCab();
    else if (offer) this.#take(offer);
    this.#follow();
  }

  /** `snapshot` is of the end of the time that has passed. */
  step(snapshot: Snapshot, elapsedS: number, eye: Vector, intent = STANDING): void {
    this.#see(snapshot);
    if (snapshot.scripting) this.#things.obey(snapshot.scripting.actors);
    this.#follow();
    const steps = Math.max(1, Math.ceil(elapsedS / LONGEST_STEP_S - 1e-6));
    const places = this.#things.choose(this.position ?? eye);
    this.#surroundings.prepare(this.#pedestrian ? [this.#pedestrian.saved, ...places] : places);
    this.#things.enter();
    for (
      let step = 0;
      step < steps && elapsedS > 0 && (this.isOnFoot || places.length > 0);
      step++
    ) {
      this.#surroundings.step(elapsedS / steps);
      this.#pedestrian?.move(intent, elapsedS / steps, this.#bystanders);
    }
    this.#things.follow();
    const door = this.#pedestrian?.walksInto(intent);
    if (door?.kind === "next-car" || door?.kind === "drive") this.#take(door);
    this.#follow();
    this.crowd.step(snapshot.platforms, this.#trains, eye, elapsedS);
    const frame = this.#pedestrian?.car?.body ?? IDENTITY;
    this.#bystanders = this.crowd.makeWay(this.#pedestrian?.passer, elapsedS)
      .map((point) => pointInFrame(frame, point));
    this.#holdSeat();
  }

  get #offer(): Interaction | undefined {
    const taken = this.crowd.carCrowd(this.#pedestrian?.car?.key ?? "")?.taken;
    const kept = this.#keptUntilS === undefined ? undefined : this.#snapshot?.cab?.service;
    return this.#pedestrian?.offer((seat) => taken?.has(seat) ?? false, kept);
  }

  #see(snapshot: Snapshot): void {
    this.#snapshot = snapshot;
    if (snapshot.scripting) this.#surroundings.solids.moveActors(snapshot.scripting.actors);
    const weather = snapshot.scripting?.weather ?? this.#world.weather;
    const variables: Readonly<Record<string, number | string>> = {
      ...snapshot.scripting?.variables ?? Object.fromEntries(this.#world.story.variables),
      TIME: snapshot.timeS,
      RAIN: Number(weather === "wet"),
      SNOW: Number(weather === "icy"),
    };
    this.#surroundings.movers.readerAt = this.#places.at(
      { ...snapshot, departures: [] },
      (name) => variables[name] ?? 0,
    );
    this.#trains = snapshot.trains.map((train) => this.#fleet.carsOf(train));
    this.#surroundings.cars = new Map(this.#trains.flat().map((car) => [car.key, car]));
    const phantoms = snapshot.phantoms?.filter(({ opacity = 1 }) => opacity > SOLID_FROM) ?? [];
    this.#surroundings.phantomCars = phantoms.flatMap((train) => this.#fleet.carsOf(train))
      .map((car) => ({ ...car, key: `phantom ${car.key}`, doors: [0, 0] }));
  }

  #stand(): Pedestrian {
    return this.#pedestrian ??= new Pedestrian(
      buildOf(this.#world),
      this.#surroundings,
      this.#things,
      this.#turn,
    );
  }

  #take(offer: Interaction): void {
    switch (offer.kind) {
      case "drive":
        this.commands.push({ control: "take-over", value: offer.car.train.service });
        this.commands.push({ control: "auto", value: 0 });
        if (offer.isRear) this.commands.push({ control: "change-ends", value: 1 });
        return this.sit();
      case "climb-out":
        return this.#climbOut(offer.car, offer.point);
      case "no-gangway":
      case "rear-cab":
      case "rear-cab-moving":
      case "train-failed":
        return void this.walkNotices.push(offer.kind);
      default:
        return this.#pedestrian!.take(offer);
    }
  }

  /** `outside` is in the car's frame. */
  #climbOut({ body }: PlacedCar, outside: Vector): void {
    const pedestrian = this.#pedestrian!;
    const outwards = transformDirection(body, [Math.sign(outside[0]), 0, 0]);
    const sill = transformPoint(body, outside);
    const point = groundBelow(sill, outwards, pedestrian.walker, this.#surroundings);
    if (point) pedestrian.place({ point, yawRad: yawOf(outwards) });
    else this.walkNotices.push("no-room");
  }

  /** Into the saloon behind the cab or, if there is none with a way out, down beside it. */
  #leaveCab(): void {
    const { cab, timeS } = this.#snapshot!;
    const cars = this.#trains.find(([first]) => first?.train.service === cab?.service);
    const car = cars?.[cars[0]!.train.cabCar];
    if (!cab || !car || car.train.hasEnded) return;
    if (cab.emergency && car.train.speedMps !== 0) return void this.walkNotices.push("emergency");
    if (!car.vehicle.saloon && car.train.speedMps !== 0) {
      return void this.walkNotices.push("no-saloon");
    }
    const pedestrian = this.#stand();
    const front = car.isReversed ? 1 : -1;
    const hasDoorways = cars!.some(({ vehicle }) => vehicle.saloon?.doorways.length);
    if (car.vehicle.saloon && (hasDoorways || car.train.speedMps !== 0)) {
      pedestrian.enterAt(car, front);
    } else {
      const sideM = (this.#surroundings.hullOf(car).max[0] + 0.8) *
        (cab.doors?.platform === "left" ? front : -front);
      const beside = transformPoint(car.body, [sideM, 0.7, front * (car.vehicle.lengthM / 2 - 1)]);
      const point = clearPlaceNear(beside, pedestrian.walker, this.#surroundings) ?? beside;
      pedestrian.place({ point, yawRad: yawOf(subtract(car.body.origin, point)) });
    }
    const isShuntedFor = cab.shunt !== undefined && cab.driver === "auto";
    if (cab.isFreeDrive) this.#keptUntilS = isShuntedFor ? undefined : Number.MAX_VALUE;
    else if (!car.train.endsRefusal) this.#keptUntilS = timeS + KEPT_S;
    // A train that waits for its driver is braked, and any other is handed to the automatic driver.
    if (!this.#keptUntilS) this.commands.push({ control: "ride", value: cab.service });
    else if (!cab.isKeyOff) this.commands.push({ control: "master", value: -1 });
  }

  /** Deals with mishaps, and has the train that the player rides be the one that is simulated closely. */
  #follow(): void {
    const pedestrian = this.#pedestrian;
    const { cab, timeS } = this.#snapshot!;
    if (!pedestrian) return;
    const mishap = pedestrian.follow();
    if (mishap) {
      this.walkNotices.push(mishap);
      if (!this.#putOnPlatform(this.#lastSeen)) this.#putAtStart();
    }
    const { car } = pedestrian;
    this.#lastSeen = transformPoint(car?.body ?? IDENTITY, pedestrian.saved.point);
    const isOver = timeS > (this.#keptUntilS ?? Infinity);
    const ridden = car && car.train.service !== cab?.service && !car.train.wreck
      ? car.train.service
      : undefined;
    const service = ridden ?? (isOver ? cab?.service : undefined);
    // A train that has stalled takes no command, and is not asked again.
    const wasAsked = service === this.#asked;
    this.#asked = service;
    if (service === undefined || wasAsked) return;
    this.#keptUntilS = undefined;
    this.commands.push({ control: "ride", value: service });
  }

  #floorStart(): boolean {
    const point = this.#world.player?.transform.origin;
    return point !== undefined && standInFloor(point, this.#stand().walker, this.#surroundings);
  }

  #putOnPlatform(near: Vector): boolean {
    const pedestrian = this.#pedestrian!;
    const platform = platformNear(this.#world, near);
    const point = platform && clearPlaceNear(platform.feet, pedestrian.walker, this.#surroundings);
    if (point) pedestrian.place({ point, yawRad: yawOf(platform.facing) });
    return point !== undefined;
  }

  #putAtStart(): void {
    this.#floorStart();
    const start = this.#world.player?.transform.origin ??
      add(this.#lastSeen, [0, LIFT_M, 0]);
    const point = clearPlaceNear(start, this.#pedestrian!.walker, this.#surroundings) ?? start;
    this.#pedestrian!.place({ point, yawRad: this.#pedestrian!.saved.yawRad });
  }

  /** Keeps passengers out of the player's seat. */
  #holdSeat(): void {
    const { car, seat } = this.#pedestrian?.saved ?? {};
    const taken = this.crowd.carCrowd(car ?? "")?.taken;
    this.#heldSeat?.taken.delete(this.#heldSeat.seat);
    this.#heldSeat = taken && seat !== undefined && !taken.has(seat)
      ? { taken: taken.add(seat), seat }
      : undefined;
  }
}
