/**
 * Shows trains arriving before they enter the world, and pulling away after they have left it. Where each is, and
 * whether it may be seen, follows from the state and the time. All that is remembered here is how far each has faded.
 */
import { clamp, distance, type Vector } from "../../geometry/mod.ts";
import type { OperatedTrain } from "../operation/operated_train.ts";
import { timeS } from "../operation/operation.ts";
import type { PathSpan } from "../track/path.ts";
import { portionsOf } from "../train/stock.ts";
import type { TrainId } from "../train/train.ts";
import { SIGHT_M, type TrainView, viewTrain } from "../views/view_train.ts";
import { arrivingKey, duePhantoms, EARLY_S } from "./due_phantoms.ts";
import { isWayFree, trackWanted } from "./is_way_free.ts";
import type { PhantomScene } from "./leavers.ts";
import { hasTrack, movePhantom, type Phantom, secondsAway, spanAt } from "./phantom.ts";
import { LONGEST_RUN_M } from "./phantom_run.ts";
import { isClashing, type TrackTaken, trackTaken } from "./track_taken.ts";

export interface ShownTrains {
  readonly trains: readonly TrainView[];
  /** Trains that are only shown. They can be seen and heard, and take no command. */
  readonly phantoms?: readonly TrainView[];
}

interface Fading {
  readonly phantom: Phantom;
  opacity: number;
  isWanted: boolean;
  /** One that is leaving does not come back once it has had to go. */
  isSpent: boolean;
}

const FADE_S = 1.5;
/** A train further from the eye than this cannot reach a phantom that is shown. */
const RIVALS_M = 2 * (SIGHT_M + LONGEST_RUN_M);

export class Phantoms {
  readonly #fadings = new Map<string, Fading>();
  /** The real trains that are still fading in. */
  readonly #entering = new Map<TrainId, number>();
  #last: { readonly timeS: number; readonly trainCount: number } | undefined;

  /** After a jump in time, nothing is halfway through fading. */
  clear(): void {
    this.#fadings.clear();
    this.#entering.clear();
    this.#last = undefined;
  }

  /** `trains` are the views of those in the state. With no `eyes`, all is in sight. */
  show(scene: PhantomScene, trains: readonly TrainView[], eyes?: readonly Vector[]): ShownTrains {
    const { state } = scene;
    const step = this.#last ? Math.abs(timeS(scene) - this.#last.timeS) / FADE_S : Infinity;
    if (this.#last && state.trainCount > this.#last.trainCount) {
      for (const train of state.trains) {
        if (train.id >= this.#last.trainCount) this.#handOver(scene, train);
      }
    }
    this.#last = { timeS: timeS(scene), trainCount: state.trainCount };
    this.#choose(scene, trains, eyes);
    if (this.#fadings.size + this.#entering.size === 0) return { trains };
    this.#fade(scene, step);
    return {
      trains: trains.map((view) =>
        this.#entering.has(view.id) ? { ...view, opacity: this.#entering.get(view.id) } : view
      ),
      phantoms: [...this.#fadings.values()].filter(({ opacity }) => opacity > 0).map((fading) => {
        movePhantom(scene, fading.phantom);
        const view = viewTrain(scene, fading.phantom.train, eyes, 0);
        return { ...view, riders: undefined, opacity: fading.opacity };
      }),
    };
  }

  /** A train that has entered the world is as solid as its phantom was, if it stands in the same place. */
  #handOver({ railway }: PhantomScene, train: OperatedTrain): void {
    const { id, working } = train;
    if (!working || portionsOf(railway, train).some(({ origin }) => origin !== id)) return;
    const key = arrivingKey(working.plan);
    const planned = railway.plans[working.plan]!.course.stages[0]!;
    const { route, startM } = working.course.stages[0]!;
    const isInPlace = route[0] === planned.route[0] && startM === planned.startM;
    this.#entering.set(id, isInPlace ? this.#fadings.get(key)?.opacity ?? 0 : 0);
    if (isInPlace) this.#fadings.delete(key);
  }

  #choose(scene: PhantomScene, views: readonly TrainView[], eyes?: readonly Vector[]): void {
    const due = duePhantoms(scene, eyes);
    for (const [key, fading] of this.#fadings) {
      fading.isWanted = false;
      if (fading.opacity === 0 && !due.some((each) => each.key === key)) this.#fadings.delete(key);
    }
    if (due.length === 0) return;
    const rivals = scene.state.trains.filter((_, index) =>
      eyes?.some((eye) => distance(eye, views[index]!.position) < RIVALS_M) ?? true
    );
    const taken: TrackTaken[] = [];
    for (const { key, insteadOf, make } of due) {
      if (!this.#fadings.has(key)) {
        const phantom = make();
        const opacity = Number(phantom.kind === "leaving");
        this.#fadings.set(key, { phantom, opacity, isWanted: false, isSpent: false });
      }
      const fading = this.#fadings.get(key)!;
      const { phantom } = fading;
      const shownS = phantom.run.durationS + (phantom.kind === "leaving" ? 0 : EARLY_S);
      const isDue = !fading.isSpent && secondsAway(phantom, timeS(scene)) < shownS &&
        hasTrack(phantom) && !this.#fadings.get(insteadOf ?? "")?.isWanted;
      const wanted = isDue ? trackWanted(scene, phantom) : undefined;
      fading.isWanted = wanted !== undefined && isWayFree(scene, phantom, wanted, rivals) &&
        !taken.some((other) => isClashing(scene.railway, wanted, other));
      if (fading.isWanted) taken.push(wanted!);
      else fading.isSpent = phantom.kind === "leaving";
    }
  }

  /** Nothing fades in where another has yet to fade out. */
  #fade(scene: PhantomScene, step: number): void {
    const { railway, state } = scene;
    const going: TrackTaken[] = [];
    for (const fading of this.#fadings.values()) {
      if (fading.isWanted) continue;
      fading.opacity = Math.max(0, fading.opacity - step);
      if (fading.opacity > 0) going.push(trackTaken(railway, spanAt(fading.phantom, timeS(scene))));
    }
    const risen = (opacity: number, span: PathSpan): number =>
      going.some((other) => isClashing(railway, trackTaken(railway, span), other))
        ? opacity
        : clamp(opacity + step, 0, 1);
    for (const fading of this.#fadings.values()) {
      if (fading.isWanted) {
        fading.opacity = risen(fading.opacity, spanAt(fading.phantom, timeS(scene)));
      }
    }
    for (const [id, was] of this.#entering) {
      const train = state.trains.find((each) => each.id === id);
      const opacity = train ? risen(was, train) : 1;
      if (opacity < 1) this.#entering.set(id, opacity);
      else this.#entering.delete(id);
    }
  }
}
