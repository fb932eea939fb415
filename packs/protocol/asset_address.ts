/** Where a page finds a file of the world of `packId`. The file is written `pack-id/path`. */
export function assetAddress(packId: string, file: string): string {
  return `worlds/${encodeURIComponent(packId)}/files/${
    file.split("/").map(encodeURIComponent).join("/")
  }`;
}
