import { useState } from "preact/hooks";
import { t } from "../i18n";
import { SyncSwitch } from "../room/ActionSync";
import { botChoices, entries, gameInfo, gameName } from "../shell/games";
import { useBusy } from "../shell/hooks";
import { applying, clockWords, optionWords, seatName } from "../shell/options";
import { stored } from "../storage";
import { Button, Choice, Later, Sheet, Switch } from "../ui";
import type { GameInfo, OptionValues } from "../wire.generated";
import { openTable } from "./open";

const CLOCKS = [0, 15, 30, 60, 120];
const lastOptions = stored<Record<string, OptionValues>>("options", {});

/** The last choices that the server still offers, and its defaults for the rest. */
function initialOptions(game: GameInfo, last: OptionValues = {}): OptionValues {
  const chosen = Object.entries(game.options).map(([name, values]) => [
    name,
    values.find((value) => value === last[name]) ?? values[0],
  ]);
  return Object.fromEntries(chosen);
}

/** The server lists the default first, which would put numbers out of order. */
const inOrder = (values: OptionValues[string][]) =>
  [...values].sort((a, b) => (typeof a === "number" && typeof b === "number" ? a - b : 0));

export function OptionChoices(props: {
  game: string;
  shown: [name: string, value: OptionValues[string]][];
  /** By default, all that the server offers. */
  offered?: GameInfo["options"];
  onChange: (change: OptionValues) => void;
}) {
  const offered = props.offered ?? gameInfo(props.game)?.options;
  return props.shown.map(([name, value]) => {
    const words = optionWords(props.game, name);
    return (
      <Choice
        key={name}
        testId={`option-${name}`}
        label={words.name}
        value={value}
        choices={inOrder(offered?.[name] ?? []).map(words.choice)}
        onChange={(next) => props.onChange({ [name]: next })}
      />
    );
  });
}

interface Props {
  game: GameInfo;
  /** Who is in the other seats to begin with. */
  against: "friends" | "bots";
  /** Starts from the game's defaults, since the last choices may be ones that earn nothing. */
  afresh?: boolean;
  /** Opens the table on this device instead, where there is no company and no clock. */
  practise?: typeof openTable;
  onClose: () => void;
}

export function Setup({ game, against, afresh, practise, onClose }: Props) {
  const [options, setOptions] = useState(() =>
    initialOptions(game, afresh ? {} : lastOptions.peek()[game.name]),
  );
  const [bots, setBots] = useState(() =>
    Array<string | null>(game.seats - 1).fill(against === "bots" ? "normal" : null),
  );
  const [seat, setSeat] = useState(0);
  const [clock, setClock] = useState<number | null>(null);
  // A table whose cards are not secret cannot be public, so each switch turns the other off.
  const [kind, setKind] = useState<"public" | "action" | null>(null);
  const [busy, run] = useBusy();

  const friend = practise ? [] : [{ value: null, name: t(["朋友", "Friend"]) }];
  const solo = !bots.includes(null);
  const shown = applying(game.name, options, solo);
  const open = () => {
    lastOptions.value = { ...lastOptions.value, [game.name]: options };
    const chosen = Object.fromEntries(shown);
    const wish = { game: game.name, options: chosen, seat, bots, clock, public: kind === "public" };
    run((practise ?? openTable)({ ...wish, sync: kind === "action" ? "action" : "state" }));
  };
  const footer = (
    <Button kind="primary" disabled={busy} data-testid="create" onClick={open}>
      {t(solo ? ["开局", "Start"] : ["开桌，去邀请朋友", "Open the table and invite"])}
    </Button>
  );

  return (
    <Sheet title={gameName(game.name)} onClose={onClose} footer={footer} wide testId="setup">
      <Later>
        <div class="setup">
          <section class="stack">
            <h3>{t(["座位", "Seats"])}</h3>
            {bots.map((level, index) => (
              <Choice<string | null>
                key={index}
                testId={`opponent-${index}`}
                label={seatName(index < seat ? index : index + 1)}
                value={level}
                choices={[...friend, ...botChoices(game)]}
                onChange={(value) => setBots(bots.map((old, at) => (at === index ? value : old)))}
              />
            ))}
            <Choice
              testId="own-seat"
              label={t(["我坐", "My seat"])}
              value={seat}
              choices={Array.from({ length: game.seats }, (_, value) => ({
                value,
                name: seatName(value),
              }))}
              onChange={setSeat}
            />
            {!practise && (
              <>
                <Choice<number | null>
                  testId="clock"
                  label={t(["每步限时", "Turn clock"])}
                  value={clock}
                  choices={[
                    {
                      value: null,
                      name: t(["自动", "Auto"]),
                      hint: t([
                        "和朋友玩时计时，只有机器人时不计时。",
                        "On between people, off against bots.",
                      ]),
                    },
                    ...CLOCKS.map((value) => ({ value, name: clockWords(value) })),
                  ]}
                  onChange={setClock}
                />
                <Switch
                  testId="public"
                  label={t(["公开牌桌", "Public table"])}
                  hint={t(["显示在大厅里，谁都可以来。", "Listed in the lobby for anyone."])}
                  on={kind === "public"}
                  onChange={(on) => setKind(on ? "public" : null)}
                />
                <SyncSwitch
                  on={kind === "action"}
                  onChange={(on) => setKind(on ? "action" : null)}
                />
              </>
            )}
          </section>
          <section class="stack">
            <h3>{t(["玩法", "Rules"])}</h3>
            {(practise || kind === "action") && entries.get(game.name)?.collection && (
              <p class="sync-note" data-testid="no-reward">
                {t(
                  practise
                    ? [
                        "离线练习没有奖励，怎么选都不会增加收藏。",
                        "Offline practice earns no reward, whatever you choose here.",
                      ]
                    : [
                        "动作同步没有奖励，怎么选都不会增加收藏。",
                        "Action sync earns no reward, whatever you choose here.",
                      ],
                )}
              </p>
            )}
            <OptionChoices
              game={game.name}
              shown={shown}
              offered={game.options}
              onChange={(change) => setOptions({ ...options, ...change })}
            />
          </section>
        </div>
      </Later>
    </Sheet>
  );
}
