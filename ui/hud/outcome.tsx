import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { timeOfDay } from "../../packs/mod.ts";
import type { CabView } from "../../sim/mod.ts";
import type { App } from "../app.ts";
import type { Stage } from "../stage/stage.ts";
import { punctuality, stopVerdict } from "./figures.ts";

function headline({ progress, finished }: CabView): string | undefined {
  if (progress.kind === "stalled") return "The train can go no further";
  if (progress.kind !== "wrecked") return finished ? "End of the line" : undefined;
  const { cause } = progress;
  if (cause.kind === "collision") {
    return cause.with === "train"
      ? `Collision with service ${cause.other}`
      : "The train hit the buffer stop";
  }
  return cause.reason === "overturn"
    ? "The train overturned"
    : "The train ran off the end of the track";
}

/** How the run ended. It leaves the game running, so that the player can still look around. */
export function Outcome({ app, stage }: { app: App; stage: Stage }): JSX.Element | null {
  const dismissed = useSignal<string | undefined>(undefined);
  const { cab } = stage.frame.value!.after;
  const title = cab && headline(cab);
  if (!cab || title === undefined || title === dismissed.value) return null;
  return (
    <section class="outcome card" role="status">
      <h2>{title}</h2>
      <table>
        <tbody>
          {cab.calls.slice(1).slice(-8).map(({ station, dueS, made }, index) => (
            <tr key={index}>
              <th scope="row">{station}</th>
              <td>
                {made &&
                  (dueS === undefined
                    ? timeOfDay(made.arrivalS)
                    : punctuality(made.arrivalS - dueS))}
              </td>
              <td>{made ? stopVerdict(made.errorM) : "missed"}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="buttons">
        <button type="button" class="primary" onClick={() => app.restart()}>Drive again</button>
        <button type="button" onClick={() => dismissed.value = title}>Look around</button>
        <button type="button" onClick={() => app.showMenu()}>Main menu</button>
      </div>
    </section>
  );
}
