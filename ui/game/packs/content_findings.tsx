import type { JSX } from "preact";
import type { ContentReport, DownloadPlace } from "../../../packs/mod.ts";
import { phrase, t } from "../../kit/text/t.ts";

const OUTCOMES = [
  ["converted", phrase("Converted")],
  ["approximated", phrase("Approximated")],
  ["left-out", phrase("Left out")],
] as const;
const MOST_FILES_SHOWN = 200;

/** As `route.csv:12, 40 · hut.b3d:3`. */
function placesText(places: readonly DownloadPlace[]): string {
  return Array.from(Map.groupBy(places, ({ file }) => file), ([file, inFile]) => {
    const lines = inFile.flatMap(({ line }) => line ?? []).join(", ");
    return [file.split("/").at(-1), lines].filter(Boolean).join(":");
  }).join(" · ");
}

function countText(count: number): string {
  return t("{count:,}", { count });
}

/** The body of an import's report, folded up. */
export function ContentFindings({ report }: { report: ContentReport }): JSX.Element {
  const missing = report.missing.flatMap(({ files }) => files);
  return (
    <>
      {OUTCOMES.map(([outcome, heading]) => {
        const entries = report.entries.filter((entry) => entry.outcome === outcome);
        return entries.length > 0 && (
          <details key={outcome} open={outcome === "converted" && report.notes.length === 0}>
            <summary>
              {t(heading)} <span class="aside">{entries.length}</span>
            </summary>
            <dl class="findings">
              {entries.map(({ what, count, places }, index) => (
                <div key={index}>
                  <dt>{countText(count)}</dt>
                  <dd>
                    {t(what)}
                    <small title={places[0]?.file}>{placesText(places)}</small>
                  </dd>
                </div>
              ))}
            </dl>
          </details>
        );
      })}
      {missing.length > 0 && (
        <details>
          <summary>
            {t("Missing files")} <span class="aside">{countText(missing.length)}</span>
          </summary>
          <ul>
            {missing.slice(0, MOST_FILES_SHOWN).map(({ path, namedAt }) => (
              <li key={path}>
                {path}
                <small>{placesText([namedAt])}</small>
              </li>
            ))}
            {missing.length > MOST_FILES_SHOWN && (
              <li>{t("The pack's import.txt lists them all")}</li>
            )}
          </ul>
        </details>
      )}
    </>
  );
}
