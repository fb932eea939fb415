import { documentFilesOf, type Drive } from "../../packs/mod.ts";
import { type Graphics, probeGraphics, type Quality, WorldView } from "../../render/mod.ts";
import { buildLayout } from "../../sim/mod.ts";
import { Failure } from "../failure.ts";
import { assetAddress, fetchText } from "../server_files.ts";
import { phrase, t } from "../text/t.ts";
import { translated } from "../text/translate.ts";

import { arrangeDrive, loadWorld } from "./arrange_drive.ts";
import { Stage, type StageOptions } from "./stage.ts";

export type Report = (doing: string, share: number) => void;

let probed: Graphics | undefined;

function requireGraphics(): Graphics {
  probed ??= probeGraphics();
  if (probed) return probed;
  throw new Failure(
    t("This browser cannot draw in 3D"),
    t("Thirdrail needs WebGL 2. Turn on hardware acceleration in the browser's settings, update the graphics driver, or try a current Chrome, Edge or Firefox."),
  );
}

/** Loads a pack's world and all that it shows. `report` gets the share of that which is done. */
export async function openStage(
  drive: Drive,
  wanted: Quality | "auto",
  options: Pick<StageOptions, "player" | "programme" | "resolution" | "sizePx" | "onFailure">,
  report: Report,
): Promise<Stage> {
  report(phrase("Reading the line"), 0);
  const { world: written, versions } = await loadWorld(drive.pack, drive.consist);
  const world = await arrangeDrive(drive, written);
  const graphics = requireGraphics();
  const [layout, warnings] = [buildLayout(world), new Set<string>()];
  const access = {
    addressOf: (file: string) => assetAddress(drive.pack, file),
    translate: (text: string) => translated(world, text) ?? text,
    warn(message: string): void {
      console.warn(message);
      warnings.add(message);
    },
  };
  const openView = (
    quality: Quality | "auto",
    onProgress: (share: number) => void,
  ): Promise<WorldView> =>
    WorldView.create({
      world,
      layout,
      access,
      quality: quality !== "auto" ? quality : graphics.isSoftware ? "low" : "medium",
      startWorker: () => new Worker("chunks.js", { type: "module" }),
    }, onProgress);
  report(phrase("Loading models and textures"), 0.2);
  const view = await openView(
    wanted,
    (share) => report(phrase("Loading models and textures"), 0.2 + 0.8 * share),
  );
  const documents = new Map<string | undefined, string>([[
    undefined,
    await fetchText("standard-hud.txt"),
  ]]);
  for (const file of documentFilesOf(world)) {
    documents.set(file, await fetchText(assetAddress(drive.pack, file)));
  }
  return new Stage({
    ...options,
    documents,
    world,
    layout,
    warnings,
    access,
    versions,
    graphics,
    view,
    openView,
  });
}
