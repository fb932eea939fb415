import type { CompiledPack } from "../compile/compiled_pack.ts";
import { withSuggestion } from "../diagnostics/nearest_name.ts";
import { locationOf, type Problems, quoted } from "../diagnostics/problems.ts";
import { variableFault } from "../expression/check_variables.ts";
import { msg } from "../messages/mod.ts";
import type { Element } from "../schema/schema.ts";
import { scriptFileOf, type Scripting } from "../world/scripting.ts";
import { timeOfDay } from "../world/time_of_day.ts";
import { type Scenario, type Service, WEATHER_BY_SKY, type World } from "../world/world.ts";
import { type EntityContext, linkEntities, type WrittenEntity } from "./link_entities.ts";
import { gameSceneOf } from "./link_music.ts";
import { linkScore } from "./link_score.ts";
import { duplicateName, NameTable } from "../diagnostics/name_table.ts";

type Packs = readonly [CompiledPack, ...CompiledPack[]];

function startedFiles(scripts: readonly Element<"script">[]): string[] {
  return [
    ...new Set(
      scripts.flatMap(({ start, src }) => start && src.file ? scriptFileOf(src.file) : []),
    ),
  ];
}

function scriptsWithin(entities: readonly WrittenEntity[]): Element<"script">[] {
  return entities.flatMap((entity) => [
    ..."script" in entity && entity.script ? [entity.script] : [],
    ..."entities" in entity ? scriptsWithin(entity.entities) : [],
  ]);
}

function linkVariables({ maps }: CompiledPack, problems: Problems): Scripting["variables"] {
  const written = maps.flatMap(({ variables }) => variables).filter(({ broken }) => !broken);
  return new Map(written.flatMap((variable) => {
    const name = variable.name.toUpperCase();
    const fault = variableFault(name);
    return fault ? problems.error(variable, fault, "name") ?? [] : [[name, variable.value]];
  }));
}

function linkVideos({ maps }: CompiledPack, problems: Problems): Scripting["videos"] {
  const written = maps.flatMap(({ videos }) => videos).filter(({ broken }) => !broken);
  for (const [name, [first, ...others]] of Map.groupBy(written, ({ name }) => name)) {
    for (const other of others) problems.error(other, duplicateName("video", name, first!), "name");
  }
  return new Map(written.map(({ name, src }) => [name, src.file ?? null]));
}

/** Scripts have the first pack's own sounds and scenes, and those of other packs that they name. */
export function linkScripting(packs: Packs, { sounds, problems }: EntityContext): Scripting {
  const [own] = packs;
  const sources = new Map(own.scripts.map(([file, text]) => [scriptFileOf(file), text]));
  const owners = own.maps.flatMap((map) => [map, ...map.scenarios]);
  const scripts = owners.flatMap((owner) => [...owner.scripts, ...scriptsWithin(owner.entities)]);
  const text = [...sources.values()].join("\n");
  const named = <Named extends { readonly name?: string }>(
    listOf: (pack: CompiledPack) => readonly Named[],
  ): [string, Named][] =>
    (sources.size > 0 ? packs : []).flatMap((pack) =>
      listOf(pack).flatMap((each): [string, Named][] => {
        const whole = `${pack.manifest.id}:${each.name}`;
        if (each.name === undefined) return [];
        return pack === own ? [[each.name, each]] : text.includes(whole) ? [[whole, each]] : [];
      })
    );
  return {
    running: startedFiles(own.maps.flatMap((map) => map.scripts)),
    files: new Map(
      scripts.flatMap(({ name, src }) =>
        src.file ? [[name ?? src.written, scriptFileOf(src.file)]] : []
      ),
    ),
    sources,
    variables: linkVariables(own, problems),
    videos: linkVideos(own, problems),
    sounds: new Map(
      named(({ definitions }) => definitions.filter((written) => written.element === "sound"))
        .map(([name, written]) => [name, sounds.sound.define(written) ?? []]),
    ),
    scenes: new Map(
      named(({ scenes }) => scenes).filter(([name]) => text.includes(name))
        .map(([name, written]) => [name, { ...gameSceneOf(written, problems), name }]),
    ),
  };
}

/** How diagrams name the runs that they add. */
const EMPTY_RUN_NAME = /-(out|home|on)\d*$/;

function findRun(
  written: Element<"scenario">,
  services: readonly Service[],
  problems: Problems,
): Service | undefined {
  const { service: wanted, time = 0 } = written;
  const exact = services.find(({ name }) => name === wanted);
  const runs = services.filter(({ pattern }) => pattern === wanted);
  if (exact) return exact;
  if (runs.length === 0) {
    return problems.error(
      written,
      withSuggestion(
        msg("No service is named {name}", { name: quoted(wanted) }),
        wanted,
        () => services.map(({ name, pattern }) => pattern ?? name),
      ),
      "service",
    );
  }
  return runs.find(({ departS }) => departS >= time) ?? problems.error(
    written,
    msg("No run of {name} leaves so late: its last is at {time}", {
      name: quoted(wanted),
      time: timeOfDay(runs.at(-1)!.departS),
    }),
    "time",
  );
}

/** `services` is absent when the timetable could not be made whole. */
export function linkScenarios(
  { maps }: CompiledPack,
  isOfDay: (written: Element<"scenario">) => boolean,
  services: readonly Service[] | undefined,
  lineMarks: World["marks"],
  context: EntityContext,
): Scenario[] {
  const { problems } = context;
  const names = new NameTable<void>("scenario", new Set(), problems);
  const hasDepots = maps.some(({ depots }) => depots.length > 0);
  return maps.flatMap(({ scenarios }) => scenarios).flatMap((written): Scenario | [] => {
    const { name, time, from, weather, load } = written;
    names.add(name, written);
    if (!isOfDay(written)) return [];
    const entities = linkEntities(written.entities, context);
    const marks = linkScore(written.scores, problems, lineMarks);
    if (!services || written.broken) return [];
    const common = {
      name,
      title: written.title?.value || name,
      description: written.description?.value,
      intro: written.intro?.src.file,
      weather: weather && WEATHER_BY_SKY[weather],
      load,
      isLesson: written.lesson,
      ...written.cold && { isCold: true },
      marks,
      running: startedFiles(written.scripts),
      entities,
    };
    const isAwaited = hasDepots && EMPTY_RUN_NAME.test(written.service) &&
      !services.some(({ name, pattern }) =>
        name === written.service || pattern === written.service
      );
    if (isAwaited) {
      if (from !== undefined) {
        problems.warn(
          written,
          msg("An empty run is driven from its start, so from is ignored"),
          "from",
        );
      }
      const awaited = { place: locationOf(written), timeS: time };
      return { ...common, service: written.service, awaited, fromCall: 0, shiftS: 0 };
    }
    const service = findRun(written, services, problems);
    if (!service) return [];
    const stations = service.calls.slice(0, -1).map(({ station, pass }) => pass ? "" : station);
    const fromCall = from === undefined ? 0 : stations.indexOf(from);
    if (fromCall < 0) {
      const message = withSuggestion(
        msg("The service does not set off from {from}", { from: quoted(from!) }),
        from!,
        () => stations,
      );
      return problems.error(written, message, "from") ?? [];
    }
    return {
      ...common,
      service: service.name,
      fromCall,
      shiftS: time !== undefined && service.name === written.service ? time - service.departS : 0,
    };
  });
}
