import { list, t } from "../../i18n";
import type { Result } from "../../wire.generated";
import { Card } from "./Card";
import { comboName, faceOf } from "./faces";
import { isYou, type Props, sides, who } from "./position";
import { Skills } from "./Skills";

function Reward({ table, result }: { table: Props; result: Result }) {
  const { content, view } = table;
  const earned = Object.keys(content.rares).find((id) => result.award[`rare:${id}`]);
  if (earned) {
    const face = faceOf(content, earned);
    return (
      <div class="qqx-reward lacquer" data-testid="reward" data-rare={earned}>
        <Card face={face} />
        <div>
          <small>{t(["获得新的珍稀牌", "You earned a rare"])}</small>
          <h3>{face.title}</h3>
          <Skills content={content} id={earned} />
        </div>
      </div>
    );
  }
  if (view.threshold === null || !isYou(table, sides(table)[0])) return null;
  return (
    <p class="soft" data-testid="no-reward">
      {table.forfeited
        ? t([
            "这局用过托管、问过大师，或牌序事先已知，没有奖励。",
            "No reward: a bot helped, or the deal was known.",
          ])
        : t(
            ["获胜且达到 {n} 分，才能得到新的珍稀牌。", "A win with {n} or more earns a new rare."],
            {
              n: view.threshold,
            },
          )}
    </p>
  );
}

function Account({ table, seat }: { table: Props; seat: number }) {
  const { content, view } = table;
  const score = view.breakdowns[seat];
  if (!score) return null;
  const name = (id: string) => faceOf(content, id).name;
  const rows = [
    {
      label: t(["{n} 张牌", "{n} cards"], { n: view.tables[seat]?.length ?? 0 }),
      note: "",
      points: score.cards,
    },
    ...[...score.combos]
      .sort((a, b) => b.points - a.points)
      .map(({ combo, points, bonuses }) => ({
        label: comboName(content, combo),
        note: list(bonuses.map(({ by, points }) => `${name(by)} +${points}`)),
        points,
      })),
    ...score.card_bonuses.map(({ by, card, points }) => ({
      label: faceOf(content, by).title,
      note:
        faceOf(content, by).base === card
          ? ""
          : t(["桌上有「{card}」", "with {card}"], { card: name(card) }),
      points,
    })),
  ];
  return (
    <table class="qqx-account" data-testid={`account-${seat}`}>
      <thead>
        <tr>
          <th scope="col">
            <bdi>{who(table, seat)}</bdi>
          </th>
          <th scope="col">{score.total}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, note, points }, index) => (
          <tr key={index}>
            <th scope="row">
              {label}
              {note && <small>{note}</small>}
            </th>
            <td>{points}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Breakdown({ result, ...table }: Props & { result: Result }) {
  return (
    <div class="stack">
      <Reward table={table} result={result} />
      <div class="qqx-accounts">
        {sides(table).map((seat) => (
          <Account key={seat} table={table} seat={seat} />
        ))}
      </div>
    </div>
  );
}
