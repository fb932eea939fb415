import type { Point, Transform, Vector } from "../geometry/mod.ts";
import type { DepartureBoard, SignallingView, StoryView, Throng } from "../sim/mod.ts";
import type { DebugLayers } from "./debug/debug_lines.ts";
import type { Variables } from "./live/train_variables.ts";
import type { ShownTrain } from "./shown_train.ts";
import type { Weather } from "../packs/mod.ts";

/** Some passengers' figures, measured from a frame in the world. */
export type ShownThrong = Omit<Throng, "car">;

/** Everything that decides one picture. */
export interface Shot {
  readonly signalling: SignallingView;
  readonly departures: readonly DepartureBoard[];
  readonly camera: Transform;
  /** From the top of the picture to the bottom. */
  readonly fieldOfViewDeg: number;
  /** The picture's width and height, in CSS pixels. */
  readonly sizePx: Point;
  /** The share of the screen's pixels, each way, that is drawn. */
  readonly resolution: number;
  readonly trains: readonly ShownTrain[];
  readonly followed?: ShownTrain;
  readonly isInCab: boolean;
  /** The transforms of the dynamic entities that may have left their places, by their indexes. */
  readonly things: ReadonlyMap<number, Transform>;
  /** The entities that scripts have changed, by their indexes. */
  readonly actors: StoryView["actors"];
  readonly weather: Weather;
  readonly throngs: readonly ShownThrong[];
  /** While they are on foot. The frame is at their feet. */
  readonly player?: {
    readonly frame: Transform;
    readonly radiusM: number;
    readonly heightM: number;
    readonly isLookedFrom: boolean;
  };
  /** Of the followed train, and its cab. */
  readonly variables: Variables;
  /** The place that decides between daylight and dark, if not the camera's own. */
  readonly subject?: Vector;
  /** The simulation's clock. */
  readonly timeS: number;
  /** Real time since the last picture. */
  readonly elapsedS: number;
  readonly debug: DebugLayers;
}

/** Draw calls and triangles are of the last picture, over all its passes. */
export interface DrawStats {
  readonly drawCalls: number;
  readonly triangles: number;
  readonly geometries: number;
  readonly textures: number;
  readonly chunks: number;
  readonly shaders: number;
  /** The passengers in it, and all the script time that drawing any has taken. */
  readonly figures: number;
  readonly figuresMs: number;
}
