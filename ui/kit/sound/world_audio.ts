import { effect, signal, untracked } from "@preact/signals";
import {
  gainOfVolume,
  prepareSpeech,
  PublicAddress,
  type RecordingAccess,
  speak,
  stopSpeech,
  type Volumes,
} from "../../../audio/mod.ts";
import { distance } from "../../../geometry/mod.ts";
import type { MusicScene, World } from "../../../packs/mod.ts";
import type { CameraMode, FrameData, Variables } from "../../../render/mod.ts";
import type { Frame } from "../../../runtime/mod.ts";
import type { Settings } from "../settings/settings.ts";
import { language } from "../text/t.ts";
import { translated } from "../text/translate.ts";
import { audioFrameOf } from "./audio_frame_of.ts";
import { AudioOutput } from "./audio_output.ts";

/** What is to be heard: the menu's music, a ride, a ride that is paused, or nothing. */
export type AudioMode = "menu" | "ride" | "paused" | "none";

interface WorldAudioOptions {
  readonly world: World;
  readonly access: RecordingAccess;
  /** These three may read signals. */
  settings(): Settings;
  mode(): AudioMode;
  variables(): Variables;
}

export interface SoundStats {
  /** `none` until the first key or click, and if there is no audio device. */
  readonly state: AudioContextState | "none";
  readonly voices: number;
  readonly wanted: number;
  readonly room?: AudioOutput["soundscape"]["stats"]["room"];
  /** The pattern that each playing scene is in. */
  readonly music: Readonly<Record<string, string>>;
}

const UPDATE_MS = 45;
/** The train's announcements are heard from this near one of its cars. */
const OVERHEARD_M = 40;
const GESTURES = ["pointerdown", "pointerup", "keydown"] as const;
const NO_SCENES: readonly MusicScene[] = [];

/** Sounds a live world. The audio device is opened at the first gesture; captions need none. */
export class WorldAudio {
  readonly caption = signal<string | undefined>(undefined);
  readonly #options: WorldAudioOptions;
  readonly #address: PublicAddress;
  readonly #output = signal<AudioOutput | undefined>(undefined);
  readonly #isHidden = signal(document.hidden);
  /** The scenes that scripts have put in place of the ride's, if they have. */
  readonly #scripted = signal<readonly MusicScene[] | undefined>(undefined);
  #lastMs = -Infinity;
  #hasFailed = false;

