import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Avatar, Button, Icon, LineForm } from "../ui";
import type { Looks } from "../wire.generated";
import { useBusy } from "./hooks";
import { randomAvatar } from "./nickname";

interface Props {
  initial: Required<Looks>;
  action: string;
  save: (looks: Looks) => Promise<unknown>;
}

export function LooksForm({ initial, action, save }: Props) {
  const [name, setName] = useState(initial.name);
  const [avatar, setAvatar] = useState(initial.avatar);
  const [busy, run] = useBusy();
  return (
    <div class="looks">
      <button
        type="button"
        class="looks-avatar"
        aria-label={t(["换个头像", "Another avatar"])}
        onClick={() => setAvatar(randomAvatar())}
      >
        <Avatar number={avatar} />
        <Icon name="again" />
      </button>
      <LineForm
        label={t(["昵称", "Nickname"])}
        testId="nickname"
        maxLength={40}
        value={name}
        onInput={setName}
        onSubmit={(typed) => run(save({ name: typed, avatar }))}
      >
        <Button
          type="submit"
          kind="primary"
          disabled={busy || !name.trim()}
          data-testid="save-nickname"
        >
          {action}
        </Button>
      </LineForm>
    </div>
  );
}
