import { useState } from "preact/hooks";
import { OptionChoices } from "../home/Setup";
import { t } from "../i18n";
import { me } from "../net";
import { useSummons } from "../shell/document";
import { gameInfo } from "../shell/games";
import { useBusy } from "../shell/hooks";
import { applying, optionWords } from "../shell/options";
import { Avatar, Button, Choice, Icon, Sheet } from "../ui";
import type { Offer, OptionValues } from "../wire.generated";
import { Fuse } from "./Fuse";
import { poolName } from "./pools";
import { cancel, confirm, type Standing } from "./search";

interface Draft {
  options: OptionValues;
  meFirst: boolean;
}

/** Whether the player would move first by confirming now. */
const firstAsItIs = ({ players, confirmed }: Offer) =>
  !confirmed.length || players[0]?.id === me.value?.id;

/** The preset is the queue's, and is not up for discussion. */
const negotiable = (game: string, options: OptionValues) =>
  applying(game, options, false).filter(([name]) => name !== "preset");

function Players({ offer }: { offer: Offer }) {
  const ordered = offer.players.length === 2 && offer.confirmed.length > 0;
  return (
    <ul class="plain-list seats call-tray tray lacquer">
      {offer.players.map(({ id, name, avatar }, seat) => (
        <li key={id} data-testid="offered">
          <div class="seat-face">
            <Avatar number={avatar} />
            {ordered && !seat && <span class="seat-owner">{t(["先手", "First"])}</span>}
          </div>
          <bdi>{id === me.value?.id ? t(["你", "You"]) : name}</bdi>
          {offer.confirmed.includes(id) ? (
            <span class="tag good">
              <Icon name="check" />
              {t(["已确认", "Confirmed"])}
            </span>
          ) : (
            <span class="tag">{t(["待确认", "Deciding"])}</span>
          )}
        </li>
      ))}
    </ul>
  );
}

/** Whatever differs from the game's usual terms is marked. */
function OfferTerms({ game, offer }: { game: string; offer: Offer }) {
  const terms = negotiable(game, offer.options).map(([name, value]) => {
    const words = optionWords(game, name);
    const changed = value !== gameInfo(game)?.options[name]?.[0];
    return { name: words.name, value: words.choice(value).name, changed };
  });
  if (offer.swap) {
    const value = t(firstAsItIs(offer) ? ["你", "You"] : ["对方", "They do"]);
    terms.push({ name: t(["先手", "Who starts"]), value, changed: true });
  }
  if (!terms.length) return null;
  return (
    <dl class="terms">
      {terms.map(({ name, value, changed }) => (
        <div key={name} class={changed ? "changed" : ""}>
          <dt>{name}</dt>
          <dd>
            {value} {changed && <Icon name="edit" />}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Offered({ standing, offer }: { standing: Standing; offer: Offer }) {
  const { game, deadline } = standing;
  const [draft, setDraft] = useState<Draft | null>(null);
  const [busy, run] = useBusy();
  const confirmed = offer.confirmed.includes(me.value?.id ?? "");
  const two = offer.players.length === 2;
  const proposer = offer.players.find(({ id }) => id === offer.proposer && id !== me.value?.id);
  const call = t(proposer ? ["对方有个提议", "A proposal"] : ["找到对手了", "Players found"]);
  useSummons(confirmed ? null : call);

  function note() {
    if (confirmed) return t(["等对方确认…", "Waiting for the others to confirm…"]);
    if (proposer)
      return t(["{name} 提议这样打，同意吗？", "{name} proposes these terms. Do you agree?"], {
        name: proposer.name,
      });
    if (two && !offer.confirmed.length)
      return t(["先确认的一方先手。", "Whoever confirms first moves first."]);
    return t(["大家都确认就开局。", "The game starts when everyone has confirmed."]);
  }
  function agree() {
    const terms = draft && {
      options: draft.options,
      swap: offer.swap !== (draft.meFirst !== firstAsItIs(offer)),
    };
    run(confirm(offer, terms ?? undefined)).then(() => setDraft(null));
  }
  function action() {
    if (draft) return t(["提议并确认", "Propose"]);
    if (confirmed) return t(["已确认", "Confirmed"]);
    return t(proposer ? ["同意", "Agree"] : ["确认", "Confirm"]);
  }

  const footer = (
    <>
      <Fuse deadline={deadline} />
      {draft ? (
        <Button onClick={() => setDraft(null)}>{t(["返回", "Back"])}</Button>
      ) : (
        <Button data-testid="cancel-search" onClick={cancel}>
          {t(["不打了", "Leave"])}
        </Button>
      )}
      <Button
        kind="primary"
        disabled={busy || (confirmed && !draft)}
        data-testid="confirm-offer"
        onClick={agree}
      >
        {action()}
      </Button>
    </>
  );
  const title = (
    <>
      {call} <small class="soft">{poolName(standing)}</small>
    </>
  );
  return (
    <Sheet title={title} footer={footer} class="call" firm testId="offer" onClose={cancel}>
      {draft ? (
        <div class="stack">
          <Choice
            testId="first"
            label={t(["先手", "Who starts"])}
            value={draft.meFirst}
            choices={[
              { value: true, name: t(["我", "I do"]) },
              { value: false, name: t(["对方", "They do"]) },
            ]}
            onChange={(meFirst) => setDraft({ ...draft, meFirst })}
          />
          <OptionChoices
            game={game}
            shown={negotiable(game, draft.options)}
            onChange={(change) => setDraft({ ...draft, options: { ...draft.options, ...change } })}
          />
        </div>
      ) : (
        <div class="stack call-offer">
          <Players offer={offer} />
          <div class="stack">
            <p class="call-note" role="status">
              {note()}
            </p>
            <OfferTerms game={game} offer={offer} />
            {two && (
              <Button
                kind="quiet"
                small
                icon="edit"
                class="call-aside"
                data-testid="propose"
                onClick={() => setDraft({ options: offer.options, meFirst: firstAsItIs(offer) })}
              >
                {t(["换玩法或先后手", "Propose other terms"])}
              </Button>
            )}
          </div>
        </div>
      )}
    </Sheet>
  );
}
