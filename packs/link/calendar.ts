import { NameTable } from "../diagnostics/name_table.ts";
import { type Problems, quoted, type SourceLocation } from "../diagnostics/problems.ts";
import { msg } from "../messages/mod.ts";
import type { Element } from "../schema/schema.ts";
import { findDay, isDate, type TimetableDay } from "../world/timetable_day.ts";

/** Which timetable a world is to have. */
export interface DayChoice {
  /** A day's name or one of its dates. The first day is taken if it is neither. */
  readonly day?: string;
  /** A scenario's name, which has a day of its own. */
  readonly scenario?: string;
}

function datesOf(written: Element<"day">, problems: Problems): TimetableDay["dates"] {
  const words = written.dates?.split(/[\s,]+/).filter(Boolean) ?? [];
  return words.flatMap((word) => {
    const [first = "", last = first, ...more] = word.split("..");
    if (isDate(first) && isDate(last) && first <= last && more.length === 0) {
      return [[first, last] as const];
    }
    const message = msg(
      "Bad dates of <day>: expected a date such as 2026-01-05, or a span such as 2026-01-05..2026-01-09, found {text}",
      { text: quoted(word) },
    );
    return problems.error(written, message, "dates") ?? [];
  });
}

/** A world's days, and which of them each service runs on. */
export class Calendar {
  readonly days: readonly TimetableDay[];
  readonly #names: NameTable<TimetableDay>;
  readonly #maps: readonly Element<"map">[];
  /** The lists of days that have been read, by their text. */
  readonly #lists = new Map<string, ReadonlySet<TimetableDay | undefined>>();

  constructor(maps: readonly Element<"map">[], unread: ReadonlySet<string>, problems: Problems) {
    this.#maps = maps;
    this.#names = new NameTable("day", unread, problems);
    this.days = maps.flatMap((map) => map.days).map((written) => {
      const day = { name: written.name, dates: datesOf(written, problems) };
      this.#names.add(day.name, written, day);
      if (day.name.includes(",")) {
        problems.error(written, msg("The name of a day cannot have a comma in it"), "name");
      }
      return day;
    });
  }

  /** Nothing if every day is alike. */
  choose({ day, scenario }: DayChoice): TimetableDay | undefined {
    const played = this.#maps.flatMap((map) => map.scenarios)
      .find(({ name }) => name === scenario?.normalize("NFC"));
    if (played) return this.dayOf(played);
    return (day === undefined ? undefined : findDay(this.days, day)) ?? this.days[0];
  }

  dayOf(scenario: Element<"scenario">): TimetableDay | undefined {
    return this.#names.find(scenario.day ?? "", scenario, "day") ?? this.days[0];
  }

  /** Whether the `days` of an element take in a day. With none, it runs on every one. */
  runsOn(written: SourceLocation & { days?: string }, day: TimetableDay | undefined): boolean {
    const { days } = written;
    if (days === undefined) return true;
    const listed = this.#lists.get(days) ?? new Set(
      days.normalize("NFC").split(",").flatMap((name) =>
        this.#names.find(name.trim(), written, "days") ?? []
      ),
    );
    this.#lists.set(days, listed);
    return listed.has(day);
  }
}
