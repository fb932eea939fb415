import type { Neighbour, SiteSection } from "./site_section.ts";
import type { SectionGrid } from "./section_grid.ts";

/** Nothing is built further than this from the rail that it is laid along. */
const NEIGHBOUR_M = 30;
/** A track that crosses this far beyond a section's end still has its trains in it. */
const BEYOND_M = 2;
/** A rail is its own neighbour only after a loop of at least this. */
const SHORTEST_LOOP_M = 45;
/** The cosine of the widest angle between tracks that run alongside. */
const ALONGSIDE = 0.94;
/** A track that carries on from this one's end is no further to the side. */
const IN_LINE_M = 0.8;
/** Sections of one rail that are further apart than this are of two passes. */
const ONE_PASS = 14;

/** How another section lies, as seen from this one; nothing if it is not abreast of it. */
function sighted(
  section: SiteSection,
  other: SiteSection,
): [Neighbour, aheadM: number] | undefined {
  const { way } = section;
  const eastM = other.x - section.x;
  const southM = other.z - section.z;
  const aheadM = eastM * way.x + southM * way.z;
  const windowM = (section.toM - section.fromM) / 2 + BEYOND_M;
  const halfM = (other.toM - other.fromM) / 2;
  if (Math.abs(aheadM) > windowM + halfM) return undefined;

  const cos = other.way.x * way.x + other.way.z * way.z || 1e-9;
  const sin = other.way.z * way.x - other.way.x * way.z;
  const enterM = (-windowM - aheadM) / cos;
  const leaveM = (windowM - aheadM) / cos;
  const fromM = Math.max(-halfM, Math.min(enterM, leaveM));
  const toM = Math.min(halfM, Math.max(enterM, leaveM));
  if (fromM > toM) return undefined;

  const asideM = southM * way.x - eastM * way.z;
  const abreastM = Math.max(fromM, Math.min(toM, -aheadM / cos));
  const missM = Math.abs(aheadM + abreastM * cos);
  return [{
    section: other,
    rightM: asideM + abreastM * sin,
    upM: other.y + abreastM * other.grade - section.y,
    leastM: asideM + Math.min(fromM * sin, toM * sin),
    mostM: asideM + Math.max(fromM * sin, toM * sin),
    isAlongside: Math.abs(cos) > ALONGSIDE && missM < 0.5,
  }, missM];
}

export function findNeighbours(section: SiteSection, grid: SectionGrid): Neighbour[] {
  const passes: [Neighbour, missM: number][] = [];
  for (const other of grid.near(section, NEIGHBOUR_M)) {
    const { rail, index } = other;
    if (rail === section.rail && Math.abs(other.fromM - section.fromM) < SHORTEST_LOOP_M) continue;
    const seen = sighted(section, other);
    if (!seen) continue;
    const pass = passes.find(([known]) =>
      known.section.rail === rail && Math.abs(known.section.index - index) < ONE_PASS
    );
    if (!pass) {
      passes.push(seen);
      continue;
    }
    const leastM = Math.min(pass[0].leastM, seen[0].leastM);
    const mostM = Math.max(pass[0].mostM, seen[0].mostM);
    if (seen[1] < pass[1]) Object.assign(pass, seen);
    pass[0].leastM = leastM;
    pass[0].mostM = mostM;
  }
  return passes.map(([neighbour]) => neighbour).filter(({ isAlongside, leastM, mostM, upM }) =>
    isAlongside || Math.max(-leastM, mostM, Math.abs(upM)) > IN_LINE_M
  );
}
