import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Shell } from "../../kit/shell/shell.ts";
import type { GameDialogs } from "../navigation/game_dialogs.ts";
import type { GameSite } from "../navigation/game_site.ts";
import type { DriveSelection } from "../navigation/drive_selection.ts";
import type { ScreenRouter } from "../navigation/screen_router.ts";
import { t } from "../../kit/text/t.ts";
import { translated } from "../../kit/text/translate.ts";
import { ButtonMenu } from "../../kit/widgets/button_menu.tsx";
import { Wordmark } from "./wordmark.tsx";

interface Props extends Pick<Shell, "settings" | "mount"> {
  readonly dialogs: GameDialogs;
  readonly site: GameSite;
  readonly selection: DriveSelection;
  readonly navigation: ScreenRouter;
}

export function Menu(
  { settings, mount, dialogs, site, selection, navigation }: Props,
): JSX.Element {
  const pack = selection.line.value;
  const first = site.catalogue.value?.first;
  const lesson = settings.current.value.hasDriven || first?.id !== pack?.id
    ? undefined
    : first?.lesson;
  const play = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => play.current!.focus(), []);
  return (
    <main class="menu">
      <Wordmark />
      {pack && (
        <div class="line">
          <h2>{pack.title}</h2>
          <p>{translated(mount.live.value?.world, pack.description ?? "") ?? pack.description}</p>
        </div>
      )}
      {settings.problem.value && <p class="problem" role="alert">{settings.problem.value}</p>}
      <ButtonMenu>
        <button type="button" class="primary" ref={play} onClick={() => selection.offer()}>
          {t("Play")}
        </button>
        {lesson !== undefined && (
          <button
            type="button"
            class="lesson"
            onClick={() => navigation.play({ pack: pack!.id, scenario: lesson })}
          >
            {t("Take the lesson")} <span class="aside">{t("New to driving? Start here.")}</span>
          </button>
        )}
        <button type="button" onClick={() => dialogs.open("saved")}>{t("Saved runs")}</button>
        <button type="button" onClick={() => dialogs.open("how-to-play")}>
          {t("How to play")}
        </button>
        {site.hasServer && (
          <button type="button" onClick={() => dialogs.open("city")}>{t("Your city")}</button>
        )}
        <button type="button" onClick={() => dialogs.open("packs")}>{t("Packs")}</button>
        <button type="button" onClick={() => dialogs.open("settings")}>{t("Settings")}</button>
        <button type="button" onClick={() => dialogs.open("about")}>{t("About")}</button>
      </ButtonMenu>
    </main>
  );
}
