import type { JSX } from "preact";
import type { LiveWorld } from "../live/live_world.ts";
import { t } from "../text/t.ts";
import { Slider } from "../widgets/slider.tsx";
import { PHOTO_FIELD_OF_VIEW_DEG, type PhotoCamera } from "./photo_camera.ts";

interface Props {
  readonly camera: PhotoCamera;
  readonly live: LiveWorld;
}

const DAY_S = 24 * 3600;
const TIME_STEP_S = 300;
const MOST_STOPS = 3;
/** Beyond the last of them, all is sharp. */
const APERTURES = [1.4, 2, 2.8, 4, 5.6, 8, 11, 16];
/** The slider goes by the logarithm, from 25 cm to a kilometre. */
const FOCUS_RANGE = [-2, 10] as const;

function runDaytimeS({ world, renderer }: LiveWorld): number {
  // With no service there is no time of day, and the clock starts from noon.
  const clockS = renderer.drawn!.timeS + (world.services.length === 0 ? DAY_S / 2 : 0);
  return (world.landscape.sky.timeS ?? clockS) % DAY_S;
}

function clockText(timeS: number): string {
  const minutes = Math.floor(timeS / 60);
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}`;
}

function FocusSliders({ camera }: Pick<Props, "camera">): JSX.Element {
  const { focusM, aperture } = camera.settings.value;
  return (
    <>
      <Slider
        label={t("Aperture")}
        reading={aperture === undefined ? t("All sharp") : `f/${aperture}`}
        range={[0, APERTURES.length]}
        value={aperture === undefined ? APERTURES.length : APERTURES.indexOf(aperture)}
        onSlide={(stop) => camera.change({ aperture: APERTURES[stop] })}
      />
      <Slider
        label={t("Focus")}
        reading={`${focusM.toFixed(focusM < 10 ? 1 : 0)} m`}
        range={FOCUS_RANGE}
        step={0.05}
        value={Math.log2(focusM)}
        onSlide={(power) =>
          camera.change({ focusM: 2 ** power, aperture: aperture ?? APERTURES[2] })}
      />
    </>
  );
}

export function LensSliders({ camera, live }: Props): JSX.Element {
  const { fieldOfViewDeg, rollDeg, exposure, daytimeS = runDaytimeS(live) } = camera.settings.value;
  return (
    <>
      <Slider
        label={t("Field of view")}
        reading={`${Math.round(fieldOfViewDeg)}°`}
        range={PHOTO_FIELD_OF_VIEW_DEG}
        value={fieldOfViewDeg}
        onSlide={(fieldOfViewDeg) => camera.change({ fieldOfViewDeg })}
      />
      <Slider
        label={t("Roll")}
        reading={`${Math.round(rollDeg)}°`}
        range={[-90, 90]}
        value={rollDeg}
        onSlide={(rollDeg) => camera.change({ rollDeg })}
      />
      <Slider
        label={t("Time of day")}
        reading={clockText(daytimeS)}
        range={[0, DAY_S - TIME_STEP_S]}
        step={TIME_STEP_S}
        value={daytimeS}
        onSlide={(daytimeS) => camera.change({ daytimeS })}
      />
      {live.viewport.view.quality === "low"
        ? <p class="aside">{t("Exposure and focus need medium or high quality.")}</p>
        : (
          <>
            <Slider
              label={t("Exposure")}
              reading={`${exposure > 0 ? "+" : ""}${exposure.toFixed(1)} EV`}
              range={[-MOST_STOPS, MOST_STOPS]}
              step={0.1}
              value={exposure}
              onSlide={(exposure) => camera.change({ exposure })}
            />
            <FocusSliders camera={camera} />
          </>
        )}
    </>
  );
}
