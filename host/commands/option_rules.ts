import { type Command, InvalidArgumentError } from "commander";

export function numberFrom(least: number, most = 1e9): (text: string) => number {
  return (text) => {
    const value = text.trim() === "" ? NaN : Number(text);
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(
      `Expected a number from ${least} to ${most.toLocaleString("en")}.`,
    );
  };
}

export function requireWith(command: Command, needed: string, flags: readonly string[]): void {
  const isGiven = (flag: string): boolean => command.getOptionValueSource(flag) === "cli";
  const lonely = flags.find(isGiven);
  if (lonely !== undefined && !isGiven(needed)) {
    const written = command.options.find((option) => option.attributeName() === lonely)!.long;
    command.error(`error: ${written} needs --${needed}`);
  }
}

export function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError("Expected a whole number from 0 to 65535.");
}

export const DAY_HELP = "the timetable of this day, by its name or a date such as 2026-01-05";

/** `7:00-9:30`, in seconds from midnight. */
export function parseWindow(text: string): { fromS: number; toS: number } {
  const [fromS = NaN, toS = NaN, ...more] = text.split("-").map((part) => {
    const [, hours, minutes] = /^\s*(\d{1,2}):([0-5]\d)\s*$/.exec(part) ?? [];
    return Number(hours) * 3600 + Number(minutes) * 60;
  });
  if (fromS < toS && more.length === 0) return { fromS, toS };
  throw new InvalidArgumentError(
    "Expected two times of day, the earlier first, such as 7:00-9:30.",
  );
}
