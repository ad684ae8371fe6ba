home-learn = 学习
pairs-path-tagline = 从入门到10连锁
capsules-path-tagline = 从第一个病毒到等级 20
autochess-path-tagline = 金币、升星、装备和站位
tower-path-tagline = 从认出安全积木到算出胜局
path-hint-walk = 其他关卡
path-hint-start = 开始
path-the-road = 路线
path-whole-path = 完整路线
path-stars-of = { $stars }/{ $all }
path-rating = 等级分 { $rating }
path-provisional = 约 { $rating }
path-even-match = 势均力敌：{ $rival }
path-daily-puzzle = 今日谜题
path-play-a-friend = 好友对战
path-go-on = 继续你的学习之路
path-next-for-you = 为你推荐
path-next-step = 为你推荐：{ $step }
path-lesson = 课程
    .stars = 不看提示、不走错，可得三星。
path-drill = 练习
    .stars = 五个新局面。全部一次解开可得三星。
path-rival = 对手
    .stars = 不开 AI 思路，每赢一场得一颗星。
path-feat = 自由练习
    .stars = 不看提示得两星，再加上不撤销得三星。
path-run = 计时赛
    .stars = 从低速开始。每得一颗星，速度就提高一档。
path-chain = 自己搭{ $links }连锁
path-chain-summary = 从空场地搭出{ $links }连锁。不限时，可以撤销。
path-level-summary = 消灭等级 { $level } 的所有病毒。
path-play-rival = 挑战{ $rival }
path-it-cost-you =
    { $recent ->
        [1] 上一场你吃亏在“{ $idea }”。
       *[other] 最近 { $recent } 场中，你有 { $games } 场吃亏在“{ $idea }”。
    }
path-position-of = 第{ $number }/{ $count }题
path-next-position = 下一题
path-idea-and-rule = { $idea }。{ $rule }

path-rating-moved = 你的等级分是 { $rating }（{ $change }）。
path-star-won = 挑战{ $rival }：已得 { $stars }/3 颗星。
path-unrated-kind = 这类对局不计等级分。
path-unrated-help = 不计等级分：开过 AI 思路，或对局不是在本机随机生成的。
path-rating-out-of-range = { $game } 的等级分超出范围
new-game-a-rival = 角色对手
new-game-rival = 角色
new-game-ratings = 等级分：对手 { $rating }，你 { $own }。

path-mistakes = 错题本
path-your-mistakes = 你的 { $mistakes } 道错题
path-mistakes-reason = 找出比实战更好的走法。每道错题都会再次出现，直到你掌握为止。
path-mistakes-gone = 这些错题所在的对局已不在对局库中。
path-mistake-learnt = 这题你已经掌握，不会再出现了。
path-mistake-comes-back =
    { $days ->
        [1] 这题明天会再出现。
       *[other] 这题 { $days } 天后会再出现。
    }

puzzles-form = 解题等级分 { $rating } · 连对 { $streak } · 最高连对 { $best }
puzzles-one-for-you = 来一道适合你的
puzzles-rank-solved = { $title } { $solved }/{ $listed }

practice-title = 自由练习
practice-from-a-position = 从指定局面开始
practice-seed = 种子 { DIGITS($seed) }
practice-own-queue = 自定义队列
practice-undo-redo = 撤销、重做
practice-goal = 搭出{ $links }连锁并引爆
practice-feat = 从空场地打出了{ $links }连锁！
practice-no-more-moves = 已经无步可走。撤销几步，或重新开局。
practice-move-loses = 那样走会输，已经帮你退回了。
practice-hint = 试试放在标记处。
practice-hint-why = 试试放在标记处，{ $effect }。
practice-branches = 分支
practice-branch = 分支 { $number }
practice-the-game = 你的实战
practice-keep = 存为分支
practice-keep-help = 保存目前的走法，然后撤销，试试别的，再作对比
practice-go-there = 前往
practice-compare = 对比
practice-forget = 删除
practice-replay = 回放
practice-replay-help = 查看实战中的这一步，以及 AI 的思路
practice-replace = 替换已保存的练习？
practice-replace-text = 其中有你保存的 { $branches } 个分支。
practice-replace-yes = 替换
practice-outline = 模板
practice-no-outline = 无
practice-left-wall = 靠左墙
practice-right-wall = 靠右墙
practice-outline-help = 同一数字的格子放同一种颜色，相邻的数字要不同色。1 号最先引爆，旁边要留一个空位。用不上的气泡放在已搭好的列上面。
practice-seed-or-queue = 种子或队列
practice-random = 随机
practice-deal = 开局
practice-seed-help = 输入数字，每次的出场顺序都相同。输入 RB RY BB 这样的字母，则直接指定队列。

capsules-ghost = 影子
capsules-the-route = 规划路线
capsules-ghost-best = 你在这个种子上的最佳表现会在旁边同步回放。
capsules-ghost-master = AI 在旁边玩同一个种子。它和你一样，只能看到下一颗胶囊。
capsules-ghost-route = 为这个种子预先规划的路线。求解器能看到整个队列，实际对局的 AI 则看不到。
capsules-splits-against = 分段 · { $ghost }
capsules-split =
    { $viruses ->
        [0] 通关
       *[other] 剩 { $viruses }
    }
capsules-watch-ghost = 观看
capsules-best-of-seed = 你在这个种子上的纪录是 { $time }。
