import type { DownloadPlace } from "../../../packs/mod.ts";
import { looseInteger, looseNumber } from "../conversion/loose_number.ts";
import { legacyTimeS } from "./legacy_time.ts";
import type { ParsedCommand } from "./parse_command.ts";

export interface Units {
  /** Of each part of a length such as `3:20`, which may be miles and chains. */
  readonly lengthsM: readonly number[];
  readonly speedKmh: number;
}

/** No argument is rightly larger, and what is would not survive being multiplied. */
const LARGEST = 1e7;
/** Authors write 999 or 99999 for no limit. */
const FASTEST_KMH = 999;

function usable(value: number | undefined): number | undefined {
  return value !== undefined && Math.abs(value) <= LARGEST ? value : undefined;
}

export function lengthInM(text: string, { lengthsM }: Units): number | undefined {
  const parts = text.split(":").slice(0, lengthsM.length).map(looseNumber);
  if (parts[0] === undefined) return undefined;
  const factors = lengthsM.slice(-parts.length);
  return parts.reduce<number>((sum, part = 0, index) => sum + part * factors[index]!, 0);
}

/** One command of a route. Each reader of an argument gives nothing if it is absent or unreadable. */
export class RouteCommand {
  /** In lower case, such as `track.fog`, `texture.background.x` or `train.timetable.day`. */
  readonly name: string;
  /** There is always a first, which is 0 if none is written. */
  readonly indices: readonly number[];
  /** All of its arguments as one text, for a command that takes only a text. */
  readonly written: string;
  readonly args: readonly string[];
  /** Its track position. */
  readonly positionM: number;
  readonly place: DownloadPlace;
  readonly #units: Units;

  constructor(parsed: ParsedCommand, positionM: number, place: DownloadPlace, units: Units) {
    this.name = parsed.name;
    this.indices = parsed.indices;
    this.written = parsed.written;
    this.args = parsed.args;
    this.positionM = positionM;
    this.place = place;
    this.#units = units;
  }

  get index(): number {
    return this.indices[0]!;
  }

  text(argument: number): string | undefined {
    return this.args[argument] || undefined;
  }

  number(argument: number): number | undefined {
    return usable(looseNumber(this.args[argument]));
  }

  integer(argument: number): number | undefined {
    return usable(looseInteger(this.args[argument]));
  }

  lengthM(argument: number): number | undefined {
    return usable(lengthInM(this.args[argument] ?? "", this.#units));
  }

  speedKmh(argument: number): number | undefined {
    const speed = this.number(argument);
    return speed === undefined ? undefined : Math.min(FASTEST_KMH, speed * this.#units.speedKmh);
  }

  timeS(argument: number): number | undefined {
    return legacyTimeS(this.args[argument] ?? "");
  }
}
