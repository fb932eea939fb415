import { clamp, RADIANS_PER_DEGREE } from "../../../geometry/mod.ts";
import { folderOf, msg, timeOfDay } from "../../../packs/mod.ts";
import { type Attributes, tag } from "../../writing/xml.ts";
import { looseNumber } from "../conversion/loose_number.ts";
import { legacyTimeS } from "../script/legacy_time.ts";
import type { AmbienceSource } from "./ambience_source.ts";
import { ObjectPanoramas } from "./object_panoramas.ts";
import { PANORAMA_SLOPES } from "./paint_panorama.ts";

const DAY_S = 86_400;
const USUAL_REPEATS = 6;
const USUAL_FADE_S = 0.8;
/** The height of the cylinder that a picture lies on, in radii. A quarter of it is below the eye. */
const USUAL_HEIGHT = 0.5;
const MOST_BACKDROPS = 5000;

function anglesOf(bottomSlope: number, topSlope: number): Attributes {
  const [bottom, top] = [bottomSlope, topSlope].map((each) => Math.atan(each) / RADIANS_PER_DEGREE);
  return { bottom, top };
}

function wrapped(
  { media }: AmbienceSource,
  path: string,
  repeats: number | undefined,
  keepsAspect: boolean,
): Attributes | undefined {
  const picture = media.picture(path);
  if (!picture) return undefined;
  const repeat = clamp(Math.round(repeats || USUAL_REPEATS), 1, 1000);
  const ownHeight = (2 * Math.PI * picture.height) / (picture.width * repeat);
  const height = keepsAspect ? clamp(ownHeight, 0.01, 20) : USUAL_HEIGHT;
  return { src: picture.src, repeat, ...anglesOf(-0.25 * height, 0.75 * height) };
}

/** The pictures of a background's XML file, which take turns by the clock. */
async function timedBackdrops(
  source: AmbienceSource,
  file: string,
  panoramas: ObjectPanoramas,
): Promise<Attributes[]> {
  const byTime = new Map<number, Attributes>();
  for (const section of source.sections(file).filter(({ name }) => name === "background")) {
    const find = (name: string): string | undefined =>
      source.find(section.textOf(name), { file }, folderOf(file));
    const object = find("object");
    const texture = find("texture");
    const panorama = object && await panoramas.srcOf(object);
    const picture = panorama
      ? { src: panorama, ...anglesOf(...PANORAMA_SLOPES) }
      : texture && wrapped(source, texture, looseNumber(section.textOf("repetitions")), false);
    const timeS = (legacyTimeS(section.textOf("time") ?? "") ?? 0) % DAY_S;
    const fadeS = clamp(looseNumber(section.textOf("transitiontime")) ?? USUAL_FADE_S, 0, DAY_S);
    const fade = /^none$/i.test(section.textOf("mode") ?? "") ? 0 : fadeS;
    if (picture) byTime.set(timeS, { time: timeOfDay(timeS), fade, ...picture });
  }
  return [...byTime.values()];
}

function backgroundReader(source: AmbienceSource): (index: number) => Promise<Attributes[]> {
  const { script } = source;
  const files = script.byIndex("texture.background");
  const repeats = script.byIndex("texture.background.x");
  const aspects = script.byIndex("texture.background.aspect");
  const panoramas = new ObjectPanoramas(source.conversion);
  return async (index) => {
    const command = files.get(index);
    const path = command && source.find(command.text(0), command.place, script.folders.objects);
    if (!path) return [];
    if (/\.xml$/i.test(path)) return await timedBackdrops(source, path, panoramas);
    const keepsAspect = aspects.get(index)?.integer(0) === 1;
    const picture = wrapped(source, path, repeats.get(index)?.number(0), keepsAspect);
    return picture ? [picture] : [];
  };
}

/** A background that cannot be shown leaves the one before it in place. */
export async function backdropsXml(source: AmbienceSource): Promise<string[]> {
  const { script, conversion: { report } } = source;
  const backdropsOf = backgroundReader(source);
  const defined = script.byIndex("texture.background");
  const first = defined.has(0) ? 0 : defined.keys().next().value ?? 0;
  const chosen = new Map([[0, first]]);
  for (const command of script.named("track.back")) {
    const index = command.integer(0) ?? 0;
    if (defined.has(index)) chosen.set(source.blockStartM(command), index);
    else report.leftOut(msg("Backgrounds that the route uses but does not define"), command.place);
  }
  const elements: string[] = [];
  let shown = "";
  for (const [atM, index] of chosen) {
    const backdrops = await backdropsOf(index);
    if (backdrops.length === 0 || JSON.stringify(backdrops) === shown) continue;
    if (elements.length + backdrops.length > MOST_BACKDROPS) {
      report.leftOut(
        msg("Changes of background beyond the first {limit:,}", { limit: MOST_BACKDROPS }),
        { file: script.path },
      );
      break;
    }
    shown = JSON.stringify(backdrops);
    elements.push(...backdrops.map((each) => tag("backdrop", { at: atM, ...each })));
  }
  report.converted(msg("Backgrounds"), elements.length);
  return elements;
}
