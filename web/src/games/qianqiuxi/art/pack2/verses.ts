import type { Text } from "../../../contract";

export const verses: Record<string, Text> = {
  ar2: [
    "抱月坐溪石，\n轻弹草便青。",
    "She plays a moon-round lute, and where\na note falls, grass grows greener there.",
  ],
  ca2: [
    "朱阙初开春鼓动，\n满街灯影接晨光。",
    "Red gates swing wide, the spring drums play;\nthe lanterns hand the streets to day.",
  ],
  cj2: [
    "他年要展垂天翼，\n今日先谋一屉包。",
    "Some day my wings will hide the sun;\ntoday I'll settle for a bun.",
  ],
  jsh2: [
    "水静楼成两，\n轮闲月作邻。",
    "Still water makes the one house two;\nthe wheel rests, and the moon looks through.",
  ],
  lc2: [
    "叶小擎珠重，\n盈盈不忍倾。",
    "So small a leaf, so great a pearl:\nit hardly dares to stir or curl.",
  ],
  sx2: [
    "小伞遮残雨，\n醒来又此晨。",
    "Her small umbrella sheds the rain;\nshe wakes to this same dawn again.",
  ],
  zm2: [
    "剑起长宵裂，\n千峰一并明。",
    "The blade goes up, the night is torn,\nand on a thousand peaks it's morn.",
  ],
  bcg2: [
    "满谷药苗香透甲，\n采花人是戍边人。",
    "Herbs scent the armour, vale to crest;\nthe border guards pick flowers best.",
  ],
  ws2: [
    "峡云湿透千重翠，\n一棹穿来雨满衣。",
    "The clouds have soaked the gorges green;\none boat, all rain, slips in between.",
  ],
  xy2: [
    "削木成禽还借问，\n春风肯许一心无。",
    "He carves a bird with patient art,\nthen asks the wind to lend a heart.",
  ],
  yq2: [
    "锤落星千点，\n炉边不记年。",
    "Each hammer fall, a thousand sparks;\nthe years go by and leave no marks.",
  ],
  ywy2: [
    "手牵木鹞追风去，\n笑把青天当自家。",
    "He runs his kite across the loam,\nand treats the whole blue sky as home.",
  ],
  jd2: [
    "驼铃摇落日，\n沙底旧王城。",
    "A camel bell shakes down the sun;\nthe sand keeps what the kings had won.",
  ],
  jql2: [
    "金鳞不踏阶前草，\n只载相思过远山。",
    "Its golden hoof bends not a blade,\nfor all the longing on it laid.",
  ],
  qhzr2: [
    "拂尘闲挂松梢月，\n茶为归人再煮温。",
    "His whisk hangs idle, pine and moon;\nhe warms the tea: they'll be home soon.",
  ],
  ttzq2: [
    "数环旋斗极，\n一器问苍穹。",
    "Ring within ring, it turns to ask\nthe heavens to let fall their mask.",
  ],
  tzbz2: [
    "长耳收残梦，\n绒绒伴到明。",
    "Long ears to catch what nightmares say,\nand fur to hold till break of day.",
  ],
  wmzj2: [
    "不刻人间字，\n秋风自识锋。",
    "No name was ever graven here;\nthe autumn wind still knows to fear.",
  ],
  wry2: [
    "一羽迎风立，\n长枪挑暮云。",
    "One plume against the wind, unbowed;\nher spear has caught the evening cloud.",
  ],
  gjhg2: [
    "寒锋含晓色，\n未出已知明。",
    "The cold blade holds the dawn inside,\na light no scabbard's dark can hide.",
  ],
  hy2: [
    "广袖扶寒月，\n清辉只照人。",
    "Her long sleeves lift the moon on high,\nfor someone else to travel by.",
  ],
  hykh2: [
    "廿三弦上凝新雪，\n弹到无声始是愁。",
    "New snow has settled on each string;\ngrief starts when they have ceased to sing.",
  ],
  lyc2: [
    "孤城悬树杪，\n岁岁月流寒。",
    "A city hangs on one great tree,\nand moonlight floods it endlessly.",
  ],
  snm2: [
    "水阖千年户，\n幽莲替守灯。",
    "The waters closed her door for good;\na lotus burns where lamps once stood.",
  ],
  sy2: [
    "独提一盏穿长夜，\n身后千家雪未消。",
    "He bears one lamp the whole night through;\na thousand snowbound homes wait too.",
  ],
  ths2: [
    "雪削三峰瘦，\n云悬一观红。",
    "Snow whittles three peaks to the bone;\none red roof rides the cloud alone.",
  ],
  wc2: [
    "抽刀照逝水，\n两岸忘花名。",
    "The drawn blade lights the passing stream;\nboth banks forget their flowers, and dream.",
  ],
  xyz2: [
    "倚剑梅边听雪落，\n胸中别有海潮生。",
    "By plum and snow he leans, and hears\na tide that's risen in him for years.",
  ],
  ar2a: [
    "行云裁作带，\n一舞万山苏。",
    "A passing cloud is the sash she takes;\none dance, and every mountain wakes.",
  ],
  ar2b: [
    "赤豹驮花过，\n空山笑语香。",
    "She rides a leopard, crowned with flowers;\nher laugh perfumes the hills for hours.",
  ],
  hy2a: [
    "紫焰侵弦发成雪，\n曲终犹护旧时门。",
    "Dark fire has turned her hair to frost;\nshe guards the door, though all is lost.",
  ],
  qhzr2a: [
    "巨兽眠阶下，\n分它半盏温。",
    "The great beast dozes by the stair;\nhe pours it half a cup to share.",
  ],
  sx2a: [
    "梦里生玄翼，\n怀中兔未惊。",
    "Black wings unfold while she's asleep;\nthe rabbit's slumber stays as deep.",
  ],
  sy2a: [
    "星斗归衣袖，\n霜华独上冠。",
    "He holds the stars within his sleeve,\nand wears a frost that will not leave.",
  ],
  wry2a: [
    "试把银枪换团扇，\n花前举步反嫌难。",
    "She trades her spear for a silken fan,\nand walks as best a soldier can.",
  ],
  wry2b: [
    "北斗镌金甲，\n旗开万壑风。",
    "The Dipper graven on her mail,\nher banner opens to the gale.",
  ],
  xy2a: [
    "半面藏残月，\n刀寒不问前。",
    "Half moon, half mask, a blade of ice:\nhe does not ask the past's advice.",
  ],
  xyz2a: [
    "雪顶挥长剑，\n惊回一鹤云。",
    "His blade sweeps round the snowy height;\na cloud of cranes turns back in flight.",
  ],
  xyz2b: [
    "归海鳞初展，\n珠圆泪已干。",
    "Home in the sea, his scales unfurl;\nthe tear has dried, and left a pearl.",
  ],
  yq2a: [
    "此身投作炉中炭，\n剑成何必姓名留。",
    "He gave himself to feed the flame;\nthe sword is made. Who needs a name?",
  ],
  ywy2a: [
    "胡巾吹落日，\n沙海认吾乡。",
    "His desert scarf streams in the sun;\nhe had two homes, and knew but one.",
  ],
  ywy2b: [
    "巧转千枚齿，\n乘风木翼轻。",
    "A thousand cogs, a bit of string,\nand timber learns to be a wing.",
  ],
};
