import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { downloadText } from "../dom/download_text.ts";
import { t } from "../text/t.ts";

interface Props {
  readonly label: string;
  readonly file: string;
  text(): Promise<string>;
}

const TOLD_MS = 3000;

/** Where the browser allows no clipboard, as on a site without HTTPS, the text is downloaded. */
export function CopyButton({ label, file, text: write }: Props): JSX.Element {
  const outcome = useSignal<string | undefined>(undefined);
  const copy = async (): Promise<void> => {
    const text = await write();
    const isCopied = await Promise.try(() => navigator.clipboard.writeText(text)).then(
      () => true,
      () => false,
    );
    if (!isCopied) downloadText(file, text);
    outcome.value = isCopied ? t("Copied") : t("Downloaded");
    setTimeout(() => outcome.value = undefined, TOLD_MS);
  };
  return (
    <button type="button" aria-live="polite" onClick={copy}>
      {outcome.value ?? label}
    </button>
  );
}
