import { type BoundsTree, clamp, ORIGIN, type Vector } from "../../geometry/mod.ts";
import {
  asNumber,
  effectFilesOf,
  type Sound,
  type Spot,
  type VariableReader,
  type World,
} from "../../packs/mod.ts";
import type { Cue } from "../../sim/mod.ts";
import type { Mixer, RoomAcoustics } from "../graph/mixer.ts";
import { type RecordingAccess, Recordings } from "../graph/recordings.ts";
import { Acoustics } from "./acoustics.ts";
import type { AudioFrame } from "./audio_frame.ts";
import { NoticeSounds } from "./notice_sounds.ts";
import { ScriptSources } from "./script_sources.ts";
import type { SoundSource } from "./sound_source.ts";
import { type SoundUpdate, SourceVoices } from "./source_voices.ts";
import { indexStaticSources, type StaticSource } from "./static_sources.ts";
import { trainSources, velocityOf } from "./train_sources.ts";
import { VoicePool, type VoiceRequest } from "./voice_pool.ts";
import { lookAheadOf } from "./wheel_impacts.ts";

export { MOST_VOICES } from "./voice_pool.ts";

/** The audio thread is already this far past the time that the page is told. */
const LEAD_S = 0.02;
/** Wheel impacts are timed this many updates ahead, within these bounds. */
const UPDATES_AHEAD = 2.5;
const LEAST_AHEAD_S = 0.12;
const MOST_AHEAD_S = 1.2;
/** A longer step of the simulation is a jump. */
const LONGEST_STEP_S = 1.5;
/** The two clocks are drawn together by this share an update, so that the page's jitter is not heard. */
const CLOCK_PULL = 0.02;
const CLOCK_SLIP_S = 0.1;
/** From outside the train, this much is heard of its loudspeakers. */
const OVERHEARD = 0.4;

/** All the sounds of a world. It needs an `update` some twenty times a second. */
export class Soundscape {
  /** Resolves once the recordings are in. Until then they are silent. */
  readonly ready: Promise<unknown>;
  readonly recordings: Recordings;
  readonly #world: World;
  readonly #mixer: Mixer;
  readonly #acoustics: Acoustics;
  readonly #statics: BoundsTree<StaticSource>;
  readonly #scripts: ScriptSources;
  readonly #notices: NoticeSounds;
  readonly #pool: VoicePool;
  #voices = new Map<string, SourceVoices>();
  /** For each train, the distance up to which its wheel impacts have been timed. */
  #timedM = new Map<string, number>();
  #announcements: (readonly Sound[])[] = [];
  #last = { timeS: NaN, nowS: NaN, offsetS: NaN };
  #room: RoomAcoustics = { tube: 0, hall: 0, wall: 0, cabin: 0 };

  constructor(world: World, mixer: Mixer, access: RecordingAccess) {
    this.#world = world;
    this.#mixer = mixer;
    this.#acoustics = new Acoustics(world);
    this.#statics = indexStaticSources(world);
    this.#scripts = new ScriptSources(world);
    this.#notices = new NoticeSounds(world.ambiences);
    this.recordings = new Recordings(mixer.context, access, { mayLoop: true });
    this.#pool = new VoicePool(mixer.context, this.recordings);
    this.ready = this.recordings.loadAll(effectFilesOf(world));
  }

