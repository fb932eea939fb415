/** Reads the `times` of a `<run>`. */
import { quoted } from "../diagnostics/problems.ts";
import { type Message, msg } from "../messages/mod.ts";
import { readTime } from "../read/read_value.ts";
import { timeOfDay } from "../world/time_of_day.ts";
import type { Call } from "../world/world.ts";

export type CallTimes = Pick<Call, "arriveS" | "departS">;

const SECONDS_LATER = /^\+\d{1,6}$/;

/** Not a number if it is no time, or counts from one that is not there. */
function timeOf(text: string, beforeS: number): number {
  if (SECONDS_LATER.test(text)) return beforeS + Number(text);
  const timeS = readTime(text);
  return typeof timeS === "number" ? timeS : NaN;
}

/** The times of each of `count` calls, or what is wrong with them. The first has a departure. */
export function readRunTimes(text: string, count: number): CallTimes[] | { fault: Message } {
  const words = text.split(/\s+/).filter(Boolean);
  if (words.length !== count) {
    const fault = msg("expected a word for each of the service's {count} calls, found {found}", {
      count,
      found: words.length,
    });
    return { fault };
  }

  const times: CallTimes[] = [];
  let latestS = NaN;
  for (const word of words) {
    const slash = word.indexOf("/");
    const isLast = times.length === count - 1;
    const parts = slash >= 0
      ? [word.slice(0, slash), word.slice(slash + 1)]
      : isLast
      ? [word, ""]
      : ["", word];
    const timesS: (number | undefined)[] = [];
    for (const part of parts) {
      const timeS = part === "" || part === "-" ? undefined : timeOf(part, latestS);
      timesS.push(timeS);
      if (timeS === undefined) continue;
      if (Number.isNaN(timeS)) {
        const fault = msg("expected a time such as 8:05, 8:05/8:05:30, +90 or -, found {text}", {
          text: quoted(word),
        });
        return { fault };
      }
      if (timeS < latestS) {
        const fault = msg(
          "expected a time at or after {earliest}, found {text}. Times after midnight go on from 24:00",
          { earliest: timeOfDay(latestS), text: quoted(word) },
        );
        return { fault };
      }
      latestS = timeS;
    }
    times.push({ arriveS: timesS[0], departS: timesS[1] });
  }
  return times[0]?.departS !== undefined ? times : {
    fault: msg("expected the run's departure first, found {text}", {
      text: quoted(words[0] ?? ""),
    }),
  };
}
