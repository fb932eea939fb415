import type { Conversion } from "../../conversion/conversion.ts";
import type { Media } from "../../media/media.ts";
import type { DrivenTrain } from "./driven_train.ts";

/** What the conversion of each of a panel's elements shares. */
export interface PanelContext {
  readonly conversion: Conversion;
  readonly media: Media;
  /** The train's. */
  readonly folder: string;
  readonly driver: DrivenTrain;
}
