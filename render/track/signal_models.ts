import { translation } from "../../geometry/mod.ts";
import {
  boxPart,
  compileExpression,
  faceMaterial,
  type Model,
  modelOf,
  type ShapePart,
  type Signal,
  type SignalLamp,
  type SignalType,
  signalTypeOf,
} from "../../packs/mod.ts";
import { callingOnLamps } from "./calling_on_lamps.ts";
import { BLACK, darkLens, postDepthM, signalHead, topOfHeadM } from "./signal_head.ts";

/** The height of a route indicator's face, and the width of each of its letters. */
const INDICATOR_M = 0.36;
const LETTER_M = 0.26;
const MOST_LETTERS = 3;

function showsRoute({ when }: SignalLamp): boolean {
  return when !== undefined &&
    compileExpression(when).variables.some(({ name }) => name.startsWith("ROUTE"));
}

function letters(text: string, widthM: number): ShapePart {
  const size = { widthM, heightM: INDICATOR_M };
  return {
    kind: "sign",
    shape: { kind: "panel", ...size },
    transform: translation([0, 0, 0.005]),
    material: faceMaterial({
      kind: "lettering",
      lettering: { text, align: "centre", weight: 700, ink: [1, 0.97, 0.88], ...size },
    }, 3),
  };
}

/** A box that lights the label of the route that is set. Its origin is the middle of its face. */
function routeIndicator(labels: readonly string[]): Model {
  const count = Math.min(MOST_LETTERS, Math.max(...labels.map(({ length }) => length)));
  const widthM = Math.max(INDICATOR_M, count * LETTER_M);
  const lit = labels.flatMap((label, index): Model | [] =>
    label === "" ? [] : {
      ...modelOf([letters(label, widthM)]),
      live: { show: `ROUTE = ${index + 1} & ASPECT < 3`, smoothS: 0 },
    }
  );
  return modelOf([
    boxPart([widthM + 0.04, INDICATOR_M + 0.04, 0.18], [0, 0, -0.09], BLACK),
    boxPart([widthM + 0.04, 0.012, 0.12], [0, INDICATOR_M / 2 + 0.014, 0.06], BLACK),
    ...lit,
  ]);
}

function modelFor(type: SignalType, labels: readonly string[]): Model {
  const { model } = type.look;
  const lamps = [...type.look.lamps, ...model ? [] : callingOnLamps(type)];
  const lenses = lamps.map(darkLens);
  if (model) return modelOf([model, ...lenses]);
  if (!labels.some(Boolean) || lamps.some(showsRoute)) {
    return modelOf([...signalHead(lamps, 0), ...lenses]);
  }
  const heightM = topOfHeadM(lamps) + INDICATOR_M / 2 + 0.05;
  const transform = translation([0, heightM, postDepthM(lamps) + 0.2]);
  return modelOf([
    ...signalHead(lamps, heightM),
    ...lenses,
    modelOf([routeIndicator(labels)], { transform }),
  ]);
}

/** What each signal looks like with its lamps out. Those that look alike share one model. */
export function signalModels(signals: readonly Signal[]): Model[] {
  const made = new Map<SignalType, Map<string, Model>>();
  return signals.map((signal) => {
    const type = signalTypeOf(signal);
    const labels = signal.routes?.map(({ look }) => look.label) ?? [];
    const key = JSON.stringify(labels);
    const ofType = made.get(type) ?? new Map<string, Model>();
    if (!ofType.has(key)) made.set(type, ofType.set(key, modelFor(type, labels)));
    return ofType.get(key)!;
  });
}
