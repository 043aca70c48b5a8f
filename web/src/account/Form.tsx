import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { type Text, t } from "../i18n";
import { codeOf } from "../net/refusal";
import { explain } from "../shell/refusals";
import { Button, IconButton, Sheet } from "../ui";
import { ignoreComposingEnter } from "../ui/LineForm";

interface FieldProps {
  name: string;
  label: string;
  hint?: string;
  /** What a password manager should make of it. */
  holds: "username" | "current-password" | "new-password";
}

export function Field({ name, label, hint, holds }: FieldProps) {
  const id = useId();
  const [shown, setShown] = useState(false);
  const secret = holds !== "username";
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div>
        <input
          id={id}
          class="input"
          name={name}
          // Browsers allow Chinese input only while a password is shown.
          type={(secret && !shown ? "password" : "text") as "text"}
          required
          autocomplete={holds}
          autocapitalize="off"
          spellcheck={false}
          aria-describedby={hint && `${id}-hint`}
          onKeyDown={ignoreComposingEnter}
        />
        {secret && (
          <IconButton
            icon="eye"
            label={t(["显示密码", "Show the password"])}
            aria-pressed={shown}
            onClick={() => setShown(!shown)}
          />
        )}
      </div>
      {hint && (
        <small id={`${id}-hint`} class="soft">
          {hint}
        </small>
      )}
    </div>
  );
}

/** Tells a password manager whose password the form is about. */
export const Whose = ({ username }: { username: string }) => (
  <input type="text" name="username" autocomplete="username" value={username} readOnly hidden />
);

interface Props {
  title: string;
  action: string;
  /** Gets the fields by name. The sheet closes once it succeeds. */
  submit: (fields: Record<string, string>) => Promise<unknown>;
  refusals?: Record<string, Text>;
  onClose: () => void;
  children: ComponentChildren;
}

/** A sheet with a form, which keeps what was typed and says why when it is refused. */
export function FormSheet({ title, action, submit, refusals, onClose, children }: Props) {
  const id = useId();
  const [busy, setBusy] = useState(false);
  const [refused, setRefused] = useState<string | null>(null);

  async function send(form: HTMLFormElement) {
    setBusy(true);
    setRefused(null);
    try {
      await submit(Object.fromEntries(new FormData(form)) as Record<string, string>);
      onClose();
    } catch (error) {
      setRefused(codeOf(error));
    }
    setBusy(false);
  }

  const footer = (
    <>
      {refused && (
        <p class="fault" role="alert" data-testid="fault" data-code={refused}>
          {explain(refused, refusals)}
        </p>
      )}
      <Button type="submit" form={id} kind="primary" disabled={busy} data-testid="submit">
        {busy && <i class="spinner" />}
        {action}
      </Button>
    </>
  );
  return (
    <Sheet title={title} footer={footer} class="form-sheet" onClose={onClose}>
      {/* The browser's own complaints would come in its language, not the page's. */}
      <form
        id={id}
        class="stack"
        method="post"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          send(event.currentTarget);
        }}
      >
        {children}
      </form>
    </Sheet>
  );
}
