import "./ui/base.css";
import "./shell/shell.css";
import "./shell.brush";
import { render } from "preact";
import { t } from "./i18n";
import { followInvitations } from "./lobby/invitations";
import { followSearch } from "./lobby/search";
import { goOnline } from "./net";
import { refreshCopy } from "./offline/presence";
import { App } from "./shell/App";
import { dressDocument } from "./shell/document";
import { askServer } from "./shell/games";
import { attempt, explain } from "./shell/refusals";
import { startRouting } from "./shell/route";
import { followUpgrades } from "./shell/upgrade";
import { toast } from "./ui";

dressDocument();
startRouting();
goOnline(() => toast(explain("unauthorized")));
followUpgrades(refreshCopy);
followSearch();
followInvitations(({ sender: { name } }) =>
  toast(t(["错过了 {name} 的邀请。", "You missed an invitation from {name}."], { name })),
);
attempt(askServer());
render(<App />, document.getElementById("app") as HTMLElement);
