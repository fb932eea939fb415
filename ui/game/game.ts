import { effect, untracked } from "@preact/signals";
import type { Library } from "../../packs/mod.ts";
import { liveWorldOptions } from "../kit/shell/live_world_options.ts";
import { createShell, type Shell } from "../kit/shell/shell.ts";
import { startFromQuery } from "../kit/start/drive_start.ts";
import { DialogStack } from "../kit/state/dialog_stack.ts";
import { DriveSelection } from "./navigation/drive_selection.ts";
import type { GameDialog, GameDialogs } from "./navigation/game_dialogs.ts";
import { GameSite } from "./navigation/game_site.ts";
import { LoadingProgress } from "./navigation/loading_progress.ts";
import { ScreenRouter } from "./navigation/screen_router.ts";
import { WorldLoader } from "./navigation/world_loader.ts";
import { PackManager } from "./packs/pack_manager.ts";
import { RecordActions } from "./saved_runs/record_actions.ts";

/** The game's parts. Each screen declares those that it needs. */
export interface Game extends Shell {
  readonly dialogs: GameDialogs;
  readonly site: GameSite;
  readonly progress: LoadingProgress;
  readonly selection: DriveSelection;
  readonly navigation: ScreenRouter;
  readonly packManager: PackManager;
  readonly recordActions: RecordActions;
}

/** The menu offers a lesson until the player has won one, or finished a run by hand. */
function noteFirstDrive({ session, settings }: Shell): void {
  effect(() => {
    const { live, tracker } = session.value ?? {};
    const ending = tracker?.ending.value;
    if (!ending || settings.current.peek().hasDriven) return;
    const isWon = live!.simulation.frame.peek()!.after.scripting?.ending?.isWon;
    if (isWon ?? ending.report?.counts) untracked(() => settings.change({ hasDriven: true }));
  });
}

/** Makes the parts, connects them, and sets off for the menu or for the drive that `query` names. */
export function startGame(container: HTMLElement, query: URLSearchParams): Game {
  const onFailure = (error: unknown): void => navigation.fail(error);
  const dialogs = new DialogStack<GameDialog>();
  const shell = createShell({ container, query, dialogs, onFailure });
  const { settings, records, mount, display } = shell;
  const site = new GameSite();
  const progress = new LoadingProgress();
  const packManager = new PackManager(onPacksChanged, () => dialogs.open("city"));
  const selection = new DriveSelection({
    knownLines: () => [...packManager.library.value?.packs ?? [], site.catalogue.value?.first],
    finishedLesson: () =>
      settings.current.value.hasDriven ? site.catalogue.value?.first?.lesson : undefined,
    openPlayDialog: () => dialogs.open("play"),
  });
  const options = liveWorldOptions(shell, {
    idleAudio: () => navigation.screen.value.kind === "menu" ? "menu" : "none",
    onFailure,
  });
  const loader = new WorldLoader({ mount, display, progress, options });
  const navigation: ScreenRouter = new ScreenRouter({ shell, site, selection, loader, progress });
  const recordActions = new RecordActions({ records, settings, site, navigation });

  /** What is loaded may be out of date, and the line behind the menu may have gone. */
  function onPacksChanged(library: Library): void {
    loader.outdate();
    if (!selection.keepInstalled(library) || navigation.screen.value.kind !== "menu") return;
    const open = dialogs.names.value;
    navigation.leave();
    dialogs.names.value = open;
  }

  noteFirstDrive(shell);
  const chosen = site.load(shell, progress).then(({ first, day: firstDay }) => {
    const pack = query.get("pack") ?? first?.id ?? "";
    const day = query.get("day") ?? (pack === first?.id ? firstDay : undefined);
    selection.select({ pack, day });
    const start = startFromQuery(pack, query);
    return start && { ...start, day };
  });
  if (query.has("benchmark")) navigation.startBenchmark(chosen);
  else navigation.start(chosen);
  return { ...shell, dialogs, site, progress, selection, navigation, packManager, recordActions };
}
