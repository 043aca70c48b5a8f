import { useRef } from "preact/hooks";
import { t } from "../i18n";
import { Button, copyField } from "../ui";
import { server } from "./games";

export const onLoopback = /^(127\.[\d.]+|\[::1\]|0\.0\.0\.0|(.*\.)?localhost)$/.test(
  location.hostname,
);

/** A route's address, as another device would reach it. */
export function linkTo(path: string): string {
  const lan = onLoopback ? server.value?.lan_url : null;
  return new URL(`#/${path}`, lan ?? location.origin + location.pathname).href;
}

export function CopyLink(props: { link: string; label: string; primary?: boolean }) {
  const field = useRef<HTMLInputElement>(null);
  return (
    <div class="row">
      <input
        ref={field}
        class="input link"
        readOnly
        value={props.link}
        aria-label={props.label}
        data-testid="link"
      />
      <Button
        kind={props.primary ? "primary" : "plain"}
        icon="copy"
        data-testid="copy-link"
        onClick={() => field.current && copyField(field.current)}
      >
        {t(["复制", "Copy"])}
      </Button>
    </div>
  );
}
