import { memoryFiles, type OpenPack, openPack } from "../../packs/mod.ts";

/** Files that have just been made, as the engine would find them in a folder. */
export function packOf(files: ReadonlyMap<string, string | Uint8Array>, name: string): OpenPack {
  const held = files.entries().map(([path, content]) => {
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    return [path, { sizeBytes: bytes.length, read: () => bytes }] as const;
  });
  return openPack(memoryFiles(new Map(held)), name);
}
