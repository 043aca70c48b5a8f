const RIDGES = [
  "M0 150c30-8 48-62 76-70s30 34 52 30 30-72 58-76 34 66 62 84 60 14 96 44 90 30 150 30 110-8 150-34 44-58 68-58 26 26 46 20 30-66 56-68 34 62 60 74 70 0 126 34v140H0z",
  "M0 176c24-26 40-44 62-36s34 44 62 42 38-34 62-30 44 46 96 62 130 26 220 26 150-10 200-30 54-48 80-46 30 26 54 20 42-52 72-54 50 40 92 52v118H0z",
  "M0 236c50-24 86-22 130-4s120 24 190 34 140 12 220 10 170-12 240-26 130-40 220-12v62H0z",
];

/** The ink landscape on the table's paper. Each ridge fades into mist. */
export function Scenery() {
  return (
    <div class="ddz-scenery" aria-hidden="true">
      <svg viewBox="0 0 1000 300" preserveAspectRatio="none" aria-hidden="true">
        <linearGradient id="ddz-mist" x2="0" y2="1">
          <stop stop-color="currentColor" />
          <stop offset=".8" stop-color="currentColor" stop-opacity="0" />
        </linearGradient>
        {RIDGES.map((ridge) => (
          <path key={ridge} d={ridge} fill="url(#ddz-mist)" />
        ))}
      </svg>
    </div>
  );
}
