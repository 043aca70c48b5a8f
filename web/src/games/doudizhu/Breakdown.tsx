import "./sheets.css";
import { type Text, t } from "../../i18n";
import { Pile } from "./Card";
import { highFirst, type Props } from "./cards";
import { doublers, Role } from "./Seat";
import type { Result, View } from "./wire.generated";
import { BASE, SPRINGS } from "./words";

/** The stake as a sum: the base, then whatever doubled it. */
function Sum({ view, result }: { view: View; result: Result }) {
  const terms: [string, string][] = [[t(BASE), `${view.base}`]];
  if (result.bombs) {
    const name = t(["{n} 个炸弹", result.bombs > 1 ? "{n} bombs" : "1 bomb"], { n: result.bombs });
    terms.push([name, `×${2 ** result.bombs}`]);
  }
  if (result.spring) terms.push([t(SPRINGS[result.spring]), "×2"]);
  if (terms.length === 1) terms.push([t(["倍数", "Multiplier"]), `×${view.multiplier}`]);
  const total = t(doublers(view) ? ["加倍前", "Before doubles"] : ["每家输赢", "Stake"]);
  terms.push([total, `= ${result.stake}`]);
  return (
    <dl class="ddz-sum" data-testid="stake">
      {terms.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** What each peasant won or paid, once doubles have parted that from the stake. */
function Shares({ view, result, names }: { view: View; result: Result; names: string[] }) {
  const share = (score: number, seat: number) => {
    const n = Math.abs(score);
    const byLandlord = view.doubles[view.landlord ?? -1];
    const ownDouble: Text = byLandlord ? ["双方加倍", "Both doubled"] : ["农民加倍", "Doubled"];
    const noOwnDouble: Text = byLandlord
      ? ["地主加倍", "Landlord doubled"]
      : ["没加倍", "No double"];
    return (
      <li key={seat}>
        <bdi>{names[seat]}</bdi>
        <span class="soft grow">
          {t(view.doubles[seat] ? ownDouble : noOwnDouble)} ×{n / result.stake}
        </span>
        <b>{t(score > 0 ? ["赢 {n}", "wins {n}"] : ["输 {n}", "pays {n}"], { n })}</b>
      </li>
    );
  };
  return (
    <ul class="plain-list ddz-shares" data-testid="shares">
      {result.scores.map((score, seat) => seat !== view.landlord && share(score, seat))}
    </ul>
  );
}

function settlement({ landlord }: View, { winner }: Result): string {
  if (landlord === null) return t(["先出完的人赢两家各 1 分。", "The winner takes 1 from each."]);
  return t(
    winner === landlord
      ? ["地主获胜，两个农民各输一份。", "Each peasant pays the landlord."]
      : ["农民获胜，地主输给每人一份。", "The landlord pays each peasant."],
  );
}

export function Breakdown({ view, names }: Props) {
  const { result } = view;
  if (!result) return null;
  return (
    <div class="ddz-breakdown">
      {view.landlord !== null && <Sum view={view} result={result} />}
      {doublers(view) ? (
        <Shares view={view} result={result} names={names} />
      ) : (
        <p class="soft">{settlement(view, result)}</p>
      )}
      <ul class="plain-list" aria-label={t(["剩下的牌", "Cards left"])}>
        {result.hands.map((hand, seat) => (
          <li key={seat}>
            <div>
              <bdi>{names[seat]}</bdi>
              <Role view={view} seat={seat} own={null} />
            </div>
            {hand.length ? (
              <Pile cards={highFirst(hand)} />
            ) : (
              <span class="soft">{t(["出完了", "Went out"])}</span>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
