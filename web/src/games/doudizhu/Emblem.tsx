import { Face } from "./Face";

const FAN = { As: -19, Kh: 0, R: 19 };

export function Emblem() {
  return (
    <svg viewBox="-62 -42 224 224" aria-hidden="true">
      <circle cx="50" cy="70" r="104" fill="#d4aa5814" stroke="#d4aa5880" />
      {Object.entries(FAN).map(([card, angle]) => (
        <g key={card} transform={`rotate(${angle} 50 190) translate(0 -4)`}>
          <rect x="-3" y="1" width="104" height="143" rx="11" fill="#0004" />
          <rect width="100" height="140" rx="9" fill="#fcf7ea" />
          <Face card={card} />
        </g>
      ))}
    </svg>
  );
}
