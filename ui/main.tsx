import { render } from "preact";
import { App, installPageApi, listenForDrops, listenToInput, Root } from "./mod.ts";

const app = new App(document.getElementById("stage")!, new URLSearchParams(location.search));
installPageApi(app);
listenForDrops(app);
listenToInput(app, document.getElementById("stage")!);

const root = document.getElementById("interface")!;
root.replaceChildren();
render(<Root app={app} />, root);
