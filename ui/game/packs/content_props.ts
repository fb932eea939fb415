import type { DriveSelection } from "../navigation/drive_selection.ts";
import type { PackManager } from "./pack_manager.ts";

export interface ContentProps {
  readonly selection: DriveSelection;
  readonly packManager: PackManager;
}
