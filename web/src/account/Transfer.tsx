// One address serves both ends of a transfer: the browser that made the code shows it, and any
// other offers to spend it.

import "./account.css";
import { useState } from "preact/hooks";
import { renderSVG } from "uqr";
import { t } from "../i18n";
import { me, token } from "../net";
import { request } from "../net/http";
import { codeOf } from "../net/refusal";
import { useBusy, useNow } from "../shell/hooks";
import { Empty, Leaf } from "../shell/Leaf";
import { CopyLink, linkTo } from "../shell/Link";
import type { ScreenProps } from "../shell/lazy";
import { explain } from "../shell/refusals";
import { go } from "../shell/route";
import { Button, Icon } from "../ui";
import type { Credentials } from "../wire.generated";
import { become, Caution, useLoss } from "./become";
import { lastOffered, type Offered, offerTransfer } from "./offer";
import { CodeForm } from "./sheets";

const inWeChat = /MicroMessenger/.test(navigator.userAgent);

const Code = ({ code }: { code: string }) => (
  <p class="table-code">{code.replace(/^(.{5})/, "$1 ")}</p>
);

function Outgoing({ offered: { code, player, until } }: { offered: Offered }) {
  useNow();
  const [busy, run] = useBusy();
  const minutes = Math.ceil((until - Date.now()) / 60_000);
  const link = linkTo(`transfer/${code}`);

  if (!token.value || (me.value && me.value.id !== player)) {
    return (
      <section class="panel" data-testid="moved">
        <Empty>
          <h2>{t(["搬好了", "You have moved"])}</h2>
          <p class="soft">
            {t([
              "请到那边继续，这个页面可以关了。",
              "Carry on over there. You can close this page.",
            ])}
          </p>
        </Empty>
      </section>
    );
  }
  if (minutes <= 0) {
    return (
      <section class="panel">
        <Empty>
          <h2>{t(["迁移码过期了", "The code has expired"])}</h2>
          <Button
            kind="primary"
            disabled={busy}
            onClick={() => run(offerTransfer({ replace: true }))}
          >
            {t(["再要一个", "Make another"])}
          </Button>
        </Empty>
      </section>
    );
  }
  return (
    <>
      {inWeChat && (
        <p class="transfer-wechat tray lacquer" data-testid="wechat">
          {t([
            "点右上角的「···」，选「在浏览器打开」，就能搬过去。",
            "Tap ··· at the top right, then “Open in Browser”.",
          ])}
          <Icon name="share" />
        </p>
      )}
      <section class="panel stack transfer">
        <h2>
          {t([
            "在另一个浏览器里打开链接，或者扫码",
            "Open the link in the other browser, or scan it",
          ])}
        </h2>
        {/* Drawn here, because a request for it would put the code in the logs of any proxy. */}
        <img
          src={`data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 2 }))}`}
          alt={t(["迁移链接的二维码", "QR code of the link"])}
        />
        <CopyLink link={link} label={t(["迁移链接", "Transfer link"])} primary />
        <div>
          <p class="soft">
            {t(["也可以在那边的「账号」里输入迁移码", "Or enter this code there, under Account"])}
          </p>
          <Code code={code} />
        </div>
        <Caution
          text={t(
            [
              "拿到迁移码就能登录你的账号，别发给别人。只能用一次，{minutes} 分钟内有效；用过后这个浏览器会退出。",
              "Anyone who has it can sign in as you, so keep it to yourself. It works once, for {minutes} more min, and then signs this browser out.",
            ],
            { minutes },
          )}
        />
      </section>
    </>
  );
}

function Incoming({ code }: { code: string }) {
  const loss = useLoss();
  const [busy, setBusy] = useState(false);
  const [refused, setRefused] = useState(code ? null : "bad_transfer");

  async function redeem() {
    setBusy(true);
    setRefused(null);
    try {
      const { token } = await request<Credentials>("POST", "transfer", { code });
      become(token, ["搬好了，接着玩吧。", "Done. Carry on playing here."]);
    } catch (error) {
      setRefused(codeOf(error));
      setBusy(false);
    }
  }

  return (
    <section class="panel stack transfer">
      <h2>{t(["把账号搬到这个浏览器？", "Move your account to this browser?"])}</h2>
      <Code code={code.slice(0, 16)} />
      <p class="soft">
        {t([
          "昵称、战绩、收藏和座位都会搬过来，原来的浏览器会退出。请只用你自己生成的迁移码。",
          "Your name, games, collections and seats come along, and the other browser is signed out. Use only a code that you made yourself.",
        ])}
      </p>
      <Caution text={loss} />
      {refused && (
        <p class="fault" role="alert" data-testid="fault" data-code={refused}>
          {explain(refused)}
        </p>
      )}
      {refused === "bad_transfer" ? (
        <CodeForm replace />
      ) : (
        <div class="menu-actions">
          <Button data-testid="stay" onClick={() => go("", { replace: true })}>
            {t(["不用了", "Cancel"])}
          </Button>
          <Button kind="primary" disabled={busy} data-testid="move-in" onClick={redeem}>
            {t(loss ? ["替换并搬过来", "Replace"] : ["搬过来", "Move here"])}
          </Button>
        </div>
      )}
    </section>
  );
}

export function Transfer({ argument: code }: ScreenProps) {
  const [offered] = useState(lastOffered);
  return (
    <Leaf title={t(["换个浏览器", "Change browsers"])}>
      {offered?.code === code ? <Outgoing offered={offered} /> : <Incoming code={code} />}
    </Leaf>
  );
}
