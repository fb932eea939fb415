import { IDENTITY, multiply, type Transform, vectorAt } from "../../../../../geometry/mod.ts";
import { requireCornerRoom, type StillObject, transformObject } from "../../still/still_object.ts";
import type { ObjectFile } from "../../source/object_file.ts";
import { readXMesh } from "./x_mesh.ts";
import { readXTree, type XBlock } from "./x_tree.ts";

function transformOf({ children }: XBlock): Transform {
  const numbers = children.find(({ type }) => type === "frametransformmatrix")?.numbers ?? [];
  if (numbers.length < 16) return IDENTITY;
  const [x, y, z, origin] = [0, 4, 8, 12].map((start) => vectorAt(numbers.slice(start), 0));
  return { x: x!, y: y!, z: z!, origin: origin! };
}

/** Reads a DirectX object: text or binary, compressed or not. Like OpenBVE, it takes no animation from one. */
export function readXObject(file: ObjectFile): StillObject {
  const root = readXTree(file);
  const meshes: StillObject[] = [];
  const waiting = [{ frame: root, transform: IDENTITY }];
  // A mesh at the top of the file that a frame names is drawn only there.
  const framed = new Set(
    root.children.flatMap(({ type, children }) => type === "frame" ? children : []),
  );
  let corners = 0;
  for (const { frame, transform } of waiting) {
    for (const child of frame.children) {
      // Frames that name one another can multiply without end, so they count too.
      requireCornerRoom(corners += 1 + child.children.length);
      if (frame === root && framed.has(child)) continue;
      if (child.type === "frame") {
        waiting.push({ frame: child, transform: multiply(transform, transformOf(child)) });
      } else if (child.type === "mesh") {
        const parts = [child, ...child.children];
        requireCornerRoom(
          corners += parts.reduce((sum, { numbers }) => sum + numbers.length, 0) / 4,
        );
        const mesh = readXMesh(child, file);
        transformObject(mesh, transform);
        meshes.push(mesh);
      }
    }
  }
  return {
    vertices: meshes.flatMap(({ vertices }) => vertices),
    faces: meshes.flatMap(({ faces }) => faces),
  };
}
