import {
  clamp,
  IDENTITY,
  ORIGIN,
  type Transform,
  transformPoint,
  type Vector,
} from "../../geometry/mod.ts";
import { ModelMeasurer, type World } from "../../packs/mod.ts";
import type { Crowd } from "../crowds/crowd.ts";
import type { PlacedCar } from "../crowds/placed_cars.ts";
import type { Command } from "../simulation/input.ts";
import type { Snapshot } from "../simulation/snapshot.ts";
import { Footing, type FootingNotice } from "./footing.ts";
import type { Barrier, Interaction } from "./interactions.ts";
import type { LooseThings } from "./loose_things.ts";
import {
  type Intent,
  type Mishap,
  Pedestrian,
  type PedestrianView,
  type SavedPedestrian,
} from "./pedestrian.ts";
import { withCarFound, withCarNamed } from "./saved_cars.ts";
import type { Surroundings } from "./surroundings.ts";
import type { BodySize } from "./walker.ts";

/** What the player should be told. */
export type WalkNotice =
  | Mishap
  | FootingNotice
  | "no-saloon"
  | "no-room"
  | Barrier
  | "emergency";

export interface SavedPlayer {
  readonly pedestrian?: SavedPedestrian;
  /** The player's train waits for them until then. */
  readonly keptUntilS?: number;
}

const USUAL_BUILD: BodySize = { radiusM: 0.27, heightM: 1.77 };
/** At a terminus the train waits this long for its driver to reach the other cab. */
const KEPT_S = 180;

/** That of the `<player>`'s collider, within what fits through a door. */
function buildOf({ player, meshes }: World): BodySize {
  if (!player?.collider) return USUAL_BUILD;
  const { min, max } = new ModelMeasurer(meshes).measure(player.collider, IDENTITY);
  return {
    radiusM: clamp((max[0] - min[0]) / 2, 0.15, 0.33),
    heightM: clamp(max[1] - min[1], 0.9, 1.85),
  };
}

/** Where the player is: in a cab or on foot. It takes them from one to the other, and tells the railway. */
export class PlayerPresence {
  /** These are for whoever runs the simulation to take. */
  readonly commands: Command[] = [];
  readonly notices: WalkNotice[] = [];
  readonly #world: World;
  readonly #surroundings: Surroundings;
  readonly #things: LooseThings;
  readonly #crowd: Crowd;
  readonly #footing: Footing;
  #pedestrian: Pedestrian | undefined;
  #turn = 0;
  #snapshot: Snapshot | undefined;
  #trains: readonly PlacedCar[][] = [];
  #keptUntilS: number | undefined;
  #asked: string | undefined;
  /** Where in the world the player on foot last was. */
  #lastSeen: Vector = ORIGIN;
  #heldSeat: { readonly taken: Set<number>; readonly seat: number } | undefined;

  constructor(world: World, surroundings: Surroundings, things: LooseThings, crowd: Crowd) {
    this.#world = world;
    this.#surroundings = surroundings;
    this.#things = things;
    this.#crowd = crowd;
    this.#footing = new Footing(world, surroundings);
  }

  /** Absent while the player is in a cab. */
  get pedestrian(): Pedestrian | undefined {
    return this.#pedestrian;
  }

  get isOnFoot(): boolean {
    return this.#pedestrian !== undefined;
  }

  /** Where the player on foot is in the world. */
  get position(): Vector | undefined {
    return this.#pedestrian && this.#lastSeen;
  }

  get view(): PedestrianView | undefined {
    return this.#pedestrian?.view(this.#offer);
  }

  get saved(): SavedPlayer {
    const { cars } = this.#surroundings;
    return {
      pedestrian: this.#pedestrian && withCarNamed(this.#pedestrian.saved, cars),
      keptUntilS: this.#keptUntilS,
    };
  }

  see(snapshot: Snapshot, trains: readonly PlacedCar[][]): void {
    this.#snapshot = snapshot;
    this.#trains = trains;
  }

  /** From the cab, in the world that was last seen. */
  restore({ pedestrian, keptUntilS }: SavedPlayer): void {
    const { trains, cab } = this.#snapshot!;
    this.#asked = undefined;
    this.#keptUntilS = keptUntilS;
    if (pedestrian) {
      this.#footing.floorStart(this.#stand());
      this.#stand().place(withCarFound(pedestrian, this.#surroundings.cars, this.#world));
      this.regainFooting();
    }
    this.#lastSeen = trains.find(({ service }) => service === cab?.service)?.position ?? ORIGIN;
    this.follow();
  }

