import { effect, useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Shell } from "../shell/shell.ts";
import type { LiveWorld } from "../live/live_world.ts";
import { t } from "../text/t.ts";

/** A cab's screen is laid out this wide, and then stretched onto its panel. */
const SCREEN_PX = 400;

type Props = Pick<Shell, "settings" | "overlay"> & Pick<LiveWorld, "simulation" | "camera" | "cab">;

/** Nothing for the standard one, which is also that of a player on foot. */
function hudFileOf({ pedestrian, consist, train }: LiveWorld["simulation"]): string | undefined {
  if (pedestrian || !train) return undefined;
  return consist!.cars.at(train.turned ? -1 - train.cabCar : train.cabCar)!.vehicle.cab?.hud;
}

export function Hud({ settings, overlay, simulation, camera, cab }: Props): JSX.Element {
  const host = useRef<HTMLElement>(null);
  const file = useComputed(() => hudFileOf(simulation)).value;
  const added = useComputed(() => simulation.consist?.huds).value;
  useLayoutEffect(() => {
    const unmount = cab.mountDocument(file, host.current!);
    const slot = host.current!.querySelector("[data-slot=systems]");
    const unmounts = (slot && added || []).map((each) =>
      cab.mountDocument(each, slot!.appendChild(document.createElement("div")))
    );
    return () => [...unmounts, unmount].forEach((each) => each());
  }, [cab, file, added]);
  const style = {
    "--hud-size": settings.current.value.hudSize,
    "--in-cab": Number(camera.mode.value === "cab"),
  };
  return (
    <section
      id="hud"
      ref={host}
      aria-label={t("Driving display")}
      hidden={!overlay.showsHud.value}
      style={style}
    />
  );
}

function CabScreen(
  { cab, file, index }: { cab: LiveWorld["cab"]; file: string; index: number },
): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => cab.mountDocument(file, host.current!), [cab, file]);
  // `useSignalEffect` would wait a frame, and the screen would trail behind its panel.
  useLayoutEffect(() =>
    effect(() => {
      const { matrix, shape = 1 } = cab.screens.value[index] ?? {};
      const element = host.current!;
      element.hidden = !matrix;
      if (!matrix) return;
      element.style.height = `${SCREEN_PX * shape}px`;
      element.style.transform = `matrix3d(${
        matrix.map((part, at) => (at < 8 ? part / SCREEN_PX : part).toPrecision(6))
      })`;
    }), [cab, index]);
  return <div class="cab-screen" ref={host} style={{ width: `${SCREEN_PX}px` }} hidden />;
}

/** A flat cab. Its instruments repeat the HUD, so a screen reader is spared it. */
export function FlatCab({ cab }: Pick<LiveWorld, "cab">): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => host.current!.replaceChildren(cab.panel.canvas), [cab]);
  return <div class="flat-cab" ref={host} aria-hidden="true" />;
}

/** The documents that lie over the cab's panels. They repeat the HUD, so a screen reader is spared them. */
export function CabScreens({ cab }: Pick<LiveWorld, "cab">): JSX.Element {
  const files = cab.screenFiles.value;
  return (
    <div class="cab-screens" aria-hidden="true">
      {files !== "" &&
        files.split("\n").map((file, index) => (
          <CabScreen key={`${index} ${file}`} cab={cab} file={file} index={index} />
        ))}
    </div>
  );
}
