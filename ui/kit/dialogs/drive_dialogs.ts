import { PhotoMode } from "../photo/photo_mode.tsx";
import type { Navigation } from "../session/navigation.ts";
import type { Shell } from "../shell/shell.ts";
import type { DriveDialog } from "../state/dialog_stack.ts";
import { phrase } from "../text/t.ts";
import { ControlsForm } from "./controls_form.tsx";
import { KeyList } from "./key_list.tsx";
import { PauseMenu } from "./pause_menu.tsx";
import { SettingsForm } from "./settings_form.tsx";
import type { DialogSpec } from "./top_dialog.tsx";
import { VideoScreen } from "./video_screen.tsx";

export const DRIVE_DIALOGS: Readonly<
  Record<DriveDialog, DialogSpec<Shell & { readonly navigation: Navigation }>>
> = {
  pause: { title: phrase("Paused"), isMenu: true, Body: PauseMenu },
  keys: { title: phrase("Keys"), Body: KeyList },
  settings: { title: phrase("Settings"), Body: SettingsForm },
  controls: { title: phrase("Controls"), Body: ControlsForm },
  photo: { title: phrase("Photo mode"), isBare: true, Body: PhotoMode },
  video: { title: phrase("Video"), isBare: true, Body: VideoScreen },
};
