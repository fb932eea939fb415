import { Fragment, type JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { PassCost } from "../../../render/mod.ts";
import type { AdaptiveQuality } from "../live/adaptive_quality.ts";
import { meanCosts } from "../live/pass_costs.ts";
import { t } from "../text/t.ts";
import { useRefreshes } from "./use_refreshes.ts";

const KEPT_FRAMES = 30;

/** A pass that takes less than this was not drawn. */
const LEAST_MS = 0.02;

/** What each pass has cost lately. They are timed only while this is shown. */
export function PassList({ quality }: { quality: AdaptiveQuality }): JSX.Element {
  useRefreshes();
  const frames = useMemo((): (readonly PassCost[])[] => [], [quality]);
  useEffect(() => {
    const watcher = {
      onPasses(passes: readonly PassCost[]): void {
        if (passes.length > 1 && frames.push(passes) > KEPT_FRAMES) frames.shift();
      },
    };
    quality.watchers.add(watcher);
    return () => quality.watchers.delete(watcher);
  }, [quality]);
  const passes = meanCosts(frames).filter(({ scriptMs, gpuMs = 0 }) => scriptMs + gpuMs > LEAST_MS);
  return (
    <dl aria-label={t("Passes")}>
      {passes.map(({ name, scriptMs, gpuMs }) => (
        <Fragment key={name}>
          <dt lang="en">{name}</dt>
          <dd>
            {gpuMs === undefined
              ? t("{script:1} ms of script", { script: scriptMs })
              : t("{card:1} ms on the card, {script:1} of script", {
                card: gpuMs,
                script: scriptMs,
              })}
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}
