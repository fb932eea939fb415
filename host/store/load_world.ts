import type { CheckedMesh } from "../../packs/assets/mod.ts";
import {
  ambienceFilesOf,
  checkClearance,
  checkLanguageKeys,
  type Compilation,
  type CompiledPack,
  compilePack,
  decodeText,
  describeDependency,
  type Diagnostic,
  documentFilesOf,
  english,
  hasError,
  hasSystemScripts,
  link,
  type LinkChoice,
  locateProblems,
  type Material,
  meshFilesOf,
  msg,
  panelFilesOf,
  type PictureFile,
  type Problem,
  Problems,
  projectedFilesOf,
  satisfies,
  settleNames,
  solidParts,
  soundFilesOf,
  texturesOf,
  visibleParts,
  whyNoDay,
  withAssets,
  type World,
} from "../../packs/mod.ts";
import { checkOrder, checkTimetable, type DayWindow, whyNoTrains } from "../../runtime/mod.ts";
import { buildRailway, checkWays, openScripts, type Railway } from "../../sim/mod.ts";
import { InputError } from "../input_error.ts";
import { checkScripts } from "./check_scripts.ts";
import { WorldMemory } from "./world_memory.ts";
import { gameKeys } from "./languages.ts";
import { findPackById, type FoundPack } from "./library.ts";

export interface LoadedWorld {
  /** The pack itself, then all that it requires. */
  readonly found: readonly [FoundPack, ...FoundPack[]];
  readonly packs: readonly [CompiledPack, ...CompiledPack[]];
  readonly diagnostics: readonly Diagnostic[];
  /** The meshes that could be read, by file. */
  readonly meshes: ReadonlyMap<string, CheckedMesh>;
  /** Every file that playing the world can ask for, as `pack-id/path`. */
  readonly usedFiles: ReadonlySet<string>;
  /** Absent if there is an error. */
  readonly railway?: Railway;
}

export interface LoadOptions extends LinkChoice {
  /** Trains to link as well, as `pack-id:name`. Their packs need not be required. */
  readonly consists?: readonly string[];
  /** Run every service too, and report those that cannot finish or keep their times. */
  readonly drive?: boolean;
  /** Only those that leave in this part of the day. */
  readonly between?: DayWindow;
  /** Report services that no order of trains lets finish. `drive` does so too. */
  readonly order?: boolean;
  /** Report scenery and entities that are in the trains' way. */
  readonly clearance?: boolean;
  /** Report scripts that Lua cannot read. */
  readonly scripts?: boolean;
  /** Make a world of the pack's models, to be looked at one by one. */
  readonly forViewer?: boolean;
  /** In place of `compilePack`, for a caller that remembers some. */
  readonly compile?: (pack: FoundPack) => Compilation;
  readonly memory?: WorldMemory;
  readonly find?: (id: string) => FoundPack | undefined;
}

function gatherPacks(
  pack: FoundPack,
  { consists = [], find = findPackById }: LoadOptions,
  problems: Problems,
): [FoundPack, ...FoundPack[]] {
  const gathered = new Map([[pack.manifest.id, pack]]);
  for (const id of consists.map((reference) => reference.split(":")[0]!)) {
    const guest = gathered.get(id) ?? find(id);
    if (guest?.manifest.id === id) gathered.set(id, guest);
  }
  for (const { manifest } of gathered.values()) {
    for (const requirement of manifest.requires) {
      const found = gathered.get(requirement.id) ?? find(requirement.id);
      const wanted = describeDependency(requirement);
      if (found?.manifest.id !== requirement.id) {
        problems.error(
          requirement,
          msg("The pack {pack} is required, and is not installed", { pack: wanted }),
          "id",
        );
        continue;
      }
      if (!satisfies(found.manifest, requirement)) {
        problems.error(
          requirement,
          msg("The pack {pack} is required, but its version here is {version}", {
            pack: wanted,
            version: String(found.manifest.version),
          }),
          "version",
        );
      }
      gathered.set(requirement.id, found);
    }
  }
  return [pack, ...gathered.values().drop(1)];
}

/** Only when needed. The cast keeps Deno from reading it before it starts, as in `commands/load.ts`. */
const loadAssetChecks = (): Promise<typeof import("../../packs/assets/mod.ts")> =>
  import("../../packs/assets/mod.ts" as string);

function textureFiles(materials: Iterable<Material>): string[] {
  return Array.from(materials).flatMap(texturesOf).flatMap((texture) =>
    texture.kind === "file" ? texture.file ?? [] : []
  );
}

const LONGEST_DOCUMENT_BYTES = 200_000;

