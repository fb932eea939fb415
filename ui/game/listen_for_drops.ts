import type { Game } from "./game.ts";
import { isStored } from "./saved_runs/backup.ts";
import { t } from "../kit/text/t.ts";

type Parts = Pick<Game, "site" | "dialogs" | "packManager" | "recordActions">;

/** To be called while the event lasts. A folder's `File` cannot be read, so its entry stands for it. */
function droppedIn({ items }: DataTransfer): (File | FileSystemDirectoryEntry)[] {
  return [...items].flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? entry as FileSystemDirectoryEntry : item.getAsFile() ?? [];
  });
}

/** An exported site installs nothing, so there every file is tried as a save. */
async function take(
  { site, dialogs, packManager, recordActions }: Parts,
  dropped: readonly (File | FileSystemDirectoryEntry)[],
): Promise<void> {
  const stored: File[] = [];
  const others: (File | FileSystemDirectoryEntry)[] = [];
  for (const each of dropped) {
    const isForRuns = each instanceof File &&
      (!site.hasServer || await isStored(each).catch(() => false));
    (isForRuns ? stored : others).push(each as File);
  }
  if (stored.length > 0) {
    dialogs.open("saved");
    void recordActions.openFiles(stored);
  }
  if (others.length > 0 && site.hasServer) {
    if (dialogs.top !== "city") dialogs.open("packs");
    packManager.open(others);
  }
}

/** What is dropped anywhere on the window goes to Packs or to Saved runs. Left alone, the browser would leave the game to open it. */
export function listenForDrops(parts: Parts): void {
  const { site } = parts;
  const holdsFiles = (event: DragEvent): boolean =>
    event.dataTransfer?.types.includes("Files") ?? false;
  const showTarget = (isShown: boolean): void => {
    document.body.dataset.dropHint = site.hasServer
      ? t("Drop a pack, an OpenBVE download, a GTFS feed, an OSM extract or a saved run")
      : t("Drop a saved run");
    document.body.classList.toggle("dropping", isShown);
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
    if (site.catalogue.value) void take(parts, droppedIn(event.dataTransfer!));
  });
}
