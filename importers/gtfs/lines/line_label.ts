/** What a line's badge says. */
const LONGEST_LABEL = 14;
/** Words that only say that it is a line, or of what kind. */
const KINDS =
  /^(l[ií]nea|linha|ligne|linie|linia|line|metr[oô])( (de|do|da|del))? | (line|streetcar|tram|railway)$/i;
const BREAK = /(?=[\s_(/-])/;

/** What the names begin with, in whole words. */
export function commonStart(names: readonly string[]): string {
  const [first = [], ...others] = names.map((name) => name.split(BREAK));
  const count = first.findIndex((word, index) => others.some((other) => other[index] !== word));
  return first.slice(0, count < 0 ? undefined : count).join("").replace(/[\s_(/-]+$/, "");
}

export function labelOf(ref: string, name: string, id: string): string {
  const isShort = (text: string): boolean => text !== "" && text.length <= LONGEST_LABEL;
  const last = name.split(" - ").at(-1)!;
  const named = [ref, name, KINDS.test(last) ? last : ""].map((text) => text.replace(KINDS, ""));
  const initials = (named[0] || named[1]!).split(/\s+/).filter((word) => /^[\p{Lu}\d]/u.test(word))
    .map(([letter]) => letter).join("");
  const isEnds = ref === "" && /\s[-–]\s/.test(name);
  return [...named, !isEnds && initials.length > 1 ? initials : "", id].find(isShort) ??
    [...ref || id].slice(0, LONGEST_LABEL).join("").trim();
}
