import type { Transform } from "./transform.ts";

type Quaternion = readonly [x: number, y: number, z: number, w: number];

/** The rotation of a rigid, unmirrored frame. */
export function quaternionOf({ x, y, z }: Transform): Quaternion {
  // Each row is the quaternion times four times one of its own parts; the largest is the most exact.
  const rows: Quaternion[] = [
    [1 + x[0] - y[1] - z[2], x[1] + y[0], z[0] + x[2], y[2] - z[1]],
    [x[1] + y[0], 1 - x[0] + y[1] - z[2], y[2] + z[1], z[0] - x[2]],
    [z[0] + x[2], y[2] + z[1], 1 - x[0] - y[1] + z[2], x[1] - y[0]],
    [y[2] - z[1], z[0] - x[2], x[1] - y[0], 1 + x[0] + y[1] + z[2]],
  ];
  const diagonal = rows.map((row, index) => row[index]!);
  const largest = Math.max(...diagonal);
  const row = rows[diagonal.indexOf(largest)]!;
  const size = 2 * Math.sqrt(largest);
  return [row[0] / size, row[1] / size, row[2] / size, row[3] / size];
}

/** The rigid frame with this rotation. */
export function frameOfQuaternion(
  [x, y, z, w]: Quaternion,
  origin: Transform["origin"],
): Transform {
  return {
    x: [1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)],
    y: [2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)],
    z: [2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)],
    origin,
  };
}
