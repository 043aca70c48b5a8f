import "./account.css";
import { useState } from "preact/hooks";
import { type Text, t } from "../i18n";
import { api, me, refreshMe, setBlocked, token } from "../net";
import { NameCard } from "../players/NameCard";
import { useBusy, useLoaded } from "../shell/hooks";
import { Leaf, Pending } from "../shell/Leaf";
import { Person } from "../shell/Person";
import { attempt } from "../shell/refusals";
import { Button, Confirm, Icon, type IconName } from "../ui";
import type { Me } from "../wire.generated";
import { depart, useLoss } from "./become";
import { offerTransfer } from "./offer";
import { ChangePassword, Delete, EnterCode, Register, SignIn } from "./sheets";

type Open = "register" | "sign-in" | "password" | "sign-out" | "enter-code" | "delete";

async function exportData(id: string): Promise<void> {
  const data = JSON.stringify(await api("GET", "me/export"), null, 2);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([data], { type: "application/json" }));
  link.download = `paizhuo-${id}.json`;
  link.click();
  // Safari reads it only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function Blocked({ players }: { players: Me["blocked"] }) {
  return (
    <section class="panel account-list">
      <h2>{t(["黑名单", "Blocked players"])}</h2>
      <ul class="ledger">
        {players.map((player) => (
          <li key={player.id} class="entry" data-testid="blocked">
            <Person player={{ ...player, name: player.name || t(["已注销", "Deleted player"]) }} />
            <Button
              small
              data-testid="unblock"
              onClick={() => attempt(setBlocked(player.id, false))}
            >
              {t(["取消拉黑", "Unblock"])}
            </Button>
          </li>
        ))}
      </ul>
      {!players.length && (
        <p class="soft">
          {t([
            "你没有拉黑任何人。需要时，可以在对方的主页或聊天里拉黑。",
            "Nobody. You can block a player from their profile or in the chat.",
          ])}
        </p>
      )}
    </section>
  );
}

function Details({ player }: { player: Me }) {
  const { id, username } = player;
  const [open, setOpen] = useState<Open | null>(null);
  const [busy, run] = useBusy();
  const loss = useLoss();
  const onClose = () => setOpen(null);

  const row = (key: string, icon: IconName, name: Text, hint: Text, work?: () => Promise<void>) => (
    <button
      type="button"
      class="entry"
      disabled={busy}
      data-testid={key}
      onClick={() => (work ? run(work()) : setOpen(key as Open))}
    >
      <Icon name={icon} />
      <span class="lines">
        <span>{t(name)}</span>
        <small>{t(hint)}</small>
      </span>
      <Icon name="next" />
    </button>
  );

  return (
    <>
      <NameCard player={player}>
        <span class="tag" data-testid="username">
          <bdi>{username ?? t(["游客", "Guest"])}</bdi>
        </span>
      </NameCard>
      {username ? (
        <section class="panel account-list ledger">
          {row(
            "password",
            "lock",
            ["修改密码", "Change the password"],
            ["其他设备会退出登录", "Signs out your other devices"],
          )}
          {row(
            "sign-out",
            "leave",
            ["退出登录", "Sign out"],
            ["只退出这个浏览器", "Only in this browser"],
          )}
        </section>
      ) : (
        <section class="panel stack">
          <p>
            {t([
              "游客的战绩和收藏只认这个浏览器。设置用户名和密码后，换设备也不会丢。",
              "A guest lives only in this browser. Add a user name and password to keep everything, on any device.",
            ])}
          </p>
          <div class="menu-actions">
            <Button kind="primary" data-testid="register" onClick={() => setOpen("register")}>
              {t(["设置用户名", "Sign up"])}
            </Button>
            <Button data-testid="sign-in" onClick={() => setOpen("sign-in")}>
              {t(["登录已有账号", "Sign in"])}
            </Button>
          </div>
        </section>
      )}
      <section class="panel account-list ledger">
        {row(
          "move-out",
          "share",
          ["搬到另一个浏览器", "Move to another browser"],
          ["比如从微信里搬出去，座位也跟着走", "Out of WeChat, for example. You keep your seats"],
          offerTransfer,
        )}
        {row(
          "enter-code",
          "phone",
          ["输入迁移码", "Enter a transfer code"],
          ["接着用另一个浏览器里的账号", "Carry on from another browser"],
        )}
      </section>
      <Blocked players={player.blocked} />
      <section class="panel account-list ledger">
        {row(
          "export",
          "download",
          ["导出数据", "Export your data"],
          ["把你在服务器上的数据存成一个文件", "All that the server keeps, in one file"],
          () => exportData(id),
        )}
        {row(
          "delete",
          "bin",
          ["注销账号", "Delete your account"],
          ["不能恢复", "This cannot be undone"],
        )}
      </section>

      {open === "register" && <Register onClose={onClose} />}
      {open === "sign-in" && <SignIn loss={loss} onClose={onClose} />}
      {open === "password" && username && <ChangePassword username={username} onClose={onClose} />}
      {open === "enter-code" && <EnterCode onClose={onClose} />}
      {open === "delete" && <Delete username={username} onClose={onClose} />}
      {open === "sign-out" && (
        <Confirm
          title={t(["退出登录？", "Sign out?"])}
          text={t([
            "再登录需要密码，而密码无法找回。",
            "You need your password to come back, and it cannot be reset.",
          ])}
          action={t(["退出登录", "Sign out"])}
          onConfirm={() =>
            run(depart(api("POST", "signout"), ["你已退出登录。", "You have signed out."]))
          }
          onClose={onClose}
        />
      )}
    </>
  );
}

export function Account() {
  // The socket's welcome does not say whether the player is a guest, so this waits for the answer.
  const { value: asked, refused } = useLoaded(token.value, refreshMe);
  const player = asked && me.value;
  return (
    <Leaf title={t(["账号", "Account"])}>
      {player ? <Details player={player} /> : <Pending refused={refused} />}
    </Leaf>
  );
}