  /** Puts the player at the pack's `<player>`, or on the platform nearest a point. Their train waits if it `isKept`. */
  startOnFoot(near: Vector | undefined, isKept: boolean): void {
    const { player } = this.#world;
    const pedestrian = this.#stand();
    if (isKept) this.#keptUntilS = Number.MAX_VALUE;
    if ((near && this.#footing.putOnPlatform(pedestrian, near)) || !player) return this.follow();
    this.standAt(player.transform);
  }

  /** Puts the player on foot at a place, facing along its −z. */
  standAt(place: Transform): void {
    this.notices.push(...this.#footing.putAt(this.#stand(), place));
    this.follow();
  }

  /** Lifts the player out of ground that is not as it was when they stood on it. */
  regainFooting(): void {
    if (this.#pedestrian) this.#footing.regain(this.#pedestrian);
  }

  /** The player is in a cab from now on. */
  sit(): void {
    this.#pedestrian?.letGo();
    this.#pedestrian?.walker.leave();
    this.#turn = this.#pedestrian?.turn ?? this.#turn;
    this.#pedestrian = undefined;
    this.#keptUntilS = undefined;
    this.holdSeat();
  }

  /** Uses what is on offer or, in a cab, gets up. */
  use(): void {
    const offer = this.#offer;
    if (!this.#pedestrian) this.#leaveCab();
    else if (offer) this.#take(offer);
    this.follow();
  }

  /** Takes a door that the player has walked into. */
  walkOn(intent: Intent): void {
    const door = this.#pedestrian?.walksInto(intent);
    if (door?.kind === "next-car" || door?.kind === "drive") this.#take(door);
    this.follow();
  }

  get #offer(): Interaction | undefined {
    const taken = this.#crowd.carCrowd(this.#pedestrian?.car?.key ?? "")?.taken;
    const kept = this.#keptUntilS === undefined ? undefined : this.#snapshot?.cab?.service;
    return this.#pedestrian?.offer((seat) => taken?.has(seat) ?? false, kept);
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
        if (!this.#footing.climbOut(this.#pedestrian!, offer.car, offer.point)) {
          this.notices.push("no-room");
        }
        return;
      case "no-gangway":
      case "rear-cab":
      case "rear-cab-moving":
      case "train-failed":
        return void this.notices.push(offer.kind);
      default:
        return this.#pedestrian!.take(offer);
    }
  }

  /** Into the saloon behind the cab or, if there is none with a way out, down beside it. */
  #leaveCab(): void {
    const { cab, timeS } = this.#snapshot!;
    const cars = this.#trains.find(([first]) => first?.train.service === cab?.service);
    const car = cars?.[cars[0]!.train.cabCar];
    if (!cab || !car || car.train.hasEnded) return;
    if (cab.emergency && car.train.speedMps !== 0) return void this.notices.push("emergency");
    if (!car.vehicle.saloon && car.train.speedMps !== 0) {
      return void this.notices.push("no-saloon");
    }
    const pedestrian = this.#stand();
    const hasDoorways = cars!.some(({ vehicle }) => vehicle.saloon?.doorways.length);
    if (car.vehicle.saloon && (hasDoorways || car.train.speedMps !== 0)) {
      pedestrian.enterAt(car, car.isReversed ? 1 : -1);
    } else {
      this.#footing.putBesideCab(pedestrian, car, cab.doors?.platform === "left");
    }
    const isShuntedFor = cab.shunt !== undefined && cab.driver === "auto";
    if (cab.isFreeDrive) this.#keptUntilS = isShuntedFor ? undefined : Number.MAX_VALUE;
    else if (!car.train.endsRefusal) this.#keptUntilS = timeS + KEPT_S;
    // A train that waits for its driver is braked, and any other is handed to the automatic driver.
    if (!this.#keptUntilS) this.commands.push({ control: "ride", value: cab.service });
    else if (!cab.isKeyOff) this.commands.push({ control: "master", value: -1 });
  }

  /** Deals with mishaps, and has the train that the player rides be the one that is simulated closely. */
  follow(): void {
    const pedestrian = this.#pedestrian;
    const { cab, timeS } = this.#snapshot!;
    if (!pedestrian) return;
    const mishap = pedestrian.follow();
    if (mishap) {
      this.notices.push(mishap);
      this.#footing.rescue(pedestrian, this.#lastSeen);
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

  /** Keeps passengers out of the player's seat. */
  holdSeat(): void {
    const { car, seat } = this.#pedestrian?.saved ?? {};
    const taken = this.#crowd.carCrowd(car ?? "")?.taken;
    this.#heldSeat?.taken.delete(this.#heldSeat.seat);
    this.#heldSeat = taken && seat !== undefined && !taken.has(seat)
      ? { taken: taken.add(seat), seat }
      : undefined;
  }
}
