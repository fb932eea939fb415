import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { asFailure } from "../../kit/errors/failure.ts";
import { fetchText } from "../../kit/server/server_files.ts";
import { t } from "../../kit/text/t.ts";

/** A pack's `credits.txt`, which is fetched when it is unfolded. */
export function PackCredits({ id }: { id: string }): JSX.Element {
  const text = useSignal("");
  const read = async (): Promise<void> => {
    text.value = await fetchText(`credits/${id}.txt`).catch((error) => asFailure(error).title);
  };
  return (
    <details class="credits" onToggle={({ currentTarget }) => currentTarget.open && read()}>
      <summary>{t("Credits and terms")}</summary>
      <pre tabIndex={0}>{text.value}</pre>
    </details>
  );
}
