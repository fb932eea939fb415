/** Saves and replays as JSON text. It imports nothing of the simulation but types, so that a menu can read them. */
import type { Drive } from "../../packs/mod.ts";
import type { Command } from "../commands.ts";
import { hashText } from "../hash_state.ts";
import type { PlaySetup } from "../start_play.ts";
import type { ServiceResult } from "../traffic/journey.ts";
import type { Keyframe } from "./keyframe.ts";
import { RecordError } from "./record_error.ts";
import type { SavedVicinity } from "../physics/vicinity.ts";

export const RECORD_VERSION = 1;

/** What was run, and with what. */
export interface Provenance {
  readonly drive: Drive;
  /** The game's version, and each pack's. */
  readonly versions: Readonly<Record<string, string>>;
}

interface Header extends Provenance {
  readonly setup: PlaySetup;
  readonly fingerprint: string;
  /** The services that had left the world by its end. */
  readonly gone: readonly ServiceResult[];
}

export interface Save extends Header {
  readonly kind: "save";
  readonly keyframe: Keyframe;
  /** The player on foot and the loose things, if the game made it. */
  readonly vicinity?: SavedVicinity;
}

export interface Replay extends Header {
  readonly kind: "replay";
  /** Each with the tick at which it was given. */
  readonly commands: readonly (readonly [tick: number, command: Command])[];
  /** In order, from the start to the end, each with the number of commands given by then. */
  readonly keyframes: readonly (Keyframe & { readonly given: number })[];
}

export function writeRecord(record: Save | Replay): string {
  const body = JSON.stringify(record);
  return `{"format":"thirdrail","version":${RECORD_VERSION},"digest":"${
    hashText(body)
  }","record":${body}}\n`;
}

/** Throws a `RecordError` that says what is wrong with it. */
export function readRecord(text: string): Save | Replay {
  let file:
    | { format?: unknown; version?: unknown; digest?: unknown; record?: Save | Replay }
    | null;
  try {
    file = JSON.parse(text);
  } catch {
    const isOurs = text.length === 0 || text.trimStart().startsWith("{");
    throw new RecordError(
      isOurs ? "it is torn or damaged" : "it is not a Thirdrail save or replay",
    );
  }
  if (file?.format !== "thirdrail") throw new RecordError("it is not a Thirdrail save or replay");
  if (typeof file.version === "number" && file.version > RECORD_VERSION) {
    throw new RecordError(
      `it is from a later Thirdrail: its version is ${file.version}, and this one reads ${RECORD_VERSION}`,
    );
  }
  if (
    file.version !== RECORD_VERSION || !file.record ||
    file.digest !== hashText(JSON.stringify(file.record))
  ) {
    throw new RecordError("it is damaged: its contents do not match its digest");
  }
  return file.record;
}
