import { server } from "../../../shell/games";

type Season = "spring" | "summer" | "autumn" | "winter";

const GROUND = { spring: "#dfe9cc", summer: "#f6d9c4", autumn: "#f0dca8", winter: "#d5e0ea" };
const FILL = { display: "block", width: "100%", height: "100%", objectFit: "cover" };

/** A face's illustration, filling its box. The host's own picture comes first. */
export function Picture({ id, base, season }: { id: string; base: string; season: Season }) {
  const own = [id, base].find((name) => server.value?.art.includes(name));
  if (own) {
    return <img src={`api/art/${encodeURIComponent(own)}`} alt="" draggable={false} style={FILL} />;
  }
  return (
    <svg aria-hidden="true" viewBox="0 0 120 160" preserveAspectRatio="xMidYMid slice" style={FILL}>
      <path d="M0 0h120v160H0z" fill={GROUND[season]} />
      <path d="M0 120 30 70l20 24 28-52 42 70v48H0z" fill="#3f8f7b" />
    </svg>
  );
}
