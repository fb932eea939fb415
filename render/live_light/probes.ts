import type { Object3D, ShaderMaterial } from "three";
import { addScaled, ORIGIN, subtract, type Vector } from "../../geometry/mod.ts";
import type { Tunnels } from "../../packs/mod.ts";
import { PROBE_SHELF } from "../shading/light_atlas_glsl.ts";
import { type LightUniforms, writeVector } from "../shading/light_uniforms.ts";
import { CABIN_PROBE, PLACE_PROBE, PROBE_VECTORS } from "../shading/probe_glsl.ts";
import type { LightAtlas } from "./light_atlas.ts";
import type { LightFrame } from "./light_frame.ts";
import { FACE_COUNT, type ProbeCamera, type ProbeView } from "./probe_camera.ts";
import { probeFilter } from "./probe_filter.ts";
import { cabinSite, openSite, type ProbeSite, roomSite } from "./probe_site.ts";
import { roomAt } from "./room_at.ts";
import { type KeptFor, stalenessOf } from "./staleness.ts";

/** What a probe mirrors beyond the scene: the sky, and the mean light outside the eye's vehicle. */
export interface ProbeSurroundings {
  readonly sky: Object3D;
  readonly outside: Vector;
}

/** The drawing of a probe: a face in each frame, and then some frames in which it is blended in. */
interface Renewal {
  readonly slot: number;
  readonly site: ProbeSite;
  readonly view: ProbeView;
  step: number;
}

const BLEND_FRAMES = 14;
/** The probe of a place is renewed when the eye has moved this far, and stands where a train will be this much later. */
const STEP_M = 20;
const LEAD_S = 0.5;
/** Each is renewed after this many frames anyway, since the light changes. */
const PLACE_FRAMES = 600;
const CABIN_FRAMES = 300;
const UP: Vector = [0, 1, 0];

function blended(from: Vector, to: Vector, share: number): Vector {
  return addScaled(from, subtract(to, from), share);
}

/** Keeps the two reflection probes up to date, a little in each frame. */
export class Probes {
  readonly #uniforms: LightUniforms;
  readonly #tunnels: Tunnels;
  readonly #atlas: LightAtlas;
  readonly #camera: ProbeCamera;
  readonly #share = { value: 1 };
  readonly #filter: ShaderMaterial;
  #renewal: Renewal | undefined;
  #place: ProbeSite | undefined;
  #placeFor: KeptFor | undefined;
  /** The kind of cabin that its probe shows, how much of that has been blended in, and the frame that it is of. */
  #cabin = { kind: "", share: 0, frame: -Infinity };

  constructor(uniforms: LightUniforms, tunnels: Tunnels, atlas: LightAtlas, camera: ProbeCamera) {
    this.#uniforms = uniforms;
    this.#tunnels = tunnels;
    this.#atlas = atlas;
    this.#camera = camera;
    this.#filter = probeFilter(camera.cube, this.#share);
  }

  warmUp(): void {
    this.#camera.allocate();
    this.#atlas.draw(this.#filter, PROBE_SHELF, PLACE_PROBE);
  }

  /** No face is drawn in a frame that `isBusy`. */
  draw(light: LightFrame, surroundings: ProbeSurroundings, isBusy: boolean): void {
    const { cabin, eye, isAfresh } = light;
    if (isAfresh) this.#renewal = this.#place = this.#placeFor = undefined;
    if (isAfresh || cabin?.kind !== this.#cabin.kind) {
      this.#cabin = { kind: cabin?.kind ?? "", share: 0, frame: -Infinity };
      if (this.#renewal?.slot === CABIN_PROBE) this.#renewal = undefined;
    }
    do {
      this.#renewal ??= this.#nextRenewal(light, surroundings);
      if (!this.#renewal) break;
      if (this.#renewal.step >= FACE_COUNT) this.#blend(this.#renewal, isAfresh);
      else if (isAfresh || !isBusy) this.#drawFace(this.#renewal, light);
    } while (isAfresh);
    this.#show(PLACE_PROBE, this.#place, 1, eye);
    this.#show(CABIN_PROBE, cabin && cabinSite(cabin), this.#cabin.share, eye);
  }

  dispose(): void {
    this.#filter.dispose();
    this.#camera.dispose();
  }

  #nextRenewal(light: LightFrame, { sky, outside }: ProbeSurroundings): Renewal | undefined {
    const { eye, cabin, frame, revision, frameData: { followed } } = light;
    if (cabin && frame - this.#cabin.frame > CABIN_FRAMES) {
      this.#cabin.frame = frame;
      return {
        slot: CABIN_PROBE,
        site: cabinSite(cabin),
        view: { kind: "cabinProbe", beyond: outside },
        step: 0,
      };
    }
    const wanted = { middle: eye, toLight: UP, revision, frame };
    if (
      stalenessOf(this.#placeFor, wanted, STEP_M) < 1 &&
      frame - this.#placeFor!.frame < PLACE_FRAMES
    ) {
      return undefined;
    }
    this.#placeFor = wanted;
    const carrier = cabin && followed?.cars.find(({ id }) => id === cabin.carId);
    const point = carrier
      ? addScaled(eye, carrier.heading.z, -followed!.view.speedMps * LEAD_S)
      : eye;
    const room = roomAt(this.#tunnels, point) ?? light.room;
    const site = room ? roomSite(room, point) : openSite(point);
    return {
      slot: PLACE_PROBE,
      site,
      view: { kind: "probe", sky: room ? undefined : sky, beyond: ORIGIN },
      step: 0,
    };
  }

  /** A probe is drawn with no probes, so that it does not depend on those before it. */
  #drawFace(renewal: Renewal, { cabin, eye }: LightFrame): void {
    const site = renewal.slot === CABIN_PROBE ? cabinSite(cabin!) : renewal.site;
    this.#uniforms.probes.value.fill(0);
    this.#camera.drawFace(renewal.step++, site, renewal.view, eye);
  }

  #blend(renewal: Renewal, isAtOnce: boolean): void {
    const { slot, site } = renewal;
    const share = isAtOnce ? 1 : 1 / (FACE_COUNT + BLEND_FRAMES - renewal.step++);
    const isFirst = slot === CABIN_PROBE ? this.#cabin.share === 0 : !this.#place;
    this.#share.value = isFirst ? 1 : share;
    this.#atlas.draw(this.#filter, PROBE_SHELF, slot);
    if (slot === CABIN_PROBE) this.#cabin.share += (1 - this.#cabin.share) * share;
    else {
      const was = this.#place ?? site;
      this.#place = {
        ...site,
        frame: { ...site.frame, origin: blended(was.frame.origin, site.frame.origin, share) },
        low: blended(was.low, site.low, share),
        high: blended(was.high, site.high, share),
      };
    }
    if (share === 1) this.#renewal = undefined;
  }

  #show(slot: number, site: ProbeSite | undefined, share: number, eye: Vector): void {
    const { probes } = this.#uniforms;
    const at = slot * PROBE_VECTORS;
    if (!site) return void probes.value.fill(0, 4 * at, 4 * (at + PROBE_VECTORS));
    writeVector(probes, at, subtract(site.frame.origin, eye), share);
    writeVector(probes, at + 1, site.frame.y, site.reachM);
    writeVector(probes, at + 2, site.frame.z);
    writeVector(probes, at + 3, site.low);
    writeVector(probes, at + 4, site.high);
  }
}
