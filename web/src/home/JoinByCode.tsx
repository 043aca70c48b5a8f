import { useState } from "preact/hooks";
import { t } from "../i18n";
import { codeIn, go } from "../shell/route";
import { Button, LineForm } from "../ui";

export function JoinByCode() {
  const [typed, setTyped] = useState("");
  return (
    <LineForm
      class="join"
      label={t(["桌号", "Table code"])}
      placeholder={t(["有桌号？在这里输入", "Have a table code?"])}
      testId="join-code"
      maxLength={200}
      value={typed}
      onInput={setTyped}
      onSubmit={(text) => go(`t/${codeIn(text)}`)}
    >
      <Button type="submit" data-testid="join">
        {t(["入座", "Join"])}
      </Button>
    </LineForm>
  );
}
