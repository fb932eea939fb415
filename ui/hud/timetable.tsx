import type { JSX } from "preact";
import { timeOfDay } from "../../packs/mod.ts";
import type { CabView } from "../../sim/mod.ts";

const ROWS = 5;

function delay(lateS: number): string {
  const wholeS = Math.round(lateS);
  return wholeS > 0 ? `+${wholeS} s` : "✓";
}

/** The call last made, and those to come. */
export function Timetable(
  { cab: { calls, service }, timeS }: { cab: CabView; timeS: number },
): JSX.Element {
  const next = calls.findIndex(({ isPast }) => !isPast);
  const first = Math.max(0, Math.min(calls.length - ROWS, next < 0 ? Infinity : next - 1));
  return (
    <table class="timetable" data-field="timetable">
      <thead>
        <tr>
          <th class="caption" colSpan={3}>Service {service}</th>
        </tr>
      </thead>
      <tbody>
        {calls.slice(first, first + ROWS).map(({ index, station, dueS, isPast, made }, row) => {
          const thereS = index === 0 ? made?.departureS ?? timeS : made?.arrivalS ?? timeS;
          const lateS = dueS === undefined ? 0 : thereS - dueS;
          return (
            <tr key={index} class={isPast ? "past" : first + row === next ? "next" : undefined}>
              <th scope="row">{station}</th>
              <td>{dueS !== undefined && timeOfDay(dueS)}</td>
              <td class={lateS > 5 || (isPast && !made) ? "late" : undefined}>
                {isPast && !made ? "missed" : (isPast || lateS > 0.5) && delay(lateS)}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
