/** Which of our controls a part of a panel works. */
import { msg } from "../../../../packs/mod.ts";
import type { ImportReport } from "../../conversion/import_report.ts";
import type { DrivenTrain } from "./driven_train.ts";
import type { PanelSection } from "./panel_section.ts";

type Rules = readonly (readonly [RegExp, string])[];

const BY_COMMAND: Rules = [
  [/^(brake|single)emergency/, "emergency"],
  [/^(power|single)/, "power"],
  [/^brake/, "train-brake"],
  [/^reverser/, "reverser"],
  [/^horn/, "horn"],
  [/^doorsleft/, "left-doors"],
  [/^doorsright/, "right-doors"],
  [/^headlights/, "lights"],
  [/^wiperspeed/, "wiper"],
  [/^sanders/, "sand"],
];

const BY_VARIABLE: Rules = [
  [/\bpowernotch\b/, "power"],
  [/\bbrakenotch(linear)?\b/, "train-brake"],
  [/\breversernotch\b/, "reverser"],
  [/\b(primary|secondary|music)?(klaxon|horn)\b/, "horn"],
];

function controlBy(rules: Rules, text: string, driver: DrivenTrain): string | undefined {
  const control = rules.find(([pattern]) => pattern.test(text))?.[1];
  const isHandle = control === "power" || control === "train-brake";
  return isHandle && driver.hasSingleHandle ? "master" : control;
}

/** Of something that moves by these functions. */
export function controlMovedBy(functions: string, driver: DrivenTrain): string | undefined {
  return controlBy(BY_VARIABLE, functions.toLowerCase(), driver);
}

/** Of a `<Touch>`. It is reported if there is none. */
export function controlTouched(
  touch: PanelSection,
  driver: DrivenTrain,
  report: ImportReport,
): string | undefined {
  const entries = touch.children.filter(({ name }) => name === "commandentries")
    .flatMap(({ children }) => children.map((entry) => entry.text("name")));
  const own = new Map(Object.entries(driver.commands ?? {}));
  const control = [touch.text("command"), ...entries].values()
    .map((command = "") => command.toLowerCase())
    .map((command) => own.get(command) ?? controlBy(BY_COMMAND, command, driver))
    .find((found) => found !== undefined);
  if (control) report.converted(msg("Touch areas"));
  else report.leftOut(msg("A touch area for a control that the train lacks here"), touch.place);
  return control;
}
