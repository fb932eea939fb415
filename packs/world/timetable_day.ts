import { quoted } from "../diagnostics/problems.ts";
import { type Message, msg } from "../messages/mod.ts";

/** A kind of day with a timetable of its own. */
export interface TimetableDay {
  readonly name: string;
  /** Spans of dates written as `2026-01-05`, which sort as they fall. */
  readonly dates: readonly (readonly [first: string, last: string])[];
}

const MONTH_DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

/** Whether some text is a date of the calendar, written as `2026-01-05`. */
export function isDate(text: string): boolean {
  const [year = 0, month = 0, day = 0] =
    /^(\d{4})-(\d\d)-(\d\d)$/.exec(text)?.slice(1).map(Number) ?? [];
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return day >= 1 && day <= (MONTH_DAYS[month - 1] ?? 0) + Number(isLeap && month === 2);
}

/** The day that has a name, in any case, or else a date. */
export function findDay(
  days: readonly TimetableDay[],
  nameOrDate: string,
): TimetableDay | undefined {
  const wanted = nameOrDate.trim().normalize("NFC");
  const date = wanted.replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3");
  const hasDate = ({ dates }: TimetableDay): boolean =>
    dates.some(([first, last]) => first <= date && date <= last);
  return days.find(({ name }) => name === wanted) ??
    days.find(({ name }) => name.toLowerCase() === wanted.toLowerCase()) ??
    (isDate(date) ? days.find(hasDate) : undefined);
}

/** Why a day cannot be chosen among these, if it cannot. */
export function whyNoDay(
  days: readonly TimetableDay[] | undefined,
  nameOrDate: string | undefined,
): Message | undefined {
  if (nameOrDate === undefined || findDay(days ?? [], nameOrDate)) return undefined;
  const day = quoted(nameOrDate);
  if (!days) {
    return isDate(nameOrDate)
      ? undefined
      : msg("No day is named {day}: every day of this pack is alike", { day });
  }
  const names = days.map(({ name }) => quoted(name)).join(", ");
  const dates = days.flatMap(({ dates }) => dates.flat()).sort();
  return dates.length > 0
    ? msg(
      "There is no timetable for {day}: expected one of {names}, or a date of theirs from {first} to {last}",
      { day, names, first: dates[0]!, last: dates.at(-1)! },
    )
    : msg("There is no timetable for {day}: expected one of {names}", { day, names });
}
