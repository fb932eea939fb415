import type { JSX } from "preact";
import type { ContentReport, DownloadPlace } from "../../../packs/mod.ts";
import { phrase, t } from "../../kit/text/t.ts";

const OUTCOMES = [
  ["converted", phrase("Converted")],
  ["approximated", phrase("Approximated")],
  ["left-out", phrase("Left out")],
] as const;
const MOST_FILES_SHOWN = 200;

function placeText({ file, line }: DownloadPlace): string {
  return line === undefined ? file : `${file}:${line}`;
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
                    {places.map(placeText).map((text) => <small key={text}>{text}</small>)}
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
                <small>{placeText(namedAt)}</small>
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
