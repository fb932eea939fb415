/** How many of the ascending `values` are at or below `limit`. */
export function countAtOrBelow(
  values: ArrayLike<number>,
  limit: number,
  low = 0,
  high = values.length,
): number {
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (values[middle]! <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
