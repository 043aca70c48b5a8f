import "./chat.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { isBlocked, me, setBlocked } from "../net";
import type { TableState } from "../net/fold";
import { attempt } from "../shell/refusals";
import { Avatar, Button, IconButton, LineForm, Sheet, Switch } from "../ui";
import type { Profile } from "../wire.generated";
import { type Chat, chatMuted, EMOTES, mutedPlayers, PHRASES, words } from "./chat";
import type { Session } from "./session";

interface Props {
  session: Session;
  state: TableState;
  chat: Chat;
}

function Person({ player, onKick }: { player: Profile; onKick: (() => void) | null }) {
  const muted = mutedPlayers.value.includes(player.id);
  const blocked = isBlocked(player.id);
  const toggleMute = () => {
    const others = mutedPlayers.value.filter((id) => id !== player.id);
    mutedPlayers.value = muted ? others : [...others, player.id];
  };
  return (
    <li class="row">
      <Avatar number={player.avatar} />
      <bdi class="grow">{player.name}</bdi>
      <Button small data-testid="mute-player" onClick={toggleMute}>
        {t(muted ? ["取消屏蔽", "Unmute"] : ["屏蔽", "Mute"])}
      </Button>
      <Button small onClick={() => attempt(setBlocked(player.id, !blocked))}>
        {t(blocked ? ["取消拉黑", "Unblock"] : ["拉黑", "Block"])}
      </Button>
      {onKick && (
        <Button small data-testid="kick" onClick={onKick}>
          {t(["请离", "Remove"])}
        </Button>
      )}
    </li>
  );
}

/** Everyone who is seated or has spoken. */
function People({ session, state }: Props) {
  const seated = state.info.seats.flatMap((seat) => seat?.player ?? []);
  const people = new Map(
    [...seated, ...state.chat.map((line) => line.player)].map((each) => [each.id, each]),
  );
  people.delete(me.value?.id ?? "");
  const removable = (id: string) =>
    state.info.owner === me.value?.id && !seated.some((each) => each.id === id);
  return (
    <details class="chat-people">
      <summary data-testid="chat-people">{t(["屏蔽与拉黑", "Mute and block"])}</summary>
      <Switch
        label={t(["免打扰", "Mute the chat"])}
        hint={t(["不显示气泡，也不提醒。", "No bubbles and no alerts."])}
        on={chatMuted.value}
        onChange={(on) => (chatMuted.value = on)}
      />
      <ul class="plain-list stack">
        {[...people.values()].map((player) => (
          <Person
            key={player.id}
            player={player}
            onKick={
              removable(player.id) ? () => session.command({ t: "kick", player: player.id }) : null
            }
          />
        ))}
      </ul>
    </details>
  );
}

function ChatSheet({ onClose, ...props }: Props & { onClose: () => void }) {
  const { session, state, chat } = props;
  const [typed, setTyped] = useState("");
  const log = useRef<HTMLOListElement>(null);
  const last = chat.lines[chat.lines.length - 1]?.seq;
  useLayoutEffect(() => {
    chat.markRead();
    log.current?.scrollTo(0, log.current.scrollHeight);
  }, [last]);

  async function say(text: string) {
    setTyped("");
    if (!(await session.command({ t: "say", text }))) setTyped((since) => since || text);
  }
  function sayQuickly(text: string) {
    session.command({ t: "say", text, quick: true });
    onClose();
  }

  const footer = (
    <LineForm
      label={t(["说点什么", "Say something"])}
      testId="chat-input"
      maxLength={200}
      value={typed}
      onInput={setTyped}
      onSubmit={say}
    >
      <IconButton type="submit" kind="primary" icon="send" label={t(["发送", "Send"])} />
    </LineForm>
  );
  return (
    <Sheet title={t(["聊天", "Chat"])} onClose={onClose} footer={footer}>
      <div class="stack chat">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: so that a keyboard can scroll it. */}
        <ol ref={log} class="plain-list chat-log" tabIndex={0} data-testid="chat-log">
          {chat.lines.map((line) => (
            <li key={line.seq} class={line.player.id === me.value?.id ? "mine" : ""}>
              <Avatar number={line.player.avatar} />
              <div>
                <small>
                  <bdi>{line.player.name}</bdi>
                  {line.spectator && t([" · 观众", " · spectator"])}
                </small>
                <p>{words(line)}</p>
              </div>
            </li>
          ))}
          {!last && (
            <li class="soft chat-empty">
              {t(["还没有人说话，打个招呼吧。", "Nobody has spoken yet. Say hello."])}
            </li>
          )}
        </ol>
        {!session.own.value && state.info.phase === "playing" && (
          <p class="soft">
            {t([
              "观众的发言，玩家要等这局结束才看得到。",
              "The players see spectators' chat only after the game.",
            ])}
          </p>
        )}
        <div class="chat-emotes">
          {[...EMOTES].map(([key, emote]) => (
            <Button
              key={key}
              kind="quiet"
              data-testid={`say-${key}`}
              onClick={() => sayQuickly(key)}
            >
              {emote}
            </Button>
          ))}
        </div>
        <div class="chat-phrases">
          {[...PHRASES].map(([key, phrase]) => (
            <Button key={key} small data-testid={`say-${key}`} onClick={() => sayQuickly(key)}>
              {t(phrase)}
            </Button>
          ))}
        </div>
        <People {...props} />
      </div>
    </Sheet>
  );
}

export function ChatButton(props: Props) {
  const [open, setOpen] = useState(false);
  const { unread } = props.chat;
  const label = t(unread ? ["聊天，{unread} 条未读", "Chat, {unread} unread"] : ["聊天", "Chat"], {
    unread,
  });
  return (
    <>
      <IconButton icon="chat" label={label} data-testid="chat" onClick={() => setOpen(true)}>
        {unread > 0 && <span class="chat-unread">{unread}</span>}
      </IconButton>
      {open && <ChatSheet {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
