import type { Texture } from "three";
import {
  cross,
  distance,
  multiply,
  scale,
  subtract,
  type Transform,
  translation,
  type Vector,
} from "../../geometry/mod.ts";
import { USUAL_HEADLIGHT } from "../../packs/mod.ts";
import type { ShownTrain } from "../inputs/shown_train.ts";
import type { Lamp } from "../light/lamp.ts";
import { linearColour } from "../light/linear_colour.ts";
import { BEAM_VECTORS, MOST_BEAMS } from "../shading/beam_glsl.ts";
import { PICTURE_SHELF } from "../shading/light_atlas_glsl.ts";
import { type LightUniforms, writeVector } from "../shading/light_uniforms.ts";
import type { TextureStore } from "../textures/texture_store.ts";
import type { DepthAtlas } from "./depth_atlas.ts";
import { type Casters, DepthMap } from "./depth_map.ts";
import type { LightAtlas } from "./light_atlas.ts";
import { isDue, type LightFrame } from "./light_frame.ts";
import { nearestOf } from "./nearest_of.ts";
import { usualBeamPicture } from "./usual_beam.ts";

/** It shines along its frame's −z. */
interface Beam {
  readonly frame: Transform;
  /** Of its picture's edges from its axis. */
  readonly slope: number;
  readonly rangeM: number;
  readonly power: Vector;
  readonly picture: string | undefined;
  readonly isFocused: boolean;
}

const HEADLIGHT_POWER = 22;
/** Trains, and lamps with a picture, that are further off throw no beam. */
const HEADLIGHTS_SEEN_M = 420;
const PICTURES_SEEN_M = 110;
/** What is further from a headlight casts no shadow, though it may be in one. */
const CASTS_WITHIN_M = 110;
const HEADLIGHT_CASTERS: Casters = { kind: "headlightShadow", leastM: 0.4, leastRad: 0.03 };
/** A headlight's shadows are drawn once in this many frames. */
const MOVING_FRAMES = 2;
const STANDING_FRAMES = 4;
const NO_MAP = -1;

function headlightOf({ cars }: ShownTrain, gain: number): Beam {
  const { heading, vehicle } = cars[0]!;
  const { colour, heightM, brightness, rangeM, coneRad, picture } = vehicle.cab?.headlight ??
    USUAL_HEADLIGHT;
  return {
    frame: multiply(heading, translation([0, heightM, -vehicle.lengthM / 2])),
    slope: Math.tan(coneRad / 2),
    rangeM,
    power: scale(linearColour(colour), HEADLIGHT_POWER * brightness * gain),
    picture,
    isFocused: true,
  };
}

function projectorOf({ centre, axis, spot, picture, power, rangeM }: Lamp, gain: number): Beam {
  const z = scale(spot!.direction, -1);
  const y = scale(axis, -1);
  return {
    frame: { x: cross(y, z), y, z, origin: centre },
    slope: Math.tan(Math.acos(spot!.edge)),
    rangeM,
    power: scale(power, gain / Math.PI),
    picture: picture!,
    isFocused: false,
  };
}

/** The headlights of the two nearest trains, with their shadows, and the nearest lamps that project a picture. */
export class Beams {
  readonly #uniforms: LightUniforms;
  readonly #atlas: LightAtlas;
  readonly #textures: TextureStore;
  readonly #maps: readonly DepthMap[];
  readonly #usual = usualBeamPicture();
  /** The leading car that each map was drawn for. */
  #shownFor: number[] = [];

  constructor(depths: DepthAtlas, atlas: LightAtlas, textures: TextureStore) {
    this.#uniforms = depths.uniforms;
    this.#atlas = atlas;
    this.#textures = textures;
    this.#maps = [new DepthMap(depths, "firstHeadlight"), new DepthMap(depths, "secondHeadlight")];
  }

  warmUp(): void {
    this.#atlas.slotOf(PICTURE_SHELF, this.#usual);
  }

  /** With no shadows only the followed train's headlight shines, since another's would pass through walls. */
  draw(light: LightFrame, lamps: readonly Lamp[], hasShadows: boolean): void {
    const { frameData, eye, darkness } = light;
    const { trains, followed, variables } = frameData;
    const lampGain = this.#uniforms.lampGain.value;
    const lit = darkness === 0
      ? []
      : trains.filter((train) =>
        train === followed
          ? variables.LIGHTS === 1
          : hasShadows && train.view.variables.LIGHTS === 1
      );
    const awayM = (train: ShownTrain): number =>
      train === followed ? 0 : distance(train.view.position, eye);
    this.#uniforms.beamCount.value = 0;
    const shining = nearestOf(lit, awayM, this.#maps.length, HEADLIGHTS_SEEN_M);
    if (!hasShadows || shining.length < this.#shownFor.length) this.#shownFor = [];
    shining.forEach(({ item: train, share }, order) => {
      const beam = headlightOf(train, share * darkness * lampGain * (train.view.opacity ?? 1));
      this.#add(beam, eye, hasShadows ? this.#drawShadows(light, order, train, beam) : NO_MAP);
    });
    const projectors = nearestOf(
      lamps,
      ({ picture, centre }) => picture ? distance(centre, eye) : Infinity,
      MOST_BEAMS - this.#maps.length,
      PICTURES_SEEN_M,
    );
    for (const { item, share } of projectors) {
      this.#add(projectorOf(item, share * lampGain), eye, NO_MAP);
    }
  }

  dispose(): void {
    this.#usual.dispose();
  }

  /** Gives the map's index. One that is a frame or two old is as good, since it is of what the lamp then saw. */
  #drawShadows(light: LightFrame, order: number, { cars, view }: ShownTrain, beam: Beam): number {
    const map = this.#maps[order]!;
    const every = view.speedMps === 0 ? STANDING_FRAMES : MOVING_FRAMES;
    if (this.#shownFor[order] === cars[0]!.id && !isDue(light, every, order + 1)) {
      map.show(light.eye);
    } else {
      map.aimFromLamp(beam.frame, beam.slope, Math.min(beam.rangeM, CASTS_WITHIN_M))
        .draw(HEADLIGHT_CASTERS, light.eye, light.collect);
    }
    this.#shownFor[order] = cars[0]!.id;
    return map.isDrawn ? map.index : NO_MAP;
  }

  /** One that will not decode has been reported, and gives way to the usual one. */
  #pictureOf(file: string | undefined): Texture {
    const picture = file === undefined
      ? null
      : this.#textures.get({ kind: "file", file }, "colour");
    return picture ?? this.#usual;
  }

  #add({ frame, slope, rangeM, power, picture, isFocused }: Beam, eye: Vector, map: number): void {
    const { beams, beamCount } = this.#uniforms;
    const at = BEAM_VECTORS * beamCount.value++;
    const slot = this.#atlas.slotOf(PICTURE_SHELF, this.#pictureOf(picture));
    writeVector(beams, at, subtract(frame.origin, eye), rangeM);
    writeVector(beams, at + 1, scale(frame.x, 1 / slope), slot);
    writeVector(beams, at + 2, scale(frame.y, 1 / slope), map);
    writeVector(beams, at + 3, scale(frame.z, -1), Number(isFocused));
    writeVector(beams, at + 4, power);
  }
}
