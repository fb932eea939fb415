import type { CompiledPack } from "../compile/compiled_pack.ts";
import { locationOf, type Problems, type SourceLocation } from "../diagnostics/problems.ts";
import { variableFault } from "../expression/check_variables.ts";
import { msg } from "../messages/mod.ts";
import { xmlName } from "../schema/declare.ts";
import type { Element } from "../schema/schema.ts";
import { type OutputName, OUTPUTS } from "../schema/system_elements.ts";
import { variableName } from "../world/controls.ts";
import { scriptFileOf } from "../world/scripting.ts";
import type { SystemOutput, SystemState, SystemVariable } from "../world/systems.ts";
import { type Definitions, Resolver } from "./definitions.ts";
import { checkSystemExpression } from "./systems/check_system_expression.ts";
import { linkDeclaredControl, linkStandardControl } from "./systems/link_control.ts";
import type { SystemItem } from "../world/system_item.ts";

type WrittenItem = Element<"systems">["items"][number];

const OUTPUT_NAMES = Object.keys(OUTPUTS) as OutputName[];
const EXPRESSIONS = ["value", "rate", "reset", "auto", "locked", "when", ...OUTPUT_NAMES];

function linkState(written: Element<"state">, problems: Problems): SystemState | undefined {
  const { name, value, rate, reset, start, cold, min, max, label } = written;
  if (value !== undefined && rate !== undefined) {
    return problems.error(written, msg("A <state> has a value or a rate, and not both"), "rate");
  }
  if (min !== undefined && max !== undefined && min > max) {
    const message = msg("Bad max of <state>: expected {min} or more, found {max}", { min, max });
    return problems.error(written, message, "max");
  }
  const variable = variableName(name);
  return { role: "state", variable, value, rate, reset, start, cold, min, max, label };
}

function linkOutput(written: Element<"output">): SystemOutput {
  const sets = OUTPUT_NAMES.flatMap((name) => written[name] ? [[name, written[name]]] : []);
  const { when, reason } = written;
  return { role: "output", sets: Object.fromEntries(sets), when, reason };
}

/** Turns each written `<systems>` into its items. */
export class SystemsLinker {
  readonly systems: Resolver<"systems", readonly SystemItem[]>;
  /** Every variable that has been linked, whichever train has it. */
  readonly declared: SystemVariable[] = [];
  readonly #problems: Problems;
  readonly #sources: ReadonlyMap<string, string>;

  constructor(definitions: Definitions, packs: readonly CompiledPack[]) {
    this.#problems = definitions.problems;
    this.#sources = new Map(packs.flatMap(({ scripts }) => scripts));
    this.systems = new Resolver(definitions, "systems", (block, base = []) => [
      ...base,
      ...this.#items(block),
    ]);
  }

  #items(block: SourceLocation & { readonly items?: readonly WrittenItem[] }): SystemItem[] {
    const { items = [] } = block;
    const isTaught = items.some((each) => each.element === "control" && each.auto !== undefined);
    const blockPlace = locationOf(block);
    return items.flatMap((place) => {
      const item = this.#item(place, isTaught);
      if (item && "variable" in item) this.declared.push(item);
      const isFitted = place.element !== "control" || place.fitted;
      return item ? { place: locationOf(place), block: blockPlace, item, isFitted } : [];
    });
  }

  #item(written: WrittenItem, isTaught: boolean): SystemItem["item"] | undefined {
    const problems = this.#problems;
    for (const [field, text] of Object.entries(written)) {
      if (EXPRESSIONS.includes(field)) {
        checkSystemExpression(text, written, xmlName(field), problems);
      }
    }
    if (written.element === "output") return linkOutput(written);
    if (written.element === "hud") {
      const { file } = written.src;
      return file === undefined ? undefined : { role: "hud", file };
    }
    if (written.element === "systemScript") {
      const source = this.#sources.get(written.src.file ?? "");
      return source === undefined
        ? undefined
        : { role: "script", file: scriptFileOf(written.src.file!), source };
    }
    if (written.element === "control" && written.for) {
      return linkStandardControl(written, written.for, problems);
    }
    const { name } = written;
    if (name === undefined) {
      return problems.error(written, msg('<control> needs name="…" or for="…"'));
    }
    const fault = name === "" ? undefined : variableFault(variableName(name));
    if (fault) return problems.error(written, fault, "name");
    if (written.element === "control") {
      return linkDeclaredControl(written, name, isTaught, problems);
    }
    return written.element === "state"
      ? linkState(written, problems)
      : { role: "receiver", variable: variableName(name) };
  }
}
