import type { CompiledPack } from "../compile/compiled_pack.ts";
import { hasError, type Problem, Problems } from "../diagnostics/problems.ts";
import { type DeclaredNames, settleNames } from "../expression/check_variables.ts";
import type { DefinitionKey, Written } from "../schema/schema.ts";
import { STANDARD_CONTROL_NAMES } from "../schema/standard_controls.ts";
import type { Entity, Scenario, Service, World } from "../world/world.ts";
import { BesideLinker } from "./beside_linker.ts";
import { breakAtGaps } from "./break_at_gaps.ts";
import { DepotLinker } from "./depot_linker.ts";
import { layScenery } from "./lay_scenery.ts";
import { LandscapeLinker } from "./link_landscape.ts";
import { SheetLinker } from "./link_sheets.ts";
import { placeBeaconModels } from "./place_beacon_models.ts";
import { placeSpeedBoards } from "./place_speed_boards.ts";
import { SignWriter } from "./sign_writer.ts";
import type { TimetableDay } from "../world/timetable_day.ts";
import { Calendar, type DayChoice } from "./calendar.ts";
import { Definitions, type Resolver } from "./definitions.ts";
import { linkAmbiences } from "./link_ambiences.ts";
import { linkConductors } from "./link_conductors.ts";
import { linkEntities, linkPlayer } from "./link_entities.ts";
import { linkInstances } from "./link_instances.ts";
import { sceneryResolver } from "./scenery_resolver.ts";
import { SignalLinker } from "./signal_linker.ts";
import { linkTimetable } from "./link_timetable.ts";
import { ModelLinker } from "./model_linker.ts";
import { SystemsLinker } from "./systems_linker.ts";
import { checkLimits, type WrittenLimit } from "./track/check_bends.ts";
import { linkTrack } from "./track/link_track.ts";
import { TrainLinker } from "./train_linker.ts";

import { phraseKey } from "../world/world.ts";
import { linkScreenPasses } from "./link_screen_passes.ts";
import { linkScore } from "./link_score.ts";
import { linkSoundtrack } from "./link_music.ts";
import { SoundLinker } from "./sound_linker.ts";
import { linkPassages } from "./link_passages.ts";
import { linkPersons } from "./link_people.ts";
import { linkScenarios, linkScripting } from "./link_scripting.ts";
import { withActors } from "../world/with_scenario.ts";
import { splitAtStart } from "../world/stretches.ts";
import { checkPlatforms } from "./check_platforms.ts";
import { viewerWorld } from "./viewer_world.ts";

export interface LinkChoice extends DayChoice {
  /** Link the other days too, for what is wrong with them. */
  readonly checksEveryDay?: boolean;
}

export interface LinkResult {
  /** Fit to play only if no problem, here or from compiling, is an error. */
  readonly world: World;
  readonly problems: readonly Problem[];
  readonly declared: DeclaredNames;
  /** If every day is checked: a run of each service that has none on the world's day. */
  readonly otherServices: readonly Service[];
  /** The trains that any day's services name, by reference. A page may link any day. */
  readonly dayConsists: World["consists"];
}

type Resolvers = { readonly [Key in DefinitionKey]: Pick<Resolver<Key, unknown>, "define"> };

function checkDefinition<Key extends DefinitionKey>(
  resolvers: Resolvers,
  kind: Key,
  written: Written<Key>,
): void {
  resolvers[kind].define(written);
}

function declaredNames(
  { story }: World,
  { declared }: SystemsLinker,
  signalling: SignalLinker,
  { stateNames }: ModelLinker,
): DeclaredNames {
  return {
    variable: new Set([
      ...story.variables.keys(),
      ...declared.map(({ variable }) => variable),
      ...signalling.variables,
      ...stateNames,
    ]),
    control: new Set([
      ...STANDARD_CONTROL_NAMES,
      ...declared.flatMap((each) => each.role === "control" ? each.name : []),
    ]),
  };
}

/**
 * Makes a world from the maps of the first pack; the others lend it definitions. `consists` names
 * trains that a player may bring, beside those of its services. For `forViewer`, see `viewerWorld`.
 */
