import { batch, computed, effect, signal } from "@preact/signals";
import {
  boundsAround,
  boundsCentre,
  boundsEdges,
  distance,
  IDENTITY,
  ORIGIN,
  scale,
  type Transform,
  type Triangles,
} from "../../../geometry/mod.ts";
import type { ViewerFile } from "../../../packs/edit/mod.ts";
import {
  type Diagnostic,
  type Entity,
  type Leaf,
  link,
  meshFilesOf,
  messageOf,
  type Model,
  ModelMeasurer,
  modelOf,
  partsOf,
  withAssets,
  type World,
} from "../../../packs/mod.ts";
import { type FrameData, probeGraphics, WorldView } from "../../../render/mod.ts";
import { buildLayout } from "../../../sim/mod.ts";
import { fetchText } from "../../kit/server/server_files.ts";
import { watchSize } from "../../kit/dom/watch_size.ts";
import { t } from "../../kit/text/t.ts";
import { edgeLines, gridLines, surfacesOf, vertexCount, vertexLines } from "./model_lines.ts";
import { Trackball } from "./trackball.ts";

/** With the colour of its lines. */
export const LAYERS = {
  wireframe: "#7fe0a0",
  normals: "#4f9bff",
  tangents: "#ff5a52",
  bitangents: "#5fe07a",
  colliders: "#ff4fb8",
  bounds: "#f08c00",
  grid: "#9aa8b8",
} as const;
export type ViewerLayer = keyof typeof LAYERS;

const FIELD_OF_VIEW_DEG = 40;
/** Whatever its size, a model is drawn this large, so that it is neither cut by the lens nor lost in the haze. */
const SHOWN_M = 12;
const EMPTY_SHOT = {
  signalling: { aspects: [], displays: [], switches: [], sections: [] },
  departures: [],
  trains: [],
  crowds: [],
  things: new Map(),
  actors: new Map(),
  variables: {},
  readerAt: () => (name: string) => Number(name === "DAYLIGHT"),
  weather: "dry",
  isInCab: false,
  resolution: 1,
  elapsedS: 0,
} as const satisfies Partial<FrameData>;

/** With no `clip`, its meshes are at rest. */
function playing(part: Leaf | Model, clip: string | undefined, world: World): Leaf | Model {
  if (part.kind === "model") {
    return {
      ...part,
      parts: part.parts.map((inner) => playing(inner, clip, world)),
    };
  }
  if (part.kind !== "mesh") return part;
  const isAnimated = clip !== undefined &&
    (world.meshes.get(part.file ?? "")?.clips.includes(clip) ?? false);
  const place = { source: "", sourceOffset: 0 };
  return {
    ...part,
    isAnimated,
    progress: undefined,
    clip: isAnimated ? { name: clip!, place } : undefined,
  };
}

interface Loaded {
  readonly world: World;
  readonly view: WorldView;
  readonly meshes: ReadonlyMap<string, Triangles>;
}