  get stats(): VoicePool["counts"] & { readonly room: RoomAcoustics } {
    return { ...this.#pool.counts, room: this.#room };
  }

  /** Has the player's train's loudspeakers play some sounds once, at the next update. */
  announce(sounds: readonly Sound[]): void {
    this.#announcements.push(sounds);
  }

  /** Plays a script's sound at the next update, or cuts it short. */
  follow(cue: Cue): void {
    if (cue.kind === "sound") this.#scripts.fire(cue);
    if (cue.kind !== "hush") return;
    const voices = this.#world.story.sounds.get(cue.sound)?.flatMap((sound) => sound.voices) ?? [];
    this.#scripts.forget(cue.sound);
    this.#pool.cut(voices, this.#mixer.context.currentTime + LEAD_S);
  }

  /** Ends every loop, until the next update. */
  stopLoops(): void {
    this.#pool.play([], this.#mixer.context.currentTime + LEAD_S);
    this.#last = { timeS: NaN, nowS: NaN, offsetS: NaN };
  }

  update(audioFrame: AudioFrame): void {
    const { timeS, listener, ride } = audioFrame;
    const nowS = this.#mixer.context.currentTime + LEAD_S;
    const last = this.#last;
    const slipS = nowS - timeS - last.offsetS;
    const offsetS = Math.abs(slipS) < CLOCK_SLIP_S
      ? last.offsetS + CLOCK_PULL * slipS
      : nowS - timeS;
    const aheadS = clamp(UPDATES_AHEAD * (nowS - last.nowS) || 0, LEAST_AHEAD_S, MOST_AHEAD_S);
    this.#last = { timeS, nowS, offsetS };
    this.#mixer.setRoom(this.#room = this.#acoustics.roomOf(audioFrame));

    const update: SoundUpdate = {
      listener: {
        frame: listener,
        velocity: ride ? velocityOf(ride.train, ride.train.cars[ride.car]!) : ORIGIN,
        confinement: Math.max(this.#room.tube, this.#room.hall / 2),
      },
      timeS,
      nowS,
      horizonS: nowS + aheadS,
      isCut: !(timeS >= last.timeS && timeS < last.timeS + LONGEST_STEP_S),
    };
    this.#announcements.push(...this.#notices.update(audioFrame, update.isCut));
    const earlier = this.#voices;
    const requests = [] as VoiceRequest[];
    this.#voices = new Map();
    for (const source of this.#sources(audioFrame, timeS + offsetS, aheadS)) {
      if (source.sounds.length === 0) continue;
      const known = earlier.get(source.key);
      const voices = known?.sounds === source.sounds
        ? known
        : new SourceVoices(source, this.#mixer);
      this.#voices.set(source.key, voices);
      voices.request(source, update, requests);
    }
    this.#pool.play(requests, nowS);
  }

  #sources(audioFrame: AudioFrame, viewS: number, aheadS: number): SoundSource[] {
    const { listener: { origin }, trains, ride, readWorld } = audioFrame;
    const isCovered = this.#room.tube + this.#room.hall > 0;
    const transmission = (point: Vector): number =>
      this.#acoustics.transmission(point, origin, isCovered);
    const all: SoundSource = {
      key: "world",
      sounds: this.#world.sounds,
      velocity: ORIGIN,
      read: (name) => name === "TUNNEL" ? Number(isCovered) : readWorld(name),
      bus: "world",
      isInside: false,
      insideShare: 1,
      outsideShare: 1,
    };
    const readerOf = (spot: Spot | undefined): VariableReader => {
      if (!spot) return all.read;
      const read = audioFrame.readerAt(spot);
      return (name) => name === "TUNNEL" ? all.read(name) : asNumber(read(name));
    };
    const statics = this.#statics.near(origin, 0).map(
      ({ key, sounds, frame, spot }): SoundSource => {
        const share = transmission(frame.origin);
        const read = readerOf(spot);
        return { ...all, key, sounds, frame, read, insideShare: share, outsideShare: share };
      },
    );
    const scripted = this.#scripts.sources(audioFrame).map((scripted): SoundSource => {
      const share = scripted.frame ? transmission(scripted.frame.origin) : 1;
      // What comes from all round is as loud in a car as outside it.
      return {
        ...all,
        ...scripted,
        read: readerOf(scripted.spot),
        isInside: !scripted.frame,
        insideShare: share,
        outsideShare: share,
      };
    });
    const announcements = this.#announcements.splice(0).map((sounds, index): SoundSource => ({
      ...all,
      key: `announcement ${index}`,
      sounds,
      read: trains.find(({ readCab }) => readCab)?.readCab ?? all.read,
      bus: "voice",
      isInside: true,
      insideShare: ride && ride.place !== "outside" ? 1 : OVERHEARD,
      isFired: true,
    }));
    const timedM = this.#timedM;
    this.#timedM = new Map();
    const moving = trains.flatMap((train) => {
      const { view } = train;
      const lookAhead = lookAheadOf(view, viewS, aheadS, timedM.get(view.service));
      this.#timedM.set(view.service, view.distanceM + lookAhead.toM);
      return trainSources(train, audioFrame, lookAhead, transmission);
    });
    return [all, ...statics, ...scripted, ...announcements, ...moving];
  }
}
