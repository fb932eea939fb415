import type { Vector } from "../../geometry/mod.ts";
import type { Control } from "./controls.ts";
import type { CabPanel } from "./cab_panel.ts";
import type { Equipment } from "./equipment.ts";
import type { Colour } from "../schema/declare.ts";
import type { Model } from "./model.ts";
import type { Announcement, Sound } from "./sound.ts";
import type { SystemItem } from "./system_item.ts";
import type { Systems } from "./systems.ts";
import type { Saloon } from "./people.ts";

export interface Bogie {
  /** Ahead of the car's middle. */
  readonly offsetM: number;
  /** False for a plain axle, which turns with the body. */
  readonly swivels: boolean;
  readonly model?: Model;
  /** Only to be seen sparking. What feeds the car is its `Pickups`. */
  readonly hasShoes?: boolean;
  /** Between its outer axles. */
  readonly wheelbaseM: number;
  readonly sounds: readonly Sound[];
}

export interface Headlight {
  readonly colour: Colour;
  readonly heightM: number;
  /** Times the usual. */
  readonly brightness: number;
  readonly rangeM: number;
  readonly coneRad: number;
  /** The file of its pattern. */
  readonly picture?: string;
}

export interface Cab {
  readonly eye?: Vector;
  readonly headlight?: Headlight;
  readonly model?: Model;
  readonly panel?: CabPanel;
  readonly isAtBothEnds: boolean;
  /** One is drawn in it. */
  readonly hasDriver: boolean;
  /** The file of its own HUD. */
  readonly hud?: string;
  /** They are heard only while it is the cab that the player drives from. */
  readonly sounds: readonly Sound[];
}

export interface Vehicle extends Equipment {
  /** Tells it from the other vehicles of its world, in every copy of that world. */
  readonly typeId: number;
  /** What its `<systems>` declare. A train's are made of those of its cars. */
  readonly systemItems: readonly SystemItem[];
  readonly lengthM: number;
  /** Empty. */
  readonly massKg: number;
  /** The empty mass with its rotating parts, as forces along the track feel it. */
  readonly inertiaKg: number;
  readonly payloadKg: number;
  /** The height of its centre of mass above the rail tops. */
  readonly centreM: number;
  readonly auxiliaryW: number;
  /** `Infinity` when none is declared. */
  readonly maxSpeedMps: number;
  readonly gaugeM: number;
  /** From the front. There may be none if both ends are hung. */
  readonly bogies: readonly Bogie[];
  /** Whether each end rests on the neighbouring car. */
  readonly hung: { readonly front: boolean; readonly rear: boolean };
  readonly model: Model;
  readonly collider?: Model;
  readonly cab?: Cab;
  readonly saloon?: Saloon;
  readonly sounds: readonly Sound[];
  readonly announcements: readonly Announcement[];
  readonly seat?: { readonly eye: Vector; readonly yawRad: number };
}

export interface Car {
  readonly vehicle: Vehicle;
  /** It faces the rear of the train. */
  readonly reversed: boolean;
  /** The share of its payload that it carries; its service's if absent. */
  readonly load?: number;
  /** It is hauled dead: it gives no power, and its systems have no say. */
  readonly isDead?: true;
}

export interface Consist {
  readonly name: string;
  /** From the front. */
  readonly cars: readonly Car[];
  /** All that its driver can work: the standard controls that it has, and then its own. */
  readonly desk: readonly Control[];
  /** The files of the documents that its systems add to the HUD. */
  readonly huds: readonly string[];
  /** Absent if its cars declare no variable, output or script. */
  readonly systems?: Systems;
}
