import { useState } from "preact/hooks";
import { type Text, t } from "../../i18n";
import { Button, Later, toast } from "../../ui";
import { advisedCards, useAdvice } from "./advice";
import { Shelf } from "./Book";
import { useAutoConfirm } from "./Clock";
import { Verse } from "./Details";
import { baseOf, faceOf, sortedFaces } from "./faces";
import { Inspect } from "./Inspect";
import { useOfferKeys } from "./keys";
import { Offer } from "./Offer";
import { type Props, sides } from "./position";
import type { Picking } from "./wire.generated";

function Company({ table }: { table: Props }) {
  const { Plate, view } = table;
  return (
    <div class="qqx-company">
      {sides(table).map((seat, index) => (
        <div key={seat} class={index ? "plates-right" : ""}>
          <Plate seat={seat}>{view.to_act.includes(seat) && t(["正在挑选", "Picking"])}</Plate>
        </div>
      ))}
    </div>
  );
}

function Choices({ table, picking }: { table: Props; picking: Picking }) {
  const { content, turn } = table;
  const { choices, least, most, remembered, gift, thresholds } = picking;
  const [picks, setPicks] = useState(gift && !remembered.length ? [gift] : remembered);
  const goal = table.forfeited ? undefined : thresholds?.[picks.length];
  const action = ["pick", ...picks].join(" ");
  useAutoConfirm(table, picks.length < least ? null : action, most === 0);
  useAdvice(table, setPicks);
  useOfferKeys();
  const toggle = (id: string) => {
    // Another face of the same card makes way.
    const others = picks.filter((pick) => baseOf(content, pick) !== baseOf(content, id));
    if (picks.includes(id)) setPicks(others);
    else if (others.length < most) setPicks([...others, id]);
    else
      toast(t(["最多选 {most} 张，先取消一张。", "At most {most}. Remove one first."], { most }));
  };
  const offer = (id: string) => (
    <Offer
      key={id}
      content={content}
      face={faceOf(content, id)}
      chosen={picks.includes(id)}
      onChoose={() => toggle(id)}
    />
  );
  const rest = sortedFaces(content, choices).filter(({ id }) => id !== gift);
  return (
    <>
      <div class="qqx-scroll qqx-picking">
        {gift && (
          <section class="qqx-gift lacquer" data-testid="gift">
            <h2>{t(["见面礼：这张珍稀牌归你了", "Your welcome gift"])}</h2>
            {offer(gift)}
            <Verse id={gift} />
            <p class="qqx-ask">
              {t(
                [
                  "带上它，局中拿到「{name}」，就会化为这一张。",
                  "Bring it along: when you get {name} in play, it turns into this card.",
                ],
                { name: faceOf(content, gift).name },
              )}
            </p>
          </section>
        )}
        {rest.length > 0 && (
          <section>
            <h2>{t(["挑选珍稀牌", "Pick your rares"])}</h2>
            <p class="qqx-ask">
              {t([
                "局中拿到同名的牌，它就化为你选的珍稀牌。对方不知道你选了什么。",
                "When you get a card of the same name in play, it turns into your rare. Your picks stay secret.",
              ])}
            </p>
            <div class="qqx-offers">
              <Later>{rest.map(({ id }) => offer(id))}</Later>
            </div>
          </section>
        )}
      </div>
      <div class="qqx-footer">
        <p role="status">
          <strong data-testid="pick-count">
            {most
              ? t(["已选 {n} / {most}", "{n} of {most} picked"], { n: picks.length, most })
              : t(["没有可选的珍稀牌", "No rares to pick"])}
          </strong>
          {goal !== undefined && (
            <small data-testid="threshold">
              {t(["获胜且达到 {goal} 分，可得一张新珍稀牌", "Win with {goal}+ to earn a rare"], {
                goal,
              })}
            </small>
          )}
          {thresholds && table.forfeited && (
            <small>{t(["本局没有奖励", "No reward this game"])}</small>
          )}
        </p>
        {picks.length > 1 && (
          <Button kind="quiet" small data-testid="clear" onClick={() => setPicks([])}>
            {t(["清空", "Clear"])}
          </Button>
        )}
        <Button
          kind="primary"
          disabled={!turn || picks.length < least}
          data-testid="confirm"
          onClick={() => table.act(action)}
        >
          {t(picks.length ? ["选好了", "Done"] : ["不带珍稀牌", "Play with none"])}
        </Button>
      </div>
    </>
  );
}

/** In a replay: what each seat in sight has picked, or else what it is picking from. */
function Picks({ table }: { table: Props }) {
  const { content, view, openViews, names } = table;
  const better = advisedCards(table);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: so that a keyboard can scroll it.
    <div class="qqx-scroll" tabIndex={0}>
      {better.length > 0 && (
        <section data-testid="better-picks">
          <h2 class="qqx-heading">{t(["大师会这样选", "The coach's picks"])}</h2>
          <Shelf faces={sortedFaces(content, better)} />
        </section>
      )}
      {sides(table).map((seat) => {
        const seen = openViews?.[seat] ?? (seat === table.seat ? view : null);
        if (!seen) return null;
        const ids = seen.picking?.choices ?? seen.picks;
        const title: Text = seen.picking
          ? ["{name} 正从这些牌里挑选", "{name} picks from these"]
          : view.pick_counts[seat] === null && view.solo !== null
            ? ["{name} 随后再选", "{name} picks next"]
            : ["{name} 选了 {n} 张", "Picked by {name}: {n}"];
        return (
          <section key={seat} data-testid={`picks-${seat}`}>
            <h2 class="qqx-heading">{t(title, { name: names[seat] ?? "", n: ids.length })}</h2>
            <Shelf faces={sortedFaces(content, ids)} />
          </section>
        );
      })}
    </div>
  );
}

/** The secret picks before the deal, and the wait for the other seat's. */
export function Picker({ table }: { table: Props }) {
  const { content, view, names, ask } = table;
  const name = view.to_act.map((seat) => names[seat]).join(t([" 和 ", " and "]));
  return (
    <Inspect content={content} delay={500}>
      <div class="qqx-before">
        <Company table={table} />
        {view.picking && ask ? (
          <Choices table={table} picking={view.picking} />
        ) : !ask && (table.seat !== null || table.openViews) ? (
          <Picks table={table} />
        ) : (
          <div class="qqx-scroll qqx-waiting" data-testid="waiting">
            <h2>{t(["等待 {name} 挑选珍稀牌…", "Waiting for {name} to pick rares…"], { name })}</h2>
            <Shelf faces={sortedFaces(content, view.picks)} />
          </div>
        )}
      </div>
    </Inspect>
  );
}
