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
      [990, 240, 48],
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
      <circle class="landscape-sun" cx="975" cy="165" r="44" />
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
