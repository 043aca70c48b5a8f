// Whose turn it is, the buttons for it, and what the selection amounts to.

import "./controls.css";
import { list, type Text, t } from "../../i18n";
import { Button, Icon, Switch, Tip } from "../../ui";
import { type Props, ranksOf, type Turn } from "./cards";
import { rounds } from "./history";
import { autoPass, type Player } from "./player";
import type { BidEvent, Explanation, View } from "./wire.generated";
import { bidName, called, doubleName, PASS, PLAY_NAMES, REFUSALS } from "./words";

interface ControlProps {
  table: Props;
  player: Player;
}

const TURNS = {
  bid: [
    ["该你叫分了", "Your bid"],
    ["等 {who} 叫分", "{who} to bid"],
  ],
  call: [
    ["该你叫地主了", "Your call"],
    ["等 {who} 叫地主", "{who} to call"],
  ],
  rob: [
    ["要抢地主吗？", "Will you rob?"],
    ["等 {who} 抢地主", "{who} may rob"],
  ],
  double: [
    ["要加倍吗？", "Will you double?"],
    ["等 {who} 决定是否加倍", "Doubling: waiting for {who}"],
  ],
  play: [
    ["第 {round} 回合，该你出牌了", "Round {round}: your turn"],
    ["第 {round} 回合，轮到 {who}", "Round {round}: over to {who}"],
  ],
} satisfies Record<string, [mine: Text, theirs: Text]>;

function headline({ view, events, toAct, names, options }: Props, mine: boolean): string {
  if (view.result) {
    return t(["{who} 出完了", "{who} went out"], { who: names[view.result.winner] ?? "" });
  }
  if (view.phase === "over" || !toAct.length) return t(["本局结束", "Game over"]);
  const round = rounds(events).length + (view.to_beat === null ? 1 : 0);
  const who = list(toAct.map((seat) => names[seat] ?? ""));
  const redealt = view.deal > 1 && view.phase === "bid" && !view.bids.some(Boolean);
  const preface = redealt ? t(["重新发牌，", "New deal. "]) : "";
  const calling = view.phase === "bid" && options.bidding === "rob";
  const stage = calling ? (called(events) ? "rob" : "call") : view.phase;
  return preface + t(TURNS[stage][mine ? 0 : 1], { round, who });
}

export function TurnLine({ table, player }: ControlProps) {
  const mine = player.deciding;
  return (
    <p class={`ddz-turn ${mine ? "mine" : ""}`} data-testid="turn">
      {headline(table, mine)}
    </p>
  );
}

/** The buttons for a bid or a double. */
function Calls({ view, turn, player }: { view: View; turn: Turn; player: Player }) {
  const name = (action: string) =>
    view.phase === "double"
      ? doubleName(action === "double")
      : bidName(action as BidEvent["bid"], turn.legal.includes("rob"));
  return ["pass", ...turn.legal.filter((action) => action !== "pass")].map((action) => (
    <Button
      key={action}
      class={`${action === "pass" ? "paper" : ""} ${player.advised(action)}`}
      kind={action === "pass" ? "plain" : "primary"}
      data-testid={action.replace(" ", "-")}
      onClick={() => player.send(action)}
    >
      {name(action)}
    </Button>
  ));
}

export function AutoPass({ hint }: { hint?: string }) {
  return (
    <Switch
      label={t(["自动不出", "Auto-pass"])}
      hint={hint}
      testId="auto-pass"
      on={autoPass.value}
      onChange={(on) => (autoPass.value = on)}
    />
  );
}

function Plays({ turn, player }: { turn: Turn; player: Player }) {
  const pass = () => player.send("pass");
  if (player.stuck) {
    return (
      <>
        <Button kind="primary" class={player.advised("pass")} data-testid="pass" onClick={pass}>
          {t(["要不起", "Can't beat it"])}
        </Button>
        <AutoPass />
      </>
    );
  }
  return (
    <>
      <Button
        class={`paper ${player.advised("pass")}`}
        data-testid="pass"
        disabled={!turn.legal.includes("pass")}
        onClick={pass}
      >
        {t(PASS)}
      </Button>
      <Button
        class="paper"
        data-testid="hint"
        aria-busy={player.hints.asking}
        onClick={player.hints.next}
      >
        {t(["提示", "Cycle"])}
      </Button>
      <Button
        kind="primary"
        class={player.advised(ranksOf(player.selected))}
        data-testid="play"
        disabled={!player.playable}
        onClick={() => player.play()}
      >
        {t(["出牌", "Play"])}
      </Button>
    </>
  );
}

export function Actions({ table: { view, turn }, player }: ControlProps) {
  return (
    <div class="ddz-actions" data-testid="actions">
      {!turn ? (
        <span class="ddz-sending">{t(["正在发送…", "Sending…"])}</span>
      ) : view.phase === "play" ? (
        <Plays turn={turn} player={player} />
      ) : (
        <Calls view={view} turn={turn} player={player} />
      )}
    </div>
  );
}

function verdictWords({ type, refusal }: Explanation, view: View): string {
  const name = type && t(PLAY_NAMES[type]);
  if (!refusal) return name ?? "";
  if (refusal === "wrong_type" && view.to_beat_type && view.to_beat !== null) {
    const wanted = t(PLAY_NAMES[view.to_beat_type]);
    const n = view.plays[view.to_beat]?.length ?? 0;
    const text: Text =
      type === view.to_beat_type
        ? ["要跟 {n} 张的{wanted}", "{wanted} of {n} cards needed"]
        : ["牌型不对，要跟{wanted}", "Wrong type: {wanted} needed"];
    return t(text, { wanted, n });
  }
  return [name, t(REFUSALS[refusal])].filter(Boolean).join(t(["，", ": "]));
}

export function Verdict({ table: { view, turn }, player }: ControlProps) {
  const { verdict, selected, stuck, sending } = player;
  const choosing = selected.length > 0 && !sending;
  const leading = turn && view.phase === "play" && view.to_beat === null;
  return (
    <div class="ddz-verdict">
      <p
        role="status"
        data-testid="verdict"
        class={verdict?.refusal ? "bad" : verdict ? "good" : ""}
      >
        {verdict && <Icon name={verdict.refusal ? "ban" : "check"} />}
        {verdict && verdictWords(verdict, view)}
        {!choosing && stuck && t(["手里没有压得过的牌", "Nothing in your hand beats it"])}
        {!choosing && leading && t(["你先出，什么牌型都行", "You lead: any play will do"])}
      </p>
      {choosing && (
        <button type="button" data-testid="clear" onClick={() => player.choose([])}>
          {t(["重选", "Clear"])}
        </button>
      )}
    </div>
  );
}

const TIPS = {
  bid: ["地主多拿三张底牌，一个打两个。", "The landlord gets 3 more cards and plays alone."],
  select: ["点一下选牌，横着划可以连选。", "Tap or swipe to select."],
  flick: ["双击或向上一划，也能出牌。", "Double-tap or flick up to play."],
} satisfies Record<string, Text>;

export function Tips({ table: { view, events, turn }, player }: ControlProps) {
  if (!turn || player.stuck || view.phase === "double") return null;
  // The shortcut is offered in the opening rounds only, so that it does not nag.
  const early = rounds(events).length < 3;
  const tip = view.phase === "bid" ? "bid" : player.playable && early ? "flick" : "select";
  return (
    <Tip key={tip} id={`doudizhu.${tip}`} class="ddz-tip">
      {t(TIPS[tip])}
    </Tip>
  );
}
