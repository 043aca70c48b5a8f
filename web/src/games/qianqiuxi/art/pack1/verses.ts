import type { Text } from "../../../contract";

export const verses: Record<string, Text> = {
  fl1: [
    "桐丝才一拂，\n彩羽下云端。",
    "One touch upon the silken strings,\nand down the clouds come painted wings.",
  ],
  fls1: [
    "书囊半贮闲诗草，\n一路兰香到故园。",
    "With idle poems in his pack,\nhe lets the orchids lead him back.",
  ],
  fqx1: [
    "携得晴光行万里，\n人间初见雪如花。",
    "She brings the sun a long, long way,\nand sees her first snow bloom today.",
  ],
  qc1: [
    "七水穿城如布弦，\n橹声摇过小桥烟。",
    "Seven streams string the little town;\nan oar plays softly up and down.",
  ],
  qysnp1: [
    "一寸青琼暖，\n千回只向君。",
    "An inch of jade, still warm, still true:\nturn as it may, it points to you.",
  ],
  thg1: [
    "谷口无人扫，\n桃花积到门。",
    "No one has swept here since the spring;\npeach petals cover everything.",
  ],
  xf1: [
    "海上春衫犹未换，\n年年花底数归帆。",
    "She wears the silk of that last spring,\nand counts the sails the seasons bring.",
  ],
  gjfj1: [
    "劫火烧空铁未冷，\n匣中长抱一痕红。",
    "The fire is out, the world grown old;\none thread of red will not go cold.",
  ],
  gjhy1: [
    "双锋同浴晚霞色，\n并卧千年不肯分。",
    "Two blades, dipped in one setting sun,\nhave slept a thousand years as one.",
  ],
  hllp1: [
    "片甲藏深黑，\n犹含旧海潮。",
    "One scale, as dark as dark can be,\nstill holds the murmur of the sea.",
  ],
  hyh1: [
    "枫影沉波鱼不觉，\n衔来一片作红裳。",
    "The maples tumble in the lake;\nthe fish wear all that they can take.",
  ],
  jt1: [
    "殷勤添尽炉中火，\n端上盘来问是何。",
    "She fed the stove with loving care;\nwe ask her what is lying there.",
  ],
  pl1: [
    "潮回楼阁浮天际，\n鹤带斜阳认旧山。",
    "The towers float above the foam;\na crane is carrying sunset home.",
  ],
  qy1: [
    "鳞老风雷倦，\n犹怀水畔琴。",
    "Grown old, and tired of storm and rain,\nhe longs for one lakeside refrain.",
  ],
  tyc1: [
    "石磴盘空三万级，\n钟声落处是人间。",
    "The stair winds up through empty air;\nthe bell's note falls on towns somewhere.",
  ],
  xl1: [
    "金铃响过青林去，\n藏得身儿露尾尖。",
    "Gold bells go ringing down the trail;\nshe hides, but quite forgets her tail.",
  ],
  al1: [
    "古堞收残照，\n秋深叶满城。",
    "The old walls gather up the light;\nthe streets are deep in leaves tonight.",
  ],
  hy1: [
    "红袖翻时双剑起，\n霜天忽作一庭霞。",
    "Two swords rise as her red sleeves turn,\nand frosty skies begin to burn.",
  ],
  oysg1: [
    "指下温然春水调，\n弦心暗结几生霜。",
    "His touch is mild as water in May;\nthe strings hold frost from far away.",
  ],
  qyt1: [
    "碧坛丹火静，\n一缕上秋旻。",
    "The altar fire is still and shy;\none thread of smoke stitched to the sky.",
  ],
  yqs1: [
    "前尘都付葫芦里，\n醒问青山醉问谁。",
    "His past is corked inside a gourd;\nhe drinks to hills, and is ignored.",
  ],
  ys1: [
    "飞泉犹学当年曲，\n空石苔深待抚琴。",
    "The falls still try the old refrain;\nthe mossy seat waits on in vain.",
  ],
  zrl1: [
    "紫荫垂千缕，\n归狐不问途。",
    "Through purple shade where long roots sway,\nno homing fox need ask the way.",
  ],
  ax1: [
    "一翎裁朔雪，\n万里认君肩。",
    "One wing cuts through the northern snow;\none shoulder is the place to go.",
  ],
  blts1: [
    "一笠寒云一肩剑，\n雪深百里不回头。",
    "A hat of cloud, a sword, a track:\na hundred miles, no looking back.",
  ],
  bsd1: [
    "百战归来环尚响，\n刀头霜色照空营。",
    "Home from a hundred wars, it rings,\nand lights a camp of empty things.",
  ],
  ly1: [
    "踏剑巡山云满袖，\n阶前留雪待人归。",
    "He rides his sword from height to height,\nand keeps one doorstep's snow left white.",
  ],
  yd1: [
    "地底无朝暮，\n魂河作晓星。",
    "No dawn, no dusk, so deep they are;\na stream of souls their morning star.",
  ],
  blts1a: [
    "少年磨剑昆仑雪，\n一袭山衣带晓钟。",
    "He whets his sword on mountain snows;\nthe dawn bell lingers in his clothes.",
  ],
  blts1b: [
    "玄猫同我冷，\n悄把尾相偎。",
    "The black cat, every bit as chill,\nlends me his tail and sits quite still.",
  ],
  fls1a: [
    "小愿托莲火，\n随波到那家。",
    "A small wish on a lotus flame\ndrifts to a door he will not name.",
  ],
  fls1b: [
    "借得蓝鲲三尺背，\n读书读到海东头。",
    "He borrows a blue whale for a seat,\nand reads till sea and sunrise meet.",
  ],
  fqx1a: [
    "凤衔初日至，\n为我染春衣。",
    "The phoenix brings the sun at dawn\nto dye the dress that I have on.",
  ],
  fqx1b: [
    "牧得云一朵，\n咩咩过雪坡。",
    "She herds one cloud, and off they go,\nit bleating softly through the snow.",
  ],
  hy1a: [
    "暂收红袖披鹤氅，\n剑气都成一炷香。",
    "Red sleeves put by for robes of white,\nher sword turns incense for a night.",
  ],
  hy1b: [
    "惯握霜锋手，\n今宵抱兔轻。",
    "The hand that knows a sword's cold weight\nholds one small rabbit, soft and late.",
  ],
  ly1a: [
    "千剑听号令，\n座侧一席空。",
    "A thousand swords await his call;\none seat stays empty in the hall.",
  ],
  oysg1a: [
    "抱琴重踏蓬山浪，\n欲把沉楼唤出波。",
    "He walks the waves with zither drawn,\nto call up halls long drowned and gone.",
  ],
  qy1a: [
    "浅水盘身小，\n听琴已梦云。",
    "A small coil in a shallow stream,\nwith clouds already in its dream.",
  ],
  xf1a: [
    "桐叶落成头上雪，\n相逢只作路旁人。",
    "Leaves fell, and turned her hair to snow;\nthey meet, and she won't let him know.",
  ],
  xl1a: [
    "掬泉偷照影，\n月从指缝逃。",
    "She cups the spring to steal a look;\nthe moon slips back into the brook.",
  ],
  xl1b: [
    "铃声惊竹睡，\n滚出墨团来。",
    "Her bell disturbs the bamboo's nap:\nout rolls an ink blot, to her lap.",
  ],
  yqs1a: [
    "未识杯中味，\n曾司地下星。",
    "Before he learned the taste of wine,\nhe taught the buried stars to shine.",
  ],
  yqs1b: [
    "醉倒不愁归路远，\n自随黄耳到柴门。",
    "What if I'm drunk, and out too late?\nThe dog will know the garden gate.",
  ],
};
