import type { Catalogue, Library, WorldFile } from "../../../packs/mod.ts";
import type { Provenance } from "../../../runtime/records/mod.ts";
import { Failure, ServerGone } from "../errors/failure.ts";
import { t } from "../text/t.ts";
import { readRefusal } from "./read_refusal.ts";

/** An answer with the status `allowed` is no failure. */
export async function askServer(
  address: string,
  request?: RequestInit,
  allowed?: number,
): Promise<Response> {
  const response = await fetch(address, request).catch(() => Promise.reject(new ServerGone()));
  if (response.ok || response.status === allowed) return response;
  throw new Failure(t("This cannot be loaded"), await readRefusal(response));
}

export async function fetchText(address: string, request?: RequestInit): Promise<string> {
  return await (await askServer(address, request)).text();
}

export async function fetchCatalogue(): Promise<Catalogue> {
  return JSON.parse(await fetchText("catalogue.json"));
}

export async function fetchLibrary(): Promise<Library> {
  return JSON.parse(await fetchText("library.json"));
}

/** A static host ignores the query, so an export's one file holds every train that it offers. */
export async function fetchWorld(
  packId: string,
  consist?: string,
): Promise<WorldFile & Pick<Provenance, "needs">> {
  const query = consist === undefined ? "" : `?${new URLSearchParams({ consist })}`;
  return JSON.parse(await fetchText(`worlds/${encodeURIComponent(packId)}/world.json${query}`));
}
