import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { DriveSelection } from "../navigation/drive_selection.ts";
import { ChangeStatus } from "../packs/change_status.tsx";
import type { PackManager } from "../packs/pack_manager.ts";
import { CityFiles } from "./city_files.tsx";
import { CityReport } from "./city_report.tsx";
import { DataSources } from "./data_sources.tsx";
import { LineChoice } from "./line_choice.tsx";

interface Props {
  readonly selection: DriveSelection;
  readonly packManager: PackManager;
}

/** From dropped files, by way of a map of their lines, to a pack that is ready to drive. */
export function CityScreen({ selection, packManager }: Props): JSX.Element {
  const routes = packManager.city.routes.value;
  const summary = packManager.city.summary.value;
  useEffect(() => void packManager.readLibrary(), []);
  useLayoutEffect(() => () => packManager.forgetOutcome(), []);
  return (
    <>
      <div class="toolbar">
        {!summary && <CityFiles packManager={packManager} />}
        <ChangeStatus packManager={packManager} />
      </div>
      {summary && <CityReport {...{ selection, packManager, summary }} />}
      {!summary && routes && <LineChoice key={routes} {...{ packManager, routes }} />}
      {!summary && !routes && <DataSources />}
    </>
  );
}
