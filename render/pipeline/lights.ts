import { MathUtils } from "three";
import {
  addScaled,
  curveFrame,
  distance,
  normalise,
  scale,
  subtract,
  transformDirection,
  transformPoint,
  type Vector,
} from "../../geometry/mod.ts";
import {
  AmbienceLocator,
  type AmbientPlace,
  blendInForce,
  brightnessAt,
  type Tunnels,
  USUAL_HEADLIGHT,
  type World,
} from "../../packs/mod.ts";
import type { Backdrops } from "../effects/backdrops.ts";
import type { FrameData } from "../inputs/frame_data.ts";
import type { QualityProfile } from "../inputs/quality.ts";
import { daylightIn, PORTAL_REACH_M } from "../light/brick.ts";
import { type Daylight, DAYLIGHT_COLOURS, daylightAt } from "../light/daylight.ts";
import { EyeAdaptation } from "../light/eye_adaptation.ts";
import { fogAt } from "../light/fog_at.ts";
import { coverAtEye, writeLineShade } from "../light/line_shade.ts";
import { routeDaylight } from "../light/route_daylight.ts";
import { type LightUniforms, WRAP_M } from "../shading/light_uniforms.ts";

const NOON_S = 12 * 3600;
/** Of the plain beam that lights the lowest tier, and rain. */
const HEADLIGHT_POWER = 9;
const WRAP_S = 3600;
/** Haze has hidden 95% of a thing at the limit of visibility. */
const HAZE_AT_LIMIT = 3;
const GROUND_ALBEDO: Vector = [0.2, 0.19, 0.15];
/** The share of the sky's light that a roof keeps off; and of a line's own, whose scenery has its shade painted in. */
const ROOF_SHADE = 0.5;
const PAINTED_ROOF_SHADE = 0.2;
/** A painted tunnel was made to look right with the sun falling through its roof. */
const PAINTED_COVERED_SUN = 0.6;

/** The pictures that give the sky its colours. */
interface SkyPictures {
  readonly skyboxColours: Partial<Daylight>;
  readonly backdrops?: Backdrops;
}

function groundLightOf({ groundLight, skyLight, sunLight, sunDirection }: Daylight): Vector {
  const [red, green, blue] = addScaled(skyLight, sunLight, Math.max(sunDirection[1], 0));
  return groundLight ?? [red * GROUND_ALBEDO[0], green * GROUND_ALBEDO[1], blue * GROUND_ALBEDO[2]];
}

/** Under a line's own light, lamps tell wherever the line says that it is dim. */
function paintedOpenness(place: AmbientPlace, { night }: Daylight): number {
  return (1 - coverAtEye(place)) * (brightnessAt(place.ambience, place.atM) * (1 - night)) ** 2;
}

/** Sets the live lights for each frame: sun, sky, headlight, and the eye that sees them. */
export class Lights {
  readonly #world: World;
  readonly #tunnels: Tunnels;
  readonly #uniforms: LightUniforms;
  readonly #eye = new EyeAdaptation();
  readonly #pictures: SkyPictures;
  readonly #locator: AmbienceLocator;

  constructor(
    world: World,
    tunnels: Tunnels,
    uniforms: LightUniforms,
    { litM, farM }: QualityProfile,
    pictures: SkyPictures,
  ) {
    this.#world = world;
    this.#tunnels = tunnels;
    this.#uniforms = uniforms;
    this.#pictures = pictures;
    this.#locator = new AmbienceLocator(world);
    uniforms.litM.value = litM;
    uniforms.farM.value = farM;
  }

