import { assetAddress, type Message, MessageError, msg } from "../../packs/mod.ts";

/** How the renderer reaches a pack's files, and says that one was no good. */
export interface AssetAccess {
  /** The one whose world it is. */
  readonly pack: string;
  warn(message: Message): void;
  /** The words of a sign, in the player's language if the pack has them so. */
  translate(text: string): string;
}

export async function fetchAsset(
  pack: string,
  file: string,
): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(assetAddress(pack, file));
  if (!response.ok) {
    throw new MessageError(msg("the server answers {status}", { status: response.status }));
  }
  return new Uint8Array(await response.arrayBuffer());
}
