import {
  composeTransform,
  IDENTITY,
  ORIGIN,
  type Rotation,
  type Transform,
  translation,
  type Vector,
} from "../../geometry/mod.ts";
import type { Element } from "../schema/schema.ts";
import type { LocalTransform } from "../world/world.ts";

export interface Transformed {
  readonly position?: Pick<Element<"position">, "x" | "y" | "z">;
  readonly rotation?: Pick<Element<"rotation">, "yaw" | "pitch" | "roll">;
  readonly scale?: Element<"scale">;
}

const UNTURNED: Rotation = { yawRad: 0, pitchRad: 0, rollRad: 0 };
const UNSCALED: Vector = [1, 1, 1];

export function poseOf(
  { position, rotation, scale }: Transformed,
): Pick<LocalTransform, "position" | "rotation" | "scale"> {
  return {
    position: position ? [position.x, position.y, position.z] : ORIGIN,
    rotation: rotation
      ? { yawRad: rotation.yaw, pitchRad: rotation.pitch, rollRad: rotation.roll }
      : UNTURNED,
    scale: scale ? [scale.x, scale.y, scale.z] : UNSCALED,
  };
}

export function transformOf(written: Transformed): Transform {
  if (!written.position && !written.rotation && !written.scale) return IDENTITY;
  const { position, rotation, scale } = poseOf(written);
  return written.rotation || written.scale
    ? composeTransform(position, rotation, scale)
    : translation(position);
}

export function stepTransform(step: Element<"step">): Transform {
  return transformOf({ position: step, rotation: step });
}
