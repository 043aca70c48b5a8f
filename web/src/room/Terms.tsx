import { t } from "../i18n";
import { me } from "../net";
import { applying, clockWords, optionWords } from "../shell/options";
import { isSolo } from "../table/seats";
import type { Session } from "../table/session";
import { Switch } from "../ui";
import type { Access, OptionValues, TableInfo } from "../wire.generated";

export function termsOf(game: string, options: OptionValues, solo: boolean): string[][] {
  return applying(game, options, solo).map(([name, value]) => {
    const words = optionWords(game, name);
    return [words.name, words.choice(value).name];
  });
}

/** What this table plays by. */
export function Terms({ info }: { info: TableInfo }) {
  const terms = termsOf(info.game, info.options, isSolo(info.seats));
  terms.push([t(["每步限时", "Turn clock"]), clockWords(info.clock)]);
  if (info.rated) terms.push([t(["等级分", "Rated"]), t(["计入", "Yes"])]);
  return <TermList terms={terms} />;
}

export function TermList({ terms }: { terms: string[][] }) {
  return (
    <dl class="terms">
      {terms.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Who may come. Only the owner sees these. */
export function AccessSwitches({ session, info }: { session: Session; info: TableInfo }) {
  if (info.owner !== me.value?.id) return null;
  const bind = (key: keyof Access) => ({
    testId: `access-${key}`,
    on: info.access[key],
    onChange: (on: boolean) =>
      session.command({ t: "configure", access: { ...info.access, [key]: on } }),
  });
  return (
    <div>
      <Switch label={t(["锁桌，不再让人进来", "Lock the table"])} {...bind("locked")} />
      <Switch label={t(["允许观战", "Allow spectators"])} {...bind("spectators")} />
      {info.sync === "state" && (
        <Switch label={t(["显示在大厅里", "List in the lobby"])} {...bind("public")} />
      )}
    </div>
  );
}
