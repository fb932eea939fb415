import { FIGURE_PARTS } from "../body/figure_parts.ts";
import { HAIR_CUTS, type HairCut } from "../body/hair.ts";
import type { Demeanour, Outfit } from "./character.ts";
import type { Dice } from "./dice.ts";
import { PALETTES } from "./palettes.ts";

const FAIR_SKINS = 4;
const GREY_AGE = 0.72;

function hairCutOf(
  dice: Dice,
  { isWoman, age }: Demeanour,
  isCurly: boolean,
  hasHat: boolean,
): keyof typeof HAIR_CUTS {
  if (hasHat) return isWoman ? "underHat" : "crop";
  if (isCurly) {
    return dice.pick(isWoman ? ["curls", "drawnBack", "wavy"] : ["crop", "crop", "curls"]);
  }
  if (age > GREY_AGE) {
    return dice.pick(isWoman ? ["bob", "tousled", "drawnBack"] : ["crop", "parted"]);
  }
  return dice.pick(
    isWoman
      ? ["bob", "swept", "long", "wavy", "drawnBack", "drawnBack"]
      : ["crop", "parted", "parted", "quiff", "tousled"],
  );
}

/** Someone's skin, face and hair, and what they wear on their head. */
export function groom(dice: Dice, demeanour: Demeanour, mayHaveHat: boolean): Outfit {
  const { isWoman, age } = demeanour;
  const tone = Math.floor(dice.roll() ** 1.35 * PALETTES.skin.length);
  const skin = PALETTES.skin[tone]!;
  const isFair = tone < FAIR_SKINS;
  const hair = dice.pick(
    age > GREY_AGE ? PALETTES.greyHair : isFair ? PALETTES.fairHair : PALETTES.darkHair,
  );
  const iris = dice.pick(isFair ? PALETTES.fairEyes : PALETTES.darkEyes);
  const hasHat = mayHaveHat && dice.has(0.16);
  const cut = hairCutOf(dice, demeanour, dice.has(tone > 6 ? 0.85 : 0.06), hasHat);
  const { curlsMm = 0, fringe }: HairCut = HAIR_CUTS[cut];
  const isBald = !isWoman && dice.has(0.4 * age * age);
  const beard = isWoman ? 0 : dice.pick([0.12, 0.12, 0.2, 0.45, 0.45, 1]);
  const makeUp = isWoman ? dice.between(0.4, 1) : 0;
  const partingMm = -60 * (fringe?.[1] ?? 0);
  const hat = dice.pick(isWoman ? ["beanie"] : age > 0.6 ? ["flatCap"] : ["beanie", "cap"]);
  const hatColour = dice.pick(hat === "flatCap" ? PALETTES.suit : PALETTES.accent);
  return {
    head: {
      cut: dice.pick(FIGURE_PARTS.head.cuts),
      colours: [skin, hair, iris],
      traits: [beard, age, makeUp, Number(isBald)],
    },
    hands: { cut: "bare", colours: [skin] },
    hair: isBald
      ? undefined
      : { cut, colours: [hair], traits: [Number(cut === "curls") || curlsMm / 12, partingMm] },
    tail: cut === "drawnBack"
      ? { cut: dice.pick(FIGURE_PARTS.tail.cuts), colours: [hair] }
      : undefined,
    hat: hasHat
      ? { cut: hat, colours: [hatColour, hatColour], traits: [Number(hat === "beanie")] }
      : undefined,
    glasses: dice.has(0.14 + 0.35 * age)
      ? { cut: dice.pick(FIGURE_PARTS.glasses.cuts), colours: [dice.pick(PALETTES.frames)] }
      : undefined,
  };
}
