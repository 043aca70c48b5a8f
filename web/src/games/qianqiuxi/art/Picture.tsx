import { useMemo } from "preact/hooks";
import { server } from "../../../shell/games";
import type { Season } from "../faces";
import { scene } from "./scenes";
import { svg } from "./svg";

const FILL = { display: "block", width: "100%", height: "100%", objectFit: "cover" };

/** A face's illustration, filling its box. The host's own picture comes first. */
export function Picture({ id, base, season }: { id: string; base: string; season: Season }) {
  const own = [id, base].find((name) => server.value?.art.includes(name));
  return useMemo(() => {
    if (own) {
      const src = `api/art/${encodeURIComponent(own)}`;
      return <img src={src} alt="" draggable={false} style={FILL} />;
    }
    const { art, outline } = scene(id, base, season);
    return (
      <svg
        aria-hidden="true"
        viewBox="0 0 120 160"
        preserveAspectRatio="xMidYMid slice"
        stroke-linecap="round"
        stroke-linejoin="round"
        fill="none"
        style={FILL}
      >
        {svg(art, outline)}
      </svg>
    );
  }, [own, id, base, season]);
}
