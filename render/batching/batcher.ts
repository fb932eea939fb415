import {
  add,
  addScaled,
  boundsCorners,
  clipTriangles,
  cross,
  emptyBounds,
  growBounds,
  IDENTITY,
  isMirrored,
  isScaled,
  length,
  multiply,
  scale,
  type Shape,
  shapeTriangles,
  subtract,
  type Transform,
  transformPoint,
  translation,
  type Triangles,
  type Vector,
  vectorAt,
} from "../../geometry/mod.ts";
import {
  dressingSizeM,
  FIGURES,
  forEachLeaf,
  type Material,
  type MeshPart,
  type Model,
  PLACEHOLDER_SHAPE,
  type ShapePart,
  type Tree,
  withoutDressing,
} from "../../packs/mod.ts";
import type { DecodedSurface } from "../decoding/decode_mesh.ts";
import type { DecodedMeshes } from "../decoding/mesh_cache.ts";
import { type Lamp, placeLamp } from "../light/lamp.ts";
import {
  type AssetIndex,
  BLENDED,
  CUTOUT,
  type MaterialBinding,
  type MeshInfo,
  OPAQUE,
} from "./asset_index.ts";
import {
  type BatchData,
  type MeshInstance,
  type ParticleEmitter,
  SKY_COVER,
  type SkyCover,
  type Submesh,
} from "./batch_data.ts";
import { buildSubmesh, type PaintedTriangles, type SubmeshPart } from "./build_submesh.ts";
import { treeLayers } from "./tree_layers.ts";

/** Copies of a detailed shape that come to more vertices than this are instanced, and not merged. */
const MOST_MERGED_VERTICES = 30_000;
const DETAILED_VERTICES = 600;
/** What glows is noticed from further off than its size would say. */
export const GLOW_SIZE = 4;
const LEAST_FLOOR_M2 = 30;
/** A shape smaller than this is kept or dropped whole where scenery is cut away. */
const WHOLE_M = 1.5;
/** A surface of a mesh counts as at least this share of the mesh's size, so that it does not lose its poles and wires early. */
const LEAST_SURFACE_SHARE = 0.25;

/** Where all that is smaller than this is left out, trees are too far off to show their depth. */
const FLAT_TREES_M = 1;

const shapes = new WeakMap<Shape, Triangles>();
const extents = new WeakMap<Triangles, Vector>();

function trianglesOf(shape: Shape): Triangles {
  if (!shapes.has(shape)) shapes.set(shape, shapeTriangles(shape));
  return shapes.get(shape)!;
}

/** Roughly how large a box looks. */
export function apparentSizeM([wide, high, long]: Vector, { x, y, z }: Transform): number {
  const a = wide * length(x);
  const b = high * length(y);
  const c = long * length(z);
  return Math.sqrt(Math.max(a * b, b * c, c * a));
}

function longestM([wide, high, long]: Vector, { x, y, z }: Transform): number {
  return Math.max(wide * length(x), high * length(y), long * length(z));
}

function extentsOf(triangles: Triangles): Vector {
  if (!extents.has(triangles)) {
    const bounds = emptyBounds();
    growBounds(bounds, triangles.positions, IDENTITY);
    extents.set(triangles, subtract(bounds.max, bounds.min));
  }
  return extents.get(triangles)!;
}

function addLevelAreas(
  { triangles: { positions, indices }, transform }: SubmeshPart,
  areas: Map<number, number>,
): void {
  for (let at = 0; at < indices.length; at += 3) {
    const [a, b, c] = [0, 1, 2].map((corner) =>
      transformPoint(transform, vectorAt(positions, indices[at + corner]!))
    ) as [Vector, Vector, Vector];
    const area = cross(subtract(b, a), subtract(c, a))[1] / (isMirrored(transform) ? -2 : 2);
    if (area <= 0 || Math.abs(a[1] - b[1]) + Math.abs(a[1] - c[1]) > 0.004) continue;
    const heightCm = Math.round(a[1] * 100);
    areas.set(heightCm, (areas.get(heightCm) ?? 0) + area);
  }
}

