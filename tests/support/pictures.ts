import { crc32, deflateSync } from "node:zlib";

const u16 = (value) => [value & 255, value >> 8];
const u32 = (value) => [...u16(value & 0xffff), ...u16(value >>> 16)];
const bigU32 = (value) => u32(value).reverse();
const ascii = (text) => [...new TextEncoder().encode(text)];

/** Each picture is 8 pixels square, `top` colour over `bottom` colour. */
const rowsOf = (top, bottom) =>
  Array.from({ length: 8 }, (_, row) => Array(8).fill(row < 4 ? top : bottom));
const blueFirst = (rows) => rows.toReversed().flat().flatMap((colour) => colour.toReversed());

export function png(top = [255, 0, 0], bottom = top, claimedSide = 8) {
  const chunk = (
    name,
    data,
  ) => [
    ...bigU32(data.length),
    ...ascii(name),
    ...data,
    ...bigU32(crc32(new Uint8Array([...ascii(name), ...data]))),
  ];
  const pixels = deflateSync(
    new Uint8Array(rowsOf(top, bottom).flatMap((row) => [0, ...row.flat()])),
  );
  const header = [...bigU32(claimedSide), ...bigU32(claimedSide), 8, 2, 0, 0, 0];
  return new Uint8Array([
    0x89,
    ...ascii("PNG\r\n\x1a\n"),
    ...chunk("IHDR", header),
    ...chunk("IDAT", [...pixels]),
    ...chunk("IEND", []),
  ]);
}

export function bmp(top, bottom) {
  const header = [...u32(40), ...u32(8), ...u32(8), ...u16(1), ...u16(24), ...Array(24).fill(0)];
  return new Uint8Array([
    ...ascii("BM"),
    ...u32(54 + 192),
    ...u32(0),
    ...u32(54),
    ...header,
    ...blueFirst(rowsOf(top, bottom)),
  ]);
}

export function tga(top, bottom) {
  return new Uint8Array([
    0,
    0,
    2,
    ...Array(9).fill(0),
    ...u16(8),
    ...u16(8),
    24,
    0,
    ...blueFirst(rowsOf(top, bottom)),
  ]);
}

export function svg(top, bottom) {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path d="M0 0h2v1H0z" fill="rgb(${top})"/><path d="M0 1h2v1H0z" fill="rgb(${bottom})"/></svg>`;
}
