import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  Matrix4,
  type ShaderMaterial,
} from "three";
import { relativeTo, type Transform } from "../../geometry/mod.ts";
import type { JointTexture } from "../animation/joint_texture.ts";
import type { Submesh } from "../batching/batch_data.ts";
import { FACET, FACET_FLOATS } from "../batching/facets.ts";
import type { Clip } from "../gpu/clip_to.ts";
import type { RenderPass } from "../gpu/render_pass.ts";
import { writeTransform } from "../gpu/set_transform.ts";
import type { ViewRect } from "../gpu/view_rect.ts";
import type { SiftedAs, SiftedMaterials } from "../shading/uber_materials.ts";
import { Opening } from "./opening.ts";
import { type Sight, TriangleSieve } from "./triangle_sieve.ts";
import { SiftedMesh } from "./sifted_mesh.ts";

/** A submesh, with its facets sorted by the cheapest material that can draw each. */
export interface SiftedSubmesh {
  readonly submesh: Submesh;
  readonly geometry: BufferGeometry;
  readonly layers: readonly { readonly kind: SiftedAs; readonly facets: Float32Array }[];
}

/** Where one instance is drawn. */
export interface SiftedPlace {
  /** Measured from the pass's eye. */
  readonly frame: Transform;
  readonly firstJoint?: number;
  readonly clip?: Clip;
  /** The eye is within it, so it may hide much of the scenery. */
  readonly isRoundEye?: boolean;
}

/** What it takes to draw a row of the material table. */
export type NeedsOfRow = (row: number) => SiftedAs;

const MOST_TRIANGLES = 300_000;

/** A thing is dropped by its own distance here, and elsewhere by that of its chunk, which is less. */
const DETAIL_SHARE = 0.8;

/** Draws the lowest tier's facets: only the triangles that can be seen, each by as short a shader as will do. */
export class Sifter {
  readonly #materials: SiftedMaterials;
  readonly #needsOf: NeedsOfRow;
  readonly #jointTexture: JointTexture;
  readonly #sieve = new TriangleSieve(MOST_TRIANGLES);
  /** All geometries share it, so that it is sent once for a pass. */
  readonly #index = new BufferAttribute(this.#sieve.indices, 1).setUsage(DynamicDrawUsage);
  readonly #opening = new Opening();
  readonly #meshes: SiftedMesh[] = [];
  readonly #fromWorld = new Matrix4();
  readonly #sight: Sight = { toView: new Matrix4(), rect: [-1, 1, -1, 1], leastRad: 0 };
  #meshCount = 0;
  #pass: RenderPass | undefined;
  #whole = this.#sight.rect;

  constructor(materials: SiftedMaterials, needsOf: NeedsOfRow, jointTexture: JointTexture) {
    this.#materials = materials;
    this.#needsOf = needsOf;
    this.#jointTexture = jointTexture;
  }

  /** The part of the image that is left open by what has been added round the eye. */
  get opening(): ViewRect | undefined {
    return this.#opening.rect;
  }

  /** `whole` is the submesh's own geometry, whose vertices are shared. */
  prepare(submesh: Submesh, whole: BufferGeometry): SiftedSubmesh {
    const geometry = new BufferGeometry().setIndex(this.#index);
    Object.assign(geometry.attributes, whole.attributes);
    const all = submesh.facets!;
    const starts = Array.from({ length: all.length / FACET_FLOATS }, (_, at) => at * FACET_FLOATS);
    const byKind = Map.groupBy(starts, (at) => this.#needsOf(all[at + FACET.row]!));
    const layers = Array.from(byKind, ([kind, own]) => {
      const facets = new Float32Array(own.length * FACET_FLOATS);
      for (let at = 0; at < facets.length; at++) {
        facets[at] = all[own[Math.floor(at / FACET_FLOATS)]! + at % FACET_FLOATS]!;
      }
      return { kind, facets };
    });
    return { submesh, geometry, layers };
  }

  release({ geometry }: SiftedSubmesh): void {
    geometry.setIndex(null).dispose();
  }

  beginFrame(): void {
    this.#sieve.count = this.#meshCount = 0;
    this.#index.clearUpdateRanges();
  }

  /** From now on it `sifts` this pass, and no other. */
  beginPass(pass: RenderPass, camera: Transform, whole: ViewRect): void {
    this.#pass = pass;
    this.#whole = whole;
    this.#sight.leastRad = pass.leastRad * DETAIL_SHARE;
    this.#opening.clear(whole);
    writeTransform(relativeTo(camera, pass.eye), this.#fromWorld.elements);
    this.#fromWorld.invert();
  }

  sifts(pass: RenderPass): boolean {
    return pass === this.#pass;
  }

  add({ submesh, geometry, layers }: SiftedSubmesh, place: SiftedPlace): void {
    const { frame, firstJoint = 0, clip, isRoundEye } = place;
    const sight = this.#sight;
    writeTransform(frame, sight.toView.elements);
    sight.toView.premultiply(this.#fromWorld);
    sight.isRoundEye = isRoundEye;
    sight.rect = clip?.rect ?? this.#whole;
    sight.joints = firstJoint > 0 ? this.#jointTexture.floatsFrom(firstJoint) : undefined;
    for (const { kind, facets } of layers) {
      const material = this.#materialOf(kind);
      const isSolid = kind !== "cutout" && kind !== "blended";
      const firstIndex = this.#sieve.count;
      sight.opening = isRoundEye && isSolid ? this.#opening : undefined;
      this.#sieve.sift(submesh, facets, sight);
      const indexCount = this.#sieve.count - firstIndex;
      if (indexCount === 0) continue;
      const mesh = this.#meshes[this.#meshCount++] ??= new SiftedMesh(geometry, material);
      Object.assign(mesh, { geometry, material, firstIndex, indexCount, firstJoint, clip });
      writeTransform(frame, mesh.matrixWorld.elements);
      this.#index.addUpdateRange(firstIndex, indexCount);
      this.#index.needsUpdate = true;
      (material.transparent ? this.#pass!.transparent : this.#pass!.opaque).push(mesh);
    }
  }

  #materialOf(kind: SiftedAs): ShaderMaterial {
    const { pictured, cutout } = this.#materials;
    if (kind !== "nightly") return this.#materials[kind];
    return cutout.uniforms.night!.value > 0 ? cutout : pictured;
  }
}
