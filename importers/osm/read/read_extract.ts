import { messageOf, msg } from "../../../packs/mod.ts";
import { ImportError } from "../../source/import_error.ts";
import type { Notes } from "../../network/survey/survey.ts";
import type { Task } from "../../source/task.ts";
import { type SourceFile, textOf } from "../../source/source_file.ts";
import {
  EXPECTED,
  type Extract,
  keyOf,
  type LatLonBox,
  latLonOf,
  type OsmElement,
  type Scan,
  type Sieve,
} from "./extract.ts";
import { scanXml } from "./scan_xml.ts";

/** JSON is parsed whole. XML is streamed, and has no limit. */
const LARGEST_JSON_BYTES = 300 * 1024 * 1024;

type Json = Readonly<Record<string, unknown>>;

function objectsIn(value: unknown): Json[] {
  return Array.isArray(value) ? value.filter((item) => typeof item === "object" && item) : [];
}

function fromJson(given: Json): OsmElement {
  const pointsOf = (holder: Json): OsmElement["points"] =>
    objectsIn([holder, holder.center, ...objectsIn(holder.geometry)]).flatMap(latLonOf);
  const tags = Object.entries(objectsIn([given.tags])[0] ?? {}).filter(([, value]) =>
    value !== null
  );
  return {
    type: String(given.type),
    id: String(given.id),
    tags: Object.fromEntries(tags.map(([key, value]) => [key, String(value)])),
    points: pointsOf(given),
    nodes: Array.isArray(given.nodes) ? given.nodes.map(String) : [],
    members: objectsIn(given.members).map((member) => ({
      type: String(member.type),
      ref: String(member.ref),
      role: String(member.role ?? ""),
      points: pointsOf(member),
    })),
  };
}

async function readJson(file: SourceFile, task: Task): Promise<Scan> {
  if (file.sizeBytes > LARGEST_JSON_BYTES) {
    throw new ImportError(
      msg("{file} is over 300 MB, which is the limit for JSON: use OSM XML", { file: file.name }),
    );
  }
  const text = (await Array.fromAsync(textOf(file, task))).join("");
  let document: Json;
  try {
    document = JSON.parse(text);
  } catch (error) {
    throw new ImportError(
      msg("{file} is not whole JSON: {reason}", { file: file.name, reason: messageOf(error) }),
    );
  }
  if (!Array.isArray(document.elements)) {
    const found = document.features ? msg("is GeoJSON") : msg('has no "elements"');
    throw new ImportError(
      msg("{file} {found}: {expected}", { file: file.name, found, expected: EXPECTED }),
    );
  }
  if (/^runtime error/.test(String(document.remark))) {
    throw new ImportError(
      msg("{file} is an answer that Overpass cut short: {remark}", {
        file: file.name,
        remark: String(document.remark),
      }),
    );
  }
  const elements = objectsIn(document.elements).map(fromJson);
  return (_, visit) => Promise.resolve(elements.forEach(visit));
}

async function scannerFor(file: SourceFile, task: Task): Promise<Scan> {
  let start = "";
  for await (start of textOf(file, task)) if ((start = start.trimStart())) break;
  if (start.startsWith("<")) return scanXml(file, task);
  if (start.startsWith("{")) return readJson(file, task);
  const found = start.slice(0, 40).includes("OSMHeader")
    ? msg("a PBF")
    : start
    ? msg("neither")
    : msg("nothing");
  throw new ImportError(
    msg("Cannot read {file}: {expected}, found {found}", {
      file: file.name,
      expected: EXPECTED,
      found,
    }),
  );
}

/** Whatever `isOfRailways` has one of these words in its tags. */
const RAILWAY_WORDS = /railway|route|public_transport/;

function isOfRailways({ type, tags }: OsmElement): boolean {
  return type === "relation"
    ? [tags.route, tags.route_master, tags.public_transport].some(Boolean)
    : [tags.railway, tags.public_transport].some(Boolean);
}

/** An element may be given twice: once with its tags, say, and once with its nodes. */
function merged(known: OsmElement | undefined, element: OsmElement): OsmElement {
  const longer = <Item>(a: readonly Item[], b: readonly Item[] = []): readonly Item[] =>
    a.length > b.length ? a : b;
  return {
    ...element,
    tags: { ...known?.tags, ...element.tags },
    points: longer(element.points, known?.points),
    nodes: longer(element.nodes, known?.nodes),
    members: longer(element.members, known?.members),
  };
}

/** Reads the file again for what the railways refer to, so that a whole city's nodes are never held. */
export async function readExtract(
  files: readonly SourceFile[],
  _notes: Notes,
  task: Task,
  _area?: LatLonBox,
): Promise<Extract> {
  const scans: Scan[] = [];
  for (const file of files) scans.push(await scannerFor(file, task));
  const scan: Scan = async (sieve, visit) => {
    for (const each of scans) await each(sieve, visit);
  };
  const isRoute = ({ tags }: OsmElement): boolean => tags.route !== "bus";
  const kept = new Map<string, OsmElement>();
  const keep = (
    sieve: Sieve,
    isWanted: (key: string, element: OsmElement) => boolean,
  ): Promise<void> =>
    scan(sieve, (element) => {
      const key = keyOf(element.type, element.id);
      if (isWanted(key, element)) kept.set(key, merged(kept.get(key), element));
    });
  const keepAll = async (keys: Iterable<string>): Promise<void> => {
    const lacking = new Set(Iterator.from(keys).filter((key) => !kept.get(key)?.points.length));
    if (lacking.size > 0) await keep(lacking, (key) => lacking.has(key));
  };
  await keep(RAILWAY_WORDS, (_, element) => isOfRailways(element));
  const members = [...kept.values()].filter(isRoute).flatMap(({ members }) => members);
  await keepAll(members.map(({ type, ref }) => keyOf(type, ref)).filter((key) => !kept.has(key)));
  const isBare = ({ nodes, points }: OsmElement): boolean =>
    points.length < Math.min(2, nodes.length);
  const bare = [...kept.values()].filter(isBare);
  await keepAll(bare.flatMap(({ nodes }) => nodes.map((id) => keyOf("node", id))));

  for (const way of bare) {
    const points = way.nodes.flatMap((id) => kept.get(keyOf("node", id))?.points ?? []);
    if (points.length > 0) kept.set(keyOf("way", way.id), { ...way, points });
  }
  for (const { type, ref: id, points } of members) {
    const key = keyOf(type, id);
    kept.set(key, merged(kept.get(key), { type, id, points, tags: {}, nodes: [], members: [] }));
  }
  return kept;
}
