/** A name as it may stand on a sign, and in XML. A no-break space is part of its spelling, and stays. */
export function tidyName(text: string): string {
  return text.toWellFormed().replace(/[\p{Cc} \u2028\u2029\ufeff\ufffe\uffff]+/gu, " ").trim();
}

const PLATFORM_NOUNS =
  "platform|track|voie|quai|gleis|bahnsteig|binario|andén|vía|plataforma|spoor|spår|spor|peron|kolej|laituri";
const PLATFORM_WORDS = new RegExp(
  `[\\s,(–-]+((north|south|east|west|in|out)bound( platform)?|(${PLATFORM_NOUNS}) (\\d{1,2}[a-z]?|[a-z])|[nsew]b)\\)?$`,
  "i",
);

/** As in `Rockville, Red Line Center Platform`. */
const PLATFORM_CLAUSE = /,[^,]*\bplatform$/i;
/** As in `Jamaica_1`. */
const COUNTER = /(_\d{1,2})+$/;
const KIND_OF_STOP =
  / (max|metro|metrorail|underground|subway|dlr|lrt|light rail|tram|streetcar) (station|stop|stn)$/i;
const SMALL_WORDS = new Set(
  "of the and at de del la las los el y da do dos das di du des le am an der".split(" "),
);
/** Roman numerals, points of the compass, and words with no vowel but the usual abbreviations. */
const INITIALS =
  /^([IVX]+|[NS][EW]|(?!(ST|RD|SQ|DR|MT|FT|PL|CT|LN|BLVD|PKWY|CTR)$)[B-DF-HJ-NP-TV-XZ]+)$/;

/** Without the words that tell one of its platforms from another, or only say that it is a stop. */
export function stationName(text: string): string {
  return [PLATFORM_CLAUSE, PLATFORM_WORDS, COUNTER, KIND_OF_STOP]
    .reduce((name, words) => name.replace(words, "").trim() || name, tidyName(text));
}

/** The same for names that differ only in case, accents and punctuation. */
export function nameKey(name: string): string {
  return name.normalize("NFD").toLowerCase().replace(/[\u0300-\u036f\p{P}\s]/gu, "");
}

/** It is all in capitals, and too long to be initials. */
export function isShouted(name: string): boolean {
  return !/\p{Ll}/u.test(name) &&
    /\p{Lu}{5}|\p{Lu}{4}\P{L}+\p{Lu}|\p{Lu}\P{L}+\p{Lu}{4}/u.test(name);
}

export function withoutShouting(name: string): string {
  if (!isShouted(name)) return name;
  return name.replace(/[\p{L}\p{M}\d]+/gu, (word, at: number) => {
    const small = word.toLowerCase();
    const isPossessive = word === "S" && /['’]/.test(name[at - 1] ?? "");
    if (isPossessive || (name[at - 1] === " " && SMALL_WORDS.has(small))) return small;
    return INITIALS.test(word) ? word : word[0] + small.slice(1);
  });
}
