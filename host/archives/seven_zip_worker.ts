/**
 * Runs 7-Zip once on one archive, and posts what it prints. 7-Zip cannot be paused, so it has a thread
 * of its own, which can be ended. It is never asked to write a file.
 */
import { basename, dirname } from "node:path";
import sevenZip, { type FileSystem, type FSStream, type SevenZipModuleFactory } from "7z-wasm";

export interface SevenZipOrder {
  readonly archive: string;
  /** The command and its switches. */
  readonly words: readonly string[];
}

/** A piece of its standard output or, last, its complaints. */
export type SevenZipNews = Uint8Array | { readonly complaints: string };

/** The library's types leave this out. */
type WithStreams = FileSystem & { getStream(descriptor: number): FSStream };

/** They also describe its export as if it were wrapped in another. */
const startSevenZip = sevenZip as unknown as SevenZipModuleFactory;

const DEVICE_NUMBER = 64;
const WRITABLE = 0o666;
const STANDARD_OUTPUT = 1;
const MOST_COMPLAINTS = 100;

function tell(news: SevenZipNews): void {
  postMessage(news, { transfer: news instanceof Uint8Array ? [news.buffer] : [] });
}

async function run({ archive, words }: SevenZipOrder): Promise<void> {
  const complaints: string[] = [];
  const complain = (line: string): void => {
    if (complaints.length < MOST_COMPLAINTS) complaints.push(line);
  };
  const { FS, NODEFS, callMain } = await startSevenZip({ printErr: complain });
  // Its own standard output takes a byte at a time.
  const device = FS.makedev(DEVICE_NUMBER, 0);
  FS.registerDevice(device, {
    write(_stream: unknown, heap: Int8Array, from: number, count: number): number {
      tell(new Uint8Array(heap.slice(from, from + count).buffer));
      return count;
    },
  });
  FS.mkdev("/dev/pieces", WRITABLE, device);
  FS.close((FS as WithStreams).getStream(STANDARD_OUTPUT));
  FS.open("/dev/pieces", "w");
  FS.mkdir("/host");
  FS.mount(NODEFS, { root: dirname(archive) }, "/host");
  try {
    // With a password given it asks for none, and a name is no pattern.
    callMain([...words, "-p-", "-spd", "-bsp0", "--", `/host/${basename(archive)}`]);
  } catch {
    // This build cannot catch its own exceptions, such as that for a list of files which is encrypted.
    complain("Error: stopped");
  }
  tell({ complaints: complaints.join("\n") });
}

addEventListener("message", (event) => void run((event as MessageEvent<SevenZipOrder>).data));
