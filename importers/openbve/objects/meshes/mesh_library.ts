import { GeometryError } from "../../../../geometry/mod.ts";
import { MessageError, messageOf, msg } from "../../../../packs/mod.ts";
import type { Conversion } from "../../conversion/conversion.ts";
import { UniqueNames } from "../../conversion/unique_names.ts";
import type { Media } from "../../media/media.ts";
import { stretching } from "../readers/builder_transform.ts";
import { ObjectFile } from "../source/object_file.ts";
import { readStillObject } from "../readers/read_still_object.ts";
import { type Slide, slideEdge } from "./slide_edge.ts";
import { stillGlb } from "./still_glb.ts";
import { type Finish, type StillObject, transformObject } from "../still/still_object.ts";

export interface MeshOptions {
  /** Left for right. */
  readonly mirrored?: boolean;
  readonly slide?: Slide;
  /** A picture for every face, in which black is clear: one aspect of a BVE 4 signal. */
  readonly texture?: string;
  /** That picture is the signal's glow. */
  readonly glow?: boolean;
  /** Added to its pictures' coordinates. With any, even none at all, they repeat. */
  readonly textureShift?: readonly [u: number, v: number];
}

const SIGNAL_GLOW = {
  isSignalGlow: true,
  isAdditive: true,
  emissive: [255, 255, 255],
  fade: { halfM: 200, power: 4 },
} as const satisfies Partial<Finish>;

function adapt(object: StillObject, options: MeshOptions): StillObject {
  const { mirrored, slide, texture, glow, textureShift } = options;
  if (slide) slideEdge(object, slide);
  if (mirrored) transformObject(object, stretching([-1, 1, 1]));
  for (const { finish } of object.faces) {
    if (texture !== undefined) {
      Object.assign(finish, { dayPicture: texture, nightPicture: undefined, colourKey: [0, 0, 0] });
    }
    if (glow) Object.assign(finish, SIGNAL_GLOW);
    if (textureShift) finish.repeats = [true, true];
  }
  if (textureShift) {
    for (const vertex of object.vertices) {
      vertex.uv = [vertex.uv[0] + textureShift[0], vertex.uv[1] + textureShift[1]];
    }
  }
  return object;
}

/** Turns still objects into the pack's mesh files, each once. */
export class MeshLibrary {
  readonly #conversion: Conversion;
  readonly #media: Media;
  readonly #names = new UniqueNames();
  readonly #meshes = new Map<string, string | undefined>();

  constructor(conversion: Conversion, media: Media) {
    this.#conversion = conversion;
    this.#media = media;
  }

  /** Its path from the pack's root; nothing if it is empty or cannot be read. */
  meshOf(path: string, options: MeshOptions): string | undefined {
    const { mirrored, slide, texture, glow, textureShift } = options;
    const slideMm = slide && [slide.nearM, slide.farM].map((metres) => Math.round(metres * 1000));
    const key = JSON.stringify([path, !mirrored, slideMm, texture, !glow, textureShift]);
    if (!this.#meshes.has(key)) this.#meshes.set(key, this.#convert(path, options));
    return this.#meshes.get(key);
  }

  #convert(path: string, options: MeshOptions): string | undefined {
    const { output, prefix, report, task } = this.#conversion;
    task.signal.throwIfAborted();
    const file = new ObjectFile(this.#conversion, path);
    let object: StillObject;
    try {
      object = readStillObject(file);
    } catch (error) {
      if (!(error instanceof MessageError || error instanceof GeometryError)) throw error;
      file.leftOut(
        msg("An object that cannot be read, since {reason}", { reason: messageOf(error) }),
      );
      return undefined;
    }
    const glb = stillGlb(adapt(object, options), this.#media);
    if (!glb) return undefined;
    const src = `${prefix}/meshes/${this.#names.take(path)}.glb`;
    output.write(src, glb);
    report.converted(msg("Objects"));
    return src;
  }
}
