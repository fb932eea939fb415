import {
  decodeObj,
  type MeshPiece,
  objNumbers,
  objStatements,
  type Vector,
  vectorAt,
} from "../../../../geometry/mod.ts";
import type { ByteColour } from "../../media/pictures/raster.ts";
import {
  type Finish,
  MOST_CORNERS,
  type ObjectFace,
  type ObjectVertex,
  plainFinish,
  type StillObject,
  transformObject,
} from "../still/still_object.ts";
import { stretching } from "./builder_transform.ts";
import type { ObjectFile } from "../source/object_file.ts";

function readLibrary(file: ObjectFile): [name: string, finish: Finish][] {
  const finishes: [string, Finish][] = [];
  for (const [line, keyword, rest] of objStatements(file.decode(file.bytes()))) {
    if (keyword === "newmtl") finishes.push([rest, plainFinish()]);
    const finish = finishes.at(-1)?.[1];
    if (!finish) continue;
    const [red = 255, green = red, blue = red] = objNumbers(rest).map((share) =>
      Math.round(255 * Math.min(1, Math.max(0, share || 0)))
    );
    const colour: ByteColour = [red, green, blue];
    if (keyword === "kd") finish.colour = colour;
    if (keyword === "ke") finish.emissive = colour;
    if (keyword === "d") finish.alpha = red;
    if (keyword === "map_kd") finish.dayPicture = file.find(rest, line);
  }
  return finishes;
}

function objectOf({ positions, normals, uvs, indices }: MeshPiece, finish: Finish): StillObject {
  const vertices = Array.from({ length: positions.length / 3 }, (_, index): ObjectVertex => ({
    position: vectorAt(positions, index),
    uv: uvs ? [uvs[2 * index]!, 1 - uvs[2 * index + 1]!] : [0, 0],
  }));
  const faces = Array.from({ length: indices.length / 3 }, (_, face): ObjectFace => ({
    corners: vectorAt(indices, face).map((index) => ({
      vertex: vertices[index]!,
      normal: normals && vectorAt(normals, index),
    })),
    finish,
    isTwoSided: false,
  }));
  return { vertices, faces };
}

/** OpenBVE knows from a file's comments which programs have +x to the left, and what units SketchUp used. */
function scaleOf(text: string): Vector {
  const units = /^#\s*File units\s*=\s*(milli|centi)/im.exec(text)?.[1]?.toLowerCase();
  const metres = units === "milli" ? 0.001 : units === "centi" ? 0.01 : 1;
  return [/blender|sketchup|blockbench/i.test(text) ? -metres : metres, metres, metres];
}

/** Reads a Wavefront object. */
export function readObjObject(file: ObjectFile): StillObject {
  const text = file.decode(file.bytes());
  const { pieces, libraries } = decodeObj(text, MOST_CORNERS / 6);
  const finishes = new Map(
    [...new Set(libraries)].flatMap((name) => file.find(name) ?? []).flatMap((path) =>
      readLibrary(file.beside(path))
    ),
  );
  const objects = pieces.map((piece) =>
    objectOf(piece, finishes.get(piece.material) ?? plainFinish())
  );
  const object = {
    vertices: objects.flatMap(({ vertices }) => vertices),
    faces: objects.flatMap(({ faces }) => faces),
  };
  transformObject(object, stretching(scaleOf(text)));
  return object;
}
