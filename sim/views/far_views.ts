/** On a busy railway, the parts of a snapshot that are kept from one frame to the next. Each is frozen. */
import { distance, type Vector } from "../../geometry/mod.ts";
import { RIGID_TICKS, ticksIn } from "../core/tick.ts";
import type { OperatedTrain } from "../operation/operated_train.ts";
import type { PassengerScene } from "../passengers/riders.ts";
import { PASSAGE_AHEAD_M } from "./view_passage.ts";
import { type SignallingView, viewSignalling } from "./view_signalling.ts";
import { SIGHT_M, type TrainView, viewTrain } from "./view_train.ts";

/** Beyond this, and its own length, a train is only a mark on the map. */
const FAR_M = SIGHT_M + PASSAGE_AHEAD_M + 100;
/** Signals and switches are shown at most this late. */
const SIGNALLING_TICKS = ticksIn(0.25);

export class FarViews {
  #trains = new WeakMap<OperatedTrain, { readonly view: TrainView; readonly round: number }>();
  #signalling: { readonly view: SignallingView; readonly round: number } | undefined;

  /** After anything but time has changed the state. */
  forget(): void {
    this.#trains = new WeakMap();
    this.#signalling = undefined;
  }

  /** A train that is far from all `eyes` is looked at once in each of its steps, and not all in one tick. */
  train(scene: PassengerScene, train: OperatedTrain, eyes: readonly Vector[]): TrainView {
    const round = Math.floor((scene.state.tick + train.id) / RIGID_TICKS);
    const reachM = FAR_M + train.frontM - train.rearM;
    const isFar = ({ position }: TrainView): boolean =>
      !train.failure && eyes.every((eye) => distance(eye, position) > reachM);
    const known = this.#trains.get(train);
    if (known?.round === round && isFar(known.view)) return known.view;
    const view = viewTrain(scene, train, eyes);
    if (isFar(view)) this.#trains.set(train, { view: Object.freeze(view), round });
    return view;
  }

  signalling(scene: PassengerScene): SignallingView {
    const round = Math.floor(scene.state.tick / SIGNALLING_TICKS);
    if (this.#signalling?.round !== round) {
      this.#signalling = { view: Object.freeze(viewSignalling(scene)), round };
    }
    return this.#signalling.view;
  }
}
