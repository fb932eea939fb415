import type { Mode } from "../survey/survey.ts";

/** What a mode's trains can climb, and how gently the gradient must change for them. */
export interface Grading {
  readonly steepest: number;
  readonly steepestAtPlatform: number;
  readonly verticalRadiusM: number;
  /** The track passes over bumps in the ground that are shorter than a few times this. */
  readonly smoothingM: number;
  /** Between the places at which its height is worked out. */
  readonly pegsApartM: number;
}

export const GRADINGS: Readonly<Record<Mode, Grading>> = {
  "metro": {
    steepest: 0.04,
    steepestAtPlatform: 0.003,
    verticalRadiusM: 1500,
    smoothingM: 50,
    pegsApartM: 20,
  },
  "rail": {
    steepest: 0.03,
    steepestAtPlatform: 0.003,
    verticalRadiusM: 3000,
    smoothingM: 80,
    pegsApartM: 20,
  },
  "monorail": {
    steepest: 0.06,
    steepestAtPlatform: 0.003,
    verticalRadiusM: 1000,
    smoothingM: 50,
    pegsApartM: 20,
  },
  "light-rail": {
    steepest: 0.06,
    steepestAtPlatform: 0.01,
    verticalRadiusM: 700,
    smoothingM: 30,
    pegsApartM: 10,
  },
  "tram": {
    steepest: 0.08,
    steepestAtPlatform: 0.02,
    verticalRadiusM: 400,
    smoothingM: 20,
    pegsApartM: 10,
  },
  "funicular": {
    steepest: 0.08,
    steepestAtPlatform: 0.08,
    verticalRadiusM: 400,
    smoothingM: 20,
    pegsApartM: 10,
  },
};

/** In the street the track goes where the road does, at its stops too. */
export const STREET_GRADING: Grading = {
  ...GRADINGS.tram,
  steepestAtPlatform: 0.08,
  verticalRadiusM: 250,
};

/** Heights of the rail tops over the ground. */
export const OVER_GROUND_M = {
  street: 0.1,
  surface: 0.65,
  /** Between two bridges, or two tunnels, that are too near each other to come back to the ground. */
  bank: 4,
  cutting: -6,
  /** By layer, from the first each way. A layer is only an order, so they close up. */
  elevated: [7.5, 14, 19],
  tunnel: [-13, -20, -26, -31, -35],
  leastElevated: 7,
  leastTunnel: -7,
  leastStationTunnel: -9.5,
} as const;

/** From rail to rail, where one track passes over another. */
export const CLEARANCE_M = { usual: 6.5, underWire: 7.5, atStation: 8.5, least: 5.2 } as const;
