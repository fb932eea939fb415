import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  Group,
  InstancedBufferAttribute,
  InstancedMesh,
  type Material as GpuMaterial,
  type Object3D,
} from "three";
import {
  distance,
  IDENTITY,
  isMirrored,
  length,
  multiply,
  scale,
  type Transform,
} from "../../geometry/mod.ts";
import type { Assets } from "../assets/assets.ts";
import { CUTOUT } from "../batching/asset_index.ts";
import type { BatchData, Submesh } from "../batching/batch_data.ts";
import type { Clip } from "../gpu/clip_to.ts";
import { drawFaded } from "../gpu/draw_faded.ts";
import { freeNow } from "../gpu/free_now.ts";
import type { RenderPass } from "../gpu/render_pass.ts";
import { setTransform, writeTransform } from "../gpu/set_transform.ts";
import { submeshGeometry } from "../meshes/submesh_geometry.ts";
import type { SiftedSubmesh } from "../sifting/sifter.ts";
import { FaceSorter } from "./face_sorter.ts";

/** One draw call. */
interface DrawCall {
  readonly mesh: InstancedMesh;
  readonly material: GpuMaterial;
  /** Absent if it casts no shadow. */
  readonly depth?: GpuMaterial;
  readonly lods: Submesh["lods"];
  readonly lyingCount: number;
  readonly instances: readonly Transform[];
  /** Which side of a face is its front is set for a whole call, so mirrored instances are drawn inside a mirror. */
  readonly frame: Transform;
  /** At the lowest tier, a camera sees this in its place. */
  readonly sifted?: SiftedSubmesh;
}

/** One instance of a dynamic batch. */
export interface BatchInstance {
  readonly frame: Transform;
  /** Where its joints are in the joint texture; absent for at rest. */
  readonly firstJoint?: number;
  /** How far through their clips its meshes are; absent if they loop. */
  readonly progress?: number;
  /** 1 if absent. */
  readonly opacity?: number;
  /** From the eye to the box round it. */
  readonly awayM?: number;
}

/** What cannot fade by degrees is drawn while its owner is more solid than this: glass, shadows, lit panels. */
export const HALF_FADED = 0.5;

const MIRROR: Transform = { ...IDENTITY, x: [-1, 0, 0] };

/** Past this many triangles in one draw call, only things as large as this cast a shadow. */
const MOST_CASTING = 20_000;
const ALWAYS_CASTS_M = 3;
/** Each sifted instance has draw calls of its own, so more than this are drawn whole and together. */
const MOST_SIFTED = 24;

/** Of more instances of one model than this, only the nearest are drawn. */
export const MOST_POSED = 512;

function writeFirstJoints(geometry: BufferGeometry, placements: readonly BatchInstance[]): void {
  if (!geometry.hasAttribute("firstJoint")) {
    geometry.setAttribute(
      "firstJoint",
      new InstancedBufferAttribute(new Float32Array(MOST_POSED), 1).setUsage(DynamicDrawUsage),
    );
  }
  const attribute = geometry.getAttribute("firstJoint");
  placements.forEach(({ firstJoint = 0 }, index) => {
    if (attribute.array[index] === firstJoint) return;
    attribute.array[index] = firstJoint;
    attribute.needsUpdate = true;
  });
}

function placeInstances(
  { mesh, instances, frame }: DrawCall,
  placements: readonly BatchInstance[],
): void {
  mesh.count = placements.length * instances.length;
  if (mesh.count > mesh.instanceMatrix.count) {
    mesh.dispose();
    mesh.instanceMatrix = new InstancedBufferAttribute(new Float32Array(2 * mesh.count * 16), 16)
      .setUsage(DynamicDrawUsage);
  }
  if (mesh.geometry.hasAttribute("joint")) writeFirstJoints(mesh.geometry, placements);
  // One instance is placed by its mesh's own matrix, so that no buffer need be sent.
  const isAlone = mesh.count === 1 && instances[0] === IDENTITY &&
    !isMirrored(placements[0]!.frame);
  writeTransform(isAlone ? placements[0]!.frame : frame, mesh.matrixWorld.elements);
  if (isAlone && mesh.userData.wasAlone) return;
  mesh.userData.wasAlone = isAlone;
  let at = 0;
  for (const { frame: placement } of placements) {
    for (const instance of instances) {
      const whole = isAlone
        ? IDENTITY
        : instance === IDENTITY
        ? placement
        : multiply(placement, instance);
      writeTransform(
        frame === IDENTITY ? whole : multiply(frame, whole),
        mesh.instanceMatrix.array,
        16 * at++,
      );
    }
  }
  mesh.instanceMatrix.needsUpdate = true;
}

