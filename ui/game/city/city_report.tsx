import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ImportSummary } from "../../../packs/mod.ts";
import { t } from "../../kit/text/t.ts";
import type { DriveSelection } from "../navigation/drive_selection.ts";
import type { PackManager } from "../packs/pack_manager.ts";

interface Props {
  readonly selection: DriveSelection;
  readonly packManager: PackManager;
  readonly summary: ImportSummary;
}

/** What was made, what of it was guessed, and the way to its cab. */
export function CityReport({ selection, packManager, summary }: Props): JSX.Element {
  const { id, title, taken, guessed, warnings, changes } = summary;
  const lists = [
    [t("Look into"), warnings],
    [t("Taken from the data"), taken],
    [t("Guessed"), guessed],
    [t("Dropped, moved or changed"), changes],
  ] as const;
  const pack = packManager.library.value?.packs.find((each) => each.id === id);
  const drive = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => drive.current!.focus(), []);
  return (
    <div class="pack-lists import">
      <img class="route-map" src={pack?.picture} alt={title} />
      <section>
        <h3>{title}</h3>
        <p class="aside">{pack?.description} {pack?.license}</p>
        <div class="notes" tabIndex={0}>
          {lists.filter(([, lines]) => lines.length > 0).map(([heading, lines]) => (
            <div key={heading}>
              <h4>{heading}</h4>
              <ul>{lines.map((line, index) => <li key={index}>{t(line)}</li>)}</ul>
            </div>
          ))}
        </div>
        <div class="buttons">
          <button type="button" class="primary" ref={drive} onClick={() => selection.offer(id)}>
            {t("Drive")}
          </button>
          <button type="button" onClick={() => packManager.city.summary.value = undefined}>
            {t("Back to the lines")}
          </button>
        </div>
      </section>
    </div>
  );
}
