import type { Message } from "../../packs/mod.ts";
import type {
  Cue,
  DepartureBoard,
  SimEvent,
  Snapshot,
  TrainView,
  VicinityView,
  WalkNotice,
} from "../../sim/mod.ts";

/** What one player is shown: the simulation at its last two ticks. On the page it may share parts with the frame before, so none is ever changed. */
export interface Frame {
  readonly before: {
    readonly timeS: number;
    readonly trains: readonly Pick<TrainView, "carIds" | "turned" | "cars">[];
  };
  readonly after: Snapshot;
  /** How far real time has got from one towards the other. */
  readonly blend: number;
  readonly events: readonly SimEvent[];
  readonly cues: readonly Cue[];
  readonly departures: readonly DepartureBoard[];
  /** What the player should be told of a save or a replay. */
  readonly notices: readonly Message[];
  /** The times that a replay runs between, while one is being watched. */
  readonly playback?: { readonly fromS: number; readonly toS: number };
  readonly vicinity?: VicinityView;
  readonly walkNotices: readonly WalkNotice[];
  /** A busy railway has one only after a step, since it takes longer than a frame. */
  readonly hash?: string;
  /** The mean time that a tick has lately taken. */
  readonly tickMs: number;
}
