import { FileError, LIMITS, type PackFiles } from "../../../packs/mod.ts";

const OF_A_ROUTE = /\bwith[\s(]+track\b|\btrack\.[a-z]|\[\s*railway\s*\]|\$include\s*\(/i;

/** A quick look that tells a route, or a part of one, from the objects that also end in `.csv`. */
export function looksLikeRoute(files: PackFiles, path: string): boolean {
  try {
    if (files.sizeOf(path) > LIMITS.xmlFileBytes) return false;
    // Without its zeros, UTF-16 reads as ASCII.
    const text = new TextDecoder("latin1").decode(files.read(path)).replaceAll("\0", "");
    return OF_A_ROUTE.test(text) && !/^\s*createmeshbuilder/im.test(text.slice(0, 4096));
  } catch (error) {
    if (error instanceof FileError) return false;
    throw error;
  }
}
