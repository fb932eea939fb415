import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { describeDependency } from "../../../packs/mod.ts";
import type { Shell } from "../../kit/shell/shell.ts";
import type { DriveSelection } from "../navigation/drive_selection.ts";
import type { ScreenRouter } from "../navigation/screen_router.ts";
import { installedTrains } from "../packs/installed_trains.ts";
import type { PackManager } from "../packs/pack_manager.ts";
import type { DriveStart } from "../../kit/start/drive_start.ts";

import { ChangeStatus } from "../packs/change_status.tsx";
import { t } from "../../kit/text/t.ts";
import { translated } from "../../kit/text/translate.ts";
import { speedUnitsOf } from "../../kit/text/speed_units.ts";
import { withSpeeds } from "../../kit/text/with_speeds.ts";
import { Select } from "../../kit/widgets/select.tsx";
import { DriveChoices } from "./drive_choices.tsx";
import { ScenarioChoices } from "./scenario_choices.tsx";
import { useDriveCheck } from "./use_drive_check.ts";

interface Props extends Pick<Shell, "settings"> {
  readonly selection: DriveSelection;
  readonly navigation: ScreenRouter;
  readonly packManager: PackManager;
}

/** The player gets the train this long before it is due to leave. */
const LEAD_S = 8;
const COLD_LEAD_S = 20;

/** Everything is chosen already, so that Enter drives. */
export function PlayForm({ settings, selection, navigation, packManager }: Props): JSX.Element {
  const library = packManager.library.value;
  const [drive, setDrive] = useState<DriveStart>(selection.offered);
  const { world, refusal, hasNoTrain } = useDriveCheck(drive, library);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => void packManager.readLibrary(), []);
  useLayoutEffect(() => queueMicrotask(() => button.current?.focus()), []);
  useLayoutEffect(() => () => packManager.forgetOutcome(), []);

  const packs = library?.packs ?? [];
  const line = packs.find(({ id }) => id === drive.pack);
  // What was last driven may since have been removed or edited, from another tab or by hand.
  useEffect(() => {
    const first = packs.find(({ hasMap }) => hasMap);
    const isStale = refusal !== undefined && drive === selection.offered;
    if (!line && first) setDrive({ pack: first.id });
    else if (isStale) setDrive({ pack: drive.pack });
  }, [library, refusal]);
  const scenario = world?.scenarios.find(({ name }) => name === drive.scenario);
  const description = scenario?.description ?? line?.description ?? "";
  const hasTrack = (world?.track.rails.length ?? 0) > 0;
  const trains = installedTrains(library);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!refusal) navigation.play({ ...drive, leadS: drive.isCold ? COLD_LEAD_S : LEAD_S });
  };
  return (
    <form
      class="settings play"
      onSubmit={submit}
      onKeyDown={(event) =>
        event.key === "Enter" && !(event.target instanceof HTMLButtonElement) && submit(event)}
    >
      <div class="picture">{line?.picture && <img src={line.picture} alt="" />}</div>
      <p class="aside">
        {withSpeeds(
          translated(world, description) ?? description,
          speedUnitsOf(settings.current.value, world),
        )}
        {line?.hasCredits && (
          <small class="terms">{[line.author, line.license].filter(Boolean).join(" · ")}</small>
        )}
      </p>
      <Select
        label={t("Line")}
        options={packs.filter(({ hasMap }) => hasMap).map(({ id, title }) => [id, title])}
        value={drive.pack}
        onChoose={(pack) => setDrive({ pack })}
      />
      {world && world.scenarios.length > 0 && (
        <ScenarioChoices
          world={world}
          chosen={drive.scenario}
          onChoose={(name) => setDrive({ pack: drive.pack, day: drive.day, scenario: name })}
        />
      )}
      {drive.scenario === undefined && (
        <DriveChoices {...{ world, drive, trains, hasNoTrain, setDrive }} />
      )}
      {hasNoTrain && (
        <p class="aside">
          {hasTrack ? t("No train here fits this track.") : t("There is no track here.")}
        </p>
      )}
      {refusal && <p class="problem" role="alert">{refusal}</p>}
      {(packManager.progress.value || packManager.outcome.value?.isFailure) && (
        <ChangeStatus packManager={packManager} />
      )}
      <div class="buttons">
        <button type="submit" class="primary" ref={button} disabled={refusal !== undefined}>
          {hasNoTrain ? t("Look around") : drive.isOnFoot ? t("Walk") : t("Drive")}
        </button>
        {line?.missing.map((need) => (
          <button
            key={need.id}
            type="button"
            onClick={() => packManager.install(need)}
          >
            {t("Install {pack}", { pack: describeDependency(need) })}
          </button>
        ))}
      </div>
    </form>
  );
}
