import { MessageError, msg } from "../../../../packs/mod.ts";

/** The largest real panels have a few hundred. */
const MOST_ELEMENTS = 1500;

export function requireRoom(elements: number): void {
  if (elements <= MOST_ELEMENTS) return;
  throw new MessageError(msg("it has more than {most} elements", { most: MOST_ELEMENTS }));
}
