import { dayText } from "./day.ts";

const PLURALS = [
  "Mondays",
  "Tuesdays",
  "Wednesdays",
  "Thursdays",
  "Fridays",
  "Saturdays",
  "Sundays",
];
const USUAL_NAMES: Readonly<Record<string, string>> = {
  "0123456": "Every day",
  "01234": "Weekdays",
  "56": "Weekends",
};

/** For the days of the week, in order, whose usual timetable it is; or else for its first date. */
export function nameDay(weekdays: readonly number[], firstDate: number): string {
  if (weekdays.length === 0) return dayText(firstDate);
  const isRun = weekdays.length > 2 && weekdays.at(-1)! - weekdays[0]! === weekdays.length - 1;
  const names = weekdays.map((weekday) => PLURALS[weekday]!);
  return USUAL_NAMES[weekdays.join("")] ??
    (isRun ? `${names[0]} to ${names.at(-1)}` : names.join(" and "));
}
