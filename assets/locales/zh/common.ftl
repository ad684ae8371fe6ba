separator-comma = {"、"}
separator-and = {"和"}
separator-or = {"或"}
separator-dot = {" · "}
separator-sentence = {""}
ordinal = 第{ $place }名

falling-expected-letters-lrdab = 应为 LRDAB 中的字母
falling-key-repeat-takes = 按键连发应为 1 到 30 帧，不能是 { $delay } 和 { $interval }
falling-run-expected-letters = 第{ $number }段是“{ $run }”；应为 LRDAB 中的字母，后接帧数
falling-inputs-last-longer = 输入时长超过了 24 小时的上限
falling-expected-ticks-inputs = 每位玩家应有 { DIGITS($ticks) } 帧输入
falling-replay-of-time = 回放，时长 { $time }
falling-initial =
    { $letter ->
       *[R] 红
        [G] 绿
        [B] 蓝
        [Y] 黄
        [P] 紫
    }
falling-initials = { $first }{ $second }
falling-unfinished = 未结束
falling-rounds = { $won } – { $lost }
falling-points = { $points } 分

player-numbered-ai = { $level } { $number }
player-numbered = 玩家 { $number }
common-gain = +{ $amount }

link-wrong-field = 其中的 { $field } 有误：{ $cause }
fields-cut-off-damaged = 内容不完整或已损坏
fields-unpacks-more-than = 解压后超过了 1 MiB 的上限
fields-expected-one = 应为以下之一：{ $choices }
fields-expected-least-to-most = 应为 { $least } 到 { $most }

link-longer-than-limit = 长度超过了 1 MiB 的上限
link-not-glassbox-link = 这不是 Glassbox 链接，地址后面应有 #v= 和版本号
link-format-version-update = 它的格式版本是 { DIGITS($version) }，请更新 Glassbox 后再打开
link-cut-off-whole = 链接不完整；完整的链接以 &end=1 结尾
link-names-no-game = 链接没有指明游戏，可能不完整

record-not-glassbox-record = 这不是 Glassbox 对局记录：应为含有 "format": "glassbox-record" 的 JSON 对象
record-format-version = 记录的格式版本是 { DIGITS($version) }，当前 Glassbox 最高支持 { DIGITS($newest) }，请更新后再打开
record-played-under = 记录使用的规则版本是 { DIGITS($version) }，请更新 Glassbox 后再打开
record-game-not = 这是游戏“{ $found }”的记录，不是“{ $wanted }”的
record-game-called = 这是游戏“{ $game }”的记录，当前 Glassbox 没有这个游戏
record-damaged = 记录已损坏：{ $cause }
record-does-not = 记录无法回放到所存的结局：{ $cause }
record-game-names-players = { $seats } 人的对局却列出了 { $named } 位玩家
record-in-moment-cause = 在{ $moment }，{ $cause }
record-moves-lead-other = 按走法得出的 `{ $field }` 与记录不符，它可能被改动过
record-moves-lead-another = 按走法得出的结果与记录不符
record-states-no-format = 没有注明格式版本
record-names-no-game = 没有指明游戏
record-rules-versions-count = 规则版本应从 1 开始

request-game-has-only-modes = { $game } 只有 { $modes }
request-cause-or-human = { $cause }，或 human

bests-score = 最高 { $score }
bests-standing = 你对{ $opponent }的战绩：{ $won } 胜 { $lost } 负

insight-move-and-effect = { $label }，{ $effect }
insight-there-no-move = 无步可走：对局已结束。
insight-every-move-loses = 怎么走都会输
insight-loses-once = 这样立刻就输
insight-only-move = 这是唯一的走法
insight-only-move-survives = 只有这一步不会输
insight-scores-more-than = 比第二名高 { $margin } 分，主要胜在“{ $term }”
insight-ties-next-best = 与第二名同分
insight-scores-less-than = 比最佳走法低 { $margin } 分，主要差在“{ $term }”
insight-ties-best = 与最佳走法同分
insight-unscored = 机器人没有给它评分
insight-own-order = 机器人把它排在这里，但与评分不符
insight-explanation = { $opening }。{ $comparison }。
level-greedy = 贪心
level-easy = 简单
level-normal = 普通
level-hard = 困难
level-master = 大师
insight-glassbox-reads-version = 当前 Glassbox 只支持版本 1，不支持 { DIGITS($version) }
insight-expected = `{ $name }` 是 { DIGITS($weight) }；应为 -{ DIGITS($limit) } 到 { DIGITS($limit) }

share-game-called-which = 它属于游戏“{ $name }”，当前 Glassbox 没有这个游戏
share-expected-rank-seed = 应为难度和种子，例如 3-7

text-zero-bytes = 文本含有零字节，像是不带字节序标记的 UTF-16；请另存为 UTF-8
text-located = 第{ DIGITS($line) }行第{ DIGITS($column) }列：{ $problem }
text-too-large = 超过了 { $limit } MiB 的上限
text-json-cut-off = JSON 不完整
text-not-valid-json = 不是有效的 JSON：{ $cause }
text-in-path = `{ $path }` 中：{ $cause }
text-expected-whole-number = 应为非负整数，可用十进制或十六进制，例如 0x34BA
record-not-finished = 这场对局还没有结束
record-no-opponent = 这场对局没有对手

player-bot = 机器人
bot-cannot-start = 无法启动机器人 `{ $program }`：{ $cause }。脚本前面要写解释器，例如 `python3 mine.py`
bot-unreadable = 无法解析它的回答 `{ $answer }`：{ $cause }。你自己的调试信息请写到标准错误
bot-term-score = 评分
bot-term-rest = 其余
bot-no-move = 它没有列出任何走法
bot-illegal = 它的走法 { $play } 不合规则：{ $cause }
bot-long-line = 它输出的一行超过了 1 MiB
bot-no-answer = 它在 { $seconds } 秒内没有回答；机器人每输出一行都必须刷新缓冲区
bot-closed = 它关闭了输出
bot-stopped = 它已停止（{ $status }）
bot-saying = { $end }，并输出：{ $words }
bot-clears-nothing = 不会消除任何东西
bot-pair-cannot-get = 这对气泡到不了那里
bot-capsule-cannot-rest = 胶囊无法停在那里
bot-no-weights = 积木塔的 AI 没有权重
bot-unknown-action = `{ $action }` 不是有效操作；应为 buy SLOT、sell SPOT、move SPOT SPOT、equip ITEM SPOT、roll、level、lock 或 ready
bot-no-action = 其中没有任何操作
bot-after-roll = 刷新之后不能再接其他操作，因为新商店还未知
bot-endless-turn = 它在一个回合内已执行 { $actions } 次操作；请用 `ready` 结束回合
bot-leaves-gold = 会剩下 { $gold } 金币
bot-moving = 移动{ $unit }
bot-locking = 锁定或解锁商店
bot-out-of-range = `{ $field }` 超出范围
bot-not-a-unit = { $name }是野怪，玩家无法拥有
bot-spot-taken = { $name }需要一个空位：棋盘是 0 到 27，备战席是 28 到 36
