import type { SourceLocation } from "../diagnostics/problems.ts";
import type { StandardControl } from "./controls.ts";
import type { SystemOutput, SystemScript, SystemVariable } from "./systems.ts";

/** A document that is added to the HUD. */
interface SystemHud {
  readonly role: "hud";
  readonly file: string;
}

/** One child of a `<systems>`. */
export interface SystemItem {
  readonly place: SourceLocation;
  /** The same for all that one `<systems>` holds itself. */
  readonly block: SourceLocation;
  readonly item: SystemVariable | SystemOutput | SystemScript | SystemHud | StandardControl;
  /** False for a standard control that is taken out. */
  readonly isFitted: boolean;
}
