import type { JSX } from "preact";
import { timeOfDay } from "../../packs/mod.ts";
import type { CabView, Report } from "../../sim/mod.ts";
import type { App } from "../app.ts";
import type { Ending, RunKeeper } from "../records/run_keeper.ts";
import type { Stage } from "../stage/stage.ts";
import { punctuality, stopVerdict } from "./figures.ts";
import { SpeedTrace } from "./speed_trace.tsx";

const DERAILMENTS = {
  "overturn": "The train overturned",
  "end-of-track": "The train ran off the end of the track",
  "switch": "The train derailed at a switch",
} as const;

function headline({ progress, finished, service }: CabView): string {
  if (progress.kind === "stalled") return "The train can go no further";
  if (progress.kind !== "wrecked") return finished ? `End of service ${service}` : "The run so far";
  const { cause } = progress;
  if (cause.kind === "derailment") return DERAILMENTS[cause.reason];
  return cause.with === "train"
    ? `Collision with service ${cause.other}`
    : "The train hit the buffer stop";
}

function describeBest({ total, counts }: Report, { best, isEarly }: Ending): string {
  if (typeof best === "string") return `No best is kept: ${best}`;
  if (counts && total > (best ?? -1)) {
    return best === undefined ? "Your first best" : `A new best, up from ${best}`;
  }
  const why = counts || isEarly ? "" : "A run counts only if it is driven by hand. ";
  return why + (best === undefined ? "" : `Your best is ${best}`);
}

function Scores(
  { app, report, ending }: { app: App; report: Report; ending: Ending },
): JSX.Element {
  return (
    <>
      <p class="total">
        <strong data-field="score">{report.total}</strong>{" "}
        <span class="aside">of 100 · {describeBest(report, ending)}</span>
      </p>
      <div class="columns">
        <table class="marks">
          <tbody>
            {report.marks.map(({ name, points, note }) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td>
                  <meter min="0" max="100" low={50} high={85} optimum={100} value={points} />
                </td>
                <td class="points">{points}</td>
                <td class="note">{note}</td>
              </tr>
            ))}
          </tbody>
        </table>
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
                <td>{made ? stopVerdict(made.errorM) : "missed"}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <SpeedTrace report={report} units={app.settings.current.value.units} />
    </>
  );
}

/** How the run ended. It leaves the game running, so that the player can still look around. */
export function Outcome(
  { app, stage, keeper }: { app: App; stage: Stage; keeper: RunKeeper },
): JSX.Element | null {
  const { after: { cab }, playback } = stage.frame.value!;
  const ending = keeper.ending.value;
  if (!cab || !ending) return null;
  const isWrecked = cab.progress.kind === "wrecked";
  const report = isWrecked ? undefined : ending.report;
  const close = (): void => void (keeper.ending.value = undefined);
  const goesOn = cab.finished && cab.next !== undefined && !playback;
  const mayRetry = !playback && !cab.finished && !ending.isEarly;
  return (
    <section class={report ? "outcome report card" : "outcome card"} role="status">
      <h2>{headline(cab)}</h2>
      {report && <Scores app={app} report={report} ending={ending} />}
      <div class="buttons">
        {goesOn && (
          <button
            type="button"
            class="primary"
            onClick={() => stage.command({ control: "change-ends", value: 1 })}
          >
            Drive on as {cab.next} <kbd aria-hidden="true">{app.keyFor("changeEnds")}</kbd>
          </button>
        )}
        {mayRetry && (
          <button type="button" class="primary" onClick={() => app.retry()}>Retry</button>
        )}
        <button
          type="button"
          class={goesOn || mayRetry ? undefined : "primary"}
          onClick={() => app.restart()}
        >
          {playback ? "Watch again" : "Drive again"}
        </button>
        <button type="button" onClick={close}>{ending.isEarly ? "Go on" : "Look around"}</button>
        {!playback && (
          <button type="button" onClick={() => keeper.keep("replay")}>Keep the replay</button>
        )}
        <button type="button" onClick={() => app.showMenu()}>Main menu</button>
      </div>
    </section>
  );
}
