/** Part of the screen, as slopes from the view axis: left, right, bottom and top. */
export type ViewRect = readonly [number, number, number, number];

export function rectOverlap(a: ViewRect, b: ViewRect | undefined): ViewRect | undefined {
  if (!b) return undefined;
  const shared = [
    Math.max(a[0], b[0]),
    Math.min(a[1], b[1]),
    Math.max(a[2], b[2]),
    Math.min(a[3], b[3]),
  ] as const;
  return shared[0] < shared[1] && shared[2] < shared[3] ? shared : undefined;
}

export function joinRects(a: ViewRect, b: ViewRect = a): ViewRect {
  return [Math.min(a[0], b[0]), Math.max(a[1], b[1]), Math.min(a[2], b[2]), Math.max(a[3], b[3])];
}
