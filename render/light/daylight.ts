import {
  BackSide,
  Color,
  DirectionalLight,
  Float32BufferAttribute,
  Fog,
  Group,
  HemisphereLight,
  Mesh,
  MeshBasicMaterial,
  SphereGeometry,
} from "three";
import { clamp, lerp } from "../../geometry/mod.ts";

/** The sky's colours, and the strength of the sun and of the light from all around. */
interface Sky {
  readonly zenith: Color;
  readonly haze: Color;
  readonly sun: number;
  readonly glow: number;
}

const CLEAR: Sky = {
  zenith: new Color("#4f86c9"),
  haze: new Color("#c9d8e4"),
  sun: 2.4,
  glow: 1.7,
};
const OVERCAST: Sky = {
  zenith: new Color("#77818c"),
  haze: new Color("#a9b1b8"),
  sun: 0.4,
  glow: 1.8,
};
const GROUND = new Color("#6c7560");
/** The light that is left under cover, so that an unlit wall is dark but not a hole. */
const GLOOM = 0.1;
/** How long the change from day to dark takes at a portal. */
const ADAPTATION_S = 0.8;

function skyDome({ zenith, haze }: Sky): Mesh<SphereGeometry, MeshBasicMaterial> {
  const geometry = new SphereGeometry(1, 16, 48);
  const positions = geometry.getAttribute("position");
  const colours = Array.from({ length: positions.count }, (_, vertex) => {
    const height = positions.getY(vertex);
    return haze.clone().lerp(
      height > 0 ? zenith : GROUND,
      Math.sqrt(Math.min(1, Math.abs(height) * (height > 0 ? 1.4 : 6))),
    ).toArray();
  });
  geometry.setAttribute("color", new Float32BufferAttribute(colours.flat(), 3));
  const dome = new Mesh(
    geometry,
    new MeshBasicMaterial({
      vertexColors: true,
      side: BackSide,
      fog: false,
      depthWrite: false,
      toneMapped: false,
    }),
  );
  dome.renderOrder = -1;
  dome.material.allowOverride = false;
  return dome;
}

/** Sun, sky and haze, all of which fade out while the camera is inside enclosed scenery. */
export class Daylight {
  /** It belongs around the camera. */
  readonly group = new Group();
  readonly fog: Fog;
  readonly #weather: Sky;
  readonly #dome: ReturnType<typeof skyDome>;
  readonly #sun = new DirectionalLight("#fff3e0");
  readonly #sky = new HemisphereLight("#dce8ff", "#8a8578");
  #share = 1;

  constructor(viewDistanceM: number, isOvercast: boolean) {
    this.#weather = isOvercast ? OVERCAST : CLEAR;
    this.#dome = skyDome(this.#weather);
    this.fog = new Fog(
      this.#weather.haze,
      viewDistanceM * (isOvercast ? 0.1 : 0.35),
      viewDistanceM,
    );
    this.#sun.position.set(0.5, 0.8, 0.35);
    this.group.add(this.#dome, this.#sun, this.#sky);
  }

  update(isEnclosed: boolean, elapsedS: number): void {
    this.#share = clamp(this.#share + ((isEnclosed ? -1 : 1) * elapsedS) / ADAPTATION_S, 0, 1);
    const share = this.#share * this.#share;
    const { sun, glow, haze } = this.#weather;
    this.#sun.intensity = sun * share;
    this.#sky.intensity = lerp(GLOOM, glow, share);
    this.fog.color.copy(haze).multiplyScalar(share);
    this.#dome.material.color.setScalar(share);
    this.#dome.visible = share > 0;
  }

  dispose(): void {
    this.#dome.geometry.dispose();
    this.#dome.material.dispose();
  }
}
