import { batch, effect } from "@preact/signals";
import { startingView } from "../../../../render/mod.ts";
import { logError } from "../../../kit/errors/error_log.ts";
import { asFailure } from "../../../kit/errors/failure.ts";
import { enterDrive } from "../../../kit/shell/enter_drive.ts";
import { leaveDrive } from "../../../kit/shell/leave_drive.ts";
import { liveWorldOptions } from "../../../kit/shell/live_world_options.ts";
import { createShell, type Shell } from "../../../kit/shell/shell.ts";
import { DialogStack } from "../../../kit/state/dialog_stack.ts";
import type { PackBuild } from "../project/pack_build.ts";
import { Workspace } from "../project/workspace.ts";
import { EditorCamera } from "./editor_camera.ts";
import { moveToServer } from "./move_to_server.ts";
import { SceneCursor } from "./scene_cursor.ts";
import { SceneEditor } from "./scene_editor.ts";
import { SceneSelection } from "./scene_selection.ts";
import { ScriptLog } from "./script_log.ts";
import { SourceNavigator } from "./source_navigator.ts";
import { StatusMessages } from "./status_messages.ts";
import { TestDrive } from "./test_drive.ts";
import { WorldPreview } from "./world_preview.ts";

/** The studio's parts. Each pane picks those that it needs. */
export interface Studio extends Shell {
  readonly dialogs: DialogStack;
  readonly workspace: Workspace;
  readonly status: StatusMessages;
  readonly source: SourceNavigator;
  readonly selection: SceneSelection;
  readonly cursor: SceneCursor;
  readonly camera: EditorCamera;
  readonly editor: SceneEditor;
  readonly preview: WorldPreview;
  readonly navigation: TestDrive;
  readonly log: ScriptLog;
}

function followBuilds({ workspace, selection, cursor, camera, preview }: Studio): void {
  let last: PackBuild | undefined;
  workspace.build.subscribe((build) => {
    if (!build) return;
    if (last) {
      selection.carryOver(last, build);
      cursor.remeasure();
    } else {
      camera.put(startingView(build.world));
      cursor.moveToStart();
    }
    last = build;
    preview.show(build);
  });
}

function followCamera({ mount, camera, preview }: Studio): void {
  let request = 0;
  effect(() => {
    const live = mount.live.value;
    const frame = camera.frame.value;
    if (!live || preview.isDriving.value) return;
    live.camera.placeAt(frame);
    cancelAnimationFrame(request);
    request = requestAnimationFrame(() => mount.live.peek()?.renderer.draw());
  });
}

/** Makes the parts and connects them. The picture is put in `container`. */
export function createStudio(container: HTMLElement, query: URLSearchParams): Studio {
  const status = new StatusMessages();
  const showError = (text: string): void => void (status.error.value = text);
  const onFailure = (error: unknown): void => {
    const { title, message } = asFailure(error);
    showError(`${title}. ${message}`);
  };
  const dialogs = new DialogStack();
  const shell = createShell({ container, query, dialogs, onFailure });
  const { mount, notices } = shell;
  shell.overlay.debugPage.value = "train";
  const workspace = new Workspace();
  const { build } = workspace;
  const source = new SourceNavigator(workspace);
  const selection = new SceneSelection(build, source);
  const cursor = new SceneCursor(build);
  const camera = new EditorCamera();
  const preview = new WorldPreview({
    options: liveWorldOptions(shell, { idleAudio: () => "none", onFailure }),
    quality: () => shell.display.tier,
    // In one batch, so that a drive that goes on in a new build is never seen to have stopped.
    present: (live, drive): void =>
      batch(() => {
        leaveDrive(shell);
        mount.show(live);
        if (drive) enterDrive(shell, live, drive, { navigation, version: "", isEditing: true });
        else live.loop.isHeld = true;
      }),
    showError,
  });
  const navigation = new TestDrive({ mount, notices, build, cursor, camera, source, preview });
  const studio = {
    ...shell,
    dialogs,
    workspace,
    status,
    source,
    selection,
    cursor,
    camera,
    editor: new SceneEditor({ workspace, selection, cursor, status, preview }),
    preview,
    navigation,
    log: new ScriptLog(mount.live),
  };
  followBuilds(studio);
  followCamera(studio);
  return studio;
}

/** Reads the pack, and from then on follows its folder. */
export async function openPack(
  { settings, records, workspace, status, source }: Studio,
): Promise<void> {
  moveToServer(records).catch(logError);
  await settings.load("borrowed");
  await status.attempt(() => workspace.refresh());
  new EventSource("changes").onmessage = () =>
    void workspace.refresh().catch((error) => status.error.value = error.message);
  source.openFirst();
}
