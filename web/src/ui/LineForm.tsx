import type { ComponentChildren } from "preact";

interface Props {
  label: string;
  value: string;
  onInput: (value: string) => void;
  /** Gets the trimmed text, which is never empty. */
  onSubmit: (value: string) => void;
  maxLength: number;
  placeholder?: string;
  class?: string;
  testId?: string;
  /** The submit button, and anything else that goes beside the field. */
  children?: ComponentChildren;
}

/** The Enter that confirms Chinese input. Safari has ended the composition by then, and says 229. */
export function ignoreComposingEnter(event: KeyboardEvent): void {
  if (event.key === "Enter" && (event.isComposing || event.keyCode === 229)) event.preventDefault();
}

/** One line of text to send. */
export function LineForm({ label, value, onInput, onSubmit, children, ...rest }: Props) {
  return (
    <form
      class={`line-form ${rest.class ?? ""}`}
      onSubmit={(event) => {
        event.preventDefault();
        if (value.trim()) onSubmit(value.trim());
      }}
    >
      <input
        class="input"
        type="text"
        aria-label={label}
        placeholder={rest.placeholder ?? label}
        maxLength={rest.maxLength}
        autocomplete="off"
        autocapitalize="off"
        data-testid={rest.testId}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
        onKeyDown={ignoreComposingEnter}
      />
      {children}
    </form>
  );
}
