import type { ComponentProps } from "preact";
import { Icon, type IconName } from "./Icon";

type Props = Omit<ComponentProps<"button">, "class" | "icon"> & {
  kind?: "primary" | "gold" | "plain" | "quiet";
  small?: boolean;
  icon?: IconName;
  class?: string;
};

export function Button({ kind = "plain", small, icon, children, ...rest }: Props) {
  const classes = ["button", kind, small && "small", rest.class].filter(Boolean).join(" ");
  return (
    <button type="button" {...rest} class={classes}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: Props & { icon: IconName; label: string }) {
  const classes = `square ${rest.class ?? ""}`;
  return <Button kind="quiet" aria-label={label} title={label} {...rest} class={classes} />;
}
