import { type Text, t } from "../i18n";
import { codeOf } from "../net/refusal";
import { toast } from "../ui";
import type { Code } from "../wire.generated";

const REFUSALS: Record<Code | "network" | "no_python" | "no_storage", Text> = {
  no_storage: [
    "浏览器没能保存，请检查设备的剩余空间。",
    "The browser could not store that. Check that the device has room.",
  ],
  no_python: [
    "没能在这个浏览器里运行规则。可能是下载不完整，或者浏览器太旧。",
    "The rules could not start in this browser. The download may be incomplete, or the browser too old.",
  ],
  network: ["连不上服务器，请检查网络。", "The server cannot be reached. Check your connection."],
  malformed: ["服务器没看懂这个请求。", "The server did not understand that."],
  too_large: ["内容太长了。", "That is too long."],
  too_fast: ["操作太频繁了，请稍等一会儿。", "That was too many at once. Wait a moment."],
  too_many_sockets: [
    "打开的牌桌页面太多了，请关掉几个。",
    "Too many Paizhuo tabs are open. Close some.",
  ],
  wrong_version: ["牌桌更新了，请刷新页面。", "Paizhuo has been updated. Reload the page."],
  unauthorized: ["你已退出登录。", "You have been signed out."],
  not_found: ["这里什么也没有。", "There is nothing here."],
  unavailable: ["服务器正忙，请稍后再试。", "The server is busy. Try again in a moment."],
  not_saved: ["服务器没能保存，请再试一次。", "The server could not save that. Try again."],
  server_error: ["服务器出错了。", "The server ran into an error."],

  unknown_game: ["这台服务器没有这个游戏。", "This server does not have that game."],
  bad_options: ["这个游戏没有这样的设置。", "The game has no such option."],
  unknown_table: [
    "找不到这张牌桌，请核对桌号。",
    "No table has this code. Check it and try again.",
  ],
  too_many_tables: [
    "你没打完的牌桌太多了，请先打完或离开几桌。",
    "You have too many unfinished tables. Finish or leave some.",
  ],
  table_stopped: [
    "游戏缺失或出错，这一桌已暂停。",
    "This table has stopped: its game is missing or has failed.",
  ],
  table_worn: [
    "这一桌的聊天和改动太多了。可以接着打，或者另开一桌。",
    "This table has had too much chat or change. Play on, or open a new one.",
  ],
  table_full: ["这一桌已经坐满了。", "Every seat is taken."],
  table_locked: ["桌主锁上了这一桌。", "The owner has locked this table."],
  table_closed: ["这一桌已经散了。", "This table is closed."],
  no_spectators: ["这一桌不开放观战。", "This table allows no spectators."],
  kicked: ["桌主请你离开了这一桌。", "The owner has removed you from this table."],
  action_sync: [
    "这一桌用动作同步，每个人的设备都能算出所有手牌。",
    "This table uses action sync, so every player's device can work out all hands.",
  ],
  other_rules: [
    "这个页面的规则和服务器的不一样，请刷新页面。",
    "This page's rules differ from the server's. Reload it.",
  ],
  not_private: ["动作同步的牌桌不能公开。", "A table with action sync cannot be public."],
  not_seated: ["你没有坐在这一桌。", "You have no seat at this table."],
  not_owner: ["只有桌主可以这样做。", "Only the table's owner can do that."],
  bad_seat: ["这个座位不能坐。", "That seat is not available."],
  unknown_bot: ["没有这个难度的机器人。", "There is no bot of that level."],
  match_started: ["已经开局，座位不能再变了。", "The seats are fixed once a game has started."],
  match_running: ["请先打完这一局，或者认输。", "Finish the game or resign first."],
  no_match: ["现在没有对局。", "No game is being played."],
  stale: ["晚了一步，局面已经变了。", "Too late: the table has moved on."],
  not_your_turn: ["还没轮到你。", "It is not your turn."],
  illegal_action: ["规则不允许这样出。", "The rules do not allow that."],
  malformed_action: ["这个游戏没有这种走法。", "That is not a move in this game."],
  unknown_question: ["暂时给不出提示。", "There is no hint for that."],
  no_hint: [
    "只有独自和机器人对局、轮到你时，才能请教大师。",
    "Master advises only on your turn, when you play bots alone.",
  ],
  resigned: ["你已经认输了。", "You have resigned this game."],
  bad_text: ["一条消息请写 1 到 200 个字。", "A message has 1 to 200 characters."],

  no_offer: ["这次匹配已经失效。", "That match is no longer on offer."],
  unknown_player: ["没有这个 ID 或昵称的玩家。", "No player has that ID or nickname."],
  ambiguous_name: [
    "有好几位玩家叫这个名字，请改用 ID。",
    "Several players have that nickname. Use the ID.",
  ],
  offline: ["对方不在线，把链接发过去吧。", "That player is offline. Send them the link."],
  busy: ["对方正在对局中。", "That player is in a game."],
  yourself: ["这是你自己呀。", "That is you."],
  declined: ["对方婉拒了邀请。", "That player declined."],
  no_answer: ["对方没有回应。", "That player did not answer."],
  no_invitation: ["这个邀请已经失效。", "That invitation has expired."],

  bad_name: ["昵称请写 1 到 20 个字。", "A nickname has 1 to 20 visible characters."],
  bad_avatar: ["没有这个头像。", "There is no such avatar."],
  bad_username: ["用户名请写 2 到 32 个字符。", "A user name has 2 to 32 visible characters."],
  bad_password: ["密码请写 8 到 256 个字符。", "A password has 8 to 256 characters."],
  username_taken: ["这个用户名已经有人用了。", "That user name is taken."],
  has_account: ["你已经有用户名了。", "You already have a user name."],
  wrong_password: ["用户名或密码不对。", "The user name or the password is wrong."],
  banned: ["这个账号已被这台服务器封禁。", "This account is banned from the server."],
  bad_transfer: ["迁移码不对、已用过或已过期。", "That code is wrong, used or expired."],
  unknown_match: ["找不到这一局，或者它还没结束。", "No finished game has this ID."],
  no_coach: ["这个游戏没有能复盘的机器人。", "This game has no bot that can review it."],
  bad_record: ["这份牌谱有缺损。", "The record is incomplete or damaged."],
  record_version: [
    "这份牌谱出自另一个版本的牌桌。",
    "The record is from another version of Paizhuo.",
  ],
  record_action: ["牌谱里有一步不合规则。", "One of the record's moves is against the rules."],
  record_result: [
    "牌谱里的结果和出牌过程对不上。",
    "The record's result does not follow from its moves.",
  ],
  record_unfinished: ["这份牌谱里的对局还没有打完。", "The record's game is unfinished."],
};

/** A refusal in the player's language. `own` holds a game's codes, which come first. */
export function explain(code: string, own: Record<string, Text> = {}): string {
  const known: Record<string, Text> = { ...REFUSALS, ...own };
  return t(known[code] ?? ["没有成功（{code}）。", "That did not work ({code})."], { code });
}

/** Whether the work succeeded. If not, the player has been told why. */
export async function attempt(work: Promise<unknown>, own?: Record<string, Text>) {
  try {
    await work;
    return true;
  } catch (error) {
    toast(explain(codeOf(error), own));
    return false;
  }
}
