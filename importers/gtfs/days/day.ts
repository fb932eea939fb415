/** Days are counted from 1 January 1970. */
const DAY_MS = 86_400_000;

export function dayText(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** `20270131` or `2027-01-31`. */
export function parseDay(text: string): number | undefined {
  const iso = text.replace(/^(\d{4})[-/]?(\d\d)[-/]?(\d\d)$/, "$1-$2-$3");
  const day = Date.parse(`${iso}T00:00:00Z`) / DAY_MS;
  return Number.isInteger(day) && dayText(day) === iso ? day : undefined;
}

/** From 0, for Monday. Day 0 was a Thursday. */
export function weekdayOf(day: number): number {
  return ((day + 3) % 7 + 7) % 7;
}
