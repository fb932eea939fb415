import { type Message, msg } from "../messages/mod.ts";
import { withSuggestion } from "./nearest_name.ts";
import { type Problems, quoted, type SourceLocation, splitFile } from "./problems.ts";

export function duplicateName(tag: string, name: string, first: SourceLocation): Message {
  return msg("Two <{tag}> elements are named {name}: the other is in {file}", {
    tag,
    name: quoted(name),
    file: splitFile(first)[1],
  });
}

const UNKNOWN = {
  day: (name) => msg("No day is named {name}", { name }),
  line: (name) => msg("No line is named {name}", { name }),
  rail: (name) => msg("No rail is named {name}", { name }),
  scenario: (name) => msg("No scenario is named {name}", { name }),
  service: (name) => msg("No service is named {name}", { name }),
  signal: (name) => msg("No signal is named {name}", { name }),
  station: (name) => msg("No station is named {name}", { name }),
  stop: (name) => msg("No stop is named {name}", { name }),
  train: (name) => msg("No train is named {name}", { name }),
} satisfies Record<string, (name: string) => Message>;

/** The things of one kind that a world's maps name: rails, stations or services. */
export class NameTable<Thing> {
  readonly #tag: keyof typeof UNKNOWN;
  readonly #problems: Problems;
  readonly #unread: ReadonlySet<string>;
  readonly #things = new Map<string, { thing: Thing; place: SourceLocation }>();

  /** `unread` are the names that stand in files too broken to read. */
  constructor(tag: keyof typeof UNKNOWN, unread: ReadonlySet<string>, problems: Problems) {
    this.#tag = tag;
    this.#unread = unread;
    this.#problems = problems;
  }

  add(name: string | undefined, place: SourceLocation, thing: Thing): void {
    if (!name) return;
    const first = this.#things.get(name);
    if (first) this.#problems.error(place, duplicateName(this.#tag, name, first.place), "name");
    else this.#things.set(name, { thing, place });
  }

  has(name: string): boolean {
    return this.#things.has(name);
  }

  /** Reports a name that is not there, unless that follows from a problem already reported. */
  find(name: string, place: SourceLocation, attribute: string): Thing | undefined {
    const found = this.#things.get(name);
    if (found || name === "" || this.#unread.has(name)) return found?.thing;
    const problem = UNKNOWN[this.#tag](quoted(name));
    return this.#problems.error(
      place,
      withSuggestion(problem, name, () => this.#things.keys()),
      attribute,
    );
  }
}
