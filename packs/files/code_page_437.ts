/** The upper half of code page 437, which the zip format assumes for a name with no other mark. */
const UPPER_HALF =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀" +
  "αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

export function decodeCodePage437(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => UPPER_HALF[byte - 128] ?? String.fromCharCode(byte)).join("");
}

/** Whether a name could have come from `decodeCodePage437`. */
export function isCodePage437(name: string): boolean {
  return [...name].every((character) => character < "\x80" || UPPER_HALF.includes(character));
}
