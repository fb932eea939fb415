import { writeVariables } from "../expression/write_variables.ts";
import { grouped, LIMITS, megabytes } from "../limits.ts";
import { english } from "../messages/mod.ts";
import type { Children } from "./declare.ts";
import { attributesOf, describeValue } from "./describe_schema.ts";
import { QUANTITIES, type Quantity } from "./quantities.ts";
import { declarationOf, SCHEMA, SCHEMA_GROUPS, tagOf } from "./schema.ts";

const LIMIT_NAMES: Readonly<Record<keyof typeof LIMITS, string>> = {
  xmlFileBytes: "One XML file",
  xmlBytes: "All of a pack's XML",
  elements: "Elements and comments in a pack",
  attributes: "Attributes in a pack",
  attributesOfElement: "Attributes of one element",
  assetFileBytes: "One mesh or texture file",
  unpackedBytes: "A zip, unpacked",
  files: "Files in a pack",
  nesting: "Depth of elements, of folders, and of `use`",
  entityCharacters: "Characters that a DOCTYPE's entities add to a file",
  shapes: "Shapes in a model, or in all entities, with each `use` and `<repeat>` spelled out",
  entities: "Entities",
  shapesPerMetre: "Shapes on each metre of one scenery",
  tunnelReachM: "Metres from a rail to the wall of its tunnel",
  profilePoints: "Points in a profile",
  loftVertices: "Vertices in a loft",
  railLengthM: "Metres in one rail",
  railSegments: "Curved segments in all rails; a curve takes about one for each degree",
  railEndsTogether: "Rail ends within a metre of each other",
  cars: "Cars in a train",
  depots: "Depots",
  depotRoads: "Roads that a depot lays, and those that it is given",
  systemItems: "Elements in one train's systems",
  signals: "Signals placed by `<signals>`",
  services: "Services made by `<headway>`",
  trains: "Standing `<train>`s",
  voices: "Voices in one sound",
  shortestPatternS: "The shortest pattern of music, in seconds",
  allScriptsBytes: "All of a pack's scripts",
  scriptBytes: "One script",
  meshVertices: "Vertices in a mesh; it may have twice as many triangles",
  textureSidePx: "Pixels along a texture's side",
  diagnostics: "Problems listed for a pack; the rest are counted",
};

function parentsOf(key: string): string[] {
  return Object.keys(SCHEMA).filter((parent) =>
    Object.values(declarationOf(parent).children).some(({ keys }) => keys.includes(key))
  );
}

/** An element that shares its name with another is told apart by where it stands. */
function titleOf(key: string): string {
  const tag = tagOf(key);
  if (tag === "file") return `file type="${key}"`;
  return tag === key ? tag : `${tag} in ${tagOf(parentsOf(key)[0]!)}`;
}

function linkTo(key: string): string {
  return `[${tagOf(key) === "file" ? key : tagOf(key)}](#${
    titleOf(key).replace(/[^\w -]/g, "").replaceAll(" ", "-")
  })`;
}

function describeChildren({ keys, form, min, max }: Children): string {
  const links = keys.map(linkTo).join(", ");
  if (form !== "list") return form === "one" ? `${links} (needed)` : links;
  return `${links} (${
    min === max
      ? min
      : min === 0
      ? "any number"
      : max === Infinity
      ? `${min} or more`
      : `${min} to ${max}`
  })`;
}

function table(heads: readonly string[], rows: readonly (readonly string[])[]): string {
  return [heads, heads.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join(
    "\n",
  );
}

function section(key: string): string[] {
  const declaration = declarationOf(key);
  const rows = attributesOf(declaration).map(([name, attribute]) => [
    `\`${name}\``,
    describeValue(attribute),
    attribute.required ? "needed" : attribute.fallback ?? "",
    attribute.help,
  ]);
  const parents = parentsOf(key);
  const children = Object.values(declaration.children);
  return [
    `### ${titleOf(key)}`,
    declaration.help,
    ...rows.length > 0 ? [table(["Attribute", "Takes", "Default", "Meaning"], rows)] : [],
    ...children.length > 0 ? [`Holds: ${children.map(describeChildren).join("; ")}.`] : [],
    ...parents.length > 0 ? [`Stands in: ${parents.map(linkTo).join(", ")}.`] : [],
  ];
}

/** The reference of every element, unit and limit, as Markdown. */
export function writeReference(): string {
  const units = Object.values<Quantity>(QUANTITIES).filter(({ units }) => !("" in units))
    .map((
      { noun, units },
    ) => [
      english(noun).replace(/^an? /, ""),
      Object.keys(units).map((unit) => `\`${unit}\``).join(", "),
    ]);
  const limits = Object.entries(LIMIT_NAMES).map(([key, name]) => {
    const limit = LIMITS[key as keyof typeof LIMITS];
    return [name, key.endsWith("Bytes") ? english(megabytes(limit)) : grouped(limit)];
  });
  return [
    "# Element reference",
    "<!-- Made from packs/schema/ by `deno task schema`. -->",
    "[The pack format](format.md) and [Models](models.md) explain how these fit together.",
    ...Object.entries(SCHEMA_GROUPS).flatMap((
      [title, group],
    ) => [`## ${title}`, ...Object.keys(group).flatMap(section)]),
    writeVariables().trimEnd(),
    "## Units",
    "A number with no unit is in the first of its row. A share from 0 to 1 may be written with `%`.",
    table(["Quantity", "Units"], units),
    "## Limits",
    "Input past one of these is an error that names it.",
    table(["What", "At most"], limits),
  ].join("\n\n") + "\n";
}
