import type { Manifest } from "../compile/compiled_pack.ts";

function plain(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** Whether every word stands somewhere in what describes a pack, in any letter case and with or without accents. */
export function matchesSearch(
  { id, title, author, description }: Omit<Manifest, "requires">,
  words: string,
): boolean {
  const described = plain([id, title, author, description].join(" "));
  return plain(words).split(/\s+/).every((word) => described.includes(word));
}

/** "12 kB", "3.4 MB". */
export function sizeText(bytes: number): string {
  return bytes < 999_500
    ? `${Math.ceil(bytes / 1000)} kB`
    : `${(bytes / 1e6).toFixed(bytes < 1e8 ? 1 : 0)} MB`;
}
