import { render } from "preact";
import { Desk } from "./desk.ts";
import { DeskPage } from "./desk_page.tsx";

render(<DeskPage desk={new Desk()} />, document.body);
