/** Seconds since midnight as a pack writes them, `H:MM:SS`. Hours go on past 24. */
export function timeOfDay(timeS: number): string {
  const wholeS = Math.floor(timeS < 0 ? timeS + 24 * 3600 : timeS);
  const twoDigits = (count: number): string => String(count % 60).padStart(2, "0");
  return `${Math.floor(wholeS / 3600)}:${twoDigits(Math.floor(wholeS / 60))}:${twoDigits(wholeS)}`;
}
