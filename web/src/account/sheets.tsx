import { useState } from "preact/hooks";
import { type Text, t } from "../i18n";
import { api, me } from "../net";
import { request } from "../net/http";
import { codeIn, go } from "../shell/route";
import { Button, LineForm, Sheet, toast } from "../ui";
import type { Credentials, Me } from "../wire.generated";
import { become, Caution, depart } from "./become";
import { Field, FormSheet, Whose } from "./Form";

interface Props {
  onClose: () => void;
}

const USERNAME: Text = ["用户名", "User name"];
const PASSWORD: Text = ["密码", "Password"];
const PASSWORD_HINT: Text = [
  "至少 8 个字符。忘了无法找回，请记好。",
  "At least 8 characters. A forgotten one cannot be reset.",
];
const WRONG: Record<string, Text> = { wrong_password: ["密码不对。", "The password is wrong."] };

export function Register({ onClose }: Props) {
  async function submit({ username, password }: Record<string, string>) {
    me.value = await api<Me>("POST", "me/account", { username, password });
    toast(t(["好了，现在可以在别的设备上登录。", "Done. You can now sign in on other devices."]));
  }
  return (
    <FormSheet
      title={t(["设置用户名和密码", "Add a user name"])}
      action={t(["注册", "Sign up"])}
      {...{ submit, onClose }}
    >
      <p class="soft">{t(["昵称、战绩和收藏都会保留。", "You keep everything that you have."])}</p>
      <Field
        name="username"
        holds="username"
        label={t(USERNAME)}
        hint={t(["只用来登录，别人看不到。", "Only for signing in. Nobody else sees it."])}
      />
      <Field name="password" holds="new-password" label={t(PASSWORD)} hint={t(PASSWORD_HINT)} />
    </FormSheet>
  );
}

export function SignIn({ loss, onClose }: Props & { loss: string | null }) {
  async function submit(login: Record<string, string>) {
    const { token } = await request<Credentials>("POST", "signin", login);
    become(token, ["欢迎回来。", "Welcome back."]);
  }
  return (
    <FormSheet
      title={t(["登录", "Sign in"])}
      action={t(loss ? ["放弃这位游客并登录", "Leave the guest and sign in"] : ["登录", "Sign in"])}
      {...{ submit, onClose }}
    >
      <Caution text={loss} />
      <Field name="username" holds="username" label={t(USERNAME)} />
      <Field name="password" holds="current-password" label={t(PASSWORD)} />
    </FormSheet>
  );
}

export function ChangePassword({ username, onClose }: Props & { username: string }) {
  async function submit({ old, password }: Record<string, string>) {
    await api("POST", "me/password", { old, new: password });
    toast(t(["密码改好了。", "Your password is changed."]));
  }
  const title = t(["修改密码", "Change the password"]);
  return (
    <FormSheet title={title} action={title} refusals={WRONG} {...{ submit, onClose }}>
      <p class="soft">{t(["其他设备都会退出登录。", "Every other device will be signed out."])}</p>
      <Whose username={username} />
      <Field name="old" holds="current-password" label={t(["现在的密码", "Current password"])} />
      <Field
        name="password"
        holds="new-password"
        label={t(["新密码", "New password"])}
        hint={t(PASSWORD_HINT)}
      />
    </FormSheet>
  );
}

export function Delete({ username, onClose }: Props & { username: string | null }) {
  const submit = ({ password }: Record<string, string>) =>
    depart(api("POST", "me/delete", { password }), ["账号已注销。", "Your account is deleted."]);
  return (
    <FormSheet
      title={t(["注销账号？", "Delete your account?"])}
      action={t(["永久注销", "Delete for good"])}
      refusals={WRONG}
      {...{ submit, onClose }}
    >
      <Caution
        text={t([
          "昵称、等级分和收藏都会删除，不能恢复。打过的牌局会留在对手的战绩里，但不再有你的名字。想留一份的话，请先导出数据。",
          "Your name, ratings and collections are erased, and cannot be brought back. Your games stay in your opponents' history, without your name. Export your data first if you want a copy.",
        ])}
      />
      {username && (
        <>
          <Whose username={username} />
          <Field name="password" holds="current-password" label={t(PASSWORD)} />
        </>
      )}
    </FormSheet>
  );
}

export function CodeForm({ replace = false }) {
  const [typed, setTyped] = useState("");
  return (
    <LineForm
      label={t(["迁移码", "Transfer code"])}
      testId="transfer-input"
      maxLength={200}
      value={typed}
      onInput={setTyped}
      onSubmit={(text) => go(`transfer/${codeIn(text)}`, { replace })}
    >
      <Button type="submit" kind="primary" data-testid="transfer-next">
        {t(["下一步", "Next"])}
      </Button>
    </LineForm>
  );
}

export function EnterCode({ onClose }: Props) {
  return (
    <Sheet title={t(["输入迁移码", "Enter a transfer code"])} onClose={onClose}>
      <div class="stack">
        <p class="soft">
          {t([
            "在原来的浏览器里打开「账号」，点「搬到另一个浏览器」就能看到迁移码。",
            "To get one, open Account in the other browser and choose “Move to another browser”.",
          ])}
        </p>
        <CodeForm />
      </div>
    </Sheet>
  );
}
