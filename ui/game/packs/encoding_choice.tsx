import type { JSX } from "preact";
import { t } from "../../kit/text/t.ts";
import type { PackManager } from "./pack_manager.ts";

/** Each with letters of its own, which a player of any language will know it by. */
const ENCODINGS = [
  ["windows-1252", "é ü ñ"],
  ["windows-1250", "ř ł ő"],
  ["windows-1251", "Кириллица"],
  ["shift_jis", "日本語"],
  ["euc-kr", "한국어"],
  ["gbk", "简体中文"],
  ["big5", "繁體中文"],
] as const;

export function EncodingChoice({ packManager }: { packManager: PackManager }): JSX.Element {
  return (
    <label class="aside">
      {t("If names are garbled")}
      <select
        value={packManager.content.encoding.value}
        disabled={packManager.progress.value !== undefined}
        onChange={({ currentTarget }) => packManager.rereadContent(currentTarget.value)}
      >
        <option value="">{t("Find the encoding")}</option>
        {ENCODINGS.map(([name, letters]) => (
          <option key={name} value={name}>{letters} ({name})</option>
        ))}
      </select>
    </label>
  );
}
