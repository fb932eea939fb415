import { GLB_BUFFER, type GLTF, PlatformIO } from "@gltf-transform/core";
import { GeometryError } from "../../geometry_error.ts";

export interface GltfJson {
  readonly json: GLTF.IGLTF;
  /** A GLB's own buffer. */
  readonly binary?: Uint8Array;
  /** Where in the file that begins. */
  readonly binaryOffset: number;
  /** What was written as a `data:` address, by the `uri` that now stands for it. */
  readonly embedded: ReadonlyMap<string, Uint8Array>;
}

/** Of the file, and of its two chunks. */
const GLB_HEADERS_BYTES = 28;
const GLB_JSON_LENGTH_AT = 12;
const OWN_ADDRESS = "";
const NOT_FOLLOWED = new Uint8Array();

/** Has one file, and follows no address: a stranger's glTF may name any. */
class OneFileIO extends PlatformIO {
  constructor(readonly bytes: Uint8Array<ArrayBuffer>) {
    super();
  }

  protected override readURI(uri: string, type: "view"): Promise<Uint8Array<ArrayBuffer>>;
  protected override readURI(uri: string, type: "text"): Promise<string>;
  protected override readURI(uri: string): Promise<Uint8Array | string> {
    return Promise.resolve(uri === OWN_ADDRESS ? this.bytes : NOT_FOLLOWED);
  }

  protected override resolve(_base: string, path: string): string {
    return path;
  }

  protected override dirname(): string {
    return "";
  }
}

/** The JSON of a `.gltf` or `.glb` file. */
export async function readGltfJson(bytes: Uint8Array): Promise<GltfJson> {
  // The library reads a GLB's chunks from the whole buffer, as aligned words.
  const io = new OneFileIO(new Uint8Array(bytes));
  const { json, resources } = await io.readAsJSON(OWN_ADDRESS).catch((error) => {
    const isUnreadable = error instanceof SyntaxError || error instanceof RangeError;
    throw isUnreadable
      ? new GeometryError("it is not glTF, or is cut short: {reason}", { reason: error.message })
      : error;
  });
  const version = json.asset?.version;
  if (version === undefined) throw new GeometryError("it should be glTF 2.0, and is not glTF");
  if (!/^2\./.test(version)) {
    throw new GeometryError("it should be glTF 2.0, and is version {version}", {
      version: String(version),
    });
  }
  const held = Object.entries(resources).filter(([, data]) => data !== NOT_FOLLOWED);
  const binary = resources[GLB_BUFFER];
  const binaryOffset = binary
    ? GLB_HEADERS_BYTES + new DataView(io.bytes.buffer).getUint32(GLB_JSON_LENGTH_AT, true)
    : 0;
  return { json, binary, binaryOffset, embedded: new Map(held) };
}
