import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { ContentAnswer, ContentReport } from "../../../packs/mod.ts";
import { t } from "../../kit/text/t.ts";
import { ContentButtons } from "./content_buttons.tsx";
import { ContentFindings } from "./content_findings.tsx";
import { ContentPicture } from "./content_picture.tsx";
import type { ContentProps } from "./content_props.ts";
import { EncodingChoice } from "./encoding_choice.tsx";
import { PackCredits } from "./pack_credits.tsx";

interface Props extends ContentProps {
  readonly answer: ContentAnswer;
  readonly reports: readonly ContentReport[];
}

export function ContentResult({ selection, packManager, answer, reports }: Props): JSX.Element {
  const shownId = useSignal<string | undefined>(undefined);
  const report = reports.find(({ id }) => id === shownId.value) ?? reports[0]!;
  const { id, kind, title } = report;
  const pack = packManager.library.value?.packs.find((each) => each.id === id);
  // What a train lacks is lacking on the route that runs it too.
  const train = reports.find((each) => each.id === report.trainPack);
  const notes = [...answer.refusals ?? [], ...report.notes, ...train?.notes ?? []];
  const isBusy = packManager.progress.value !== undefined;
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), [isBusy]);
  const drive = (): void => {
    packManager.content.close();
    if (kind === "route") selection.offer(id);
    else selection.offerTrain(`${id}:train`);
  };
  return (
    <div class="pack-lists import content">
      <section class="content-preview">
        <ContentPicture address={pack?.picture} />
        <h3>{title}</h3>
        <p class="aside">{[pack?.author, pack?.license].filter(Boolean).join(" · ")}</p>
        <div class="notes" tabIndex={0}>
          <p>{pack?.description}</p>
          {pack?.hasCredits && <PackCredits key={id} id={id} />}
        </div>
        <EncodingChoice packManager={packManager} />
      </section>
      <section>
        <h3>{t("Installed")}</h3>
        {reports.length > 1 && (
          <select
            aria-label={t("Pack")}
            value={id}
            onChange={({ currentTarget }) => shownId.value = currentTarget.value}
          >
            {reports.map((each) => <option key={each.id} value={each.id}>{each.title}</option>)}
          </select>
        )}
        <div key={id} class="notes" tabIndex={0}>
          {notes.map((note, index) => <p key={index} class="content-note">{t(note)}</p>)}
          <ContentFindings report={report} />
        </div>
        <ContentButtons packManager={packManager}>
          <button ref={button} type="button" class="primary" disabled={isBusy} onClick={drive}>
            {t("Drive")}
          </button>
        </ContentButtons>
      </section>
    </div>
  );
}
