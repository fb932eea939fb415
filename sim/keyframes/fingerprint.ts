import { type Saloon, vehiclesOf } from "../../packs/mod.ts";
import { hashText } from "../core/hash_text.ts";
import type { Railway } from "../simulation/simulation.ts";

/** Raise this when `State` changes so that an older one cannot be upgraded. Older files then go on from their named state. */
export const STATE_VERSION = 1;

const LOOKS = new Set([
  "model",
  "collider",
  "cab",
  "huds",
  "look",
  "hasShoes",
  "place",
  "runPlace",
  "points",
  "centres",
  "buckets",
]);
const WORDS = new Set([
  "notchNames",
  "coastName",
  "desk",
  "label",
  "help",
  "reason",
  "key",
  "keyDown",
]);
/** They follow from a curve's spans, and from a world's consists. */
const DERIVED = new Set(["isRing", "typeId", "systemItems"]);
const SOUNDS = new Set(["sounds", "announcements", "wheelbaseM", "jointsM"]);
const UNSEEN_BY_SCRIPTS = {
  model: undefined,
  collider: undefined,
  sounds: undefined,
  place: undefined,
  beside: undefined,
};
/** Of a rule of the score. */
const ONLY_IN_RESULT = {
  points: undefined,
  mostPoints: undefined,
  label: undefined,
  advice: undefined,
};
const fingerprints = new WeakMap<Railway["world"], string>();

/** It differs between two railways unless an exact state of one is a state of the other. */
function digestOfRailway(railway: Railway): string {
  const { track, buffers, limits, signals, beacons, stations, services, weather } = railway.world;
  const facts = [
    STATE_VERSION,
    track,
    railway.cover,
    buffers,
    limits,
    signals,
    stations,
    weather,
    services,
    ...railway.world.trains,
    ...railway.world.codedStretches,
    ...railway.world.movingBlocks,
    ...beacons,
    ...railway.world.regulation ? [railway.world.regulation] : [],
    ...railway.world.conductors ? [railway.world.conductors] : [],
    ...[...railway.world.ambiences].map(([rail, { surfaces }]) => [
      rail,
      surfaces.filter(({ grip }, index) => grip !== (surfaces[index - 1]?.grip ?? 1)).map((
        { atM, grip },
      ) => [atM, grip]),
    ]),
    // Conflicts cut the track, and follow from the width of the trains.
    ...railway.fouls.size > 0 ? [railway.track.sections, [...railway.fouls]] : [],
  ];
  const seen = new Map<unknown, number>();
  const text = JSON.stringify(facts, (key, value) => {
    if (LOOKS.has(key) || WORDS.has(key) || SOUNDS.has(key) || DERIVED.has(key)) return undefined;
    // Its doorways set how fast passengers pass, if there are any.
    if (key === "saloon") return railway.platforms && (value as Saloon | undefined)?.doorways;
    if (value instanceof Float64Array) return hashText(value.join());
    if (key !== "consist" && key !== "vehicle" && key !== "stops") return value;
    if (seen.has(value)) return seen.get(value);
    seen.set(value, seen.size);
    return value;
  });
  return hashText(text);
}

/** All else that decides how a run goes on from a state: the scripts, what they act on, where the cabs are, and what the score counts. */
function digestOfRules({ world, fouls, outlines }: Railway): string {
  const { running, files, sources, variables } = world.story;
  const actors = world.entities.filter(({ name, role, script }) => name ?? role ?? script)
    .map((entity) => ({ ...entity, ...UNSEEN_BY_SCRIPTS }));
  return hashText(JSON.stringify([
    running,
    [...files],
    [...sources],
    [...variables],
    sources.size > 0 && actors,
    vehiclesOf(world).map(({ cab }) => cab?.isAtBothEnds),
    fouls.size > 0 && outlines,
    ...world.marks?.flatMap(({ rules }) => rules.map((rule) => ({ ...rule, ...ONLY_IN_RESULT }))) ??
      [],
  ]));
}

/** Two digests with a hyphen between, of the railway and of its rules. How things look and sound does not count. */
export function fingerprintOf(railway: Railway): string {
  const known = fingerprints.get(railway.world) ??
    `${digestOfRailway(railway)}-${digestOfRules(railway)}`;
  fingerprints.set(railway.world, known);
  return known;
}

/** What differs between a railway and the one that had a fingerprint. The first release wrote no digest of the rules. */
export function changeSince(
  fingerprint: string,
  railway: Railway,
): "railway" | "rules" | undefined {
  const [was, is] = [fingerprint, fingerprintOf(railway)].map((each) => each.split("-"));
  const part = was!.findIndex((digest, index) => digest !== is![index]);
  return (["railway", "rules"] as const)[part];
}