/** Opens all of the pack's own meshes and textures, and of other packs' only those that the world uses. */
async function openAssets(
  world: World,
  found: readonly FoundPack[],
  compilations: readonly Compilation[],
  problems: Problems,
  sources: Map<string, string>,
): Promise<Pick<LoadedWorld, "meshes" | "usedFiles"> & { pictures: PictureFile[] }> {
  const hasAssets = compilations.some(({ assetUses }) => assetUses.length > 0);
  if (!hasAssets) return { meshes: new Map(), pictures: [], usedFiles: new Set() };
  const { checkAssets, checkClips, checkDocument, checkMorphs } = await loadAssetChecks();
  const shown = visibleParts(world);
  const { sky, terrain } = world.landscape;
  const named = new Set([
    ...meshFilesOf(shown.leaves),
    ...meshFilesOf(solidParts(world).leaves),
    ...textureFiles(shown.materials),
    ...documentFilesOf(world),
    ...panelFilesOf(world),
    ...projectedFilesOf(world, shown.leaves),
    ...soundFilesOf(world),
    ...[...world.story.videos.values(), ...world.scenarios.map(({ intro }) => intro)]
      .flatMap((file) => file ?? []),
    ...ambienceFilesOf(world.ambiences, "backdrops"),
    ...ambienceFilesOf(world.ambiences, "notices"),
    ...[sky.boxFile, world.loadingPicture, terrain?.heights?.file].filter((file) =>
      file !== undefined
    ),
  ]);

  const meshes = new Map<string, CheckedMesh>();
  const pictures: PictureFile[] = [];
  for (const [index, { files, manifest: { id } }] of found.entries()) {
    const uses = compilations[index]!.assetUses.filter(({ path }) =>
      index === 0 || named.has(`${id}/${path}`)
    );
    const checked = await checkAssets(uses, { files, packId: id, problems });
    for (const mesh of checked.meshes) meshes.set(mesh.file.file, mesh);
    for (const picture of checked.pictures) pictures.push(picture);
    for (const { path, place, attribute } of uses.filter(({ holds }) => holds === "document")) {
      if (files.sizeOf(path) > LONGEST_DOCUMENT_BYTES) {
        problems.error(
          place,
          msg("This document is larger than the limit of {limit} kB", {
            limit: LONGEST_DOCUMENT_BYTES / 1000,
          }),
          attribute,
        );
        continue;
      }
      const { text } = decodeText(files.read(path));
      sources.set(`${id}/${path}`, text);
      checkDocument(text, `${id}/${path}`, problems);
    }
  }
  const described = new Map(meshes.entries().map(([name, { file }]) => [name, file]));
  checkClips(shown.leaves, described, problems);
  checkMorphs(world.persons, described, problems);

  const behindMeshes = [...named].flatMap((name) => {
    const { links = [], materials = [] } = described.get(name) ?? {};
    return [
      ...links.map(([, file]) => file),
      ...textureFiles(materials.map(([, material]) => material)),
    ];
  });
  return { meshes, pictures, usedFiles: new Set([...named, ...behindMeshes]) };
}

/** Reads a pack and those that it requires, links them, and finds each service's way. */
export async function loadWorld(pack: FoundPack, options: LoadOptions = {}): Promise<LoadedWorld> {
  const ownProblems = new Problems();
  const found = gatherPacks(pack, options, ownProblems);
  const remembered = options.memory?.compile(found);
  const compilations = (remembered?.compilations ?? found.map(options.compile ?? compilePack)) as [
    Compilation,
    ...Compilation[],
  ];
  const packs = compilations.map((compilation) => compilation.pack) as [
    CompiledPack,
    ...CompiledPack[],
  ];
  const { consists, forViewer, day, scenario, checksEveryDay, memory = new WorldMemory() } =
    options;
  const key = JSON.stringify([remembered?.key, consists, forViewer, day, scenario, checksEveryDay]);
  const linked = memory.linked.for(key, () => link(packs, consists, forViewer, options));
  const noDay = whyNoDay(linked.world.days, options.day);
  if (noDay && !hasError(compilations.flatMap(({ problems }) => problems))) {
    throw new InputError(noDay);
  }
  const sources = new Map(compilations.flatMap((compilation) => [...compilation.sources]));
  const { entities, scenarios } = linked.world;
  const { meshes, pictures, usedFiles } = await openAssets(
    {
      ...linked.world,
      entities: [entities, ...scenarios.map((each) => each.entities)].flat(),
      consists: new Map([...linked.dayConsists, ...linked.world.consists]),
    },
    found,
    compilations,
    ownProblems,
    sources,
  );
  const { languages } = compilations[0];
  if (languages.length > 0) {
    const keys = gameKeys();
    for (const language of languages) checkLanguageKeys(language, keys, ownProblems);
  }
  const facts = { meshes: Array.from(meshes.values(), ({ file }) => file), pictures };
  const planned = memory.planned.for(
    options.memory ? key + JSON.stringify(facts) : "",
    () => buildRailway(withAssets(linked.world, facts)),
  );

  // A required pack's warnings are its own author's business, unless they are of files that this world shows.
  const { id } = pack.manifest;
  const fromXml = [
    ...compilations.flatMap((compilation) => compilation.problems),
    ...linked.problems,
  ]
    .filter(({ severity, source }) => severity === "error" || source.startsWith(`${id}/`));
  // Cars are followed both in linking and on the track, which may find the same fault.
  const faultOf = ({ source, sourceOffset, message }: Problem): string =>
    `${source} ${sourceOffset} ${english(message)}`;
  const known = new Set(planned.problems.length > 0 ? fromXml.map(faultOf) : []);
  const problems = settleNames(
    [
      ...ownProblems.list(),
      ...fromXml,
      ...planned.problems.filter((each) => !known.has(faultOf(each))),
    ],
    linked.declared,
  );
  if (!hasError(problems)) problems.push(...checkWays(planned.railway, linked.otherServices));
  const noTrains = options.between && whyNoTrains(planned.railway.world.services, options.between);
  if (noTrains && !hasError(problems)) throw new InputError(noTrains);
  if (options.clearance && !hasError(problems)) {
    problems.push(...checkClearance(planned.railway.world, (file) => meshes.get(file)?.pieces));
  }
  if (options.scripts) problems.push(...await checkScripts(new Map(packs[0].scripts)));
  if ((options.drive || options.order) && !hasError(problems)) {
    const engine = hasSystemScripts(linked.world) ? await openScripts() : undefined;
    const railway = { ...planned.railway, engine };
    problems.push(
      ...options.drive ? checkTimetable(railway, options.between) : checkOrder(railway),
    );
  }

  const diagnostics = locateProblems(problems, sources, id);
  return {
    found,
    packs,
    diagnostics,
    meshes,
    usedFiles,
    railway: hasError(problems) ? undefined : planned.railway,
  };
}
