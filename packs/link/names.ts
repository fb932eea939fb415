import { suggestion } from "../diagnostics/nearest_name.ts";
import { type Place, type Problems, quoted } from "../diagnostics/problems.ts";
import { describeTwice } from "./definitions.ts";

/** The things of one kind that a world's maps name: rails, stations or services. */
export class Names<Thing> {
  readonly #tag: string;
  readonly #problems: Problems;
  readonly #unread: ReadonlySet<string>;
  readonly #things = new Map<string, { thing: Thing; place: Place }>();

  /** `unread` are the names that stand in files too broken to read. */
  constructor(tag: string, unread: ReadonlySet<string>, problems: Problems) {
    this.#tag = tag;
    this.#unread = unread;
    this.#problems = problems;
  }

  add(name: string | undefined, place: Place, thing: Thing): void {
    if (!name) return;
    const first = this.#things.get(name);
    if (first) this.#problems.error(place, describeTwice(this.#tag, name, first.place), "name");
    else this.#things.set(name, { thing, place });
  }

  /** Reports a name that is not there, unless that follows from a problem already reported. */
  find(name: string, place: Place, attribute: string): Thing | undefined {
    const found = this.#things.get(name);
    if (found || name === "" || this.#unread.has(name)) return found?.thing;
    const hint = suggestion(name, () => this.#things.keys());
    return this.#problems.error(
      place,
      `No ${this.#tag} is named ${quoted(name)}${hint}`,
      attribute,
    );
  }
}
