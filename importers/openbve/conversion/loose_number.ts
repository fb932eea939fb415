const LEADING_NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?/i;

/** A number as BVE reads one: spaces do not count, and nor does whatever follows it. */
export function looseNumber(text: string | undefined): number | undefined {
  const value = Number(LEADING_NUMBER.exec(text?.replace(/\s+/g, "") ?? "")?.[0]);
  return Number.isFinite(value) ? value : undefined;
}

export function looseInteger(text: string | undefined): number | undefined {
  const value = looseNumber(text);
  return value === undefined ? undefined : Math.trunc(value);
}
