import { t } from "../i18n";
import { toast } from "./toast";

/** Copies a field's text. Unlike the clipboard API, this works over plain HTTP. */
export function copyField(field: HTMLInputElement): void {
  field.focus();
  field.setSelectionRange(0, field.value.length);
  const copied = document.execCommand("copy");
  toast(t(copied ? ["已复制", "Copied"] : ["已选中，请手动复制", "Selected: copy it by hand"]));
}
