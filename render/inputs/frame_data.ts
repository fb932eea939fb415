import type { Point, Transform, Vector } from "../../geometry/mod.ts";
import type { Weather } from "../../packs/mod.ts";
import type {
  DepartureBoard,
  PosedFigures,
  ScriptingView,
  SignallingView,
  SpotReader,
} from "../../sim/mod.ts";
import type { DebugLayers } from "./debug_layers.ts";
import type { CarRide, ShownTrain } from "./shown_train.ts";
import type { Variables } from "./train_variables.ts";

/** Some passengers' figures, measured from a frame in the world. */
export interface ShownCrowd extends Omit<PosedFigures, "car"> {
  /** Present in a car. */
  readonly ride?: CarRide;
  readonly isDriver?: boolean;
}

/** Everything that decides one frame. */
export interface FrameData {
  readonly signalling: SignallingView;
  readonly departures: readonly DepartureBoard[];
  readonly camera: Transform;
  /** From the top of the image to the bottom. */
  readonly fieldOfViewDeg: number;
  /** The image's width and height, in CSS pixels. */
  readonly sizePx: Point;
  /** The share of the screen's pixels, each way, that is drawn. */
  readonly resolution: number;
  /** From 0 to 1, which it is if absent: how much of what is only for show is drawn. */
  readonly effects?: number;
  /** Below 1, small things are left out that much nearer; and above it, for a long lens, further off. */
  readonly detail?: number;
  readonly trains: readonly ShownTrain[];
  readonly followed?: ShownTrain;
  readonly isInCab: boolean;
  /** The transforms of the dynamic entities that may have left their places, by their indexes. */
  readonly things: ReadonlyMap<number, Transform>;
  /** The entities that scripts have changed, by their indexes. */
  readonly actors: ScriptingView["actors"];
  readonly weather: Weather;
  readonly crowds: readonly ShownCrowd[];
  /** While they are on foot. The frame is at their feet. */
  readonly player?: {
    readonly frame: Transform;
    readonly radiusM: number;
    readonly heightM: number;
    readonly isLookedFrom: boolean;
  };
  /** Of the followed train, and its cab. */
  readonly variables: Variables;
  /** For all that is not on a train. */
  readonly readerAt: SpotReader;
  /** The place that decides between daylight and dark, if not the camera's own. */
  readonly orbitTarget?: Vector;
  /** For a photograph: what is this far ahead is sharp, and the rest as a lens of this f-number leaves it. */
  readonly focus?: { readonly distanceM: number; readonly aperture: number };
  /** For a photograph: how many stops brighter than the meter would have it. */
  readonly exposure?: number;
  /** For a photograph: the time of day of the sun and the sky, in place of the clock's. */
  readonly daytimeS?: number;
  /** For a photograph: its width and height in pixels, in place of the screen's. */
  readonly imagePx?: Point;
  /** What the sound of a video is multiplied by; 0 if absent. */
  readonly loudness?: number;
  /** The simulation's clock. */
  readonly timeS: number;
  /** Real time since the last frame. */
  readonly elapsedS: number;
  readonly debug: DebugLayers;
}