/** One of a pack's models at a time, drawn by the game's renderer. */
export class Viewer {
  readonly title = signal("");
  readonly diagnostics = signal<readonly Diagnostic[]>([]);
  readonly error = signal<string | undefined>(undefined);
  readonly loaded = signal<Loaded | undefined>(
    undefined,
  );
  readonly chosen = signal<string | undefined>(undefined);
  readonly layers = signal<ReadonlySet<ViewerLayer>>(new Set(["grid"]));
  readonly clip = signal<string | undefined>(undefined);
  readonly isPlaying = signal(true);
  readonly shown = computed((): Entity | undefined => {
    const entities = this.loaded.value?.world.entities;
    return entities?.find(({ name }) => name === this.chosen.value) ?? entities?.[0];
  });
  readonly facts = computed(() => {
    const { world, meshes } = this.loaded.value ?? {};
    const { model, collider } = this.shown.value ?? {};
    if (!world || !meshes || !model) return undefined;
    const { leaves, materials } = partsOf([model]);
    const measurer = new ModelMeasurer(
      world.meshes,
      (file) => meshes.has(file) ? [meshes.get(file)!.positions] : undefined,
    );
    const { min, max, triangles, placeholders } = measurer.measure(model, IDENTITY);
    const surfaces = surfacesOf(model, meshes);
    return {
      bounds: boundsAround([min, max]),
      sizeM: distance(min, max) || 1,
      surfaces,
      solids: surfacesOf(collider, meshes),
      triangles,
      placeholders,
      vertices: vertexCount(surfaces),
      materials: materials.size,
      colliderTriangles: collider && measurer.measure(collider, IDENTITY).triangles,
      clips: [
        ...new Set([...meshFilesOf(leaves)].flatMap((file) => world.meshes.get(file)?.clips ?? [])),
      ],
    };
  });
  readonly #marks = computed(() => {
    const facts = this.facts.value;
    const { surfaces = [], solids = [], sizeM = 1, bounds = boundsAround([ORIGIN]) } = facts ?? {};
    const linesOf = (layer: ViewerLayer): Float32Array => {
      if (layer === "wireframe") return new Float32Array();
      if (layer === "colliders") return edgeLines(solids);
      if (layer === "bounds") return Float32Array.from(boundsEdges(bounds).flat(2));
      return layer === "grid"
        ? gridLines(this.gridM, Math.ceil((0.6 * sizeM) / this.gridM))
        : vertexLines(surfaces, layer, sizeM / 60);
    };
    return new Map(
      Array.from(this.layers.value, (layer) => [
        LAYERS[layer],
        linesOf(layer).map((atM) => (atM * SHOWN_M) / sizeM),
      ]),
    );
  });
  readonly #container: HTMLElement;
  readonly #trackball: Trackball;
  #reading: Promise<void> = Promise.resolve();
  #timeS = 0;
  #isStale = true;

  constructor(container: HTMLElement) {
    this.#container = container;
    this.#trackball = new Trackball(container);
    const sizePx = watchSize(container);
    const name = computed(() => this.shown.value?.name);
    name.subscribe(() =>
      batch(() => {
        this.clip.value = this.facts.peek()?.clips[0];
        this.resetCamera();
      })
    );
    effect(() => this.#setEntities());
    let lastMs = 0;
    let lastSeen = "";
    const onFrame = (nowMs: number): void => {
      const camera = this.#trackball.frame();
      const view = this.loaded.peek()?.view;
      if (this.clip.peek() !== undefined && this.isPlaying.peek()) {
        this.#timeS += Math.min(0.25, (nowMs - lastMs) / 1000);
      }
      const seen = JSON.stringify([camera, this.#timeS, sizePx.peek(), [...this.layers.peek()]]);
      if (view && (this.#isStale || seen !== lastSeen)) this.#draw(view, camera, sizePx.peek());
      lastMs = nowMs;
      lastSeen = seen;
      requestAnimationFrame(onFrame);
    };
    requestAnimationFrame(onFrame);
  }

  /** The side of the grid's squares. */
  get gridM(): number {
    return 10 ** Math.floor(Math.log10((this.facts.value?.sizeM ?? 1) / 2.5));
  }

  resetCamera(): void {
    const { bounds, sizeM = 1 } = this.facts.peek() ?? {};
    this.#trackball.reset(
      bounds ? scale(boundsCentre(bounds), SHOWN_M / sizeM) : ORIGIN,
      1.5 * SHOWN_M,
    );
  }

  /** A file that has errors leaves what was last shown. */
  refresh(): Promise<void> {
    return this.#reading = this.#reading.then(() => this.#read()).catch((error) =>
      void (this.error.value = t(messageOf(error)))
    );
  }

  async #read(): Promise<void> {
    const { packs, facts, diagnostics, title, source }: ViewerFile = JSON.parse(
      await fetchText("showing.json"),
    );
    this.title.value = title;
    this.diagnostics.value = diagnostics;
    this.error.value = undefined;
    if (!packs) return;
    const graphics = probeGraphics();
    if (!graphics) throw new Error(t("This browser cannot draw in 3D: the viewer needs WebGL 2"));
    const whole = withAssets(link(packs, [], true).world, facts);
    const own = whole.entities.filter(({ place }) => place?.source === source);
    const world = own.length > 0 ? { ...whole, entities: own } : whole;
    const view = await WorldView.create({
      world,
      layout: buildLayout(world),
      quality: graphics.isSoftware ? "medium" : "high",
      access: {
        pack: packs[0].manifest.id,
        translate: (text) => text,
        warn: (message) => this.error.value = t(message),
      },
      startWorker: () => new Worker("chunks.js", { type: "module" }),
    }, () => {});
    const meshes = await view.meshTriangles(world.meshes.keys());
    this.loaded.peek()?.view.dispose();
    this.#container.replaceChildren(view.canvas);
    this.loaded.value = { world, view, meshes };
  }

  #setEntities(): void {
    const { world, view } = this.loaded.value ?? {};
    const shown = this.shown.value;
    const facts = this.facts.value;
    if (!world || !view || !shown || !facts) return;
    // What moves has no wireframe.
    const clip = this.layers.value.has("wireframe") ? undefined : this.clip.value;
    const factor = SHOWN_M / facts.sizeM;
    const transform = {
      x: scale(IDENTITY.x, factor),
      y: scale(IDENTITY.y, factor),
      z: scale(IDENTITY.z, factor),
      origin: ORIGIN,
    };
    view.setEntities({
      ...world,
      entities: [{
        ...shown,
        transform,
        model: modelOf([playing(shown.model!, clip, world)]),
      }],
    });
    this.#timeS = 0;
    this.#isStale = true;
  }

  #draw(view: WorldView, camera: Transform, sizePx: FrameData["sizePx"]): void {
    const debug = { wireframe: this.layers.peek().has("wireframe"), marks: this.#marks.peek() };
    view.draw({
      ...EMPTY_SHOT,
      camera,
      sizePx,
      debug,
      fieldOfViewDeg: FIELD_OF_VIEW_DEG,
      timeS: this.#timeS,
    });
    this.#isStale = !view.isCompleteAt(camera.origin);
  }
}
