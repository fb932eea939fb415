import type { SourceFile } from "../../source/source_file.ts";
import type { FileBlock, Sieve } from "./scan.ts";

/** A stretch of a file whose blocks all hold the same types. */
interface TypeSpan {
  readonly from: number;
  to: number;
  readonly types: string;
}

const spansByFile = new WeakMap<SourceFile, readonly TypeSpan[]>();

/**
 * Most files have their nodes first and their relations last. The first scan notes where each type
 * lies, and later ones pass over the blocks that have none that they want.
 */
export async function siftBlocks(
  file: SourceFile,
  blocks: AsyncIterable<FileBlock>,
  sieve: Sieve,
): Promise<void> {
  const wanted = spansByFile.get(file)
    ?.filter(({ types }) => sieve.types.some((type) => types.includes(type)));
  if (wanted) {
    for await (const block of blocks) {
      while (wanted[0] && wanted[0].to <= block.from) wanted.shift();
      if (!wanted[0]) return;
      if (wanted[0].from < block.to) block.sift(sieve, false);
    }
    return;
  }
  const spans: TypeSpan[] = [];
  for await (const block of blocks) {
    const types = [...block.sift(sieve, true)].join();
    const last = spans.at(-1);
    if (last?.types === types) last.to = block.to;
    else spans.push({ from: block.from, to: block.to, types });
  }
  spansByFile.set(file, spans);
}
