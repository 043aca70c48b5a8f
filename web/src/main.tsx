import "./ui/base.css";
import "./shell.brush";
import { render } from "preact";
import { Toasts } from "./ui";

render(<Toasts />, document.getElementById("app") as HTMLElement);
