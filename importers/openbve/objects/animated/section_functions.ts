import { MessageError, msg } from "../../../../packs/mod.ts";
import { tag } from "../../../writing/xml.ts";
import { type Formula, formulaOf, textOf } from "../functions/formula.ts";
import { type FunctionContext, functionFormula } from "../functions/translate_function.ts";
import type { ObjectFile } from "../source/object_file.ts";
import type { AnimatedSection } from "./animated_sections.ts";

export type FunctionSetting = Pick<FunctionContext, "isOnTrain" | "variables">;

const REMEMBERS = /\b(value|delta|currentstate)\b/i;
const LONGEST_REFRESH_S = 3600;

/** Translates the functions of one section. One that reads its own last value becomes a `<state>`. */
export class SectionFunctions {
  /** In the order that they must be worked out. */
  readonly states: string[] = [];
  /** What `currentState` stands for. */
  currentState: Formula = 0;
  readonly #section: AnimatedSection;
  readonly #file: ObjectFile;
  readonly #setting: FunctionSetting;

  constructor(section: AnimatedSection, file: ObjectFile, setting: FunctionSetting) {
    this.#section = section;
    this.#file = file;
    this.#setting = setting;
  }

  /** Of `rotatexfunction`, for the `kind` `rotatex`. Nothing if it is absent or cannot be read. */
  formula(kind: string): Formula | undefined {
    const name = `PART_${kind.toUpperCase()}`;
    const entry = this.#section.entries.get(`${kind}function`);
    const formula = this.#translate(kind, {
      value: name,
      delta: "ELAPSED",
      currentstate: kind === "state" ? `round(${name})` : textOf(this.currentState),
    }, (long) => this.keep(`${name}_${this.states.length}`, long));
    // What only holds its last value never leaves 0.
    if (formula !== undefined && textOf(formula) === name) return 0;
    const isKept = typeof formula === "object" && REMEMBERS.test(entry!.text);
    return isKept ? this.keep(name, formula) : formula;
  }

  /** The same for a sound, which has no states. */
  plainFormula(kind: string): Formula | undefined {
    const entry = this.#section.entries.get(`${kind}function`);
    if (!entry || !REMEMBERS.test(entry.text)) return this.#translate(kind, {});
    this.#file.leftOut(msg("A sound's function that reads its own last value"), entry.line);
    return undefined;
  }

  /** Has a formula worked out once for all that read it. */
  keep(name: string, formula: Formula): Formula {
    const refreshS = Math.min(this.#section.number("refreshrate") ?? 0, LONGEST_REFRESH_S);
    const every = refreshS >= 0.01 ? refreshS : undefined;
    this.states.push(tag("state", { name, value: textOf(formula), every }));
    return formulaOf(name);
  }

  #translate(
    kind: string,
    own: Readonly<Record<string, string>>,
    setAside?: FunctionContext["setAside"],
  ): Formula | undefined {
    const { entries } = this.#section;
    const program = entries.get(`${kind}script`) ?? entries.get(`${kind}functionrpn`);
    if (program) this.#file.leftOut(msg("An animation by a script"), program.line);
    const entry = entries.get(`${kind}function`);
    if (!entry || entry.text === "") return undefined;
    try {
      return functionFormula(entry.text, {
        isOnTrain: this.#setting.isOnTrain,
        variables: { ...this.#setting.variables, ...own },
        note: (what) => this.#file.approximated(what, entry.line),
        setAside,
      });
    } catch (error) {
      if (!(error instanceof MessageError)) throw error;
      this.#file.leftOut(
        msg("A function that cannot be read, since {reason}", { reason: error.reason }),
        entry.line,
      );
      return undefined;
    }
  }
}
