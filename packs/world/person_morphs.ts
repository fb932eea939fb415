import { type Person, PERSON_MORPHS, type PersonMorph } from "./people.ts";

/**
 * What ARKit, Oculus, VRM, VRChat and Character Creator call them, with only the letters kept. The
 * first set that a file has any of is used.
 */
const COMMON_NAMES: Readonly<Record<PersonMorph, readonly string[]>> = {
  blink: [
    "eyeblinkleft eyeblinkright",
    "eyeblinkl eyeblinkr",
    "blink",
    "eyeblink",
    "eyesclosed",
    "fcleyeclose",
    "blinkleft blinkright",
    "blinkl blinkr",
  ],
  speak: ["jawopen", "mouthopen", "visemeaa", "vrcvaa", "fclmtha", "aa", "a", "speak", "talk"],
  smile: [
    "mouthsmileleft mouthsmileright",
    "mouthsmilel mouthsmiler",
    "mouthsmile",
    "smile",
    "fclmthfun",
    "happy",
  ],
  lookLeft: [
    "eyelookoutleft eyelookinright",
    "eyelookoutl eyelookinr",
    "eyellookl eyerlookl",
    "lookleft",
  ],
  lookRight: [
    "eyelookinleft eyelookoutright",
    "eyelookinl eyelookoutr",
    "eyellookr eyerlookr",
    "lookright",
  ],
};

/** `blendShape1.eyeBlink_L` gives `eyeblinkl`. */
function lettersOf(name: string): string {
  return name.replace(/^blendShape\d*\./, "").toLowerCase().replace(/[^a-z]/g, "");
}

/** For each of `PERSON_MORPHS`, those of a file's `targets` that it moves. */
export function morphTargetsOf(
  { morphs }: Pick<Person, "morphs">,
  targets: readonly string[],
): string[][] {
  const all = [...new Set(targets)];
  return PERSON_MORPHS.map((morph) => {
    const named = morphs[morph];
    if (named) return all.filter((target) => named.includes(target.normalize("NFC")));
    const sets = COMMON_NAMES[morph].map((set) =>
      all.filter((target) => set.split(" ").includes(lettersOf(target)))
    );
    return sets.find(({ length }) => length > 0) ?? [];
  });
}
