coach-only-move = { $played }。
puzzle-beginner = 入门
puzzle-easy = 简单
puzzle-medium = 中等
puzzle-hard = 困难
puzzle-expert = 专家
coach-puzzles-ranks-1 = 谜题难度应为 1 到 { $ranks }，不能是 { $rank }
grade-best = 最佳
grade-good = 好棋
grade-inaccuracy = 欠妥
grade-mistake = 失误
grade-blunder = 大错

coach-the-better-move = 更好的走法{ $effect }
coach-advice = { $better }。两者相差 { $cost }。
coach-advice-without-idea = { $better }。两者相差 { $cost }。原因没法用一条简单的规则说清，对比着看看吧。
coach-advice-alike = { $better }更胜一筹，相差 { $cost }。原因没法用一条简单的规则说清，对比着看看吧。
coach-better-move = 标出的走法
review-accuracy-means = 随便乱走是 0%，步步最佳是 100%。不容易走错的步，权重很低。
coach-term-estimate = 初步估值
    .help = 神经网络对这一步之后形势的估计，假设由“普通”接着玩。
coach-term-playouts = 模拟对局的修正
    .help = 让“普通”从两种走法分别接着玩很多次后，差距变化了多少。
unit-win-chance = { $amount } 个百分点的胜率
unit-top-half = { $amount } 个百分点的前四率
unit-links = { $amount } 段连锁
unit-seconds = { $amount } 秒
unit-moves = { $amount } 个安全步
unit-win-chance-title = 胜率
unit-top-half-title = 前四率
unit-links-title = 预计连锁数
unit-seconds-title = 距通关的秒数
unit-moves-title = 剩余安全步数
takeaway-times =
    { $times ->
        [1] 1 次
        [2] 2 次
       *[other] { $times } 次
    }
takeaway-cost = 损失 { $cost }
takeaway-your-move = 你这一步{ $effect }。
takeaway-costliest = 第{ $number }步影响最大，损失了 { $cost }。{ $what }
takeaway-swing =
    转折出现在{ $round ->
        [1] 第{ $number }步之后
       *[other] 第{ $round }局第{ $number }步之后
    }，胜率从 { FIXED($from, 0) }% 变成了 { FIXED($to, 0) }%。

falling-name-upright = 竖放在第{ $column }列
falling-name-upright-colour = { $colour }朝下竖放在第{ $column }列
falling-name-flat = 横放在第{ $left }、{ $right }列
falling-name-flat-colour = { $colour }朝左横放在第{ $left }、{ $right }列

practice-queue-too-long = 队列里有 { $pieces } 个，而自由练习最多 { $most } 个
practice-too-many-branches = 分支超过了 { $most } 个
practice-illegal-move = 某个分支的第{ $number }步不合规则
practice-line = { $moves } 步 · { $result }
coach-other-way-round = 位置对了，但两头要调换一下。
