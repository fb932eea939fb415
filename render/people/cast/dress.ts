import { scale, type Vector } from "../../../geometry/mod.ts";
import { FIGURE_PARTS } from "../body/figure_parts.ts";
import { SKIRTS } from "../body/legs.ts";
import type { COLLARS } from "../body/neckwear.ts";
import { TOPS } from "../body/top.ts";
import type { Demeanour, Outfit, WornPart } from "./character.ts";
import type { Dice } from "./dice.ts";
import { PALETTES } from "./palettes.ts";

type TopName = keyof typeof TOPS;

const COLLARS_OF: Readonly<Record<TopName, keyof typeof COLLARS>> = {
  overcoat: "turned",
  blazer: "turned",
  jacket: "turned",
  parka: "hood",
  puffer: "standing",
  hoodie: "hood",
  jumper: "crew",
};

function topOf(
  cut: TopName,
  colours: readonly Vector[],
  hasTie: boolean,
  weave: number,
): WornPart<"top"> {
  return {
    cut,
    colours,
    traits: [FIGURE_PARTS.top.cuts.indexOf(cut), TOPS[cut].hemM, Number(hasTie), weave],
  };
}

function legwear(
  dice: Dice,
  { isWoman, age }: Demeanour,
  top: WornPart<"top">,
  skin: Vector,
): Outfit {
  const isSmart = top.cut === "blazer" || top.cut === "overcoat";
  const cloth = top.colours[0]!;
  const { hemM } = TOPS[top.cut];
  const hasStockings = isWoman && dice.has(isSmart ? 0.55 : 0.22);
  const isCasual = !isSmart && age < 0.7 && dice.has(0.7);
  const shoe = isCasual ? "trainer" : hasStockings && dice.has(0.6) ? "boot" : "leather";
  const upper = dice.pick(shoe === "trainer" ? PALETTES.trainers : PALETTES.leather);
  const sole = shoe === "trainer" ? PALETTES.trainers[0]! : PALETTES.leather[0]!;
  const shoes: WornPart<"shoes"> = {
    cut: shoe,
    colours: [upper, sole],
    traits: [Number(shoe === "trainer")],
  };
  if (hasStockings) {
    const cut = dice.pick(FIGURE_PARTS.skirt.cuts);
    const colours = [
      dice.pick(dice.has(0.5) ? PALETTES.accent : PALETTES.suit),
      dice.pick(PALETTES.suit),
    ];
    const hasSkirt = top.cut !== "overcoat";
    const stockings = dice.has(0.35) ? scale(skin, 0.75) : dice.pick(PALETTES.stockings);
    return {
      shoes,
      skirt: hasSkirt
        ? {
          cut: top.cut === "blazer" ? "pencil" : cut,
          colours,
          traits: [0, Number(dice.has(0.3))],
        }
        : undefined,
      legs: {
        cut: "stockings",
        colours: [stockings, hasSkirt ? colours[0]! : cloth],
        traits: [0, hasSkirt ? SKIRTS.pencil.hemM : hemM, 1],
      },
    };
  }
  const isDenim = dice.has(isSmart ? 0.15 : 0.7);
  const plain = top.cut === "blazer" && dice.has(0.7) ? cloth : dice.pick(PALETTES.trousers);
  return {
    shoes,
    legs: {
      cut: dice.has(isWoman ? 0.75 : 0.5 - 0.5 * age) ? "slim" : "straight",
      colours: [isDenim ? dice.pick(PALETTES.denim) : plain, cloth],
      traits: [Number(isDenim), hemM, 0],
    },
  };
}

/** What a passenger wears and carries. */
export function dress(dice: Dice, demeanour: Demeanour, skin: Vector): Outfit {
  const { isWoman, age } = demeanour;
  const cut = dice.pick<TopName>(
    age > 0.55
      ? ["overcoat", "overcoat", "blazer", "parka", "jacket", "puffer", "jumper"]
      : ["overcoat", "blazer", "jacket", "jacket", "parka", "puffer", "hoodie", "jumper"],
  );
  const cloth = dice.pick(
    cut === "blazer" ? PALETTES.suit : cut === "overcoat" ? PALETTES.coat : PALETTES.casual,
  );
  const accent = dice.pick(PALETTES.accent);
  const hasTie = !isWoman && (cut === "blazer" || cut === "overcoat") && dice.has(0.6);
  const shirt = dice.pick(PALETTES.shirt.slice(0, hasTie ? 3 : undefined));
  const top = topOf(cut, [cloth, shirt, accent], hasTie, dice.roll());
  const hasScarf = COLLARS_OF[cut] !== "hood" && !hasTie && dice.has(isWoman ? 0.36 : 0.2);
  const scarf = {
    colours: [accent, dice.pick(PALETTES.shirt)],
    traits: [0.6, Number(dice.has(0.5))],
  };
  const standOffM = 1.25 * (TOPS[cut].easeM - TOPS.blazer.easeM);
  const bag = dice.pick(["rucksack", isWoman ? "handbag" : "satchel", undefined] as const);
  return {
    top,
    collar: hasScarf
      ? { cut: "scarf", ...scarf }
      : { cut: COLLARS_OF[cut], colours: [cloth], traits: [Number(cut === "jumper")] },
    scarfEnds: hasScarf && dice.has(0.7) ? { cut: "loose", ...scarf, standOffM } : undefined,
    ...legwear(dice, demeanour, top, skin),
    bag: bag && {
      cut: bag,
      standOffM,
      colours: [dice.pick(bag === "rucksack" ? PALETTES.casual : PALETTES.leather)],
      traits: [Number(bag !== "rucksack")],
    },
    phone: { cut: "plain", colours: [dice.pick(PALETTES.trainers)] },
  };
}

export function dressInUniform(): Outfit {
  const cloth = PALETTES.uniform[0]!;
  return {
    top: topOf("blazer", PALETTES.uniform, true, 0),
    collar: { cut: "turned", colours: [cloth] },
    legs: { cut: "straight", colours: [cloth, cloth], traits: [0, TOPS.blazer.hemM, 0] },
    shoes: { cut: "leather", colours: [PALETTES.leather[0]!, PALETTES.leather[0]!] },
  };
}