export interface ModelOptions {
  /** How far along its rail it is, for a sign that says so. */
  readonly atM?: number;
  /** What fails this is cut away. */
  readonly isKept?: (point: Vector) => boolean;
}

/** Gathers shapes, meshes and lamps, and makes as few draw calls of them as their materials allow. */
export class Batcher {
  readonly lamps: Lamp[] = [];
  /** These four apply to all that is added next. */
  joint = 0;
  cover: SkyCover = SKY_COVER.unknown;
  leastSizeM = 0;
  /** Draws what is opaque with the cut-out material, to save a draw call. */
  isOneMaterial = false;
  /** Leaves out dressing, and draws trees flat. */
  isBare = false;
  /** Leaves out the dressing of models that is drawn from no further than this, and then says so. */
  putOffM = 0;
  hasPutOff = false;
  readonly #assetIndex: AssetIndex;
  readonly #parts: SubmeshPart[] = [];
  readonly #passParts: SubmeshPart[] = [];
  readonly #meshes: MeshInstance[] = [];
  readonly #emitters: ParticleEmitter[] = [];
  readonly #decoded: DecodedMeshes;
  readonly #mergedFiles = new Set<string>();

  /** A mesh that is to be merged, and is not among the `decoded`, is left out. */
  constructor(assetIndex: AssetIndex, decoded: DecodedMeshes) {
    this.#assetIndex = assetIndex;
    this.#decoded = decoded;
  }

  /** For triangles that are already in place. */
  addTriangles(triangles: PaintedTriangles, material: Material | undefined, sizeM: number): void {
    this.#add(triangles, IDENTITY, this.#bindingOf(material), sizeM);
  }

