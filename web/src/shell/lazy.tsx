import type { ComponentType } from "preact";
import { t } from "../i18n";
import { useLasting, useLoaded } from "./hooks";
import { Loading, Page, Trouble } from "./Page";

export interface ScreenProps {
  /** The second part of the route. */
  argument: string;
}

/** A screen whose code is fetched when it is first drawn. */
export function lazy(load: () => Promise<ComponentType<ScreenProps>>) {
  let Screen: ComponentType<ScreenProps> | undefined;
  return function Lazy(props: ScreenProps) {
    const { value, refused } = useLoaded(Screen ? null : "code", load);
    Screen ??= value;
    const slow = useLasting(!Screen, 300);
    if (Screen) return <Screen {...props} />;
    if (refused) return <Trouble code={refused} />;
    return slow ? <Loading text={t(["正在打开…", "Opening…"])} /> : <Page>{null}</Page>;
  };
}
