/** A name as it may stand on a sign, and in XML. */
export function tidyName(text: string): string {
  return text.toWellFormed().replace(/[\p{Cc}\s\ufffe\uffff]+/gu, " ").trim();
}

const PLATFORM_NOUNS =
  "platform|track|voie|quai|gleis|bahnsteig|binario|andén|vía|plataforma|spoor|spår|spor|peron|kolej|laituri";
const PLATFORM_WORDS = new RegExp(
  `[\\s,(–-]+((north|south|east|west|in|out)bound( platform)?|(${PLATFORM_NOUNS}) (\\d{1,2}[a-z]?|[a-z])|[nsew]b)\\)?$`,
  "i",
);

/** Without the words that tell one of its platforms from another. */
export function stationName(text: string): string {
  return tidyName(text).replace(PLATFORM_WORDS, "") || tidyName(text);
}
