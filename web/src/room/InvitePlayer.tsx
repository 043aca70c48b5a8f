import { useEffect, useRef, useState } from "preact/hooks";
import { invitees } from "../home/open";
import { t } from "../i18n";
import { api, connection } from "../net";
import { codeOf } from "../net/refusal";
import { useLoaded } from "../shell/hooks";
import { explain } from "../shell/refusals";
import type { Session } from "../table/session";
import { Avatar, Button, LineForm } from "../ui";
import type { Opponent } from "../wire.generated";

const RECENT = 6;

function answerWords(answer: string): string {
  if (answer === "sent") return t(["已邀请，等待回应…", "Invited. Waiting for an answer…"]);
  if (answer === "accepted") return t(["接受了邀请。", "Accepted."]);
  return explain(answer);
}

/** Invites by ID or nickname, or one of the recent opponents. */
export function InvitePlayer({ session, seated }: { session: Session; seated: string[] }) {
  const [typed, setTyped] = useState("");
  /** By invitation, or where it was refused, under "". */
  const [answers, setAnswers] = useState<Record<string, { name: string; answer: string }>>({});
  const { value: opponents = [] } = useLoaded("recent", () =>
    api<Opponent[]>("GET", "me/opponents"),
  );
  const recent = opponents.filter(({ id, name }) => name && !seated.includes(id)).slice(0, RECENT);

  useEffect(
    () =>
      connection.listen((message) => {
        if (message.t !== "reply") return;
        const { invitation, player, answer } = message;
        setAnswers((old) =>
          invitation in old ? { ...old, [invitation]: { name: player.name, answer } } : old,
        );
      }),
    [],
  );

  async function invite(who: string, name: string) {
    try {
      const { answer: invitation } = await session.feed.send({ t: "invite", who });
      setAnswers((old) => ({
        // An earlier "declined" would be taken for the answer to this one.
        ...Object.fromEntries(Object.entries(old).filter(([, { answer }]) => answer === "sent")),
        [String(invitation)]: { name, answer: "sent" },
      }));
      setTyped("");
    } catch (error) {
      setAnswers((old) => ({ ...old, "": { name, answer: codeOf(error) } }));
    }
  }

  // On a small phone the answers are below the fold.
  const status = useRef<HTMLDivElement>(null);
  useEffect(() => {
    status.current?.lastElementChild?.scrollIntoView({ block: "nearest" });
  }, [answers]);

  const table = session.feed.state.value?.table ?? "";
  useEffect(() => {
    const invitee = invitees.get(table);
    invitees.delete(table);
    if (invitee) invite(invitee.id, invitee.name);
  }, [table]);

  return (
    <div class="invite">
      <LineForm
        label={t(["对方的 ID 或昵称", "A player's ID or nickname"])}
        placeholder={t(["对方的 ID 或昵称", "ID or nickname"])}
        testId="invite-who"
        maxLength={40}
        value={typed}
        onInput={setTyped}
        onSubmit={(who) => invite(who, who)}
      >
        <Button type="submit" data-testid="invite">
          {t(["邀请", "Invite"])}
        </Button>
      </LineForm>
      {recent.length > 0 && (
        <div class="recent">
          <span class="soft">{t(["最近的对手", "Recent"])}</span>
          {recent.map(({ id, name, avatar, online }) => (
            <Button key={id} small onClick={() => invite(id, name)}>
              <Avatar number={avatar} />
              <bdi class="grow">{name}</bdi>
              {online && <span class="tag good">{t(["在线", "Online"])}</span>}
            </Button>
          ))}
        </div>
      )}
      <div ref={status} role="status">
        {Object.entries(answers).map(([key, { name, answer }]) => (
          <p key={key} class="soft" data-testid="invite-answer" data-answer={answer}>
            <bdi>{name}</bdi>
            {t(["：", ": "])}
            {answerWords(answer)}
          </p>
        ))}
      </div>
    </div>
  );
}
