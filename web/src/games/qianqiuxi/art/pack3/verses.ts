import type { Text } from "../../../contract";

export const verses: Record<string, Text> = {
  bmz3: [
    "白鹿涉烟水，\n蹄边梦未醒。",
    "A white deer wades the misted deep,\nand does not wake the marsh from sleep.",
  ],
  jxy3: [
    "弓开四野风初定，\n却把余弦谱作歌。",
    "He draws; the four winds hush along.\nHe keeps the bowstring for a song.",
  ],
  lx3: [
    "纸上狐仙呼欲出，\n窗前灶冷未曾知。",
    "His foxes all but leave the page;\nthe stove has been cold for an age.",
  ],
  qqczj3: [
    "掩卷灯微动，\n书边露尾长。",
    "I close the book; the lamp burns pale.\nBetween the pages hangs a tail.",
  ],
  yl3: [
    "月门留客坐，\n花气逐归鸿。",
    "The moon gate asks a guest to stay;\nthe scent goes with the geese, away.",
  ],
  ys3: [
    "玉齿留春泽，\n青丝绕旧温。",
    "Jade teeth still keep the gloss of spring;\nto warmth long gone the dark hairs cling.",
  ],
  yts3: [
    "身小偏藏大，\n秋来抱柿眠。",
    "So small, and such a hoard to keep!\nHe hugs persimmons in his sleep.",
  ],
  bhl3: [
    "半朵沉长夜，\n余香向晓明。",
    "Half of its petals drown in night;\nhalf of them lean towards the light.",
  ],
  cs3: [
    "赤浪淘千古，\n遗珠独自圆。",
    "Red waves have worn the years away;\none lost pearl is still round today.",
  ],
  cy3: [
    "簪缨轻拂砚，\n一笔引蝶来。",
    "Her tassel sweeps the inkstone dry;\none stroke, and here's a butterfly.",
  ],
  hb3: [
    "尺板随身轻似叶，\n归来背得万重山。",
    "A board as light as leaves to bear,\nand home she brings the mountains there.",
  ],
  lz3: [
    "桑阴抽茧丝千丈，\n织与人间第一春。",
    "She draws the thread where mulberries sway,\nand weaves the world its first spring day.",
  ],
  sw3: [
    "危崖抱膝看星坠，\n不信城中唤不回。",
    "High on the cliff she sees stars fall,\nand won't believe they'll miss her call.",
  ],
  yp3: [
    "长街灯次第，\n饭熟唤儿归。",
    "The street lights up from door to door;\nthe rice is done: come, play no more.",
  ],
  bl3: [
    "肩横一剑秋风里，\n北望孤星是故乡。",
    "Sword on his shoulder, bound to roam,\nhe calls one northern star his home.",
  ],
  jy3: [
    "赤云堆作甲，\n独立万夫前。",
    "With crimson clouds for coat of mail,\nhe stands alone where armies fail.",
  ],
  mhz3: [
    "枝头开旧梦，\n花落不闻声。",
    "Old dreams come flowering on the bough,\nand fall, and no one hears them now.",
  ],
  tl3: [
    "鹿角擎霜刃，\n清光护一城。",
    "The antlers lift a blade of frost;\nthe town it lights is never lost.",
  ],
  tlc3: [
    "白阙凌金霭，\n天光覆作檐。",
    "White towers climb through golden air;\nthe only roof is daylight there.",
  ],
  xl3: [
    "烽火连宵红未歇，\n城头犹有捣丝声。",
    "All night the beacon stains the gloom,\nand under it still clacks the loom.",
  ],
  yx3: [
    "熊卧南冈暖，\n炊烟起万家。",
    "The bear lies warm upon the hill;\nbelow, the hearths are smoking still.",
  ],
  dh3: [
    "龙影随烟尽，\n寒湖一鼎青。",
    "The dragon left with the smoke's last flake;\none cauldron greens in the winter lake.",
  ],
  ts3: [
    "玄铁横天岁星避，\n寒芒过处万山低。",
    "The year-star shuns that iron brow,\nand where it passes, mountains bow.",
  ],
  wmzd3: [
    "残碑无一字，\n风过不留名。",
    "No word is left on any stone;\nthe wind goes by, and stays unknown.",
  ],
  wz3: [
    "闭目招青火，\n千秋唤故人。",
    "Eyes shut, he calls the green flame near,\nand friends a thousand years from here.",
  ],
  wzg3: [
    "星沉沧海阔，\n铜面望空潮。",
    "The stars went down, the sea spread wide;\na bronze face stares across the tide.",
  ],
  xgns3: [
    "君持玄戟我持虹，\n共守高城雪与风。",
    "You take the blade, and I the bow\nof rain; we'll hold this wall through snow.",
  ],
  ywy3: [
    "云深何必月，\n自有夜中明。",
    "What need of moon, where clouds lie deep?\nShe has a light of her own to keep.",
  ],
  bl3a: [
    "十二珠旒遮望眼，\n心随旧剑在江湖。",
    "Twelve strings of beads hang in his sight;\nhis heart is on the road tonight.",
  ],
  bl3b: [
    "振鬣金风起，\n群邪不敢啼。",
    "He shakes his mane, the gold winds rise;\nno evil thing so much as cries.",
  ],
  cy3a: [
    "束袖携长笔，\n山川任我描。",
    "Sleeves bound, and with a brush for lance,\nI'll draw each hill that gives the chance.",
  ],
  cy3b: [
    "人坐新荷里，\n香从画外来。",
    "She sits where the young lotus grows;\nthe scent is more than painting knows.",
  ],
  jxy3a: [
    "锦衣新绣三春色，\n刀不惊花马不嘶。",
    "All spring is stitched upon his sleeve;\nhis blade asks every flower's leave.",
  ],
  jxy3b: [
    "玄鹿知前路，\n同行入古春。",
    "The dark stag knows the way to go,\nback to a spring of long ago.",
  ],
  jy3a: [
    "解甲方知风是软，\n坐看红云过故山。",
    "His armour off, the wind is mild;\nhe watches clouds, as when a child.",
  ],
  lx3a: [
    "双木交柯处，\n闲书未了缘。",
    "Where two trees join above his head,\nhe writes the love they left unsaid.",
  ],
  lz3a: [
    "梦里丝犹续，\n醒时月一钩。",
    "In dreams the silk runs on and on;\nI wake: a hook of moon. She's gone.",
  ],
  sw3a: [
    "新梳斜上鬓，\n一笑忘边愁。",
    "A new comb slanting in her hair,\nshe smiles, and no war's anywhere.",
  ],
  wz3a: [
    "咽尽千年火，\n开成一朵玄。",
    "He swallowed ages' worth of fire;\none black flower opens on the pyre.",
  ],
  xgns3a: [
    "流星过肩侧，\n相看已千年。",
    "A star falls past them through the sky;\none look, a thousand years go by.",
  ],
  ywy3a: [
    "裁取夜云添锦绣，\n回身满地落金花。",
    "She wears the night, with gold sewn round;\nshe turns, and flowers strew the ground.",
  ],
  ywy3b: [
    "夜来吞尽惊人梦，\n留与君眠到晓钟。",
    "She eats your nightmares, one by one,\nand lets you sleep until the sun.",
  ],
};