/** One with the same vertices, but joints of its own. */
function twinOf({ attributes, index }: BufferGeometry): BufferGeometry {
  const twin = new BufferGeometry().setIndex(index);
  for (const [name, attribute] of Object.entries(attributes)) {
    if (name !== "firstJoint") twin.setAttribute(name, attribute);
  }
  return twin;
}

/** What was built of a chunk or a model, on the graphics card. Every mesh is instanced, so each material needs only one shader. */
export class Batch {
  readonly batchData: BatchData;
  readonly #assets: Assets;
  readonly #draws: DrawCall[] = [];
  /** For each opacity below 1 that is drawn at once, calls like `draws`. */
  readonly #fadedDraws: DrawCall[][] = [];
  readonly #geometries: BufferGeometry[] = [];
  /** Made when it is first drawn as a chunk. A model that moves keeps the order that it was written in. */
  #sorters: FaceSorter[] | undefined;
  /** For each place that it has been shown at, its animated meshes. */
  readonly #animatedMeshes: Object3D[][] = [];

  constructor(batchData: BatchData, assets: Assets) {
    this.batchData = batchData;
    this.#assets = assets;
    for (const submesh of batchData.submeshes) {
      const { materialIndex, lods, lyingCount, instances = [IDENTITY] } = submesh;
      this.#geometries.push(submeshGeometry(submesh));
      this.#add(
        this.#geometries.at(-1)!,
        assets.batchMaterials[materialIndex]!,
        instances,
        lods,
        lyingCount,
        submesh.facets && assets.sifter!.prepare(submesh, this.#geometries.at(-1)!),
      );
    }
    const still = batchData.meshes.filter(({ clip }) => clip === undefined);
    for (const [file, uses] of Map.groupBy(still, (use) => use.file)) {
      const { min, max } = assets.assetIndex.meshes.get(file)!;
      const instances = uses.map(({ transform }) => transform);
      const largest = instances.reduce(
        (most, { x, y, z }) => Math.max(most, length(x), length(y), length(z)),
        0,
      );
      for (const { geometry, material } of assets.meshes.get(file)!.primitives) {
        this.#add(geometry, material, instances, [[distance(min, max) * largest, Infinity]]);
      }
    }
    this.#animatedMeshesAt(0);
  }

