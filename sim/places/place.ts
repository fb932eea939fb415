import type { Stop } from "../../packs/mod.ts";
import type { LegPlace } from "../track/path.ts";

/** One of the stops that share a platform. */
export interface PlatformStop {
  readonly stop: Stop;
  /** Among the world's stations, and among that one's stops. */
  readonly indexes: readonly [station: number, stop: number];
  /** These two face the way that the stop does: its mark, and the track abreast of the spot. */
  readonly mark: LegPlace;
  readonly abreast: LegPlace;
  /** How far the spot is to the right of that track. */
  readonly rightM: number;
}

/** What a spot stands beside. Each is absent, or empty, if there is none near. */
export interface LinesidePlace {
  readonly tracks: readonly LegPlace[];
  readonly platform: readonly PlatformStop[];
  /** Indexes among the world's signals, and the layout's toes. */
  readonly signal?: number;
  readonly switch?: number;
}
