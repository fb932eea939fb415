import type { JSX } from "preact";
import { timeOfDay, type World } from "../../../packs/mod.ts";
import type { CabView, ScoreReport } from "../../../sim/mod.ts";
import type { Navigation } from "../session/navigation.ts";
import { type SpeedUnits, speedUnitsOf } from "../text/speed_units.ts";
import type { Shell } from "../shell/shell.ts";
import type { RunEnd, RunTracker } from "../session/run_tracker.ts";
import type { LiveWorld } from "../live/live_world.ts";
import { phrase, t } from "../text/t.ts";
import { punctuality, stopVerdict } from "../cab/format_values.ts";
import { MarkTable } from "./mark_table.tsx";
import { SpeedTrace } from "./speed_trace.tsx";
import { ScriptText } from "./script_text.tsx";

interface Props extends Pick<Shell, "settings" | "input">, Pick<LiveWorld, "world" | "simulation"> {
  readonly tracker: RunTracker;
  readonly navigation: Navigation;
}

const DERAILMENTS = {
  "overturn": phrase("The train overturned"),
  "end-of-track": phrase("The train ran off the end of the track"),
  "switch": phrase("The train derailed at a switch"),
} as const;

function headline({ progress, finished, service }: CabView, joinedAs?: string): string {
  if (progress.kind === "stalled") return t("The train can go no further");
  if (progress.kind !== "wrecked") {
    const ended = joinedAs ?? (finished ? service : undefined);
    return ended === undefined
      ? t("The run so far")
      : t("End of service {service}", { service: ended });
  }
  const { cause } = progress;
  if (cause.kind === "derailment") return t(DERAILMENTS[cause.reason]);
  return cause.with === "train"
    ? t("Collision with train {service}", { service: cause.other ?? "" })
    : t("The train hit the buffer stop");
}

function describeBest({ total, counts, isFinished }: ScoreReport, { best }: RunEnd): string {
  if (typeof best === "string") return t("No best is kept: {reason}", { reason: best });
  if (counts && total > (best ?? -1)) {
    return best === undefined ? t("Your first best") : t("A new best, up from {best}", { best });
  }
  const why = counts || !isFinished ? "" : `${t("A run counts only if it is driven by hand.")} `;
  return why + (best === undefined ? "" : t("Your best is {best}", { best }));
}

function Total({ report, ending }: { report: ScoreReport; ending: RunEnd }): JSX.Element {
  const count = report.calls.length;
  if (count === 0) return <p class="aside">{t("No score until the train has made a call")}</p>;
  const made = report.calls.filter((call) => call.made).length;
  const share = made < count && t("{made} of {count} calls made", { made, count });
  return (
    <p class="total">
      <strong data-field="score">{report.total}</strong>{" "}
      <span class="aside">
        {[t("of 100"), share, describeBest(report, ending)].filter(Boolean).join(" · ")}
      </span>
    </p>
  );
}

function Scores(
  { world, units, report, ending }: {
    world: World;
    units: SpeedUnits;
    report: ScoreReport;
    ending: RunEnd;
  },
): JSX.Element {
  return (
    <>
      <Total report={report} ending={ending} />
      <div class="columns">
        <MarkTable world={world} marks={report.marks} />
        <table>
          <tbody>
            {report.calls.map(({ index, station, dueS, made }) => (
              <tr key={index}>
                <th scope="row">{station}</th>
                <td>
                  {made && (dueS === undefined
                    ? timeOfDay(made.arrivalS)
                    : punctuality(made.arrivalS - dueS))}
                </td>
                <td>{made ? stopVerdict(made.errorM) : t("missed")}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <SpeedTrace report={report} units={units} />
    </>
  );
}

/** How the run ended. It leaves the game running, so that the player can still look around. */
export function RunResult(
  { settings, input, world, simulation, tracker, navigation }: Props,
): JSX.Element | null {
  const { after: { cab, joinedAs, scripting }, playback } = simulation.frame.value!;
  const ending = tracker.ending.value;
  const told = scripting?.ending;
  const message = told ?? scripting?.message;
  if (!(cab || told) || !ending) return null;
  const isWrecked = cab?.progress.kind === "wrecked";
  const report = isWrecked ? undefined : ending.report;
  const close = (): void => void (tracker.ending.value = undefined);
  const goesOn = !told && cab?.finished && cab.next !== undefined && !playback;
  const hasJoined = joinedAs !== undefined && !told && !isWrecked && !cab?.finished && !playback;
  const mayRetry = !playback && !cab?.finished && !hasJoined && !ending.isEarly && !told?.isWon;
  return (
    <section class={report ? "run-result report card" : "run-result card"} role="status">
      <h2>
        {!told ? headline(cab!, joinedAs) : told.isWon ? t("Well driven") : t("Not this time")}
      </h2>
      {cab?.turnsShort && (
        <p class="aside">
          {t("Turned short at {station}. The calls beyond do not count against you", {
            station: cab.turnsShort.station,
          })}
        </p>
      )}
      {message && (
        <p>
          <ScriptText {...{ settings, input, world, message }} />
        </p>
      )}
      {report && (
        <Scores
          world={world}
          units={speedUnitsOf(settings.current.value, world)}
          report={report}
          ending={ending}
        />
      )}
      <div class="buttons">
        {goesOn && (
          <button
            type="button"
            class="primary"
            onClick={() => simulation.command({ control: "change-ends", value: 1 })}
          >
            {t("Drive on as {service}", { service: cab!.next! })}{" "}
            <kbd aria-hidden="true">{input.keyFor("changeEnds")}</kbd>
          </button>
        )}
        {hasJoined && (
          <button type="button" class="primary" onClick={close}>
            {t("Drive on as {service}", { service: cab!.service })}
          </button>
        )}
        {mayRetry && (
          <button
            type="button"
            class="primary"
            onClick={() => simulation.ask((host) => host.retry())}
          >
            {t("Retry")}
          </button>
        )}
        <button
          type="button"
          class={goesOn || hasJoined || mayRetry ? undefined : "primary"}
          onClick={() => navigation.restart()}
        >
          {playback ? t("Watch again") : t("Drive again")}
        </button>
        {!hasJoined && (
          <button type="button" onClick={close}>
            {ending.isEarly ? t("Go on") : t("Look around")}
          </button>
        )}
        {!playback && (
          <button type="button" onClick={() => tracker.keep("replay")}>
            {t("Keep the replay")}
          </button>
        )}
        <button type="button" onClick={() => navigation.leave()}>{navigation.leaveLabel}</button>
      </div>
    </section>
  );
}
