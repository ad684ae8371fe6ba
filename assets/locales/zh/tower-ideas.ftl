tower-name-middle = 第{ $layer }层的中间积木
tower-name-side = 第{ $layer }层的侧边积木
tower-closes-layer = 会让这一层再也没有可抽的
tower-leaves-other-side = 会给这一层留下一块可抽的侧边积木
tower-takes-last-side = 会抽走这一层最后一块能抽的
tower-leaves-even =
    { $pulls ->
        [0] 能让对手没有安全的积木可抽
       *[other] 会留下 { $pulls } 个安全步（偶数），双方都不出错的话，最后一步归你
    }
tower-leaves-odd =
    { $pulls ->
        [1] 只留下一个安全步，双方都不出错的话，它归对手
       *[other] 会留下 { $pulls } 个安全步（奇数），双方都不出错的话，最后一步归对手
    }
tower-opponent-miscounted = 步数本来对你不利，但对手抽错了积木。

idea-bearing-block = 抽了承重的积木
    .rule = 一层要靠中间那块，或靠两侧的两块才能立住。千万别只留一侧。
    .aim = 只抽不承重的积木
tower-leaves-no-support =
    { $blocks ->
        [0] 会抽走这一层的最后一块
       *[other] 会让这一层只剩一块侧边积木
    }，塔就倒了
tower-leaves-layer-sound = 能让这一层继续撑住塔
tower-note-cannot-carry = 这样撑不住
idea-took-the-middle = 该抽侧边，却抽了中间
    .rule = 完整的一层，抽中间只能抽一次，抽侧边能抽两次。要让你抽完后剩下的步数是偶数。
    .aim = 数清步数
idea-took-a-side = 该抽中间，却抽了侧边
    .rule = 完整的一层，抽侧边能抽两次，抽中间只能抽一次。要让你抽完后剩下的步数是偶数。
    .aim = 数清步数
idea-took-the-wrong-side = 抽侧边时选错了层
    .rule = 谁先动完整的一层，谁就决定它能抽一次还是两次。把这个机会留到能让剩余步数变成偶数的时候。
    .aim = 数清步数
idea-short-count = 让对手太好数了
    .rule = 步数对你不利时，尽量多留一些可抽的积木，对手出错的机会就更多。
    .aim = 劣势时拖长对局
tower-draws-out = 能留下 { $pulls } 步让对手去数
idea-closed-layer = 抽了中间积木
    .rule = 一层可以抽走两侧的两块，或只抽中间一块。想搭得高，就抽侧边。
    .aim = 抽侧边积木
tower-note-both-stay = 这两块不能动了
idea-leaning-side = 削弱了受力的一侧
    .rule = 看看上方的重量偏向哪边。留着那一侧的积木，从另一侧抽。
    .aim = 留意重心偏向
tower-undercuts-lean = 抽的是受力的一侧，上方重心朝这边偏了 { $lean } mm，倒塌风险为 { $percent }%
idea-shaky-pull = 抽了危险的积木
    .rule = 有些积木虽不承重，却很难抽动。要选所在层上面压得实、下面又稳固的。
    .aim = 挑稳当的积木
tower-risks-fall = 在手抖时有 { $percent }% 的倒塌风险

idea-left-losing-count = 把最后一步留给了自己
    .rule = 让你抽完后剩下的安全步数是偶数，对手就会先没得抽。