  /** It ends when `ending` is aborted. */
  constructor(options: WorldAudioOptions, ending: AbortSignal) {
    this.#options = options;
    this.#address = this.#makeAddress();
    const listening = { signal: ending, capture: true };
    for (const gesture of GESTURES) addEventListener(gesture, () => this.#open(), listening);
    document.addEventListener(
      "visibilitychange",
      () => this.#isHidden.value = document.hidden,
      listening,
    );
    const stopFollowing = effect(() => this.#follow());
    ending.addEventListener("abort", () => {
      stopFollowing();
      stopSpeech();
      this.#output.peek()?.dispose();
    });
    prepareSpeech();
    this.#open();
  }

  get stats(): SoundStats {
    const output = this.#output.peek();
    if (!output) return { state: "none", voices: 0, wanted: 0, music: {} };
    const { sounding, wanted, room } = output.soundscape.stats;
    const { music } = output;
    const playing = music.scenes.flatMap(({ name }) => {
      const position = music.positionOf(name);
      return position ? [[name, position.pattern]] : [];
    });
    const { state } = output.context;
    return { state, voices: sounding, wanted, room, music: Object.fromEntries(playing) };
  }

  /** For what sounds in the world and does not go through the mixer, as a video does. It is 0 until the browser allows sound. */
  get loudness(): number {
    const isHeard = this.#output.peek()?.context.state === "running" &&
      untracked(this.#options.mode) === "ride";
    const { master, world } = untracked(() => this.#volumes);
    return isHeard ? master * world : 0;
  }

  /** To be called once for every frame. */
  followScripts({ cues, after: { scripting } }: Frame): void {
    const scenes = scripting?.music?.flatMap((name) =>
      this.#options.world.story.scenes.get(name) ?? []
    );
    const namesOf = (list?: readonly MusicScene[]): unknown =>
      list?.map(({ name }) => name).join("\n");
    if (namesOf(scenes) !== namesOf(this.#scripted.peek())) this.#scripted.value = scenes;
    const output = this.#output.peek();
    if (output?.context.state !== "running" || untracked(this.#options.mode) !== "ride") {
      return;
    }
    for (const cue of cues) output.soundscape.follow(cue);
  }

  /** To be called for every picture in which time has passed. */
  update(frameData: FrameData, { after, vicinity }: Frame, cameraMode: CameraMode): void {
    const { timeS, cab } = after;
    const nowMs = performance.now();
    if (nowMs - this.#lastMs < UPDATE_MS) return;
    this.#lastMs = nowMs;
    // A gamepad's button lets sound start, but sends no event.
    if (!this.#output.peek()) this.#open();
    const { followed, variables, camera } = frameData;
    const output = this.#output.peek();
    const isRiding = untracked(this.#options.mode) === "ride";
    const isNear = followed?.cars.some(({ body }) =>
      distance(body.origin, camera.origin) < OVERHEARD_M
    );
    this.#address.update(
      isRiding && cab && followed && isNear
        ? {
          timeS,
          cab,
          train: followed.view,
          vehicle: followed.cars[followed.view.cabCar]!.vehicle,
          read: (name) => variables[name] ?? 0,
        }
        : undefined,
    );
    if (output?.context.state !== "running") return;
    const { guidesStop } = untracked(this.#options.settings);
    try {
      output.setVariables(variables);
      if (isRiding) {
        output.soundscape.update({
          ...audioFrameOf(frameData, cameraMode, after, vicinity?.pedestrian?.car),
          guidesStop: guidesStop && !vicinity?.pedestrian,
        });
      }
    } catch (error) {
      this.#giveUp(error);
    }
  }

  /** The game goes on without sound. */
  #giveUp(error: unknown): void {
    this.#hasFailed = true;
    this.#output.peek()?.dispose();
    this.#output.value = undefined;
    console.warn(`There is no sound: ${error}`);
  }

  get #volumes(): Volumes {
    return this.#options.settings().volumes;
  }

  #makeAddress(): PublicAddress {
    const { world } = this.#options;
    const running = (): AudioOutput | undefined => {
      const output = this.#output.peek();
      return output?.context.state === "running" ? output : undefined;
    };
    return new PublicAddress(world, {
      caption: (text) => this.caption.value = text,
      play: (sounds) => running()?.soundscape.announce(sounds),
      lengthOf: (file) => running()?.soundscape.recordings.get(file)?.duration,
      speak: (text, code) => {
        const { master, voice } = untracked(() => this.#volumes);
        speak(text, code, gainOfVolume(master) * gainOfVolume(voice));
      },
      translate(english): { text: string; language: string } | undefined {
        const text = translated(world, english);
        return text === undefined ? undefined : { text, language: language.peek() };
      },
    });
  }

  #open(): void {
    if (this.#hasFailed || navigator.userActivation?.hasBeenActive === false) return;
    const { world, access } = this.#options;
    try {
      this.#output.value ??= new AudioOutput(world, access, untracked(() => this.#volumes));
    } catch (error) {
      this.#giveUp(error);
    }
    // Some browsers start a context only from within a gesture.
    if (this.#output.peek()?.context.state === "suspended") untracked(() => this.#follow());
  }

  #follow(): void {
    const output = this.#output.value;
    const mode = this.#options.mode();
    const volumes = this.#volumes;
    const isPaused = mode === "paused" || this.#isHidden.value;
    if (isPaused || mode !== "ride") stopSpeech();
    if (!output) return;
    output.mixer.setVolumes(volumes);
    output.pause(isPaused);
    if (mode === "menu" || mode === "none") output.soundscape.stopLoops();
    const { score } = this.#options.world;
    const isOff = mode === "none" || volumes.music * volumes.master === 0;
    output.playScenes(
      isOff ? NO_SCENES : mode === "menu" ? score.menu : this.#scripted.value ?? score.ride,
      this.#options.variables(),
    );
  }
}
