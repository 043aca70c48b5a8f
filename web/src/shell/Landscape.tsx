// An ink-wash landscape behind every screen but the table. Each range is a row of peaks with a
// ragged edge, and fades downward into mist.

type Peak = [x: number, height: number, width: number];

const WIDTH = 1600;
const RANGES: { foot: number; ink: number; peaks: Peak[] }[] = [
  {
    foot: 400,
    ink: 0.16,
    peaks: [
      [120, 190, 90],
      [330, 250, 70],
      [560, 150, 80],
      [700, 120, 45],
      [905, 175, 42],
      [1000, 205, 48],
      [1180, 170, 90],
      [1400, 270, 80],
    ],
  },
  {
    foot: 450,
    ink: 0.3,
    peaks: [
      [40, 200, 70],
      [230, 250, 55],
      [420, 160, 60],
      [610, 205, 42],
      [680, 110, 40],
      [960, 125, 48],
      [1075, 200, 50],
      [1290, 240, 60],
      [1520, 190, 80],
    ],
  },
  {
    foot: 520,
    ink: 0.55,
    peaks: [
      [110, 260, 60],
      [300, 140, 70],
      [520, 110, 50],
      [590, 130, 38],
      [1020, 120, 45],
      [1170, 110, 70],
      [1460, 250, 55],
      [1590, 180, 50],
    ],
  },
];

function ridge(foot: number, peaks: Peak[]): string {
  const points = [];
  for (let x = 0; x <= WIDTH; x += 4) {
    const rises = peaks.map(
      ([at, height, width]) => height / (1 + Math.abs((x - at) / width) ** 2.4),
    );
    const rise = Math.hypot(...rises);
    const crags = Math.sin(x / 13 + foot) * 4 + Math.sin(x / 5.3) * Math.sin(x / 31) * 3;
    points.push(`${x} ${(foot - rise + (crags * rise) / 130).toFixed(1)}`);
  }
  return `M0 ${foot}L${points.join(" ")}V${foot}z`;
}

const PATHS = RANGES.map(({ foot, peaks }) => ridge(foot, peaks));

export function Landscape() {
  return (
    <svg
      class="landscape"
      viewBox={`0 0 ${WIDTH} 520`}
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <linearGradient id="wash" x2="0" y2="1">
        <stop stop-color="currentColor" />
        <stop offset=".45" stop-color="currentColor" stop-opacity=".5" />
        <stop offset=".92" stop-color="currentColor" stop-opacity="0" />
      </linearGradient>
      <circle class="landscape-sun" cx="992" cy="150" r="38" />
      {RANGES.map(({ foot, ink }, index) => (
        <path key={foot} d={PATHS[index]} fill="url(#wash)" opacity={ink} />
      ))}
      <path
        d="M612 168q8-6 14 2 5-9 14-7M646 148q6-4 10 2 4-7 11-5M590 146q5-3 8 2 3-6 9-4"
        fill="none"
        stroke="currentColor"
        stroke-width="1.8"
        stroke-linecap="round"
        opacity=".6"
      />
    </svg>
  );
}

/** A fisher's boat on the water at the foot of the page. */
export function Shore() {
  return (
    <svg class="shore" viewBox="0 0 240 80" fill="currentColor" aria-hidden="true">
      <path d="M66 43q46 13 100-3-8 15-26 16H90q-16-2-24-13M112 48c0-16 30-17 32-2zM82 34l9-7 9 7zM86 47q0-13 6-13t7 14z" />
      <path d="M88 41Q66 18 40 15v38" fill="none" stroke="currentColor" stroke-width=".8" />
      <path
        d="M14 56q30-2 60 0-30 1-60 0M70 62q60-4 124 0-62 1-124 0M160 55q38-2 76 0-38 1-76 0M96 70q36-3 70 0-34 1-70 0M30 67q22-2 44 0-22 1-44 0"
        opacity=".6"
      />
    </svg>
  );
}
