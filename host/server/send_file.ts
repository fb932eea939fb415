import type { Context } from "hono";
import { getMimeType } from "hono/utils/mime";

import { msg } from "../../packs/messages/mod.ts";
import { refuse } from "./refuse.ts";

/** The page may load from nowhere but its own server. */
export const PAGE_POLICY =
  "default-src 'self' blob: data:; script-src 'self' blob: 'wasm-unsafe-eval'; " +
  "style-src 'self' 'unsafe-inline'; frame-ancestors 'none'";
/** The transcoder makes functions from text, which the page may not. In return it can fetch nothing. */
export const TRANSCODER_POLICY = "default-src 'none'; script-src blob: 'unsafe-eval'";
/** A pack's file, if opened as a page, can run nothing. */
const ASSET_POLICY = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:";

export function sendFile(
  context: Context,
  name: string,
  bytes: Uint8Array | undefined,
  policy = ASSET_POLICY,
): Response {
  if (!bytes) return refuse(context, msg("There is no {name}.", { name }), 404);
  return context.body(bytes as Uint8Array<ArrayBuffer>, 200, {
    "Content-Type": getMimeType(name.toLowerCase()) ?? "application/octet-stream",
    "Content-Security-Policy": policy,
  });
}
