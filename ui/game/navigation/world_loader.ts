import { assetAddress, type DriveSetup, FREE_DRIVE } from "../../../packs/mod.ts";
import type { LiveWorld, LiveWorldOptions } from "../../kit/live/live_world.ts";
import type { Shell } from "../../kit/shell/shell.ts";
import type { DriveStart } from "../../kit/start/drive_start.ts";
import { phrase } from "../../kit/text/t.ts";
import { importEngine } from "./import_engine.ts";
import type { LoadingProgress } from "./loading_progress.ts";

interface Parts extends Pick<Shell, "mount" | "display"> {
  readonly progress: LoadingProgress;
  readonly options: LiveWorldOptions;
}

type Purpose = "attract" | "play";

interface Opening {
  readonly key: string;
  readonly live: Promise<LiveWorld>;
  /** Aborted once the world is no longer wanted. */
  readonly wanted: AbortController;
}

/** Drives with the same key are in the same world, so one can follow another with no loading. */
function worldKey(
  { pack, day, service, consist, place, weather, load, scenario }: DriveSetup,
): string {
  const changesWorld = consist !== undefined || load !== undefined || service === FREE_DRIVE;
  return JSON.stringify(
    [pack, day, weather, scenario, changesWorld && [service, consist, place, load]],
  );
}

/** The one world that is loaded, or loading. It is opened once, for both the menu and play. */
export class WorldLoader {
  readonly #parts: Parts;
  #opening: Opening | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** A drive's world, in place of any other. If it has to be loaded, it is made ready for `purpose`. */
  open(drive: DriveStart, purpose: Purpose): Promise<LiveWorld> {
    const key = worldKey(drive);
    if (this.#opening?.key === key) return this.#opening.live;
    this.close();
    const wanted = new AbortController();
    this.#opening = { key, wanted, live: this.#load(drive, purpose, wanted.signal) };
    return this.#opening.live;
  }

  /** It stays up, but the next to be opened is read afresh. */
  outdate(): void {
    if (this.#opening) this.#opening = { ...this.#opening, key: "" };
  }

  close(): void {
    this.#opening?.wanted.abort();
    this.#opening?.live.then((live) => live.dispose(), () => {});
    this.#opening = this.#parts.mount.live.value = undefined;
  }

  async #load(drive: DriveStart, purpose: Purpose, signal: AbortSignal): Promise<LiveWorld> {
    const { progress, display, options } = this.#parts;
    progress.picture.value = undefined;
    progress.report(phrase("Loading the engine"), 0.05);
    const engine = await importEngine();
    progress.report(phrase("Reading the line"), 0.25);
    const { world: written, ...packs } = await engine.loadWorld(drive);
    const world = await engine.arrangeDrive(drive, written);
    // What follows is most of the work, and would hold up the world that has taken this one's place.
    signal.throwIfAborted();
    progress.picture.value = world.loadingPicture && assetAddress(drive.pack, world.loadingPicture);
    const from = purpose === "attract"
      ? engine.attractSetup(world)
      : engine.planStart(drive, world).from;
    const onProgress = (share: number): void =>
      progress.report(phrase("Loading models and textures"), 0.36 + 0.44 * share);
    onProgress(0);
    return await engine.openLiveWorld({
      ...packs,
      world,
      onProgress,
      pack: drive.pack,
      quality: display.tier,
      likely: "kind" in from ? undefined : from,
    }, options);
  }
}
