import type { JSX } from "preact";
import { t } from "../text/t.ts";
import { CopyButton } from "./copy_button.tsx";

export function CopyErrorLog({ report }: { report(): Promise<string> }): JSX.Element {
  return (
    <CopyButton label={t("Copy the error log")} file="thirdrail-error-log.json" text={report} />
  );
}
