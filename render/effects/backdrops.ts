import { type IUniform, RepeatWrapping, Texture, Vector4 } from "three";
import { addScaled, clamp, type Vector } from "../../geometry/mod.ts";
import type { Backdrop, Colour, Weighted } from "../../packs/mod.ts";
import type { Daylight } from "../light/daylight.ts";
import { lightShownAs } from "../light/light_shown_as.ts";
import type { ImageStore } from "../textures/image_store.ts";
import type { TextureImage } from "../textures/load_image.ts";
import { meanColour } from "../textures/mean_colour.ts";

interface Band {
  readonly colour: Colour;
  readonly opacity: number;
}

interface Shown {
  readonly texture: Texture;
  readonly top: Band;
  readonly horizon: Band;
  readonly bottom: Band;
}

const LAYERS = [0, 1];
/** The share of a picture's height that a colour is taken from. */
const BAND = 0.08;
/** The sky's is from a wider one, so that a cloud at the very top does not grey it. */
const SKY_BAND = 0.3;

function show(image: TextureImage, { topRad, bottomRad }: Backdrop): Shown {
  const horizon = Math.tan(topRad) / (Math.tan(topRad) - Math.tan(bottomRad));
  const bandAt = (top: number): Band => meanColour(image, [0, clamp(top, 0, 1 - BAND), 1, BAND]);
  return {
    texture: Object.assign(new Texture(image), {
      wrapS: RepeatWrapping,
      premultiplyAlpha: true,
      needsUpdate: true,
    }),
    top: { ...bandAt(0), colour: meanColour(image, [0, 0, 1, SKY_BAND]).colour },
    horizon: bandAt(horizon - BAND),
    bottom: bandAt(1),
  };
}

/** The pictures round the horizon. Only those in sight are on the graphics card. */
export class Backdrops {
  /** What `BACKDROP_GLSL` reads. */
  readonly uniforms = {
    backdropMaps: { value: LAYERS.map((): Texture | null => null) },
    backdropShapes: { value: LAYERS.map(() => new Vector4(1, 0, 1, 0)) },
    backdropTops: { value: LAYERS.map(() => new Vector4()) },
    backdropBottoms: { value: LAYERS.map(() => new Vector4()) },
  } satisfies Record<string, IUniform>;
  readonly #images: ImageStore;
  readonly #shown = new Map<Backdrop, Shown>();

  constructor(images: ImageStore) {
    this.#images = images;
  }

  /** Gives the colours that haze and reflections take from them, in place of those of `sky`. */
  update(
    inForce: readonly Weighted<Backdrop>[],
    sky: Daylight,
  ): Pick<Daylight, "zenith" | "horizon"> {
    const chosen = inForce.toSorted((a, b) => b.weight - a.weight).slice(0, LAYERS.length);
    const whole = chosen.reduce((sum, { weight }) => sum + weight, 0);
    const pictured = chosen.filter(({ item }) => item.file !== undefined);
    this.#keepOnly(pictured.map(({ item }) => item));
    const { backdropMaps, backdropShapes, backdropTops, backdropBottoms } = this.uniforms;
    let { zenith, horizon } = sky;
    for (const layer of LAYERS) {
      backdropMaps.value[layer] = null;
      backdropShapes.value[layer]!.w = 0;
    }
    pictured.forEach(({ item, weight: part }, layer) => {
      const shown = this.#shown.get(item)!;
      const weight = part / whole;
      const write = (to: Vector4, { colour, opacity }: Band): unknown =>
        to.set(...colour, 1).multiplyScalar(opacity);
      const tinted = (sum: Vector, clear: Vector, { colour, opacity }: Band): Vector =>
        addScaled(addScaled(sum, clear, -weight * opacity), lightShownAs(colour), weight * opacity);
      backdropMaps.value[layer] = shown.texture;
      backdropShapes.value[layer]!
        .set(item.repeat, Math.tan(item.bottomRad), Math.tan(item.topRad), weight);
      write(backdropTops.value[layer]!, shown.top);
      write(backdropBottoms.value[layer]!, shown.bottom);
      zenith = tinted(zenith, sky.zenith, shown.top);
      horizon = tinted(horizon, sky.horizon, shown.horizon);
    });
    return { zenith, horizon };
  }

  dispose(): void {
    this.#keepOnly([]);
  }

  #keepOnly(wanted: readonly Backdrop[]): void {
    for (const [backdrop, { texture }] of this.#shown) {
      if (wanted.includes(backdrop)) continue;
      texture.dispose();
      this.#shown.delete(backdrop);
    }
    for (const backdrop of wanted.filter((each) => !this.#shown.has(each))) {
      const image = this.#images.get({ kind: "file", file: backdrop.file }).keep();
      this.#shown.set(backdrop, show(image, backdrop));
    }
  }
}
