import type { TrackPlan } from "../../layout/layout.ts";
import type { LineTrain, LineTrains } from "../../layout/line_train.ts";
import type { CurrentCollection } from "../../survey/survey.ts";

/** The largest of the trains that can come to a track. */
export interface LoadingGauge {
  readonly halfWidthM: number;
  readonly heightM: number;
  /** How far a car swings out, for each unit of curvature. */
  readonly swingM2: number;
  readonly collections: ReadonlySet<CurrentCollection>;
}

/** A car's middle swings in by no more than this share of its length squared, and its ends out. */
const SWING = 0.65 / 8;
/** A shorter one may be carried at its very ends. */
const ARTICULATED_M = 14;
/** For track that no train is meant for. */
const LEAST = { widthM: 2.2, heightM: 3.2, carLengthM: 6 };

/** For each track, the first of all those that are joined to it. */
function networksOf({ tracks }: TrackPlan): Map<string, string> {
  const joined = new Map<string, string>();
  const rootOf = (name: string): string => {
    let root = name;
    while (joined.has(root)) root = joined.get(root)!;
    if (root !== name) joined.set(name, root);
    return root;
  };
  for (const { name, start, end } of tracks.values()) {
    for (const junction of [start, end]) {
      const other = rootOf(junction?.track ?? name);
      if (other !== rootOf(name)) joined.set(rootOf(name), other);
    }
  }
  return new Map(tracks.keys().map((name) => [name, rootOf(name)]));
}

function gaugeOf(trains: readonly LineTrain[]): Omit<LoadingGauge, "collections"> {
  const most = (measure: (train: typeof LEAST) => number): number =>
    Math.max(...[LEAST, ...trains].map(measure));
  return {
    halfWidthM: most(({ widthM }) => widthM / 2),
    heightM: most(({ heightM }) => heightM),
    swingM2: most(({ carLengthM }) =>
      carLengthM ** 2 * (carLengthM < ARTICULATED_M ? 1 / 8 : SWING)
    ),
  };
}

/** By track. One that no line runs over is electrified like the rest of its network. */
export function loadingGauges(layout: TrackPlan, trains: LineTrains): Map<string, LoadingGauge> {
  const networks = networksOf(layout);
  const onTrack = new Map<string, Set<LineTrain>>();
  const onNetwork = new Map<string, Set<LineTrain>>();
  for (const [{ line }, { runs }] of layout.courses) {
    const train = trains.get(line)!;
    for (const { track } of runs.flat()) {
      const network = networks.get(track)!;
      onTrack.set(track, (onTrack.get(track) ?? new Set()).add(train));
      onNetwork.set(network, (onNetwork.get(network) ?? new Set()).add(train));
    }
  }
  return new Map(
    networks.entries().map(([name, network]) => {
      const all = [...onNetwork.get(network) ?? trains.values()];
      const own = [...onTrack.get(name) ?? all];
      return [name, { ...gaugeOf(all), collections: new Set(own.map((it) => it.collection)) }];
    }),
  );
}
