/** Seconds since midnight, from BVE's `8.0530` or from `8:05:30`. A lone digit is units: `8.5` is 8:05. */
export function legacyTimeS(text: string): number | undefined {
  const [, hours, minutes = "", seconds = ""] =
    /^(\d{1,2})(?:[.:](\d{0,2})[.:]?(\d{0,2})|(?!\d))/.exec(text.replace(/\s/g, "")) ?? [];
  return hours === undefined
    ? undefined
    : 3600 * Number(hours) + 60 * Number(minutes) + Number(seconds);
}
