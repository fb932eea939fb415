import type { Tags } from "./extract.ts";

export type JsonObject = Readonly<Record<string, unknown>>;

export function objectsIn(value: unknown): JsonObject[] {
  return Array.isArray(value) ? value.filter((item) => typeof item === "object" && item) : [];
}

/** Its texts and numbers, all as text. */
export function tagsIn(value: unknown): Tags {
  const tags: Record<string, string> = {};
  for (const [key, given] of Object.entries(objectsIn([value])[0] ?? {})) {
    if (typeof given === "boolean") tags[key] = given ? "yes" : "no";
    else if (typeof given !== "object" && given !== "") tags[key] = String(given);
  }
  return tags;
}
