import { msg } from "../../../../packs/mod.ts";
import { tag } from "../../../writing/xml.ts";
import { call, type Formula, infix, textOf } from "../functions/formula.ts";
import type { MeshOptions } from "../meshes/mesh_library.ts";
import type { ObjectFile } from "../source/object_file.ts";
import { OBJECT_EXTENSIONS } from "../readers/read_still_object.ts";
import type { AnimatedSection } from "./animated_sections.ts";
import { alongDirections, motionLayers, withinLayers } from "./object_motion.ts";
import { type FunctionSetting, SectionFunctions } from "./section_functions.ts";

export interface PartSetting extends FunctionSetting {
  /** The control that a part works, given the text of the functions that move it. */
  controlOf?(motionFunctions: string): string | undefined;
  meshOf(path: string, options: MeshOptions): string | undefined;
}

const USUAL_SHIFTS = { x: [1, 0], y: [0, 1] };

/** Whether a state function picks this state. OpenBVE rounds a half to the even side. */
export function isInState(state: Formula, index: number): Formula {
  return infix(call("abs", infix(state, "-", index)), index % 2 === 0 ? "<=" : "<", 0.5);
}

function textureShifts(
  section: AnimatedSection,
  functions: SectionFunctions,
): { formula: Formula; direction: number[] }[] {
  return Object.entries(USUAL_SHIFTS).map(([axis, usual]) => {
    const key = `textureshift${axis}direction`;
    return {
      formula: call("mod", functions.formula(`textureshift${axis}`) ?? 0, 1),
      direction: usual.map((part, index) =>
        section.entries.has(key) ? section.number(key, index) ?? 0 : part
      ),
    };
  });
}

function motionText({ entries }: AnimatedSection): string {
  const moving = [...entries].filter(([key]) => /^(rotate|translate).function$/.test(key));
  return moving.map(([, { text }]) => text).join(" ");
}

/** The elements for one `[Object]`; none if it never shows anything. */
export function objectPart(
  section: AnimatedSection,
  file: ObjectFile,
  setting: PartSetting,
): string[] {
  const { entries } = section;
  if (/timetable/i.test(entries.get("textureoverride")?.text ?? "")) {
    file.leftOut(msg("An object that shows the timetable's picture"), section.line);
    return [];
  }
  const follower = entries.get("trackfollowerfunction");
  if (follower) {
    file.approximated(
      msg("An object that runs along the track, which stands still"),
      follower.line,
    );
  }

  const functions = new SectionFunctions(section, file, setting);
  const names = section.list("states");
  let state = functions.formula("state") ?? 0;
  if (typeof state === "object" && names.length > 1 && !/^\w+$/.test(state.text)) {
    state = functions.keep("PART_STATE", state);
  }
  functions.currentState = call("round", state);
  const layers = motionLayers(section, functions);
  const shifts = textureShifts(section, functions);
  const moving = shifts.filter(({ formula }) => typeof formula !== "number");
  const fixed = alongDirections(["u", "v"], shifts.filter((shift) => !moving.includes(shift)));
  const isShifted = shifts.some(({ formula }) => formula !== 0);
  const textureShift = isShifted
    ? [Number(fixed.u ?? 0), Number(fixed.v ?? 0)] as const
    : undefined;

  const shown = names.flatMap((name, index) => {
    const show = isInState(state, index);
    const path = show === 0
      ? undefined
      : file.find(name, entries.get("states")!.line, OBJECT_EXTENSIONS);
    const src = path && setting.meshOf(path, { textureShift });
    return src ? [{ mesh: tag("mesh", { src }), show: show === 1 ? undefined : textOf(show) }] : [];
  });
  if (shown.length === 0) return [];
  const isMoved = layers.some(({ attributes }) => Object.keys(attributes).length > 0);
  const control = isMoved ? setting.controlOf?.(motionText(section)) : undefined;
  const innermost = layers.findLastIndex(({ attributes }, depth) =>
    depth === 0 || Object.keys(attributes).length > 0
  );
  const { attributes, transform } = layers[innermost]!;
  const looks = {
    ...alongDirections(["u", "v"], moving),
    show: shown.length === 1 ? shown[0]!.show : undefined,
  };
  layers[innermost] = { attributes: { ...attributes, ...looks, control }, transform };
  return withinLayers(
    layers,
    functions.states,
    shown.map(({ mesh, show }) => shown.length === 1 ? mesh : tag("part", { show }, [mesh])),
  );
}
