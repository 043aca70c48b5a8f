import "./ui/base.css";
import "./shell/shell.css";
import "./shell.brush";
import { render } from "preact";
import { goOnline } from "./net";
import { App } from "./shell/App";
import { askServer } from "./shell/games";
import { attempt, explain } from "./shell/refusals";
import { startRouting } from "./shell/route";
import { dressDocument } from "./shell/Settings";
import { toast } from "./ui";

dressDocument();
startRouting();
goOnline(() => toast(explain("unauthorized")));
attempt(askServer());
render(<App />, document.getElementById("app") as HTMLElement);
