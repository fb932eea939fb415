import type { Sieve } from "./scan.ts";

/** An editor numbers what is not yet uploaded from −1 down, and never gets this far. */
const DRAFT_IDS = 2 ** 32;

/** Keeps the draft ids of one file apart from those of the files before it. */
export function withOwnIds(sieve: Sieve, fileIndex: number): Sieve {
  if (fileIndex === 0) return sieve;
  const own = (id: number): number => id < 0 && id > -DRAFT_IDS ? id - fileIndex * DRAFT_IDS : id;
  const { hasId, hasNode, place, visit } = sieve;
  return {
    ...sieve,
    hasId: hasId && ((type, id) => hasId(type, own(id))),
    hasNode: hasNode && ((id) => hasNode(own(id))),
    place: place && ((id, lat, lon) => place(own(id), lat, lon)),
    visit: visit && ((element) =>
      visit({
        ...element,
        id: own(element.id),
        nodes: element.nodes.map(own),
        members: element.members.map((member) => ({ ...member, ref: own(member.ref) })),
      })),
  };
}
