import { distance, length, type Point, scale, type Vector } from "../../../geometry/mod.ts";
import { cameraInputOf } from "../controller/camera_input_of.ts";
import type { Action } from "../input/actions.ts";
import type { LiveWorld } from "../live/live_world.ts";
import { PhotoCamera } from "./photo_camera.ts";

/** The camera sets off at this share of the free camera's speed, to be placed finely, and gathers the rest. */
const FIRST_SPEED_SHARE = 0.2;
const SPEED_GAIN_PER_S = 0.6;
const MOST_SPEED_SHARE = 3;
/** Heights of the picture that it turns by, for each radian that the free camera would. */
const TURN_SHARE = 0.4;
const LONGEST_FRAME_S = 0.25;
/** Once it has gone this far, the people round its new place are sent for. */
const PEOPLE_AGAIN_M = 40;
/** What a first click on the picture opens the lens to. */
const FIRST_APERTURE = 2.8;

/** Shows a paused world through a `PhotoCamera`, from when it is made until it ends. */
export class PhotoSession {
  readonly camera: PhotoCamera;
  readonly #live: LiveWorld;
  /** What each key or button that is down does. */
  readonly #held = new Map<string, Action>();
  readonly #unsubscribe: () => void;
  #peopleEye: Vector;
  #flownS = 0;
  #lastMs: number | undefined;
  #request: number | undefined;
  #isDue = false;
  #hasEnded = false;

  constructor(live: LiveWorld) {
    this.#live = live;
    this.camera = new PhotoCamera(live.renderer.drawn!);
    this.#peopleEye = this.camera.settings.peek().origin;
    this.#unsubscribe = this.camera.settings.subscribe(() => {
      live.renderer.photo = this.camera.shot;
      this.#isDue = true;
      this.#wake();
    });
  }

  hold(holder: string, action: Action): void {
    this.#held.set(holder, action);
    this.#wake();
  }

  /** With no holder, it lets go of all. */
  release(holder?: string): void {
    if (holder === undefined) this.#held.clear();
    else this.#held.delete(holder);
  }

  /** As far as an action takes the camera in some time, for a press that cannot be held. */
  nudge(action: Action, seconds: number): void {
    this.#move([action], seconds);
    this.#flownS = 0;
  }

  /** The place is in shares of the picture, from its top left. Says whether the graphics can focus. */
  focusAt(place: Point): boolean {
    if (this.#isDue) this.#live.renderer.draw();
    const focusM = this.#live.viewport.view.aheadMAt(place);
    if (focusM === undefined) return false;
    this.camera.change({
      focusM,
      aperture: this.camera.settings.peek().aperture ?? FIRST_APERTURE,
    });
    return true;
  }

  /** The picture as a PNG, with all its scenery come. Nothing if it could not be drawn, or the session ends first. */
  async take(imagePx: Point): Promise<Blob | null> {
    const { renderer, viewport } = this.#live;
    await renderer.prepare();
    if (this.#hasEnded || viewport.view.isLost) return null;
    const { shot } = this.camera;
    const enlargement = Math.max(1, imagePx[1] / viewport.view.canvas.height);
    renderer.photo = { ...shot, imagePx, detail: shot.detail! * enlargement };
    const copy = new OffscreenCanvas(...imagePx);
    try {
      this.#drawAfresh();
      // The canvas does not keep its picture, so it is copied at once.
      copy.getContext("2d", { alpha: false })!.drawImage(viewport.view.canvas, 0, 0, ...imagePx);
      if (viewport.view.isLost) return null;
    } finally {
      renderer.photo = shot;
      this.#drawAfresh();
    }
    return await copy.convertToBlob({ type: "image/png" });
  }

  /** The player's own view comes back, unless `isShown` says that the world has left the page. */
  end(isShown: boolean): void {
    this.#hasEnded = true;
    this.#unsubscribe();
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
    this.#live.renderer.photo = undefined;
    if (!isShown) return;
    this.#drawAfresh();
    this.#sendForPeople(this.#live.camera.rig.frame.origin);
  }

  #wake(): void {
    this.#request ??= requestAnimationFrame(this.#onFrame);
  }

  /** It draws quickly while anything changes, and once more afresh, for the shadows and the exposure, when all is still. */
  readonly #onFrame = (nowMs: number): void => {
    const seconds = Math.min(LONGEST_FRAME_S, (nowMs - (this.#lastMs ?? nowMs)) / 1000);
    if (this.#held.size > 0) this.#move([...this.#held.values()], seconds);
    this.#request = undefined;
    if (this.#isDue || this.#held.size > 0) {
      this.#isDue = false;
      this.#lastMs = nowMs;
      this.#live.renderer.draw();
      return this.#wake();
    }
    this.#lastMs = undefined;
    this.#flownS = 0;
    this.#drawAfresh();
    this.#sendForPeople(this.camera.settings.peek().origin);
  };

  #move(actions: readonly Action[], seconds: number): void {
    const { flightMps, turnRadPerS: [right, down], zoomPerS } = cameraInputOf((action) =>
      Number(actions.includes(action))
    );
    this.#flownS = length(flightMps) > 0 ? this.#flownS + seconds : 0;
    const share = Math.min(MOST_SPEED_SHARE, FIRST_SPEED_SHARE + SPEED_GAIN_PER_S * this.#flownS);
    this.camera.turn(right * TURN_SHARE * seconds, down * TURN_SHARE * seconds);
    this.camera.zoom(Math.exp(zoomPerS * seconds));
    this.camera.fly(scale(flightMps, share * seconds), this.#live.viewport.view.cameraCollider);
  }

  #drawAfresh(): void {
    this.#live.viewport.view.cut();
    this.#live.renderer.draw();
  }

  /** No tick passes, and where the eye is has no part in the run. A player on foot keeps the people round them. */
  #sendForPeople(eye: Vector): void {
    const { simulation } = this.#live;
    if (simulation.pedestrian || distance(eye, this.#peopleEye) < PEOPLE_AGAIN_M) return;
    this.#peopleEye = eye;
    void simulation.ask((host) => host.step(0, { eye }));
  }
}
