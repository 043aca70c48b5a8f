import { t } from "../i18n";
import { server } from "../shell/games";
import { CopyLink, linkTo, onLoopback } from "../shell/Link";
import { Icon } from "../ui";

/** The table's link, for a seat with its code and QR code, or `toWatch`. */
export function Invitation({ table, toWatch }: { table: string; toWatch?: boolean }) {
  const link = linkTo(`${toWatch ? "watch" : "t"}/${table}`);
  const label = t(toWatch ? ["观战链接", "Link for spectators"] : ["邀请链接", "Invitation link"]);
  return (
    <>
      {toWatch ? (
        <p class="soft">{label}</p>
      ) : (
        <div class="invitation">
          <div>
            <h2>{t(["邀请朋友", "Invite friends"])}</h2>
            <p class="table-code" data-testid="table-code">
              {table}
            </p>
            <p class="soft">
              {t(["报桌号、扫码或发链接都行。", "Share the code, the QR code or the link."])}
            </p>
          </div>
          <img
            src={`api/qr?text=${encodeURIComponent(link)}`}
            alt={t(["邀请链接的二维码", "QR code of the link"])}
          />
        </div>
      )}
      <CopyLink link={link} label={label} primary={!toWatch} />
      {onLoopback && server.value && !server.value.lan_url && (
        <p class="soft loopback">
          <Icon name="warning" />
          <span>
            {t([
              "这个链接只能在这台电脑上打开。想让同一网络里的朋友加入，请这样启动：",
              "This link works only on this computer. For friends on your network, start with ",
            ])}
            <code>paizhuo serve --lan</code>
          </span>
        </p>
      )}
    </>
  );
}
