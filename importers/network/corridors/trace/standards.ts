import type { Mode } from "../../survey/survey.ts";

/** How each kind of railway is laid where the data does not say. */
export interface Standard {
  /** Its junctions are flat, and its lines share whatever track they meet. */
  readonly isTramway: boolean;
  /** A shape within this of a centre line of its own railway is the same railway. */
  readonly reachM: number;
  /** A shape takes a centre line only if it follows it for about this far. */
  readonly followM: number;
  /** The curve that is allowed for where a branch leaves by a sharp corner. */
  readonly branchRadiusM: number;
  /** From a switch to where its two tracks are clear of each other. */
  readonly turnoutM: number;
  /** From a switch to where its branch can pass over the other tracks. */
  readonly flyoverM: number;
  /** The length over which a track eases sideways. */
  readonly easeM: number;
  readonly shortestPlatformM: number;
  readonly longestPlatformM: number;
  /** A platform may lie this far from its stop, to be clear of a junction or a corner. */
  readonly slideM: number;
  /** Trains due nearer together than this cannot both keep time on one track. */
  readonly leastGapS: number;
}

const METRO: Standard = {
  isTramway: false,
  reachM: 30,
  followM: 120,
  branchRadiusM: 180,
  turnoutM: 80,
  flyoverM: 400,
  easeM: 55,
  shortestPlatformM: 100,
  longestPlatformM: 180,
  slideM: 30,
  leastGapS: 30,
};

const TRAM: Standard = {
  isTramway: true,
  reachM: 14,
  followM: 40,
  branchRadiusM: 25,
  turnoutM: 40,
  flyoverM: 0,
  easeM: 20,
  shortestPlatformM: 30,
  longestPlatformM: 60,
  slideM: 30,
  leastGapS: 0,
};

export const STANDARDS: Readonly<Record<Mode, Standard>> = {
  "metro": METRO,
  "tram": TRAM,
  "light-rail": {
    ...TRAM,
    branchRadiusM: 35,
    turnoutM: 50,
    easeM: 35,
    shortestPlatformM: 60,
    longestPlatformM: 90,
  },
  "rail": {
    ...METRO,
    branchRadiusM: 300,
    turnoutM: 100,
    flyoverM: 480,
    easeM: 90,
    shortestPlatformM: 140,
    longestPlatformM: 220,
    leastGapS: 45,
  },
  "monorail": { ...METRO, branchRadiusM: 100, shortestPlatformM: 60, longestPlatformM: 90 },
  "funicular": { ...METRO, followM: 40, shortestPlatformM: 30, longestPlatformM: 30 },
};
