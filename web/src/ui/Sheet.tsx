import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { IconButton } from "./Button";
import { Toasts } from "./toast";

interface Props {
  title: ComponentChildren;
  /** Called for the close button, Escape and a tap outside. The caller then stops drawing it. */
  onClose: () => void;
  /** Buttons that stay in sight below the scrolling body. */
  footer?: ComponentChildren;
  wide?: boolean;
  /** A tap outside does nothing, for where closing would give something up. */
  firm?: boolean;
  class?: string;
  testId?: string;
  children: ComponentChildren;
}

/** A modal sheet, open for as long as it is drawn. */
export function Sheet({ title, onClose, footer, wide, firm, testId, children, ...rest }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Otherwise the first button takes the focus, and a stray Enter or Space presses it.
    element?.focus();
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog natively.
    <dialog
      ref={dialog}
      class={`sheet ${wide ? "wide" : ""} ${rest.class ?? ""}`}
      tabIndex={-1}
      aria-labelledby={heading}
      data-testid={testId}
      onClose={(event) => event.currentTarget.isConnected && onClose()}
      onPointerDown={(event) => {
        pressedOutside.current = !firm && event.target === dialog.current;
      }}
      onClick={(event) => pressedOutside.current && event.target === dialog.current && onClose()}
    >
      <div class="sheet-head">
        <h2 id={heading}>{title}</h2>
        <IconButton icon="close" label={t(["关闭", "Close"])} onClick={onClose} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: so that a keyboard can scroll it. */}
      <div class="sheet-body" tabIndex={0}>
        {children}
      </div>
      {footer && <div class="sheet-foot">{footer}</div>}
      <Toasts />
    </dialog>
  );
}
