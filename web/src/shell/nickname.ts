import { type Text, t } from "../i18n";
import type { Looks } from "../wire.generated";

const MOODS: Text[] = [
  ["听雨", "Rainy"],
  ["踏雪", "Snowy"],
  ["望月", "Moonlit"],
  ["乘风", "Breezy"],
  ["煮茶", "Cosy"],
  ["寻梅", "Roving"],
  ["枕云", "Dreamy"],
  ["拾星", "Starry"],
  ["临溪", "Brook"],
  ["抚琴", "Merry"],
  ["采菊", "Golden"],
  ["观棋", "Quiet"],
];
const CREATURES: Text[] = [
  ["小猫", "Cat"],
  ["狐狸", "Fox"],
  ["玉兔", "Hare"],
  ["小熊", "Bear"],
  ["松鼠", "Mouse"],
  ["小鹿", "Deer"],
  ["青牛", "Ox"],
  ["山猫", "Lynx"],
  ["小犬", "Pup"],
  ["小虎", "Tiger"],
];

const below = (limit: number) => Math.floor(Math.random() * limit);

export const randomAvatar = () => below(10_000);

/** A nickname, and an avatar of the same animal. */
export function randomLooks(): Required<Looks> {
  const avatar = randomAvatar();
  const mood = t(MOODS[below(MOODS.length)] as Text);
  const creature = t(CREATURES[Math.floor(avatar / 10) % CREATURES.length] as Text);
  return { name: t(["{mood}{creature}", "{mood} {creature}"], { mood, creature }), avatar };
}
