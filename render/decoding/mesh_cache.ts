import type { DecodedMesh, MeshSource } from "./decode_mesh.ts";

export type DecodedMeshes = ReadonlyMap<string, DecodedMesh>;

interface Entry {
  readonly decoded: Promise<DecodedMesh>;
  bytes: number;
}

/** A browser fails requests once a thousand or so are waiting. */
const LANES = 16;
const USUAL_BYTES = 8 * 1024 * 1024;

function bytesOf({ surfaces }: DecodedMesh): number {
  return surfaces.flatMap(({ triangles }): (ArrayBufferView | undefined)[] =>
    Object.values(triangles)
  )
    .reduce((sum, values) => sum + (values?.byteLength ?? 0), 0);
}

/** The mesh files that were last asked for, since the next chunk or model mostly wants the same. */
export class MeshCache {
  readonly #sources: ReadonlyMap<string, MeshSource>;
  readonly #decode: (source: MeshSource) => Promise<DecodedMesh>;
  readonly #mostBytes: number;
  /** The least recently used first. */
  readonly #entries = new Map<string, Entry>();
  readonly #lanes: Promise<unknown>[] = Array(LANES).fill(Promise.resolve());
  #turn = 0;
  #bytes = 0;

  constructor(
    sources: ReadonlyMap<string, MeshSource>,
    decode: (source: MeshSource) => Promise<DecodedMesh>,
    mostBytes = USUAL_BYTES,
  ) {
    this.#mostBytes = mostBytes;
    this.#sources = sources;
    this.#decode = decode;
  }

  /** A file that `check` could not read is left out. */
  async load(files: Iterable<string>): Promise<DecodedMeshes> {
    const known = [...files].filter((file) => this.#sources.has(file));
    const decoded = await Promise.all(known.map((file) => this.#use(file).decoded));
    return new Map(known.map((file, index) => [file, decoded[index]!]));
  }

  #use(file: string): Entry {
    const entry = this.#entries.get(file) ?? this.#start(this.#sources.get(file)!);
    this.#entries.delete(file);
    this.#entries.set(file, entry);
    return entry;
  }

  #start({ file, format, links }: MeshSource): Entry {
    const lane = this.#turn++ % LANES;
    const decoded = this.#lanes[lane]!.then(() => this.#decode({ file, format, links }));
    const entry = { decoded, bytes: 0 };
    this.#lanes[lane] = decoded.then((mesh) => {
      this.#bytes += entry.bytes = bytesOf(mesh);
      this.#trim();
    });
    return entry;
  }

  #trim(): void {
    for (const [file, { bytes }] of this.#entries) {
      if (this.#bytes <= this.#mostBytes) return;
      // One that has no size yet is still on its way.
      if (bytes > 0) this.#entries.delete(file);
      this.#bytes -= bytes;
    }
  }
}
