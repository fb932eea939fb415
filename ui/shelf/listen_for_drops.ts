import type { App } from "../app.ts";
import { t } from "../text/t.ts";

/** A file dropped anywhere on the window goes to the Packs screen. Left alone, the browser would leave the game to open it. */
export function listenForDrops(app: App): void {
  const holdsFiles = (event: DragEvent): boolean =>
    event.dataTransfer?.types.includes("Files") ?? false;
  const canInstall = (): boolean => app.catalogue.value?.isExported === false;
  const showTarget = (isShown: boolean): void => {
    document.body.dataset.dropHint = t("Drop a pack, a GTFS feed or an OSM extract");
    document.body.classList.toggle("dropping", isShown && canInstall());
  };
  addEventListener("dragover", (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    showTarget(true);
  });
  addEventListener("dragleave", () => showTarget(false));
  addEventListener("drop", (event) => {
    showTarget(false);
    if (!holdsFiles(event)) return;
    event.preventDefault();
    if (!canInstall()) return;
    app.openPanel("packs");
    void app.shelf.openFiles([...event.dataTransfer!.files]);
  });
}