export function link(
  packs: readonly [CompiledPack, ...CompiledPack[]],
  consists: readonly string[] = [],
  forViewer = false,
  choice: LinkChoice = {},
): LinkResult {
  const [{ manifest, maps, definitions: ownDefinitions, unreadNames }] = packs;
  const problems = new Problems();
  const unread = new Set(unreadNames);
  const definitions = new Definitions(packs, problems);
  const models = new ModelLinker(definitions, maps.flatMap((map) => map.repaints));
  const sounds = new SoundLinker(definitions);
  const systems = new SystemsLinker(definitions, packs);
  const trains = new TrainLinker(definitions, models, sounds, systems);
  const templates = sceneryResolver(definitions, models);

  const sheets = new SheetLinker(definitions, models);
  const land = new LandscapeLinker(definitions, models, sheets);

  const signalling = new SignalLinker(packs, definitions, models);

  const resolvers: Resolvers = {
    ...models,
    ...trains,
    ...land,
    ...sheets,
    ...sounds,
    ...signalling,
    ...systems,
    scenery: templates,
  };
  for (const written of ownDefinitions) checkDefinition(resolvers, written.element, written);

  const yards = new DepotLinker(packs, { trains, signalling, templates }, problems);
  const tracks = [...maps.flatMap((map) => map.tracks), ...yards.tracks];
  const { track, places, isWhole } = linkTrack(tracks, unread, problems);
  yards.place({ track, places, isWhole });
  const context = { models, sounds, trains, places, unread, problems };

  const limits = maps.flatMap((map) => map.limits).flatMap((written): WrittenLimit[] => {
    const stretch = places.stretch(written);
    const { speed: speedMps, direction } = written;
    const parts = stretch ? splitAtStart(places.curve(stretch.rail), stretch) : [];
    return parts.map((part) => ({ limit: { ...part, speedMps, direction }, place: written }));
  });
  limits.push(...yards.limits);
  if (isWhole) checkLimits(track.rails, limits, problems);

  const calendar = new Calendar(maps, unread, problems);
  const day = calendar.choose(choice);
  const { stations, servicesOn, standing, regulation } = linkTimetable(maps, {
    ...context,
    calendar,
    yards: yards.stations,
  });
  const services = servicesOn(day);

  const isTimetabled = isWhole && unread.size === 0 && !hasError(problems.list()) &&
    maps.every((map) => map.services.every(({ broken }) => !broken));

  const brought = new Map(consists.flatMap((reference) => {
    const consist = trains.consist.follow(reference, {
      source: `${manifest.id}/.`,
      sourceOffset: 0,
    }, "consist");
    return consist ? [[reference, consist]] : [];
  }));
  const onLine = signalling.link(
    maps,
    isWhole ? track : undefined,
    stations,
    {
      declared: systems.declared,
      fitted: isTimetabled && services.length > 0 ? trains.fitted : undefined,
    },
    context,
  );
  const signalled = { ...onLine, signals: [...onLine.signals, ...yards.signals(onLine.signals)] };
  const besides = new BesideLinker(
    isTimetabled ? { ...signalled, stations } : undefined,
    places,
    problems,
  );
  const placing = { ...context, besides };

  const railway = { track, stations, services, limits: limits.map(({ limit }) => limit) };
  const signs = new SignWriter(railway);
  const laid = maps.flatMap((map) => map.definitions).filter((written) =>
    written.element === "scenery"
  );
  if (isWhole) checkPlatforms(maps.flatMap((map) => map.stations), laid, track, context);
  if (!isWhole) { for (const written of laid) templates.build(written); }
  const { scenery, fixtures } = layScenery(isWhole ? laid : [], {
    ...railway,
    templates,
    places,
    signs,
    besides,
    problems,
  });
  const dressing = yards.dress({ places, signs, scenery, problems });
  scenery.push(...dressing.scenery);
  const passages = linkPassages(maps.flatMap((map) => map.passages), templates, problems);
  const speedBoards = maps.flatMap((map) => map.speedBoards);
  const boards = speedBoards.flatMap((written) => {
    const model = models.group(written);
    return isWhole ? placeSpeedBoards(written, model, railway, signs) : [];
  });
  const withSigns = (entity: Entity): Entity =>
    isWhole && entity.model && signs.hasPlaceholders(entity.model)
      ? { ...entity, model: signs.write(entity.model, signs.contextNear(entity.transform.origin)) }
      : entity;

  const marks = linkScore(maps.flatMap((map) => map.scores), problems);

  const screenPasses = linkScreenPasses(maps.flatMap((map) => map.screenPasses), problems);

  const conductors = isWhole
    ? linkConductors(yards.conductors(), track, places, problems)
    : undefined;

  const scenariosOn = (day: TimetableDay | undefined, services: readonly Service[]): Scenario[] =>
    linkScenarios(
      packs[0],
      (written) => calendar.dayOf(written) === day,
      isTimetabled ? services : undefined,
      marks,
      placing,
    );
  const world: World = {
    ...land.link(maps, places, sheets.link(maps)),
    fixtures: [
      ...fixtures,
      ...dressing.fixtures,
      ...boards,
      ...isWhole ? placeBeaconModels(signalled.beacons, track) : [],
    ],
    entities: linkEntities(maps.flatMap((map) => map.entities), placing).map(withSigns),
    instances: linkInstances(packs[0].instances, models, problems),
    player: linkPlayer(maps.flatMap((map) => map.players), placing),
    persons: linkPersons(maps.flatMap((map) => map.persons), models),
    track,
    scenery: conductors ? scenery.flatMap((laid) => breakAtGaps(laid, conductors)) : scenery,
    ...passages.length > 0 && { passages },
    ambiences: linkAmbiences(maps.flatMap((map) => map.ambiences), context),
    ...screenPasses.length > 0 && { screenPasses },
    credit: [manifest.author, manifest.license].filter(Boolean).join(" · "),
    loadingPicture: maps.flatMap((map) => map.loadingPictures)[0]?.src.file,
    buffers: maps.flatMap((map) => map.buffers).flatMap((written) => places.place(written) ?? [])
      .concat(yards.buffers),
    conductors,
    limits: railway.limits,
    speedUnits: speedBoards[0]?.unit ?? "km/h",
    ...signalled,
    stations,
    ...day && { days: calendar.days, day: day.name },
    services: unread.size === 0 ? services : [],
    trains: standing,
    ...isTimetabled && yards.isSound && { depots: yards.depots },
    ...regulation && { regulation },
    consists: brought,
    sounds: sounds.list(
      maps.flatMap((map) => map.definitions).filter((written) => written.element === "sound"),
    ),
    announcements: sounds.announcements(maps.flatMap((map) => map.announcements)),
    score: linkSoundtrack(packs, problems),
    marks,
    story: linkScripting(packs, placing),
    scenarios: scenariosOn(day, services)
      .map((scenario) => ({ ...scenario, entities: scenario.entities.map(withSigns) })),
    meshes: new Map(),
    pictures: new Map(),
    phrases: new Map(
      packs.toReversed().flatMap(({ translations }) => translations).flatMap((
        { language, phrases },
      ) => phrases.map(({ of, text }) => [phraseKey(language, of), text] as const)),
    ),
  };
  const written = new Map<unknown, Service | undefined>(
    services.map(({ place }) => [place, undefined]),
  );
  for (const other of choice.checksEveryDay ? calendar.days : []) {
    if (other === day) continue;
    const others = servicesOn(other);
    scenariosOn(other, others);
    for (const service of others) {
      if (!written.has(service.place)) written.set(service.place, service);
    }
  }
  const dayConsists = new Map(
    (day ? maps : []).flatMap((map) => map.services).flatMap((each) => [each, ...each.runs])
      .flatMap((each) => {
        const consist = trains.consist.follow(each.consist ?? "", each, "consist");
        return consist ? [[each.consist!, consist] as const] : [];
      }),
  );
  const declared = declaredNames(world, systems, signalling, models);
  const result = (world: World): LinkResult => ({
    world,
    problems: settleNames(problems.list(), declared),
    declared,
    otherServices: [...written.values()].filter((service) => service !== undefined),
    dayConsists,
  });
  if (forViewer) {
    const empty =
      link([{ ...packs[0], maps: [], instances: [], definitions: [], scenes: [], scripts: [] }])
        .world;
    return result(viewerWorld(empty, ownDefinitions, world.entities, models, trains));
  }
  // With a rail missing, the others' ids are not their places in the list, so nothing may refer to them.
  const unplaced = {
    ambiences: new Map(),
    buffers: [],
    limits: [],
    signals: [],
    codedStretches: [],
    movingBlocks: [],
    beacons: [],
    stations: [],
    services: [],
    trains: [],
  };
  return result(withActors(isWhole ? world : { ...world, ...unplaced }));
}