  addModel(model: Model, outer: Transform, { atM = 0, isKept }: ModelOptions = {}): void {
    forEachLeaf(
      this.isBare ? withoutDressing(model) : model,
      outer,
      (leaf, transform, material) => {
        if (leaf.dressingM && leaf.dressingM <= this.putOffM) return void (this.hasPutOff = true);
        const sizeM = leaf.dressingM && dressingSizeM(leaf.dressingM);
        if (sizeM && sizeM < this.leastSizeM) return;
        const isLarge = leaf.kind === "shape" && isKept &&
          longestM(extentsOf(trianglesOf(leaf.shape)), transform) > WHOLE_M;
        if (isLarge) {
          const kept = clipTriangles(
            trianglesOf(leaf.shape),
            (point) => isKept(transformPoint(transform, point)),
          );
          return this.#add(kept, transform, this.#bindingOf(material), sizeM);
        }
        if (isKept?.(transform.origin) === false) return;
        if (leaf.kind === "lamp") {
          this.lamps.push(placeLamp(leaf, transform, this.cover === SKY_COVER.covered));
        } else if (leaf.kind === "particles") this.#emitters.push({ part: leaf, transform });
        else if (leaf.kind === "mesh") this.#addMesh(leaf, transform, material);
        else if (leaf.figures) this.#addFigures(leaf, transform, (atM / 1000).toFixed(1));
        else if (leaf.tree && !(material && (this.isBare || this.leastSizeM > FLAT_TREES_M))) {
          this.#addTree(leaf.tree, transform, sizeM);
        } else {
          const binding = this.#bindingOf(material);
          this.#add(
            trianglesOf(leaf.shape),
            transform,
            binding,
            sizeM,
            { isBillboard: leaf.kind === "billboard" },
          );
        }
      },
    );
  }

  build(): BatchData {
    const hasCutout = this.isOneMaterial &&
      this.#parts.some(({ binding }) => binding.materialIndex === CUTOUT);
    const byMaterial = Map.groupBy(
      this.#parts,
      ({ binding: { materialIndex } }) =>
        hasCutout && materialIndex === OPAQUE ? CUTOUT : materialIndex,
    );
    // What is transparent is drawn in reverse, so the passes come first here, and the last of them first.
    const byPass = [...Map.groupBy(this.#passParts, ({ binding }) => binding.materialIndex)]
      .sort(([a], [b]) => b - a);
    const submeshes = [...byPass, ...byMaterial].flatMap(([materialIndex, parts]) =>
      submeshesOf(materialIndex, parts)
    );

    const bounds = emptyBounds();
    const areas = new Map<number, number>();
    for (const { positions, instances = [IDENTITY] } of submeshes) {
      const own = emptyBounds();
      growBounds(own, positions, IDENTITY);
      for (const instance of instances) growBounds(bounds, boundsCorners(own), instance);
    }
    for (const { file, transform } of this.#meshes) {
      growBounds(bounds, boundsCorners(this.#assetIndex.meshes.get(file)!), transform);
    }
    for (const { transform } of this.#emitters) growBounds(bounds, transform.origin, IDENTITY);
    for (const part of this.#parts) {
      if (part.binding.isPolished) addLevelAreas(part, areas);
      if (!part.isBillboard) continue;
      const reach = [-1, 1].flatMap((sign) =>
        addScaled(part.transform.origin, [1, 1, 1], sign * part.sizeM)
      );
      growBounds(bounds, reach, IDENTITY);
    }
    const [floorCm, areaM2] = [...areas].reduce(
      (most, other) => other[1] > most[1] ? other : most,
      [0, 0],
    );
    const floorM = areaM2 > LEAST_FLOOR_M2 ? floorCm / 100 : undefined;
    const bindings = new Set(this.#parts.map(({ binding }) => binding));
    return {
      bounds,
      submeshes,
      meshes: this.#meshes,
      emitters: this.#emitters,
      pictures: [...new Set(bindings.values().flatMap(({ pictures }) => pictures))],
      mergedFiles: [...this.#mergedFiles],
      sizeBytes: submeshes.flatMap(Object.values)
        .reduce((sum, value) => sum + (ArrayBuffer.isView(value) ? value.byteLength : 0), 0),
      floorM,
    };
  }

  #bindingOf(material: Material | undefined): MaterialBinding {
    return (material && this.#assetIndex.bindings.get(material)) ?? this.#assetIndex.plain;
  }

  #add(
    triangles: SubmeshPart["triangles"],
    transform: Transform,
    binding: MaterialBinding,
    givenM?: number,
    { isBillboard, centre }: Pick<SubmeshPart, "isBillboard" | "centre"> = {},
  ): void {
    if (triangles.indices.length === 0) return;
    const sizeM = (givenM ?? apparentSizeM(extentsOf(triangles), transform)) *
      (binding.glows ? GLOW_SIZE : 1);
    if (sizeM < this.leastSizeM) return;
    const { cover, joint } = this;
    const part = { triangles, transform, binding, cover, joint, sizeM, isBillboard, centre };
    this.#parts.push(part);
    for (const pass of binding.passes ?? []) this.#passParts.push({ ...part, binding: pass });
  }

  #addTree(tree: Tree, transform: Transform, mostM = Infinity): void {
    const wholeM = apparentSizeM([tree.widthM, tree.heightM, 0], transform);
    for (const { triangles, material, sizeShare } of treeLayers(tree)) {
      if (this.isBare && sizeShare < 1) continue;
      const isBillboard = triangles.corners !== undefined;
      this.#add(
        triangles,
        transform,
        this.#bindingOf(material),
        Math.min(mostM, wholeM * sizeShare),
        {
          isBillboard,
        },
      );
    }
  }

  /** Each figure is a panel of its own, so that a line of any length needs only eleven images. */
  #addFigures({ shape, figures }: ShapePart, transform: Transform, text: string): void {
    if (shape.kind !== "panel") return;
    const advanceOf = (figure: string): number => figure === "." ? 0.4 : 1;
    const advances = [...text].reduce((sum, figure) => sum + advanceOf(figure), 0);
    const widthM = Math.min(shape.heightM * 0.6, shape.widthM / advances);
    let leftM = (-advances * widthM) / 2;
    for (const figure of text) {
      const narrowed = {
        ...translation([leftM + (advanceOf(figure) * widthM) / 2, 0, 0]),
        x: [widthM / shape.widthM, 0, 0],
      } as const;
      this.#add(
        trianglesOf(shape),
        multiply(transform, narrowed),
        this.#bindingOf(figures![FIGURES.indexOf(figure)]),
      );
      leftM += advanceOf(figure) * widthM;
    }
  }

  #addMesh(
    { file = "", isAnimated, clip: wanted }: MeshPart,
    transform: Transform,
    material: Material | undefined,
  ): void {
    const mesh = this.#assetIndex.meshes.get(file);
    const decoded = this.#decoded.get(file);
    if (!mesh || decoded?.failure) {
      return this.#add(trianglesOf(PLACEHOLDER_SHAPE), transform, this.#assetIndex.placeholder);
    }
    const clip = wanted ? mesh.clips.indexOf(wanted.name) : 0;
    if (mesh.moves && isAnimated && clip >= 0) {
      this.#meshes.push({ file, transform, clip, material });
    } else if (!material && !mesh.bindings) this.#meshes.push({ file, transform });
    else if (decoded) {
      this.#mergedFiles.add(file);
      this.#addSurfaces(decoded.surfaces, mesh, transform, material);
    }
  }

  #addSurfaces(
    surfaces: readonly DecodedSurface[],
    { min, max, bindings }: MeshInfo,
    transform: Transform,
    override: Material | undefined,
  ): void {
    const { plain, untinted } = this.#assetIndex;
    const leastM = apparentSizeM(subtract(max, min), transform) * LEAST_SURFACE_SHARE;
    const centre = transformPoint(transform, scale(add(min, max), 0.5));
    for (const { material: name, triangles: own } of surfaces) {
      const triangles = override && own.colours ? { ...own, colours: undefined } : own;
      const binding = override
        ? this.#bindingOf(override)
        : bindings!.get(name) ?? (own.colours ? untinted : plain);
      const sizeM = Math.max(apparentSizeM(extentsOf(own), transform), leastM);
      this.#add(
        triangles,
        transform,
        binding,
        sizeM,
        binding.materialIndex === BLENDED ? { centre } : {},
      );
    }
  }
}

function submeshesOf(materialIndex: number, parts: readonly SubmeshPart[]): Submesh[] {
  const detailed = parts.filter(({ triangles, transform, binding, joint, centre }) =>
    !joint && !centre && triangles.positions.length / 3 > DETAILED_VERTICES &&
    !(binding.isTiled && isScaled(transform))
  );
  const heavy = [...Map.groupBy(detailed, ({ triangles }) => triangles).values()]
    .flatMap((
      instances,
    ) => [...Map.groupBy(instances, ({ binding, cover }) => `${binding.row} ${cover}`).values()])
    .filter((instances) =>
      instances.length > 1 &&
      (instances[0]!.triangles.positions.length / 3) * instances.length > MOST_MERGED_VERTICES
    );
  const instanced = new Set(heavy.flat());
  const merged = parts.filter((part) => !instanced.has(part));
  return [
    ...Map.groupBy(merged, ({ centre }) => !centre).values().map((alike) =>
      buildSubmesh(materialIndex, alike)
    ),
    ...heavy.map((instances) => ({
      ...buildSubmesh(materialIndex, [{ ...instances[0]!, transform: IDENTITY }]),
      instances: instances.map(({ transform }) => transform),
    })),
  ];
}
