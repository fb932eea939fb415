import type { Vector } from "../../../../geometry/mod.ts";
import { FileError, msg } from "../../../../packs/mod.ts";
import { looseInteger, looseNumber } from "../../conversion/loose_number.ts";
import {
  type Finish,
  plainFinish,
  requireCornerRoom,
  type StillObject,
  transformObject,
} from "../still/still_object.ts";
import { builderFinish } from "./builder_finish.ts";
import { type BuilderShape, cubeShape, cylinderShape } from "./builder_shapes.ts";
import { type BuilderStatement, builderStatements } from "./builder_statements.ts";
import { builderTransform } from "./builder_transform.ts";
import type { ObjectFile } from "../source/object_file.ts";

/** One `[MeshBuilder]` section. */
interface Section extends StillObject {
  /** Those that its vertices were given. */
  readonly normals: (Vector | undefined)[];
  readonly finish: Finish;
}

/** These change nothing that is drawn here. */
const IDLE_COMMANDS = [
  "texture",
  "generatenormals",
  "crossfading",
  "textcolor",
  "backgroundcolor",
  "textpadding",
  "font",
];
const MOST_SIDES = 10_000;
/** Vertices and corners times the commands that move them, which bounds the time that a file can take. */
const MOST_MOVES = 20_000_000;

class BuilderReader {
  readonly #file: ObjectFile;
  readonly #sections: Section[] = [];
  #section = this.#open();
  #corners = 0;
  #moves = 0;

  constructor(file: ObjectFile) {
    this.#file = file;
  }

  get object(): StillObject {
    const drawn = this.#sections.filter(({ faces }) => faces.length > 0);
    return {
      vertices: drawn.flatMap(({ vertices }) => vertices),
      faces: drawn.flatMap(({ faces }) => faces),
    };
  }

  take(statement: BuilderStatement): void {
    const { command, values, line } = statement;
    const numbers = values.map(looseNumber);
    const [x = 0, y = 0, z = 0] = numbers;
    switch (command) {
      case "meshbuilder":
        this.#section = this.#open();
        return;
      case "vertex":
        this.#section.normals[this.#addVertex([x, y, z])] = numbers.slice(3, 6).some(Boolean)
          ? [numbers[3] ?? 0, numbers[4] ?? 0, numbers[5] ?? 0]
          : undefined;
        return;
      case "face":
      case "face2":
        return this.#readFace(statement);
      case "coordinates": {
        const vertex = this.#section.vertices[Math.trunc(x)];
        if (vertex) vertex.uv = [y, z];
        return;
      }
      case "cube":
        return this.#addShape(cubeShape([x, numbers[1] ?? x, numbers[2] ?? x]));
      case "cylinder": {
        const [, upperM = 1, lowerM = 1, heightM = 1] = numbers;
        const sides = x < 2 ? 8 : Math.min(Math.trunc(x), MOST_SIDES);
        return this.#addShape(cylinderShape(sides, upperM, lowerM, heightM));
      }
      case "text":
        return this.#file.leftOut(msg("Lettering that an object draws on its faces"), line);
      case "lightmap":
        return this.#file.leftOut(msg("An object's light map"), line);
    }
    if (!IDLE_COMMANDS.includes(command)) this.#change(statement, numbers);
  }

  #open(): Section {
    const section = { vertices: [], faces: [], normals: [], finish: plainFinish() };
    this.#sections.push(section);
    return section;
  }

  /** A command that ends in `All` changes the earlier sections too. */
  #change(statement: BuilderStatement, numbers: readonly (number | undefined)[]): void {
    const command = statement.command.replace(/all$/, "");
    const isForAll = command !== statement.command;
    const transform = builderTransform(command, numbers);
    const finish = builderFinish({ ...statement, command }, this.#file);
    if (!transform && !finish) {
      return this.#file.leftOut(msg("A line of an object that is no command"), statement.line);
    }
    for (const section of isForAll ? this.#sections : [this.#section]) {
      this.#moves += 1 + section.vertices.length + section.faces.length;
      if (this.#moves > MOST_MOVES) {
        throw new FileError(msg("it moves its vertices too many times"));
      }
      if (transform) transformObject(section, transform);
      else Object.assign(section.finish, finish);
    }
  }

  #addVertex(position: Vector): number {
    requireCornerRoom(++this.#corners);
    return this.#section.vertices.push({ position, uv: [0, 0] }) - 1;
  }

  /** BVE reads a blank first number as 0, and the letter O too. The list ends at whatever else is no number. */
  #readFace({ command, values, line }: BuilderStatement): void {
    const indices: number[] = [];
    for (const [order, value] of values.entries()) {
      const index = looseInteger(value) ?? (order === 0 || /^o$/i.test(value) ? 0 : undefined);
      if (index === undefined) break;
      indices.push(index);
    }
    const { vertices, normals } = this.#section;
    if (indices.length < 3 || indices.some((index) => !vertices[index])) {
      return this.#file.leftOut(msg("A face whose vertices are not there"), line);
    }
    this.#addFace(indices, indices.map((index) => normals[index]), command === "face2");
  }

  #addFace(
    indices: readonly number[],
    normals: readonly (Vector | undefined)[],
    isTwoSided: boolean,
  ): void {
    const { vertices, faces, finish } = this.#section;
    requireCornerRoom(this.#corners += indices.length);
    const corners = indices.map((index, order) => ({
      vertex: vertices[index]!,
      normal: normals[order],
    }));
    faces.push({ corners, finish, isTwoSided });
  }

  #addShape({ positions, faces }: BuilderShape): void {
    const added = positions.map((position) => this.#addVertex(position));
    for (const { indices, normals = [] } of faces) {
      this.#addFace(indices.map((index) => added[index]!), normals, false);
    }
  }
}

/** Reads a B3D or a CSV object. */
export function readBuilderObject(file: ObjectFile): StillObject {
  const reader = new BuilderReader(file);
  for (const statement of builderStatements(file.lines(), /\.b3d$/i.test(file.path))) {
    reader.take(statement);
  }
  return reader.object;
}
