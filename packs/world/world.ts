import type { Rotation, Transform, Vector } from "../../geometry/mod.ts";
import type { SourceLocation } from "../diagnostics/problems.ts";
import type { Ambiences } from "./ambience.ts";
import type { ConductorKind } from "./equipment.ts";
import type { Depot, FleetNeed } from "./depot.ts";
import type { Instances } from "./instances.ts";
import type { Landscape } from "./landscape.ts";
import type { MeshFile } from "./mesh_file.ts";
import type { Model } from "./model.ts";
import { type PictureFile, pictureKey } from "./picture_file.ts";
import type { Regulation } from "./regulation.ts";
import type { PassageLeg, Scenery } from "./scenery.ts";
import type { MarkRules } from "./score_rules.ts";
import type { ScreenPass } from "./screen_pass.ts";
import type { CodedStretch, MovingBlock, Signal } from "./signal.ts";
import type { Beside } from "./spot.ts";
import type { Direction, RailPlace, RailStretch, Track } from "./track.ts";
import type { TimetableDay } from "./timetable_day.ts";
import type { TransitLine } from "./transit_line.ts";
import type { Beacon } from "./systems.ts";
import type { Consist } from "./train.ts";
import type { Soundtrack } from "./music.ts";
import type { Announcement, Sound } from "./sound.ts";
import type { Demand, Person } from "./people.ts";
import type { EntityRole, Scripting } from "./scripting.ts";

/** How an entity's transform comes about. */
export interface LocalTransform {
  /** The index of the entity that holds it. */
  readonly parent?: number;
  /** What its own transform is measured from: in its parent's frame or, on a rail, in the world's. */
  readonly frame: Transform;
  readonly isOnRail: boolean;
  readonly position: Vector;
  readonly rotation: Rotation;
  readonly scale: Vector;
}

export interface Entity {
  readonly name?: string;
  readonly type: "static" | "dynamic";
  /** In the world, with those of the entities around it applied. */
  readonly transform: Transform;
  readonly model?: Model;
  readonly collider?: Model;
  readonly sounds?: readonly Sound[];
  readonly beside?: Beside;
  readonly massKg?: number;
  /** These two are absent from what the engine has placed. */
  readonly mount?: LocalTransform;
  readonly place?: SourceLocation;
  /** Present for a trigger, a marker or a camera. */
  readonly role?: EntityRole;
  /** The file of its own script. */
  readonly script?: string;
  /** It starts switched off; and it, or one that holds it, does. */
  readonly isOff?: boolean;
  readonly isHidden?: boolean;
  /** See `withActors`. */
  readonly isActor?: boolean;
}

export interface LineSpeed extends RailStretch {
  readonly speedMps: number;
  /** Absent when it holds both ways. */
  readonly direction?: Direction;
}

/** A live rail or wire, with no gap in it. Two of a kind never overlap. */
export interface Conductor extends RailStretch {
  readonly kind: ConductorKind;
  readonly voltageV: number;
  /** One substation is at this distance along the rail, and the others at even steps from it. */
  readonly feedAtM: number;
  readonly feedEveryM: number;
  readonly feedOhms: number;
  readonly ohmsPerM: number;
  readonly receptivity: number;
}

export interface Stop extends RailPlace {
  readonly name?: string;
  readonly direction: Direction;
  /** The platform's, as the driver sees it. A station that is not public has none. */
  readonly side: "left" | "right" | "both" | "none";
  /** How far the platform reaches behind the mark. */
  readonly lengthM?: number;
}

/** How far a platform reaches behind its mark, where a stop does not say. */
export const USUAL_PLATFORM_M = 102;

export interface Station {
  readonly name: string;
  /** False for a siding or a depot. */
  readonly isPublic: boolean;
  readonly stops: readonly Stop[];
  /** Stops that are at no platform. Absent if there are none. */
  readonly sidings?: readonly Stop[];
  readonly demand?: Demand;
  /** Each is heard from the middle of every platform. */
  readonly sounds: readonly Sound[];
  readonly announcements: readonly Announcement[];
}

/** Times count seconds from the midnight before the service's day. */
export interface Call {
  readonly place: SourceLocation;
  readonly station: string;
  /** The stops that would do, in the order written. */
  readonly stops: readonly Stop[];
  readonly dwellS: number;
  readonly arriveS?: number;
  readonly departS?: number;
  readonly pass: boolean;
  readonly reverse: boolean;
  /** This many cars are left off the rear here, and become that service. */
  readonly detach?: { readonly cars: number; readonly becomes: string };
}

/** A train that is in the world from the start. Its place is that of its front. */
export interface StandingTrain extends RailPlace {
  readonly place: SourceLocation;
  readonly name: string;
  readonly consist: Consist;
  readonly load: number;
  readonly direction: Direction;
}

