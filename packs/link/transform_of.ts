import {
  composeTransform,
  IDENTITY,
  ORIGIN,
  type Transform,
  translation,
  type Vector,
} from "../../geometry/mod.ts";
import type { Element } from "../schema/schema.ts";

export interface Transformed {
  readonly position?: Pick<Element<"position">, "x" | "y" | "z">;
  readonly rotation?: Pick<Element<"rotation">, "yaw" | "pitch" | "roll">;
  readonly scale?: Element<"scale">;
}

export function transformOf({ position, rotation, scale }: Transformed): Transform {
  const origin: Vector = position ? [position.x, position.y, position.z] : ORIGIN;
  if (!rotation && !scale) return position ? translation(origin) : IDENTITY;
  const { yaw = 0, pitch = 0, roll = 0 } = rotation ?? {};
  const { x = 1, y = 1, z = 1 } = scale ?? {};
  return composeTransform(origin, { yawRad: yaw, pitchRad: pitch, rollRad: roll }, [x, y, z]);
}

export function stepTransform(step: Element<"step">): Transform {
  return transformOf({ position: step, rotation: step });
}
