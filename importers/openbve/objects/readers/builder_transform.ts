import {
  addScaled,
  cross,
  dot,
  IDENTITY,
  length,
  normalise,
  ORIGIN,
  RADIANS_PER_DEGREE,
  scale,
  type Transform,
  translation,
  type Vector,
} from "../../../../geometry/mod.ts";

function linearMap(image: (axis: Vector) => Vector): Transform {
  return { x: image(IDENTITY.x), y: image(IDENTITY.y), z: image(IDENTITY.z), origin: ORIGIN };
}

export function stretching([x, y, z]: Vector): Transform {
  return linearMap((axis) => [axis[0] * x, axis[1] * y, axis[2] * z]);
}

function rotation(axis: Vector, angleRad: number): Transform {
  const cosine = Math.cos(angleRad);
  return linearMap((vector) => {
    const turned = addScaled(scale(vector, cosine), cross(axis, vector), Math.sin(angleRad));
    return addScaled(turned, axis, dot(axis, vector) * (1 - cosine));
  });
}

/** What a B3D command does to vertices; nothing if it is not one that moves them. */
export function builderTransform(
  command: string,
  numbers: readonly (number | undefined)[],
): Transform | undefined {
  const [x = 0, y = 0, z = 0, fourth = 0, fifth = 0, sixth = 0, seventh = 0] = numbers;
  const first: Vector = [x, y, z];
  switch (command) {
    case "translate":
      return translation(first);
    case "scale":
      return stretching([x || 1, y || 1, z || 1]);
    case "mirror":
      return stretching([x ? -1 : 1, y ? -1 : 1, z ? -1 : 1]);
    case "rotate":
      return rotation(
        length(first) > 0 ? normalise(first) : IDENTITY.x,
        fourth * RADIANS_PER_DEGREE,
      );
    case "shear": {
      const push = normalise([fourth, fifth, sixth]);
      return linearMap((axis) => addScaled(axis, push, seventh * dot(normalise(first), axis)));
    }
  }
  return undefined;
}
