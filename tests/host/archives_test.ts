import { deepStrictEqual, equal, ok, rejects } from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import * as fc from "fast-check";
import iconv from "iconv-lite";
import { unpackArchive } from "../../host/archives/unpack_archive.ts";
import { Spool } from "../../host/disk/spool.ts";
import { FileError, walkFiles } from "../../packs/mod.ts";
import { rarOf, sevenZipOf } from "../support/archives.ts";
import { folderOf } from "../support/packs.ts";
import { zipOf } from "../support/zip.ts";

const FILES = { "Line/a.txt": "first ".repeat(500), "Line/empty.txt": "", "z.txt": "last" };

async function unpacked(bytes, options = {}) {
  using folder = folderOf({ archive: bytes });
  using spool = new Spool(folder.path);
  const unpacking = { signal: new AbortController().signal, report() {}, ...options };
  const files = await unpackArchive(join(folder.path, "archive"), spool, unpacking);
  return Object.fromEntries(
    walkFiles(files).map(({ path }) => [path, new TextDecoder().decode(files.read(path))]),
  );
}

const encodedAs = (encoding) => ({
  tweak: (name) => ({ nameBytes: iconv.encode(name, encoding) }),
});

Deno.test("a zip, a 7z, a rar and an LZMA zip give the same files", async () => {
  const named = { ...FILES, "駅/é.txt": "named" };
  deepStrictEqual(await unpacked(zipOf(named)), named);
  deepStrictEqual(await unpacked(await sevenZipOf(named, "-t7z")), named);
  deepStrictEqual(await unpacked(await sevenZipOf(FILES, "-tzip", "-mm=LZMA")), FILES);
  deepStrictEqual(await unpacked(rarOf(FILES)), FILES);
});

Deno.test("a zip's names are read in Shift-JIS, even where a letter's second byte is a backslash", async () => {
  const files = { "海岸線/時刻表.txt": "", "海岸線/はじめにお読みください.txt": "" };
  deepStrictEqual(await unpacked(zipOf(files, encodedAs("shift_jis"))), files);
  const short = { "表.x": "" };
  const bytes = zipOf(short, encodedAs("shift_jis"));
  deepStrictEqual(await unpacked(bytes, { encoding: "shift_jis" }), short);
  deepStrictEqual(await unpacked(zipOf({ "Brücke.x": "" }, encodedAs("cp850"))), {
    "Brücke.x": "",
  });
});

Deno.test("a link in an archive is left out", async () => {
  const tweak = (name) => name === "link" ? { mode: 0o120777 } : {};
  deepStrictEqual(await unpacked(zipOf({ link: "z.txt", ...FILES }, { tweak })), FILES);
});

Deno.test("an archive that cannot be had whole is refused, with the reason", async () => {
  const refusals = [
    ["words", /not a zip, 7z or rar/],
    [(await sevenZipOf(FILES, "-t7z")).slice(0, 60), /download .*not.* finish/],
    [await sevenZipOf(FILES, "-t7z", "-psecret"), /needs a password/],
    [await sevenZipOf(FILES, "-t7z", "-psecret", "-mhe"), /needs a password/],
    [Buffer.from(rarOf(FILES)).fill(0, 200, 210), /damaged/],
    [zipOf(FILES, { tweak: () => ({ crc: 1 }) }), /"Line\/a.txt".*checksum/],
    [zipOf({ "../a.txt": "" }), /leaves the archive/],
    [zipOf(FILES, { isZip64: true, tweak: () => ({ size: 2e9 }) }), /the limit is 4,096 MB/],
  ];
  for (const [bytes, reason] of refusals) await rejects(unpacked(bytes), reason);
});

Deno.test("unpacking a 7z can be cancelled", async () => {
  const cancel = new AbortController();
  const unpacking = { signal: cancel.signal, report: () => cancel.abort() };
  await rejects(unpacked(await sevenZipOf(FILES, "-t7z"), unpacking), { name: "AbortError" });
});

Deno.test("a damaged archive is refused, or gives only files that it had", async () => {
  const archives = [[zipOf(FILES), 60], [await sevenZipOf(FILES, "-t7z"), 3], [rarOf(FILES), 3]];
  for (const [bytes, numRuns] of archives) {
    const change = fc.tuple(fc.nat(bytes.length - 1), fc.nat(255));
    const property = fc.asyncProperty(change, async ([at, value]) => {
      const files = await unpacked(bytes.with(at, value)).catch((error) => {
        ok(error instanceof FileError, error.stack);
        return {};
      });
      equal(Object.values(files).find((text) => !Object.values(FILES).includes(text)), undefined);
    });
    await fc.assert(property, { seed: 22, numRuns });
  }
});