  /** For what never moves, and is in one place. That is measured from the eye. */
  addStatic(pass: RenderPass, placement: Transform, leastSizeM: number, clip?: Clip): void {
    const { sifter } = this.#assets;
    this.#sorters ??= this.batchData.submeshes.flatMap(({ runs = [] }, order) =>
      runs.length > 1 ? new FaceSorter(this.#geometries[order]!.index!, runs) : []
    );
    if (pass.kind === "main") {
      for (const sorter of this.#sorters) sorter.sort(scale(placement.origin, -1));
    }
    for (const draw of this.#draws) {
      if (draw.sifted && sifter!.sifts(pass)) {
        sifter!.add(draw.sifted, { frame: placement, clip });
        continue;
      }
      if (!this.#enqueue(draw, pass, leastSizeM)) continue;
      draw.mesh.count = draw.instances.length;
      writeTransform(
        draw.frame === IDENTITY ? placement : multiply(placement, draw.frame),
        draw.mesh.matrixWorld.elements,
      );
    }
    this.#addAnimated(pass, [{ frame: placement }]);
  }

  addDynamic(pass: RenderPass, placements: readonly BatchInstance[], leastSizeM: number): void {
    const byOpacity = placements.every(({ opacity = 1 }) => opacity === 1)
      ? [[1, placements] as const]
      : Map.groupBy(placements, ({ opacity = 1 }) => opacity);
    const { sifter } = this.#assets;
    let faded = 0;
    for (const [opacity, alike] of byOpacity) {
      const draws = opacity === 1 ? this.#draws : this.#fadedDrawsAt(faded++);
      for (const draw of draws) {
        if (draw.sifted && sifter!.sifts(pass) && opacity === 1 && alike.length <= MOST_SIFTED) {
          for (const { frame, firstJoint, awayM } of alike) {
            sifter!.add(draw.sifted, { frame, firstJoint, isRoundEye: awayM === 0 });
          }
          continue;
        }
        const canFade = pass.kind === "main" && !draw.material.transparent;
        if (!canFade && opacity < HALF_FADED) continue;
        const isFaded = canFade && opacity < 1;
        if (!this.#enqueue(draw, pass, leastSizeM, isFaded)) continue;
        if (opacity < 1) drawFaded(draw.mesh, isFaded ? opacity : undefined);
        placeInstances(draw, alike);
      }
    }
    this.#addAnimated(pass, placements.filter(({ opacity = 1 }) => opacity >= HALF_FADED));
  }

  /** Draws nothing, but sends it to the graphics card now, and not when it first comes into view. */
  upload(pass: RenderPass): void {
    for (const { mesh, material } of this.#draws) {
      if (pass.opaque.includes(mesh) || pass.transparent.includes(mesh)) continue;
      pass.opaque.push(Object.assign(mesh, { material, count: 0 }));
      mesh.geometry.setDrawRange(0, Infinity);
    }
  }

  /** It cannot then outlive the graphics context. The indices stay, for a wireframe is made from them, and so do positions that are sifted. */
  freeVerticesOnUpload(): void {
    for (const { attributes } of this.#geometries) {
      for (const attribute of Object.values(attributes) as BufferAttribute[]) {
        if (this.#assets.sifter && attribute === attributes.position) continue;
        attribute.onUpload(() => freeNow(attribute.array));
      }
    }
  }

  /** Materials and mesh files belong to the assets, and stay. */
  dispose(): void {
    for (const { sifted } of this.#draws) if (sifted) this.#assets.sifter!.release(sifted);
    const draws = [this.#draws, ...this.#fadedDraws].flat();
    for (const part of [...this.#geometries, ...draws.map(({ mesh }) => mesh)]) {
      part.dispose();
    }
    for (const root of this.#animatedMeshes.flat()) this.#assets.animator.stop(root.children[0]!);
  }

  #add(
    geometry: BufferGeometry,
    material: GpuMaterial,
    all: readonly Transform[],
    lods: DrawCall["lods"],
    lyingCount = 0,
    sifted?: SiftedSubmesh,
  ): void {
    const { uber, batchMaterials } = this.#assets;
    const isOpaque = !material.transparent && material.alphaTest === 0;
    const depth = material === batchMaterials[CUTOUT]
      ? uber.cutoutDepth
      : isOpaque
      ? uber.opaqueDepth
      : undefined;
    for (const [mirrored, instances] of Map.groupBy(all, isMirrored)) {
      const mesh = new InstancedMesh(geometry, material, instances.length);
      const frame = mirrored ? MIRROR : IDENTITY;
      instances.forEach((instance, index) =>
        writeTransform(multiply(frame, instance), mesh.instanceMatrix.array, 16 * index)
      );
      mesh.frustumCulled = false;
      this.#draws.push({ mesh, material, depth, lods, lyingCount, instances, frame, sifted });
    }
  }

  #fadedDrawsAt(index: number): DrawCall[] {
    return this.#fadedDraws[index] ??= this.#draws.map((draw) => {
      const { geometry } = draw.mesh;
      const twin = this.#geometries.includes(geometry) ? twinOf(geometry) : geometry;
      if (twin !== geometry) this.#geometries.push(twin);
      const mesh = new InstancedMesh(twin, draw.material, 1);
      mesh.frustumCulled = false;
      return { ...draw, mesh };
    });
  }

  /** One that `isFaded` is drawn after all that is opaque. */
  #enqueue(
    { mesh, material, depth, lods, lyingCount }: DrawCall,
    pass: RenderPass,
    leastSizeM: number,
    isFaded = false,
  ): boolean {
    const count = lods.findLast(([sizeM, indices]) =>
      sizeM >= leastSizeM &&
      (!pass.isDepthOnly || sizeM >= ALWAYS_CASTS_M || indices <= 3 * MOST_CASTING)
    )?.[1];
    const passMaterial = pass.isDepthOnly
      ? depth
      : pass.kind === "wireframe"
      ? this.#assets.uber.wireframe
      : material;
    // A sign with a draw call of its own is not worth a second.
    const isSkipped = material.polygonOffset && pass.kind !== "main";
    if (!count || !passMaterial || isSkipped) return false;
    mesh.material = passMaterial;
    const first = pass.isDepthOnly || pass.kind === "reflection" ? lyingCount : 0;
    mesh.geometry.setDrawRange(first, count - first);
    (passMaterial.transparent ? pass.transparent : isFaded ? pass.faded : pass.opaque).push(mesh);
    return true;
  }

  #addAnimated(pass: RenderPass, placements: readonly BatchInstance[]): void {
    if (pass.isDepthOnly || this.#animatedMeshes[0]!.length === 0) return;
    placements.forEach(({ frame, progress }, index) => {
      for (const root of this.#animatedMeshesAt(index)) {
        if (progress !== undefined) this.#assets.animator.seek(root.children[0]!, progress);
        setTransform(root, frame);
        root.updateMatrixWorld(true);
        pass.opaque.push(root);
      }
    });
  }

  #animatedMeshesAt(index: number): Object3D[] {
    const { animator, materials, meshes } = this.#assets;
    return this.#animatedMeshes[index] ??= this.batchData.meshes.flatMap((
      { file, clip, transform, material },
    ) =>
      clip === undefined ? [] : new Group().add(animator.start({
        animated: meshes.get(file)!.animated!,
        clip,
        transform,
        material: material && materials.get(material, "mesh"),
      }))
    );
  }
}
