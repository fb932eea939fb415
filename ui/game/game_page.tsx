import type { JSX } from "preact";
import type { InputController } from "../kit/controller/input_controller.ts";
import { DRIVE_DIALOGS } from "../kit/dialogs/drive_dialogs.ts";
import { type DialogSpec, TopDialog } from "../kit/dialogs/top_dialog.tsx";
import { DriveOverlay } from "../kit/overlay/drive_overlay.tsx";
import type { DriveDialog } from "../kit/state/dialog_stack.ts";
import { phrase } from "../kit/text/t.ts";
import type { Game } from "./game.ts";
import type { GameDialog } from "./navigation/game_dialogs.ts";
import { PacksScreen } from "./packs/packs_screen.tsx";
import { PlayForm } from "./play/play_form.tsx";
import { SavedRuns } from "./saved_runs/saved_runs.tsx";
import { CityScreen } from "./city/city_screen.tsx";
import { About } from "./screens/about.tsx";
import { BenchmarkPage } from "./screens/benchmark_page.tsx";
import { FailurePage } from "./screens/failure_page.tsx";
import { HowToPlay } from "./screens/how_to_play.tsx";
import { Menu } from "./screens/menu.tsx";
import { Splash } from "./screens/splash.tsx";

const DIALOGS: Readonly<Record<DriveDialog | GameDialog, DialogSpec<Game>>> = {
  ...DRIVE_DIALOGS,
  "play": { title: phrase("Play"), Body: PlayForm },
  "saved": { title: phrase("Saved runs"), Body: SavedRuns },
  "how-to-play": { title: phrase("How to play"), Body: HowToPlay },
  "packs": { title: phrase("Packs"), Body: PacksScreen },
  "city": { title: phrase("Your city"), Body: CityScreen },
  "about": { title: phrase("About"), Body: About },
};

export function GamePage(
  { game, controller }: { game: Game; controller: InputController },
): JSX.Element {
  const { navigation } = game;
  const screen = navigation.screen.value;
  const session = game.session.value;
  return (
    <>
      {screen.kind === "loading" && <Splash progress={game.progress} />}
      {screen.kind === "menu" && <Menu {...game} />}
      {session && (
        <DriveOverlay key={session.live} shell={game} {...{ session, controller, navigation }} />
      )}
      {screen.kind === "benchmark" && <BenchmarkPage screen={screen} />}
      {screen.kind === "failed" && <FailurePage {...game} screen={screen} />}
      <TopDialog stack={game.dialogs} specs={DIALOGS} parts={game} />
    </>
  );
}
