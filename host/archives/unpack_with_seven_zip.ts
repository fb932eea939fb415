import { FileError, type Message, msg, type PackFiles } from "../../packs/mod.ts";
import type { Spool } from "../disk/spool.ts";
import { type ArchiveEntry, requireUnpackable, spooledFiles } from "./archive_contents.ts";
import { runSevenZip } from "./run_seven_zip.ts";
import type { Unpacking } from "./unpacking.ts";

const LONGEST_LISTING = 100 * 1024 * 1024;

const DAMAGED = msg("the archive is damaged, or its download did not finish");
const COMPLAINTS: readonly (readonly [RegExp, Message])[] = [
  [/password|encrypted/i, msg("it needs a password")],
  [/volume/i, msg("it is one part of a split archive, and the others are not beside it")],
  [/unexpected end/i, msg("the archive is cut short: its download may not have finished")],
  [/stopped/, msg("it needs a password, or is damaged")],
  [/unsupported/i, msg("it is compressed in a way that cannot be read here: unpack it first")],
];

function refusalOf(complaints: string): FileError {
  // A name may hold any word. The archive's comes before what is said of it, and an entry's after.
  const said = complaints.replace(/\/host\/.*?( : |$)| : .*/gm, "");
  return new FileError(COMPLAINTS.find(([form]) => form.test(said))?.[1] ?? DAMAGED);
}

/** Each entry of the listing is a paragraph of `Key = value` lines. */
function entriesIn(listing: string): ArchiveEntry[] {
  return listing.split("\n\n").flatMap((paragraph) => {
    const field = (key: string): string =>
      new RegExp(`^${key} = (.*)`, "m").exec(paragraph)?.[1] ?? "";
    const isFolder = field("Folder") === "+" || /^[A-Z]*D/.test(field("Attributes"));
    return field("Path") === "" || isFolder ? [] : {
      name: field("Path"),
      sizeBytes: Number(field("Size")) || 0,
      isLink: field("Symbolic Link") !== "" || /(^| )l[-r]/.test(field("Attributes")),
      isEncrypted: field("Encrypted") === "+",
    };
  });
}

async function listArchive(archive: string, signal: AbortSignal): Promise<ArchiveEntry[]> {
  const decoder = new TextDecoder();
  let listing = "";
  const complaints = await runSevenZip({ archive, words: ["l", "-slt", "-ba"] }, (piece) => {
    listing += decoder.decode(piece, { stream: true });
    if (listing.length > LONGEST_LISTING) throw new FileError(msg("it has too many files"));
  }, signal);
  if (complaints.trim() !== "") throw refusalOf(complaints);
  return entriesIn(listing);
}

/** Any archive that 7-Zip reads. Its files come one after another, so no name of theirs reaches the disk. */
export async function unpackWithSevenZip(
  path: string,
  spool: Spool,
  { signal, report }: Unpacking,
): Promise<PackFiles> {
  const archive = Deno.realPathSync(path);
  const entries = await listArchive(archive, signal);
  const totalBytes = requireUnpackable(entries, spool);
  const startByte = spool.sizeBytes;
  const complaints = await runSevenZip({ archive, words: ["x", "-so"] }, (piece) => {
    const doneBytes = spool.sizeBytes + piece.length - startByte;
    if (doneBytes > totalBytes) throw new FileError(DAMAGED);
    spool.append(piece);
    report(doneBytes / totalBytes);
  }, signal);
  const isWhole = spool.sizeBytes - startByte === totalBytes;
  if (!isWhole || /error/i.test(complaints)) throw refusalOf(complaints);
  return spooledFiles(entries, spool, startByte);
}