  update(
    frameData: FrameData,
    isUnderground: boolean,
    elapsedS: number,
  ): Daylight & { readonly dayGain: number; readonly openness: number } {
    const uniforms = this.#uniforms;
    const eye = frameData.camera.origin;
    const { services } = this.#world;
    const { weather } = frameData;
    uniforms.wetness.value = Number(weather === "wet");
    uniforms.snow.value = Number(weather === "icy");
    // With no service there is no time of day, and the clock starts from 0.
    const clockS = frameData.daytimeS ?? frameData.timeS + (services.length === 0 ? NOON_S : 0);
    const place = this.#locator.locate(eye, frameData.followed?.view.front);
    const daylight = this.#daylightAt(place, frameData, clockS);
    const isPainted = place !== undefined && place.ambience.lights.length > 0;
    const openness = this.#opennessAt(
      frameData.orbitTarget ?? eye,
      isUnderground && !frameData.orbitTarget,
    );
    const adapted = this.#eye.update(
      isPainted ? Math.min(openness, paintedOpenness(place, daylight)) : openness,
      daylight.night,
      elapsedS,
    );
    const { lampGain } = adapted;
    // A line's own light is as its author saw it, tunnels and all.
    const dayGain = isPainted ? 1 : adapted.dayGain;
    uniforms.groundLight.value.fromArray(scale(groundLightOf(daylight), dayGain));
    uniforms.roofShade.value = isPainted ? PAINTED_ROOF_SHADE : ROOF_SHADE;
    uniforms.coveredSun.value = isPainted ? PAINTED_COVERED_SUN : 0;
    if (place) this.#followLine(place);
    for (const name of DAYLIGHT_COLOURS) {
      uniforms[name].value.fromArray(scale(daylight[name], dayGain));
    }
    uniforms.sunDirection.value.fromArray(daylight.sunDirection);
    uniforms.night.value = daylight.night;
    uniforms.hazePerM.value = HAZE_AT_LIMIT / daylight.visibilityM;
    uniforms.lampGain.value = lampGain;
    uniforms.eyeCover.value = Number(openness < 1);
    uniforms.worldEye.value.fromArray(
      eye.map((atM) => MathUtils.euclideanModulo(atM + WRAP_M / 2, WRAP_M) - WRAP_M / 2),
    );
    uniforms.clockS.value = frameData.timeS % WRAP_S;

    const leading = frameData.followed?.cars[0];
    const headlight = leading?.vehicle.cab?.headlight ?? USUAL_HEADLIGHT;
    uniforms.headlightPower.value = leading && frameData.variables.LIGHTS === 1
      ? HEADLIGHT_POWER * headlight.brightness * lampGain * lampGain
      : 0;
    if (leading) {
      const lamp = transformPoint(leading.heading, [
        0,
        headlight.heightM,
        -leading.vehicle.lengthM / 2,
      ]);
      uniforms.headlightPosition.value.fromArray(subtract(lamp, eye));
      uniforms.headlightDirection.value.fromArray(
        normalise(transformDirection(leading.heading, [0, -0.06, -1])),
      );
    }
    return { ...daylight, dayGain, openness };
  }

  #daylightAt(
    place: AmbientPlace | undefined,
    { weather, daytimeS }: FrameData,
    clockS: number,
  ): Daylight {
    const { skyboxColours, backdrops } = this.#pictures;
    const { sky: written } = this.#world.landscape;
    const timed = daytimeS === undefined ? written : { ...written, timeS: daytimeS };
    const sky = { ...daylightAt(timed, weather, clockS), ...skyboxColours };
    if (!place) return sky;
    const { ambience, atM } = place;
    const lights = blendInForce(ambience.lights, atM, clockS);
    return {
      ...sky,
      ...backdrops?.update(blendInForce(ambience.backdrops, atM, clockS), sky),
      ...lights.length > 0 && routeDaylight(lights, weather),
    };
  }

  #followLine(place: AmbientPlace): void {
    const { fogColour, fogLine, lineAhead, lineShades } = this.#uniforms;
    const { ambience: { fogs, brightnesses, covers }, rail, atM } = place;
    const fog = fogAt(fogs, atM);
    fogColour.value.fromArray(fog.colour);
    fogLine.value.set(fog.atEye, fog.perM);
    const { z } = curveFrame(this.#world.track.rails[rail]!.curve, atM, true);
    lineAhead.value.fromArray(scale(z, brightnesses.length + covers.length > 0 ? -1 : 0));
    writeLineShade(place, lineShades.value);
  }

  #opennessAt(point: Vector, isUnderground: boolean): number {
    if (!isUnderground && this.#tunnels.cellsAt(point, 0.5).length === 0) return 1;
    return this.#tunnels.portals.near(point, PORTAL_REACH_M)
      .reduce(
        (most, { centre }) => Math.max(most, Math.sqrt(daylightIn(distance(centre, point)))),
        0,
      );
  }
}
