import type { Problems } from "../diagnostics/problems.ts";
import { msg } from "../messages/mod.ts";
import type { Element } from "../schema/schema.ts";
import { NOISES } from "../schema/sound_elements.ts";
import type { Factors, Noise, Oscillator, Voice, VoiceCurve, VoiceSource } from "../world/sound.ts";
import { checkedExpression } from "./checked_expression.ts";

const USUAL_RELEASE_S = 0.2;

function curveOf(written: Element<"voiceCurve">, problems: Problems): VoiceCurve {
  const { points, broken } = written;
  const fallen = points.findIndex(({ at }, index) => index > 0 && at < points[index - 1]!.at);
  if (fallen > 0 && !broken) {
    problems.error(
      points[fallen]!,
      msg("The points of a <curve> go in order: expected {least} or more, found {found}", {
        least: points[fallen - 1]!.at,
        found: points[fallen]!.at,
      }),
      "at",
    );
  }
  return {
    of: checkedExpression(written.of, written, "of", problems),
    followsChange: written.change,
    ats: points.map(({ at }) => at),
    values: points.map(({ value }) => value),
  };
}

function factorsOf(
  written: Element<"voice">,
  name: "pitch" | "volume" | "cutoff",
  problems: Problems,
): Factors {
  const text = written[name];
  return [
    ...text === undefined ? [] : [checkedExpression(text, written, name, problems)],
    ...written.curves.filter(({ sets }) => sets === name).map((curve) => curveOf(curve, problems)),
  ];
}

function sourceOf({ src, wave }: Element<"voice">): VoiceSource | undefined {
  if (wave === undefined) return src?.file ? { kind: "recording", file: src.file } : undefined;
  return NOISES.includes(wave as Noise)
    ? { kind: "noise", colour: wave as Noise }
    : { kind: "tone", wave: wave as Oscillator };
}

/** Gives nothing for a voice that is at fault, or whose file is missing. */
export function linkVoice(written: Element<"voice">, problems: Problems): Voice | undefined {
  const [pitch, volume, cutoff] = (["pitch", "volume", "cutoff"] as const).map((name) =>
    factorsOf(written, name, problems)
  ) as [Factors, Factors, Factors];
  const { src, wave, filter, resonance } = written;
  const source = sourceOf(written);
  if (written.broken) return undefined;
  if ((src === undefined) === (wave === undefined)) {
    return problems.error(written, msg('A <voice> needs either src="…" or wave="…"'));
  }
  if (source?.kind === "tone" && pitch.length === 0) {
    return problems.error(
      written,
      msg('A tone needs pitch="…", or a <curve sets="pitch">'),
      "wave",
    );
  }
  if (filter !== undefined && cutoff.length === 0) {
    return problems.error(
      written,
      msg('A filter needs cutoff="…", or a <curve sets="cutoff">'),
      "filter",
    );
  }
  if (filter === undefined && cutoff.length > 0) {
    problems.warn(
      written,
      msg('This <voice> has no filter="…", so its cutoff is ignored'),
      "cutoff",
    );
  }
  return source && {
    source,
    pitch,
    volume,
    filter: filter && { kind: filter, cutoff, resonance },
    smoothS: written.smooth,
    delayS: written.delay,
    attackS: written.attack,
    holdS: written.hold ?? (src ? Infinity : 0),
    releaseS: written.release ?? (src ? 0 : USUAL_RELEASE_S),
  };
}
