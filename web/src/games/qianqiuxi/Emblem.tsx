const FAN = [
  { turn: -33, frame: "#4f7f3a", sky: "#e6eed2" },
  { turn: -11, frame: "#b8432c", sky: "#f8dfcb" },
  { turn: 33, frame: "#3c6590", sky: "#dbe6ef" },
  { turn: 11, frame: "#c8962f", sky: "#f8ebc4" },
];

/** A card of each season, fanned. */
export function Emblem() {
  return (
    <svg viewBox="0 0 120 120" aria-hidden="true">
      {FAN.map(({ turn, frame, sky }) => (
        <g key={turn} transform={`rotate(${turn} 60 98)`}>
          <rect x="35" y="19" width="50" height="70" rx="5" fill={frame} stroke="#170b0a" />
          <rect x="38" y="22" width="44" height="64" rx="2.5" fill={sky} />
          <circle cx="70" cy="35" r="6" fill="#c5422b" />
          <path d="M38 62q6-4 11-21 5 9 8 15 4-3 7-9 7 16 18 18v21H38z" fill={frame} opacity=".5" />
          <path d="M38 72q9-2 15-13 6 11 12 11t17-9v25H38z" fill="#2d4a44" />
          <path d="M42 79h17m5 3h14" stroke={sky} stroke-linecap="round" />
        </g>
      ))}
      <path d="M60 92v9m-4 15 4-12 4 12m-4-12v13" stroke="#c5422b" stroke-width="2" fill="none" />
      <circle cx="60" cy="100" r="4" fill="#f3d894" />
    </svg>
  );
}
