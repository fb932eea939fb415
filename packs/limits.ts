import { type Message, msg } from "./messages/mod.ts";

/**
 * How much a pack may ask of the engine. Each is well above real use, and bounds the time or the
 * memory that a mistaken or hostile file can take. The element reference lists them for authors.
 */
export const LIMITS = {
  xmlFileBytes: 64 * 1024 * 1024,
  /** In all of one pack's XML. Comments count as elements, and words as attributes. An element takes about 1 kB to read. */
  xmlBytes: 256 * 1024 * 1024,
  elements: 2_000_000,
  attributes: 6_000_000,
  attributesOfElement: 1_000,
  assetFileBytes: 512 * 1024 * 1024,
  unpackedBytes: 4 * 1024 * 1024 * 1024,
  files: 100_000,
  /** Of elements in a file, of folders, and of definitions that use one another. */
  nesting: 100,
  /** Characters that a DOCTYPE's own entities may add to one file. */
  entityCharacters: 1_000_000,
  /** Shapes in a model, or in all of a world's entities or instances, once every use and repeat is spelled out. */
  shapes: 2_000_000,
  entities: 1_000_000,
  /** Shapes that one scenery may repeat on each metre of rail. */
  shapesPerMetre: 500,
  /** From its rail to the furthest point of an enclosed sweep. */
  tunnelReachM: 100,
  profilePoints: 2_000,
  loftVertices: 200_000,
  railLengthM: 10_000_000,
  /** The cubic segments that all of a world's rails are stored as. */
  railSegments: 2_000_000,
  railEndsTogether: 100,
  cars: 1_000,
  /** Depots in a world, and the roads that one lays or is given. */
  depots: 200,
  depotRoads: 200,
  /** Controls, receivers, states, outputs and scripts of one train. */
  systemItems: 10_000,
  /** Those that `<signals>` places, and those that `<headway>` makes. */
  signals: 200_000,
  services: 50_000,
  /** Those that a pack stands in the world. */
  trains: 5_000,
  /** In one sound, with all that it uses and holds. */
  voices: 200,
  shortestPatternS: 0.05,
  scriptBytes: 1024 * 1024,
  allScriptsBytes: 32 * 1024 * 1024,
  meshVertices: 5_000_000,
  textureSidePx: 16_384,
  /** Problems listed for one pack. The rest are counted. */
  diagnostics: 10_000,
} as const;

/** A count as the docs and Lua's faults write it: 1,000. */
export function grouped(count: number): string {
  return count.toLocaleString("en");
}

export function megabytes(bytes: number): Message {
  return msg("{size:,} MB", { size: Math.ceil(bytes / (1024 * 1024)) });
}
