/**
 * All that happens only near the player: they themselves on foot, loose things, and the figures of
 * passengers. None of it is in the hash. What it decides for the railway goes in as a command.
 */
import RAPIER from "@dimforge/rapier3d-compat";
import { IDENTITY, pointInFrame, type Vector } from "../../geometry/mod.ts";
import type { World } from "../../packs/mod.ts";
import { Crowd, type PosedFigures } from "../crowds/crowd.ts";
import { Fleet, type PlacedCar } from "../crowds/placed_cars.ts";
import { Places } from "../places/places.ts";
import type { Railway } from "../simulation/simulation.ts";
import type { Snapshot } from "../simulation/snapshot.ts";
import { LooseThings, type SavedThing, type ThingView } from "./loose_things.ts";
import type { Intent, PedestrianView } from "./pedestrian.ts";
import { PlayerPresence, type SavedPlayer } from "./player_presence.ts";
import { probePlatform } from "./probe_platform.ts";
import { withCarFound, withCarNamed } from "./saved_cars.ts";
import { type ColliderSources, Solids } from "./solids.ts";
import { Surroundings } from "./surroundings.ts";

export interface VicinityView {
  /** Absent while the player is in a cab. */
  readonly pedestrian?: PedestrianView;
  /** The dynamic entities that may have left their places. */
  readonly things: readonly ThingView[];
  readonly figureBatches: readonly PosedFigures[];
  readonly colliders: number;
}

export interface SavedVicinity extends SavedPlayer {
  readonly things: readonly SavedThing[];
}

const STANDING: Intent = {
  forward: 0,
  right: 0,
  runs: false,
  jumps: false,
  yawRad: 0,
  turn: -1,
};

const LONGEST_STEP_S = 1 / 60;
/** A phantom that has faded further than this is walked through. */
const SOLID_FROM = 0.5;

export class Vicinity {
  readonly player: PlayerPresence;
  readonly crowd: Crowd;
  readonly #world: World;
  readonly #fleet: Fleet;
  readonly #places: Places;
  readonly #surroundings: Surroundings;
  readonly #things: LooseThings;
  #trains: PlacedCar[][] = [];
  /** Where the figures near them stand, in their frame. */
  #bystanders: Vector[] = [];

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
    this.player = new PlayerPresence(world, this.#surroundings, this.#things, this.crowd);
  }

  /** Whether anything needs short steps. */
  get isLively(): boolean {
    return this.player.isOnFoot ||
      this.#things.live.some(({ car, live }) =>
        car !== undefined || !live || live.space.isFreed || !live.body.isSleeping()
      );
  }

  get saved(): SavedVicinity {
    const { cars } = this.#surroundings;
    return {
      ...this.player.saved,
      things: this.#things.save().map((thing) => withCarNamed(thing, cars)),
    };
  }

  /** The player on foot and the loose things, which a replay cannot work out again. */
  get movers(): Pick<VicinityView, "pedestrian" | "things"> {
    return { pedestrian: this.player.view, things: this.#things.views };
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
    saved: SavedVicinity = { things: [] },
  ): void {
    this.player.sit();
    this.#see(snapshot);
    this.crowd.clear();
    const { cars } = this.#surroundings;
    this.#things.restore(saved.things.map((thing) => withCarFound(thing, cars, this.#world)));
    this.player.restore(saved);
  }

  /** `snapshot` is of the end of the time that has passed. */
  step(snapshot: Snapshot, elapsedS: number, eye: Vector, intent = STANDING): void {
    this.#see(snapshot);
    if (snapshot.scripting) this.#things.obey(snapshot.scripting.actors);
    this.player.follow();
    const { pedestrian } = this.player;
    const steps = Math.max(1, Math.ceil(elapsedS / LONGEST_STEP_S - 1e-6));
    const places = this.#things.choose(this.player.position ?? eye);
    this.#surroundings.prepare(pedestrian ? [pedestrian.saved, ...places] : places);
    this.#things.enter();
    for (
      let step = 0;
      step < steps && elapsedS > 0 && (this.player.isOnFoot || places.length > 0);
      step++
    ) {
      this.#surroundings.step(elapsedS / steps);
      pedestrian?.move(intent, elapsedS / steps, this.#bystanders);
    }
    this.#things.follow();
    this.player.walkOn(intent);
    this.crowd.step(snapshot.platforms, this.#trains, eye, elapsedS);
    const frame = this.player.pedestrian?.car?.body ?? IDENTITY;
    this.#bystanders = this.crowd.makeWay(this.player.pedestrian?.passer, elapsedS)
      .map((point) => pointInFrame(frame, point));
    this.player.holdSeat();
  }

  #see(snapshot: Snapshot): void {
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
    this.player.see(snapshot, this.#trains);
    this.#surroundings.cars = new Map(this.#trains.flat().map((car) => [car.key, car]));
    const phantoms = snapshot.phantoms?.filter(({ opacity = 1 }) => opacity > SOLID_FROM) ?? [];
    this.#surroundings.phantomCars = phantoms.flatMap((train) => this.#fleet.carsOf(train))
      .map((car) => ({ ...car, key: `phantom ${car.key}`, doors: [0, 0] }));
  }
}
