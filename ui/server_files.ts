import type { Catalogue, WorldFile } from "../packs/mod.ts";
import { Failure, serverGone } from "./failure.ts";

export async function fetchText(address: string): Promise<string> {
  const response = await fetch(address).catch(() => Promise.reject(serverGone()));
  const text = await response.text();
  if (!response.ok) throw new Failure("This cannot be loaded", text);
  return text;
}

export async function fetchCatalogue(): Promise<Catalogue> {
  return JSON.parse(await fetchText("catalogue.json"));
}

export async function fetchWorld(packId: string): Promise<WorldFile> {
  return JSON.parse(await fetchText(`worlds/${encodeURIComponent(packId)}/world.json`));
}

export function assetAddress(packId: string, file: string): string {
  return `worlds/${encodeURIComponent(packId)}/files/${
    file.split("/").map(encodeURIComponent).join("/")
  }`;
}
