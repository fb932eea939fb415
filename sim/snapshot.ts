/** What the simulation shows of itself. Drawing, the HUD and traces know nothing else of it. */
import type { Vector } from "../geometry/mod.ts";
import { chosenJourney, type Scene, timeS } from "./state.ts";
import { type CabView, viewCab } from "./views/view_cab.ts";
import { type SignallingView, viewSignalling } from "./views/view_signalling.ts";
import { type TrainView, viewTrain } from "./views/view_train.ts";
import { type PlatformView, viewPlatforms } from "./views/view_people.ts";
import { type StoryView, viewStory } from "./script/view_story.ts";

export interface Snapshot {
  readonly timeS: number;
  readonly trains: readonly TrainView[];
  readonly signalling: SignallingView;
  readonly platforms: readonly PlatformView[];
  /** Absent while the chosen service has no train. */
  readonly cab?: CabView;
  /** Absent if the world has no scripts. */
  readonly story?: StoryView;
}

/** Given an `eye`, the cars of trains that are out of sight of both it and the chosen train are left out. */
export function takeSnapshot(scene: Scene, eye?: Vector): Snapshot {
  const chosen = chosenJourney(scene);
  const own = chosen && viewTrain(scene, chosen);
  const eyes = eye && (own ? [eye, own.position] : [eye]);
  return {
    timeS: timeS(scene),
    trains: scene.state.running.map((journey) =>
      journey === chosen ? own! : viewTrain(scene, journey, eyes)
    ),
    signalling: viewSignalling(scene),
    platforms: viewPlatforms(scene, eye),
    cab: chosen && viewCab(scene, chosen),
    story: viewStory(scene),
  };
}
