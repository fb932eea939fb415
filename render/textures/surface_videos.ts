import { distance, type Vector } from "../../geometry/mod.ts";
import {
  partsOf,
  type Texture,
  texturesOf,
  type VariableReader,
  type World,
} from "../../packs/mod.ts";
import type { FrameData } from "../inputs/frame_data.ts";
import { imageKey, type LoadedVideo } from "./image_store.ts";
import { VideoCursor, type VideoPlace } from "./video_cursor.ts";

interface Screen {
  readonly cursor: VideoCursor;
  /** Of the entities that show it, if it has sound. With none, it is heard from all round. */
  readonly places: readonly Vector[];
}

/** How far it may be from where it should, playing and standing, before it is sought. */
const PLAYING_SLACK_S = 0.5;
const STANDING_SLACK_S = 0.02;
/** Its sound is at half from this far off, and is gone from the second. */
const HALF_VOLUME_M = 6;
const HEARD_M = 60;

function placesOf({ entities }: Pick<World, "entities">, texture: Texture): Vector[] {
  const key = imageKey(texture);
  return entities.filter(({ model }) =>
    partsOf([model]).materials.values().flatMap(texturesOf).some((each) => imageKey(each) === key)
  ).map(({ transform }) => transform.origin);
}

function heardShare(places: readonly Vector[], eye: Vector): number {
  if (places.length === 0) return 1;
  const awayM = places.reduce((least, place) => Math.min(least, distance(place, eye)), HEARD_M);
  return (1 - awayM / HEARD_M) / (1 + (awayM / HALF_VOLUME_M) ** 2);
}

function follow(video: HTMLVideoElement, { atS, isRunning }: VideoPlace, isPassing: boolean): void {
  const { currentTime, duration, loop } = video;
  const apartS = Math.abs(currentTime - atS);
  const offS = loop ? Math.min(apartS, duration - apartS) : apartS;
  // One that does not say how long it is cannot be sought far, and is left to find its own end.
  const isFree = isRunning && duration === Infinity;
  const slackS = isRunning ? PLAYING_SLACK_S : STANDING_SLACK_S;
  if (offS > slackS && !isFree && !video.seeking) video.currentTime = atS;
  if (!isRunning || !isPassing) video.pause();
  // A browser that saves power may refuse, and then it goes by seeks.
  else if (video.paused && !video.ended) video.play().catch(() => {});
}

/** Keeps the videos on surfaces at the simulation's time, and as loud as they should be. */
export class SurfaceVideos {
  readonly #world: Pick<World, "entities">;
  readonly #videos: readonly LoadedVideo[];
  readonly #screens = new Map<LoadedVideo, Screen>();

  /** `videos` may still grow. */
  constructor(world: Pick<World, "entities">, videos: readonly LoadedVideo[]) {
    this.#world = world;
    this.#videos = videos;
  }

  update({ timeS, elapsedS, camera, loudness = 0 }: FrameData, read: VariableReader): void {
    for (const loaded of this.#videos) {
      const { video } = loaded;
      const { cursor, places } = this.#screenOf(loaded);
      if (video.error) continue;
      follow(video, cursor.update(timeS, read, video.duration), elapsedS > 0);
      video.volume = loudness * cursor.volume(read) * heardShare(places, camera.origin);
      video.muted = video.volume === 0;
    }
  }

  rest(): void {
    for (const { video } of this.#videos) video.pause();
  }

  #screenOf(loaded: LoadedVideo): Screen {
    if (!this.#screens.has(loaded)) {
      const { playback } = loaded.texture;
      loaded.video.loop = playback?.loops ?? true;
      this.#screens.set(loaded, {
        cursor: new VideoCursor(playback),
        places: playback?.volume ? placesOf(this.#world, loaded.texture) : [],
      });
    }
    return this.#screens.get(loaded)!;
  }
}
