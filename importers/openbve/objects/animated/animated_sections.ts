import type { Vector } from "../../../../geometry/mod.ts";
import { looseNumber } from "../../conversion/loose_number.ts";

export interface AnimatedEntry {
  readonly text: string;
  readonly line: number;
}

/** One `[Section]` of an ANIMATED file. Its name and its keys are in lower case. */
export class AnimatedSection {
  readonly name: string;
  readonly line: number;
  readonly entries = new Map<string, AnimatedEntry>();
  /** Its lines that are not `key = value`. */
  readonly bare: AnimatedEntry[] = [];

  constructor(name: string, line: number) {
    this.name = name;
    this.line = line;
  }

  list(key: string): string[] {
    return this.entries.get(key)?.text.split(",").map((item) => item.trim()) ?? [];
  }

  /** Kept within a million, beyond which it is a slip of the keyboard. */
  number(key: string, index = 0): number | undefined {
    const value = looseNumber(this.list(key)[index]);
    return value !== undefined && Math.abs(value) < 1e6 ? value : undefined;
  }

  /** In our axes. */
  vector(key: string, otherwise: Vector = [0, 0, 0]): Vector {
    if (!this.entries.has(key)) return otherwise;
    return [this.number(key, 0) ?? 0, this.number(key, 1) ?? 0, 0 - (this.number(key, 2) ?? 0)];
  }
}

export function readAnimatedSections(lines: readonly string[]): AnimatedSection[] {
  const sections: AnimatedSection[] = [];
  for (const [index, written] of lines.entries()) {
    const text = written.split(";", 1)[0]!.trim();
    const line = index + 1;
    const name = /^\[([^\]]*)\]/.exec(text)?.[1];
    const equals = text.indexOf("=");
    if (name !== undefined) sections.push(new AnimatedSection(name.trim().toLowerCase(), line));
    else if (equals >= 0) {
      const key = text.slice(0, equals).trim().toLowerCase();
      sections.at(-1)?.entries.set(key, { text: text.slice(equals + 1).trim(), line });
    } else if (text !== "") sections.at(-1)?.bare.push({ text, line });
  }
  return sections;
}
