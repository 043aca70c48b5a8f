import { useState } from "preact/hooks";
import type { ScreenProps } from "../shell/lazy";
import { Trouble } from "../shell/Page";
import { TableRoute } from "../table/TableRoute";
import { supported } from "./copy";
import { PracticeHost } from "./practice";

export function PracticeRoute({ argument: id }: ScreenProps) {
  const [host] = useState(() => new PracticeHost(id));
  if (!supported) return <Trouble code="unknown_table" />;
  return <TableRoute code={id} intent="watch" local={host} />;
}
