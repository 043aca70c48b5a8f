import { useId } from "preact/hooks";

interface ChoiceProps<T> {
  label: string;
  value: T;
  choices: { value: T; name: string; hint?: string | undefined }[];
  onChange: (value: T) => void;
  testId?: string;
}

/** Too many to lie side by side on a phone. */
const crowded = (names: string[]) => names.length > (names.join("").length > 40 ? 4 : 6);

/** One of some values: a few side by side, or many in a list. The chosen one's hint shows underneath. */
export function Choice<T>({ label, value, choices, onChange, testId }: ChoiceProps<T>) {
  const group = useId();
  const hint = choices.find((choice) => choice.value === value)?.hint;
  return (
    <fieldset class="choice" data-testid={testId}>
      <legend>{label}</legend>
      {crowded(choices.map(({ name }) => name)) ? (
        <select
          class="input"
          aria-label={label}
          value={String(value)}
          onChange={({ currentTarget }) => {
            const chosen = choices[currentTarget.selectedIndex];
            if (chosen) onChange(chosen.value);
          }}
        >
          {choices.map((choice) => (
            <option key={String(choice.value)} value={String(choice.value)}>
              {choice.name}
            </option>
          ))}
        </select>
      ) : (
        <div class="choice-row">
          {choices.map((choice) => (
            <label key={String(choice.value)}>
              <input
                type="radio"
                name={group}
                value={String(choice.value)}
                checked={choice.value === value}
                onChange={() => onChange(choice.value)}
              />
              <span>{choice.name}</span>
            </label>
          ))}
        </div>
      )}
      {hint && <p class="soft">{hint}</p>}
    </fieldset>
  );
}

interface SwitchProps {
  label: string;
  hint?: string;
  on: boolean;
  onChange: (on: boolean) => void;
  testId?: string;
}

export function Switch({ label, hint, on, onChange, testId }: SwitchProps) {
  return (
    <label class="switch">
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
      <input type="checkbox" checked={on} onChange={() => onChange(!on)} data-testid={testId} />
      <i />
    </label>
  );
}
