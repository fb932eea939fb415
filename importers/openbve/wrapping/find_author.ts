const YEARS = String.raw`(?:\d{4}(?:\s*[-–,]\s*\d{2,4})*[\s,.]*)`;
const SIGNED = [
  /^(?:authors?|autore?s?|auteurs?|作者|著作者|[制製]作者?|제작자?)\s*[:：]\s*(.+)/i,
  new RegExp(String.raw`^(?:copyright|\(c\)|©)(?:\s*(?:\(c\)|©))?\s*${YEARS}(?:by\s+)?(.+)`, "i"),
  /^(?:(?:route|train) )?(?:(?:created|made|developed|built|written) )?by[: ]\s*(.+)/i,
  /^(?:copyright|©)\s+(?:\(c\)\s*|©\s*)?(.+?)[\s,]*\d{4}/i,
  /\bv(?:ersion )?[\d.]+,? by (.+)/i,
];
const AFTER_THE_NAME = /[\s,]+\d{4}|\s*[[(<]|\.?\s*all rights|\s+-\s|\.\s*$|\s+(?:https?:|www\.)/i;
const LONGEST_NAME = 48;
const MOST_WORDS = 6;
/** Further down, a readme credits the makers of its parts, and a licence its own lawyers. */
const HEAD_LINES = 15;

function nameIn(line: string): string | undefined {
  const plain = line.slice(0, 200).replace(/^[\s;#*=>-]+/, "");
  return SIGNED.map((form) => form.exec(plain)?.[1]?.split(AFTER_THE_NAME)[0]?.trim())
    .find((name) =>
      name && /^\p{L}/u.test(name) && name.length <= LONGEST_NAME &&
      name.split(/\s+/).length <= MOST_WORDS &&
      !/^(free software foundation|the |using |all rights)/i.test(name)
    );
}

/** Who signs a text near its top, if anyone plainly does. */
export function findAuthor(text: string): string | undefined {
  return text.split("\n").filter((line) => line.trim()).slice(0, HEAD_LINES).map(nameIn)
    .find(Boolean);
}
