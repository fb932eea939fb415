import { FileError, msg } from "../../../../packs/mod.ts";
import type { StillObject } from "../still/still_object.ts";
import { readXObject } from "./directx/read_x_object.ts";
import type { ObjectFile } from "../source/object_file.ts";
import { readBuilderObject } from "./read_builder_object.ts";
import { readObjObject } from "./read_obj_object.ts";

/** For a name written without one, in the order that OpenBVE tries them. */
export const OBJECT_EXTENSIONS = [".x", ".csv", ".b3d", ".obj", ".animated"];

/** Throws a `FileError` if it cannot be read at all. */
export function readStillObject(file: ObjectFile): StillObject {
  if (/\.(b3d|csv)$/i.test(file.path)) return readBuilderObject(file);
  if (/\.x$/i.test(file.path)) return readXObject(file);
  if (/\.obj$/i.test(file.path)) return readObjObject(file);
  throw new FileError(msg("it is not a B3D, CSV, X or OBJ object"));
}
