import type { JSX } from "preact";
import type { App } from "../app.ts";
import { ticksToWait } from "../worker/ticks_to_wait.ts";
import { Choices } from "./choices.tsx";

export function Pause({ app }: { app: App }): JSX.Element {
  const toggleDebug = (): void => {
    app.showsDebug.value = !app.showsDebug.value;
    app.closePanel();
  };
  const screen = app.screen.value;
  const frame = app.stage.value?.frame.value;
  const keeper = screen.kind === "playing" && frame?.after.cab && !frame.playback
    ? screen.keeper
    : undefined;
  const andResume = (action: () => unknown) => (): void => {
    app.closePanel();
    action();
  };
  return (
    <Choices>
      <button type="button" class="primary" onClick={() => app.closePanel()}>
        Resume <kbd aria-hidden="true">{app.keyFor("pause")}</kbd>
      </button>
      {keeper && (
        <>
          {ticksToWait(frame!.after) > 0 && (
            <button
              type="button"
              onClick={andResume(() => app.stage.value!.ask((host) => host.skipWait()))}
            >
              Skip the wait
            </button>
          )}
          <button type="button" onClick={() => app.retry()}>Retry from the last station</button>
          <button type="button" onClick={andResume(() => keeper.keep("save"))}>Save</button>
          <button type="button" onClick={andResume(() => keeper.keep("replay"))}>
            Keep the replay
          </button>
          <button type="button" onClick={andResume(() => keeper.end(true))}>End the run</button>
        </>
      )}
      <button type="button" onClick={() => app.openPanel("keys")}>
        Keys <kbd>{app.keyFor("keys")}</kbd>
      </button>
      <button type="button" onClick={toggleDebug}>
        Debug overlay <kbd>{app.keyFor("debug")}</kbd>
      </button>
      <button type="button" onClick={() => app.openPanel("settings")}>Settings</button>
      <button type="button" onClick={() => app.restart()}>Restart</button>
      <button type="button" onClick={() => app.showMenu()}>Main menu</button>
    </Choices>
  );
}
