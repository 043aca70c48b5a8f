import { t } from "../i18n";
import { Button } from "./Button";
import { Sheet } from "./Sheet";

interface Props {
  title: string;
  text: string;
  /** The words on the button that goes ahead. */
  action: string;
  onConfirm: () => void;
  onClose: () => void;
}

export function Confirm({ title, text, action, onConfirm, onClose }: Props) {
  const confirm = () => {
    onClose();
    onConfirm();
  };
  const footer = (
    <>
      <Button onClick={onClose}>{t(["取消", "Cancel"])}</Button>
      <Button kind="primary" onClick={confirm} data-testid="confirm">
        {action}
      </Button>
    </>
  );
  return (
    <Sheet title={title} onClose={onClose} footer={footer}>
      <p>{text}</p>
    </Sheet>
  );
}