export interface Service {
  readonly place: SourceLocation;
  readonly name: string;
  /** The name that it was written under, if it is one run of a repeated service. */
  readonly pattern?: string;
  /** Where its `<run>` is written, if it has one. */
  readonly runPlace?: SourceLocation;
  readonly line?: TransitLine;
  /** What its signs say, if that is written. */
  readonly destination?: string;
  readonly consist: Consist;
  /** The share of its payload that each car carries, unless the consist says. */
  readonly load: number;
  readonly appearS: number;
  readonly departS: number;
  /** The service that the train becomes: at once, or if it is stabled, when that one is due. */
  readonly next?: string;
  /** The standing train that it takes, if it is that train's first service. */
  readonly train?: string;
  /** Its train stays where it ends. */
  readonly isStabled?: true;
  /** The service to whose train it couples at its last call. */
  readonly join?: string;
  /** It carries no passengers, as from a depot to a train's first service. */
  readonly isEmpty?: true;
  readonly calls: readonly Call[];
}

export const WEATHERS = ["dry", "wet", "icy"] as const;

/** The state of the rails in the open. */
export type Weather = (typeof WEATHERS)[number];

export const WEATHER_BY_SKY = { clear: "dry", rain: "wet", snow: "icy" } as const;

export interface Scenario {
  readonly name: string;
  readonly title: string;
  readonly description?: string;
  /** The file of the video that it begins with. */
  readonly intro?: string;
  readonly service: string;
  /** Present until the diagrams are worked out, if `service` is one of their empty runs. */
  readonly awaited?: { readonly place: SourceLocation; readonly timeS?: number };
  readonly fromCall: number;
  /** How much later than it was written the whole timetable runs. */
  readonly shiftS: number;
  readonly weather?: Weather;
  readonly load?: number;
  readonly isLesson: boolean;
  readonly isCold?: boolean;
  /** Absent where it is marked as its world is. */
  readonly marks?: readonly MarkRules[];
  readonly running: readonly string[];
  /** Their parents count from the first of these. */
  readonly entities: readonly Entity[];
}

/** Everything that can be played, as plain data: recipes and file names, never triangles. */
export interface World {
  readonly entities: readonly Entity[];
  readonly instances: readonly Instances[];
  readonly player?: Entity;
  /** What passengers look like; the engine's own figures if there are none. */
  readonly persons: readonly Person[];
  readonly track: Track;
  readonly scenery: readonly Scenery[];
  readonly passages?: readonly PassageLeg[];
  /** What stands at the scenery's ends and stops, the speed boards, and the models of beacons. */
  readonly fixtures: readonly Entity[];
  readonly landscape: Landscape;
  readonly ambiences: Ambiences;
  /** In the order in which they are drawn. Absent if the pack has none. */
  readonly screenPasses?: readonly ScreenPass[];
  readonly loadingPicture?: string;
  /** Its pack's author and licence, as far as the manifest gives them. */
  readonly credit: string;
  readonly buffers: readonly RailPlace[];
  /** Absent if the pack declares none, and then all track is live. */
  readonly conductors?: readonly Conductor[];
  readonly limits: readonly LineSpeed[];
  /** What its speed boards are written in. */
  readonly speedUnits: "km/h" | "mph";
  readonly signals: readonly Signal[];
  readonly codedStretches: readonly CodedStretch[];
  readonly movingBlocks: readonly MovingBlock[];
  readonly beacons: readonly Beacon[];
  readonly weather: Weather;
  readonly stations: readonly Station[];
  /** Absent if every day is alike. The services and scenarios are those of `day`. */
  readonly days?: readonly TimetableDay[];
  readonly day?: string;
  readonly services: readonly Service[];
  readonly trains: readonly StandingTrain[];
  /** Absent if the pack has none. */
  readonly depots?: readonly Depot[];
  /** Present once its depots' diagrams are among its services and trains. */
  readonly fleetNeeds?: readonly FleetNeed[];
  /** Absent if the pack has no `<regulation>`. */
  readonly regulation?: Regulation;
  /** The trains that `link` was asked for, by `pack-id:name`. */
  readonly consists: ReadonlyMap<string, Consist>;
  /** Those that are heard everywhere. */
  readonly sounds: readonly Sound[];
  readonly announcements: readonly Announcement[];
  readonly score: Soundtrack;
  /** What a run is marked on; absent for `STANDARD_MARKS`. */
  readonly marks?: readonly MarkRules[];
  readonly story: Scripting;
  readonly scenarios: readonly Scenario[];
  /** The mesh files that could be read. Any other is drawn as a placeholder. */
  readonly meshes: ReadonlyMap<string, MeshFile>;
  /** By `pictureKey`. */
  readonly pictures: ReadonlyMap<string, PictureFile>;
  /** The packs' translations, by `phraseKey`. */
  readonly phrases: ReadonlyMap<string, string>;
}

export function phraseKey(language: string, text: string): string {
  return `${language.toLowerCase()} ${text.trim().replace(/\s+/g, " ")}`;
}

/** What reading a world's meshes and pictures found. */
export interface AssetFacts {
  readonly meshes: readonly MeshFile[];
  readonly pictures: readonly PictureFile[];
}

/** A linked world knows its files only by name, until it is given these. */
export function withAssets(world: World, { meshes, pictures }: AssetFacts): World {
  return {
    ...world,
    meshes: new Map(meshes.map((mesh) => [mesh.file, mesh])),
    pictures: new Map(pictures.map((picture) => [pictureKey(picture), picture])),
  };
}
