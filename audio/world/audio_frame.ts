import type { Transform } from "../../geometry/mod.ts";
import type { VariableReader, Vehicle } from "../../packs/mod.ts";
import type { CarPose, ScriptingView, SpotReader, TrainView } from "../../sim/mod.ts";

export interface HeardCar extends CarPose {
  /** It stays the same whatever train the car is in. */
  readonly id: number;
  readonly vehicle: Vehicle;
  /** The body's frame, turned if need be so that its front is the train's. */
  readonly heading: Transform;
  readonly reversed: boolean;
}

export interface HeardTrain {
  readonly view: TrainView;
  /** Leading car first. */
  readonly cars: readonly HeardCar[];
  readerOf(car: number): VariableReader;
  /** Only the player's train has it. */
  readonly readCab?: VariableReader;
}

/** One moment, and from where it is heard. */
export interface AudioFrame {
  /** The simulation's, at the trains' views. */
  readonly timeS: number;
  /** −z is ahead, and +x is the right ear. */
  readonly listener: Transform;
  /** The train that the listener moves with, and where in it they are, if they are inside. */
  readonly ride?: {
    readonly train: HeardTrain;
    readonly car: number;
    readonly place: "cab" | "saloon" | "outside";
  };
  readonly trains: readonly HeardTrain[];
  readonly readerAt: SpotReader;
  readonly scripting?: Pick<ScriptingView, "actors" | "loops">;
  readonly readWorld: VariableReader;
  /** The player wants the tone that guides a stop. */
  readonly guidesStop?: boolean;
}
