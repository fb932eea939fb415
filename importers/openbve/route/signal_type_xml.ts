import { tag } from "../../writing/xml.ts";
import { aspectName, type AspectRule, type SectionRules } from "./aspect_rules.ts";
import { box, signalPost } from "./standard_models.ts";

/** Where the middle of a standard signal's head is, from the centre of the track. */
export interface Head {
  readonly xM: number;
  readonly yM: number;
  /** Otherwise it hangs from something of the route's own. */
  readonly hasPost: boolean;
}

/** From the top of the head down. */
const LAMPS = { amber: "#fb0", jade: "#1f9", green: "#1f9", yellow: "#fb0", red: "#f21" };
/** By aspect, as Japanese signals show them. */
const LIT = ["red", "amber yellow", "yellow", "amber green", "green", "jade green"];
const LAMP_SPACING_M = 0.23;
/** From the rail to the post of a signal, which is the origin of its lamps. */
const POST_BEYOND_RAIL_M = 1.2;
const LABELS = { danger: "Stop", caution: "Caution", clear: "Clear" };
/** Every type needs an aspect to go on by, though its signal may never show it. */
const NEVER: AspectRule = { number: 4, means: "clear", when: "0" };

function litBy({ number }: AspectRule): string {
  return LIT[number] ?? "green";
}

function headXml(aspects: readonly AspectRule[], head: Head, gaugeM: number): string[] {
  const lit = new Set(aspects.flatMap((aspect) => litBy(aspect).split(" ")));
  const lamps = Object.entries(LAMPS).filter(([name]) => lit.has(name));
  const x = head.xM - Math.sign(head.xM) * (gaugeM / 2 + POST_BEYOND_RAIL_M);
  const topM = head.yM + (lamps.length - 1) / 2 * LAMP_SPACING_M;
  return [
    ...lamps.map(([name, colour], index) =>
      tag("lamp", { name, colour, x, y: topM - index * LAMP_SPACING_M })
    ),
    tag("model", {}, [
      box([0.34, (lamps.length + 0.5) * LAMP_SPACING_M, 0.2], [x, head.yM, 0], "#16181a"),
      ...head.hasPost ? [signalPost(x, head.yM)] : [],
    ]),
  ];
}

/** The inside of a `<signal-type>`. With no `head` it is unseen, and the route's own object shows it. */
export function signalTypeXml(
  { aspects: given }: SectionRules,
  head: Head | undefined,
  gaugeM: number,
): string[] {
  const aspects = given.every(({ means }) => means === "danger") ? [...given, NEVER] : given;
  const aspectsXml = aspects.map((aspect) =>
    tag("aspect", {
      name: aspectName(aspect.number),
      label: LABELS[aspect.means],
      means: aspect.means,
      ...head ? { lamps: litBy(aspect) } : { dark: true },
      speed: aspect.speedKmh,
      when: aspect.when,
    })
  );
  return head ? [...headXml(aspects, head, gaugeM), ...aspectsXml] : [...aspectsXml, tag("model")];
}
