import type { State } from "./state.ts";

/** 64 bits that differ when texts do. It is for telling runs apart, and is no defence against forgery. */
export function hashText(text: string): string {
  let high = 0x811c9dc5 | 0;
  let low = 0x9e3779b9 | 0;
  for (let index = 0; index < text.length; index++) {
    high = Math.imul(high ^ text.charCodeAt(index), 0x01000193);
    low = Math.imul(low ^ high, 0x85ebca6b);
    low ^= low >>> 15;
  }
  return [low, high].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}

/**
 * The language fixes the text of a double, so the same state gives the same hash in every engine. It
 * leaves out courses, which show in where the trains go, and what only tells a played train from another.
 */
export function hashState(state: State): string {
  const { tick, held, switches, goneHash, running, people, story } = state;
  const journeys = running.map((journey) => ({ ...journey, course: 0, conduct: 0, worksDoors: 0 }));
  return hashText(
    JSON.stringify([tick, held, switches, goneHash, journeys, ...[people, story].filter(Boolean)]),
  );
}
