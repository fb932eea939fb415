import {
  type Consist,
  type DriveSetup,
  FREE_DRIVE,
  hasWorkings,
  inScenario,
  link,
  type StartingPlace,
  startingPlaces,
  whyNoDay,
  withAssets,
  withConditions,
  withFreeDrive,
  withTrain,
  type World,
} from "../../../packs/mod.ts";
import type { Provenance } from "../../../runtime/records/mod.ts";
import { buildRailway, withDiagrams } from "../../../sim/mod.ts";
import { Failure } from "../errors/failure.ts";
import { fetchLibrary, fetchWorld } from "../server/server_files.ts";
import { t } from "../text/t.ts";
import { usualService } from "./usual_service.ts";

/** How many trains, and how many places for each, are tried for a free drive that names neither. */
const MOST_TRAINS_TRIED = 8;
const MOST_PLACES_TRIED = 20;

/** The menu, the Play screen and the drive ask for one world in turn, and a city takes seconds to link. */
let lastLinked: { readonly key: string; readonly world: World } | undefined;

/** A pack's world as it was written for a drive's day, with its train at hand; and each pack's version and digest. */
export async function loadWorld(
  { pack, consist, day, scenario }: DriveSetup,
): Promise<{ world: World } & Omit<Provenance, "drive">> {
  const { packs, facts, needs, diagnostics } = await fetchWorld(pack, consist);
  if (packs) {
    const hasDays = packs[0].maps.some(({ days }) => days.length > 0);
    const key = JSON.stringify([needs, facts, diagnostics, consist, day, hasDays && scenario]);
    if (lastLinked?.key !== key) {
      const { world } = link(packs, consist === undefined ? [] : [consist], false, {
        day,
        scenario,
      });
      lastLinked = { key, world: withDiagrams(withAssets(world, facts)) };
    }
    const { world } = lastLinked;
    const noDay = whyNoDay(world.days, day);
    if (noDay) throw new Failure(t("That day cannot be played"), `${t(noDay)}.`);
    return {
      world,
      needs,
      versions: Object.fromEntries(
        packs.map(({ manifest }) => [`pack ${manifest.id}`, manifest.version ?? ""]),
      ),
    };
  }
  throw new Failure(
    t("The pack {pack} has errors", { pack }),
    t("Correct them, and try again. Its files are read afresh each time."),
    diagnostics,
  );
}

/** Why a service's train cannot run it, if it cannot. */
function misfitOf(world: World, service: string): string | undefined {
  // Where trains outlive their services, other cars on one must suit all that it meets.
  const services = world.services.filter(({ name }) => name === service);
  const { problems } = buildRailway(hasWorkings(world) ? world : { ...world, services });
  const error = problems.find(({ severity }) => severity === "error");
  return error && t(error.message);
}

function doesNotFit(reason: string): Failure {
  return new Failure(t("That train does not fit this line"), `${reason}.`);
}

/** The world with the train at the first of `places` where it can stand, or else why it cannot. */
function placeTrain(
  world: World,
  consist: Consist,
  places: readonly StartingPlace[],
): World | string {
  let reason: string | undefined;
  for (const place of places.slice(0, MOST_PLACES_TRIED)) {
    const placed = withFreeDrive(world, place, consist);
    const misfit = misfitOf(placed, FREE_DRIVE);
    if (misfit === undefined) return placed;
    reason ??= misfit;
  }
  return reason ?? t("There is no track");
}

/** The line's own trains first, then those of the packs that it requires, then any other. */
async function* trainsFor(pack: string, world: World): AsyncGenerator<[World, Consist]> {
  for (const consist of new Set([...world.services, ...world.trains].map((each) => each.consist))) {
    yield [world, consist];
  }
  const [{ packs: library }, { packs = [] }] = await Promise.all([
    fetchLibrary(),
    fetchWorld(pack),
  ]);
  const ids = new Set([
    ...packs.map(({ manifest }) => manifest.id),
    ...library.map(({ id }) => id),
  ]);
  const references = [...ids].flatMap((id) =>
    library.find((entry) => entry.id === id)?.consists.map((name) => `${id}:${name}`) ?? []
  );
  for (const reference of references.slice(0, MOST_TRAINS_TRIED)) {
    const withIt = (await loadWorld({ pack, consist: reference, day: world.day }).catch(() =>
      undefined
    ))?.world;
    if (withIt) yield [withIt, withIt.consists.get(reference)!];
  }
}

async function arrangeFreeDrive(
  { pack, service, consist, place }: DriveSetup,
  world: World,
): Promise<World> {
  // A save may name a place that its pack no longer has.
  const everywhere = startingPlaces(world);
  const isThere = (place?.kind === "point" && place.rail < world.track.rails.length) ||
    everywhere.some((other) => JSON.stringify(other) === JSON.stringify(place));
  const places = place && isThere ? [place] : everywhere;
  const trains = consist === undefined
    ? trainsFor(pack, world)
    : [[world, world.consists.get(consist)!] as const];
  let firstReason: string | undefined;
  for await (const [candidate, train] of places.length > 0 ? trains : []) {
    const placed = placeTrain(candidate, train, places);
    if (typeof placed !== "string") return placed;
    firstReason ??= placed;
  }
  // A world in which no train can be put can still be looked at.
  if (service === undefined && consist === undefined) return world;
  throw doesNotFit(firstReason ?? t("There is no train to put on it"));
}

function listOf(pack: string, names: readonly string[]): string {
  return names.length > 0
    ? t("The pack {pack} has: {services}.", { pack, services: names.slice(0, 30).join(", ") })
    : t("The pack {pack} has: none.", { pack });
}

/** The service that a drive is of. A world with no service gets a free drive, if it has had a train put in. */
export function serviceOf({ pack, service }: DriveSetup, { services }: World): string | undefined {
  const names = services.map(({ name }) => name);
  if (service === undefined) return usualService(services)?.name;
  if (names.includes(service.normalize("NFC"))) return service.normalize("NFC");
  throw new Failure(
    t('There is no service named "{service}"', { service }),
    listOf(pack, names),
  );
}

async function arrangeTrain(drive: DriveSetup, world: World): Promise<World> {
  if (
    drive.service === FREE_DRIVE || (drive.service === undefined && world.services.length === 0)
  ) return await arrangeFreeDrive(drive, world);
  if (drive.consist === undefined) return world;
  const service = serviceOf(drive, world)!;
  const changed = withTrain(world, service, world.consists.get(drive.consist)!);
  const misfit = misfitOf(changed, service);
  if (misfit !== undefined) throw doesNotFit(misfit);
  return changed;
}

function noSuchScenario({ pack, scenario = "" }: DriveSetup, { scenarios }: World): never {
  const names = scenarios.map(({ name }) => name);
  throw new Failure(
    t('There is no scenario named "{scenario}"', { scenario }),
    listOf(pack, names),
  );
}

/** Changes a world, loaded with the drive's train, into the one to be played. Throws a `Failure` if the train does not fit. */
export async function arrangeDrive(chosen: DriveSetup, written: World): Promise<World> {
  const [drive, world] = inScenario(chosen, written) ?? noSuchScenario(chosen, written);
  const arranged = await arrangeTrain(drive, world);
  return withConditions(
    arranged,
    drive,
    drive.service?.normalize("NFC") ?? usualService(arranged.services)?.name,
  );
}
