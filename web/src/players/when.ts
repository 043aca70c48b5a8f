import { t } from "../i18n";

/** A Unix time, with the year only if it is not this one. */
export function when(seconds: number): string {
  const time = new Date(seconds * 1000);
  return time.toLocaleString(t(["zh-CN", "en-GB"]), {
    year: time.getFullYear() === new Date().getFullYear() ? undefined : "numeric",
    month: "short",
    day: "numeric",
    hour: "2-digit",
    minute: "2-digit",
  });
}
