import "./sheets.css";
import { t } from "../../i18n";
import { Pile } from "./Card";
import { highFirst, type Props } from "./cards";
import { Role } from "./Seat";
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
  terms.push([t(["每家输赢", "Stake"]), `= ${result.stake}`]);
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

function settlement({ landlord, doubles }: View, { winner }: Result): string {
  if (landlord === null) return t(["先出完的人赢两家各 1 分。", "The winner takes 1 from each."]);
  const who = t(
    winner === landlord
      ? ["地主获胜，两个农民各输一份。", "The landlord wins the stake from each peasant. "]
      : ["农民获胜，地主输给每人一份。", "The landlord pays the stake to each peasant. "],
  );
  const doubled = t([
    "农民加倍，自己那份翻倍；地主加倍，两份都翻倍。",
    "A peasant's ×2 doubles their own share; the landlord's doubles both.",
  ]);
  return who + (doubles.includes(true) ? doubled : "");
}

export function Breakdown({ view, names }: Props) {
  const { result } = view;
  if (!result) return null;
  return (
    <div class="ddz-breakdown" data-testid="breakdown">
      {view.landlord !== null && <Sum view={view} result={result} />}
      <p class="soft">{settlement(view, result)}</p>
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
