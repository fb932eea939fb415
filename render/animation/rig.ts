/**
 * A model made ready to move. Its *joints* are its `<part>`s. All its shapes stay in the same few draw
 * calls, and each vertex follows its joint on the graphics card.
 */
import { Matrix4 } from "three";
import { boundsCorners, IDENTITY, multiply, type Transform } from "../../geometry/mod.ts";
import {
  ANIMATION_CHANNELS,
  compileExpression,
  compileTemplate,
  type Expression,
  type Glass,
  type Leaf,
  type Material,
  type Model,
  ModelMeasurer,
  modelOf,
  MOST_JOINTS,
  type PanelContent,
  type PartAnimation,
  type Template,
  type World,
} from "../../packs/mod.ts";
import { type AssetIndex, BLENDED } from "../batching/asset_index.ts";
import type { BatchData } from "../batching/batch_data.ts";
import { Batcher } from "../batching/batcher.ts";
import type { DecodedMeshes } from "../decoding/mesh_cache.ts";
import { writeTransform } from "../gpu/set_transform.ts";
import type { JointState } from "./part_states.ts";

export interface Joint {
  /** Joints count from 1; 0 is the model itself. */
  readonly parent: number;
  /** Which of the outermost joints it is, or is within, from 0. */
  readonly branch: number;
  readonly live: PartAnimation;
  /** In the order of `ANIMATION_CHANNELS`. */
  readonly channels: readonly (Expression["evaluate"] | undefined)[];
  readonly states: readonly JointState[];
  /** From its own frame to the model's, at rest, and back. */
  readonly rest: Matrix4;
  readonly fromRest: Matrix4;
  /** Of the box round it, at rest. */
  readonly corners: readonly number[];
}

export interface RigPanel {
  readonly joint: number;
  readonly face: PanelContent;
  readonly template?: Template;
  /** From a square of side 1 to the model's frame. */
  readonly transform: Transform;
}

export interface RigPane {
  readonly joint: number;
  readonly glass: Glass;
  /** From its own frame to the model's. */
  readonly transform: Transform;
}

/** What cannot follow a joint on the graphics card, and so is drawn as a model of its own. */
export interface Attachment {
  readonly joint: number;
  readonly model: Model;
  /** How far through its clip a mesh is. */
  readonly progress?: Expression["evaluate"];
}

export interface Rig {
  readonly batchData: BatchData;
  readonly joints: readonly Joint[];
  readonly panels: readonly RigPanel[];
  readonly panes: readonly RigPane[];
  readonly attachments: readonly Attachment[];
}

/** Without the `decoded` meshes it lacks their triangles, and is otherwise the same. One that `isBare` has no dressing. */
export function rigOf(
  whole: Model,
  assetIndex: AssetIndex,
  meshes: World["meshes"],
  decoded: DecodedMeshes = new Map(),
  isBare = false,
): Rig {
  const batcher = Object.assign(new Batcher(assetIndex, decoded), { isBare });
  const measurer = new ModelMeasurer(meshes);
  const joints: Joint[] = [];
  const panels: RigPanel[] = [];
  const panes: RigPane[] = [];
  const attachments: Attachment[] = [];
  let branches = 0;

  function addJoint(part: Model, live: PartAnimation, outer: Transform, parent: number): number {
    const rest = new Matrix4();
    writeTransform(multiply(outer, part.transform), rest.elements);
    return joints.push({
      parent,
      branch: joints[parent - 1]?.branch ?? branches++,
      live,
      channels: ANIMATION_CHANNELS.map((name) =>
        live[name] === undefined ? undefined : compileExpression(live[name]).evaluate
      ),
      states: (live.states ?? []).map(({ name, value, everyS }) => ({
        name,
        evaluate: compileExpression(value).evaluate,
        everyS,
      })),
      rest,
      fromRest: rest.clone().invert(),
      corners: boundsCorners(measurer.measure(part, outer)),
    });
  }

  function addLeaf(
    leaf: Leaf,
    outer: Transform,
    material: Material | undefined,
    joint: number,
  ): void {
    const alone = modelOf([leaf], { material, transform: outer });
    const mesh = leaf.kind === "mesh" ? assetIndex.meshes.get(leaf.file ?? "") : undefined;
    const isFile = mesh && (material ? mesh.moves : !mesh.bindings);
    const bindings = material
      ? [assetIndex.bindings.get(material)]
      : mesh?.bindings?.values() ?? [];
    const hasOwnMaterial = [...bindings].some((binding) =>
      binding && binding.materialIndex > BLENDED
    );
    if (leaf.kind === "mesh" && leaf.progress !== undefined) {
      const model = modelOf([{ ...leaf, progress: undefined, isAnimated: true }], {
        material,
        transform: outer,
      });
      return void attachments.push({
        joint,
        model,
        progress: compileExpression(leaf.progress).evaluate,
      });
    }
    if (joint > 0 && (isFile || hasOwnMaterial)) {
      return void attachments.push({ joint, model: alone });
    }
    batcher.joint = joint;
    batcher.addModel(alone, IDENTITY);
    if (leaf.kind !== "shape" || !leaf.face || leaf.shape.kind !== "panel") return;
    const { face, shape: { widthM, heightM } } = leaf;
    panels.push({
      joint,
      face,
      template: face.kind === "readout" ? compileTemplate(face.text) : undefined,
      transform: multiply(multiply(outer, leaf.transform), {
        ...IDENTITY,
        x: [widthM, 0, 0],
        y: [0, heightM, 0],
      }),
    });
  }

  function visit(
    part: Leaf | Model,
    outer: Transform,
    inherited: Material | undefined,
    parent: number,
  ): void {
    const material = part.material ?? inherited;
    if (part.kind !== "model") return addLeaf(part, outer, material, parent);
    const joint = part.live && joints.length < MOST_JOINTS
      ? addJoint(part, part.live, outer, parent)
      : parent;
    let transform = multiply(outer, part.transform);
    if (part.glass) panes.push({ joint, glass: part.glass, transform });
    for (let copy = 0; copy < part.copies; copy++) {
      for (const inner of part.parts) visit(inner, transform, material, joint);
      transform = multiply(transform, part.step);
    }
  }

  visit(whole, IDENTITY, undefined, 0);
  return { batchData: batcher.build(), joints, panels, panes, attachments };
}
