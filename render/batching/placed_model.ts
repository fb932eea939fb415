import type { Transform } from "../../geometry/mod.ts";
import type { Beside, Model } from "../../packs/mod.ts";

export interface PlacedModel {
  readonly model: Model;
  readonly transform: Transform;
  readonly beside?: Beside;
  /** It belongs to scenery, and so gives way to passages. */
  readonly isFixture?: boolean;
}
