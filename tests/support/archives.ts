import { Buffer } from "node:buffer";
import { crc32 } from "node:zlib";
import sevenZip from "7z-wasm";

const bytesOf = (content) => Buffer.from(content);

/** As 7-Zip itself writes it. `switches` may ask for a password, or for a zip of another method. */
export async function sevenZipOf(files, ...switches) {
  const { FS, callMain } = await sevenZip({ print() {} });
  for (const [path, content] of Object.entries(files)) {
    FS.createPath("/", `in/${path}`.replace(/\/[^/]*$/, ""));
    FS.writeFile(`/in/${path}`, bytesOf(content));
  }
  FS.chdir("/in");
  callMain(["a", "-mx1", ...switches, "/out.archive", "*"]);
  return FS.readFile("/out.archive");
}

function rarBlock(type, flags, body) {
  const block = Buffer.concat([Buffer.alloc(7), body]);
  block.writeUInt8(type, 2);
  block.writeUInt16LE(flags, 3);
  block.writeUInt16LE(block.length, 5);
  block.writeUInt16LE(crc32(block.subarray(2)) & 0xffff, 0);
  return block;
}

/** In the format of RAR 2 to 4, with nothing compressed, as from Windows. */
export function rarOf(files) {
  const entries = Object.entries(files).flatMap(([path, content]) => {
    const bytes = bytesOf(content);
    const name = Buffer.from(path.replaceAll("/", "\\"));
    const head = Buffer.alloc(25);
    head.writeUInt32LE(bytes.length, 0);
    head.writeUInt32LE(bytes.length, 4);
    head.writeUInt8(2, 8);
    head.writeUInt32LE(crc32(bytes), 9);
    head.set([20, 0x30], 17);
    head.writeUInt16LE(name.length, 19);
    head.writeUInt32LE(0x20, 21);
    return [rarBlock(0x74, 0x8000, Buffer.concat([head, name])), bytes];
  });
  const start = [Buffer.from("Rar!\x1a\x07\0"), rarBlock(0x73, 0, Buffer.alloc(6))];
  return Buffer.concat([...start, ...entries]);
}
