import { clamp } from "../../../geometry/mod.ts";
import { MessageError, msg } from "../../../packs/mod.ts";
import { tag } from "../../writing/xml.ts";
import type { ObjectLibrary } from "../objects/object_library.ts";
import { controlMovedBy, controlTouched } from "./source/controls.ts";
import type { PanelContext } from "./source/panel_context.ts";
import type { PanelSection } from "./source/panel_section.ts";

/** Its textures were made to be seen in the full light of day, which a roof would keep out. */
const OWN_LIGHT = { inside: "0.1 + 1.25 * DAYLIGHT ^ 2 * BRIGHTNESS * !TUNNEL", smooth: 0.12 };
const LEAST_TOUCH_M = 0.002;
const FURTHEST_M = 100;

/** A box that is never seen, and takes clicks. OpenBVE gives half its size. */
function touchPart(touch: PanelSection, { driver, conversion }: PanelContext): string[] {
  const control = controlTouched(touch, driver, conversion.report);
  if (!control) return [];
  const [x = 0, y = 0, z = 0] = touch.numbers("position");
  const [across = 0, up = 0, along = 0] = touch.numbers("size");
  const place = (atM: number): string => clamp(atM, -FURTHEST_M, FURTHEST_M).toFixed(3);
  const size = (halfM: number): string => place(Math.max(LEAST_TOUCH_M, 2 * Math.abs(halfM)));
  return [tag("part", { control }, [
    tag("position", { x: place(x), y: place(y), z: place(-z) }),
    tag("part", { show: 0 }, [
      tag("box", {}, [tag("size", { x: size(across), y: size(up), z: size(along) })]),
    ]),
  ])];
}

/** A cab's `<model>`, of animated objects and `<Touch>`es. Throws a `MessageError` if no object can be read. */
export function convertSolidCab(
  paths: readonly string[],
  touches: readonly PanelSection[],
  objects: ObjectLibrary,
  context: PanelContext,
): string {
  const { driver } = context;
  const models = paths.flatMap((path) =>
    objects.modelOf(path, {
      variables: { ...driver.variables, cameramode: "0" },
      controlOf: (functions) => controlMovedBy(functions, driver),
    }) ?? []
  );
  if (models.length === 0) throw new MessageError(msg("it has no object that can be read"));
  return tag("model", {}, [
    tag("part", OWN_LIGHT, models.map((use) => tag("model", { use }))),
    ...touches.flatMap((touch) => touchPart(touch, context)),
  ]);
}
