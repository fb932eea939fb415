import type { JSX } from "preact";
import { t } from "../../kit/text/t.ts";
import { Select } from "../../kit/widgets/select.tsx";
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
  const named = ENCODINGS.map(([name, letters]) => [name, `${letters} (${name})`] as const);
  return (
    <fieldset class="aside" disabled={packManager.progress.value !== undefined}>
      <Select
        label={t("If names are garbled")}
        options={[["", t("Find the encoding")], ...named]}
        value={packManager.content.encoding.value}
        onChoose={(encoding) => packManager.rereadContent(encoding)}
      />
    </fieldset>
  );
}
