import type { JSX } from "preact";
import type { App } from "../app.ts";
import { keyFor } from "../input/bindings.ts";
import { Choices } from "./choices.tsx";

export function Pause({ app }: { app: App }): JSX.Element {
  const toggleDebug = (): void => {
    app.showsDebug.value = !app.showsDebug.value;
    app.closePanel();
  };
  return (
    <Choices>
      <button type="button" class="primary" onClick={() => app.closePanel()}>
        Resume <kbd aria-hidden="true">{keyFor("pause")}</kbd>
      </button>
      <button type="button" onClick={() => app.openPanel("keys")}>
        Keys <kbd>{keyFor("keys")}</kbd>
      </button>
      <button type="button" onClick={toggleDebug}>
        Debug overlay <kbd>{keyFor("debug")}</kbd>
      </button>
      <button type="button" onClick={() => app.openPanel("settings")}>Settings</button>
      <button type="button" onClick={() => app.restart()}>Restart</button>
      <button type="button" onClick={() => app.showMenu()}>Main menu</button>
    </Choices>
  );
}
