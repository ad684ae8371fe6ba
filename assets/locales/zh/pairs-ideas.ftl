pairs-colour =
    { $colour ->
       *[red] 红色
        [green] 绿色
        [blue] 蓝色
        [yellow] 黄色
        [purple] 紫色
    }
pairs-fires-chain = 会引爆{ $chain }
pairs-no-chain-ready = 还搭不成连锁
pairs-fires-with-pairs =
    { $pairs ->
        [0] 能
        [1] 能用下一对
       *[other] 能用接下来两对
    }{ $links ->
        [1] 消除一组
       *[other] 引爆{ $chain }
    }
pairs-note-trigger =
    { $missing ->
        [1] 一个{ pairs-colour }
        [2] 两个{ pairs-colour }
       *[other] 三个{ pairs-colour }
    }可引爆{ $links }连锁
pairs-note-links =
    { $links ->
        [1] 只有一段
       *[other] { $links }连锁
    }
pairs-your-chain-sent = 你的{ $links }连锁送出了 { $nuisance } 个干扰气泡。
pairs-their-chain-sent =
    对手的连锁送来 { $nuisance } 个干扰气泡，当时你{ $ready ->
        [0] 没有连锁
       *[other] 有{ $ready }连锁
    }可以反击。
pairs-nuisance-fell =
    { $nuisance } 个干扰气泡正在袭来，而你{ $ready ->
        [0] 没有连锁可以抵消
       *[other] 没有引爆备好的{ $ready }连锁
    }。

idea-crowded-third-column = 第3列堆得太高
    .rule = 气泡从第3列顶部出现，这一列堆满就输了。往两边搭，别让它靠近顶部。
    .aim = 别把第3列堆高
pairs-fills-third-column = 会堆满第3列，直接输掉
pairs-leaves-way-in = 能保持入口畅通
pairs-raises-third-column = 会把第3列堆到离顶部只剩 { $rows } 行
pairs-keeps-third-column = 能在那里留出 { $rows } 行
pairs-note-come-in-above = 气泡从这上方出现
idea-missed-counter = 错过了反击
    .rule = 你的连锁能抵消来袭的干扰气泡。场地上方出现预告时，要赶在它们落下前引爆。
    .aim = 及时反击
pairs-lets-nuisance-fall = 会让 { $nuisance } 个干扰气泡砸下来
pairs-fires-and-cancels =
    { $fires }，{ $left ->
        [0] 抵消全部 { $coming } 个干扰气泡
       *[other] 把 { $coming } 个干扰气泡抵消到只剩 { $left } 个
    }
idea-missed-finish = 错过了制胜一击
    .rule = 留意对方场地还剩多少空间。你的连锁足以填满它时，就立刻引爆。
    .aim = 一击制胜
pairs-lets-opponent-off = 没有出手，其实 { $room } 个干扰气泡就能堆满对手的第3列
pairs-sends-enough = { $fires }，送出 { $nuisance } 个干扰气泡
idea-ignored-other-field = 没看对方的场地
    .rule = 引爆前先看看对手的场地。对方的连锁更长，就会抵消你的攻击，还把多出来的送回来。
    .aim = 先观察再引爆
pairs-fires-into-longer = 会引爆{ $chain }，可对手已备好{ $theirs }等着反击
idea-fired-early = 引爆得太早
    .rule = 每一段的得分都远高于上一段。只要还有空间、也没有攻击袭来，就继续加长，晚点再引爆。
    .aim = 先搭长再引爆
pairs-fires-with-room = 会引爆{ $chain }，但场上还有 { $free } 个空位，本可以搭得更长
pairs-builds-on-to =
    { $pairs ->
        [0] 能继续搭成{ $chain }
        [1] 能让你用下一对搭成{ $chain }
       *[other] 能让你用接下来两对搭成{ $chain }
    }
pairs-keeps-cells = 能留下这些气泡继续搭
idea-fired-by-accident = 一组一组地单消
    .rule = 单独消除一组几乎不得分。同色凑到三个就停，让第四个在连锁中落下来。
    .aim = 凑到三个就停
pairs-clears-part-of-chain = 会消掉{ $links }连锁要用的 { $cells } 个气泡
pairs-clears-alone = 会单独消掉 { $cells } 个气泡，它们就进不了连锁了
pairs-note-nothing-follows = 没有后续
idea-covered-trigger = 盖住了引爆点
    .rule = 引爆点是连锁中最先消除的那一组。旁边要留一个空位，否则同色气泡就碰不到它了。
    .aim = 别盖住引爆点
pairs-covers-trigger = 会盖住{ pairs-colour }引爆点，让你的{ $links }连锁无法引爆
pairs-keeps-trigger-open = 能让引爆点露在外面
pairs-note-out-of-reach = { pairs-colour }碰不到了
idea-cut-chain = 弄断了连锁
    .rule = 往连锁上放气泡之前，先想想引爆后哪些会落下。多余的气泡要放在不挡连锁的地方。
    .aim = 保持连锁完整
pairs-cuts-chain =
    { $left ->
        [0] 会弄断你的{ $links }连锁
        [1] 会弄断你的{ $links }连锁
       *[other] 会把你的{ $links }连锁缩短成{ $left }连锁
    }
pairs-note-in-the-way = 挡住了连锁
idea-missed-chain = 连锁没有引爆
    .rule = 连锁只有引爆了才得分。气泡、空间或时间不够时，就引爆你最长的连锁。
    .aim = 及时引爆
pairs-last-pairs-fire =
    { $links ->
        [0] 会让最后几对什么也消不了
        [1] 会让最后几对只能消除一组
       *[other] 会让最后几对只能引爆{ $links }连锁
    }
pairs-passes-up = 错过了这一对本可引爆的{ $chain }
idea-missed-dig = 没清理挡路的干扰气泡
    .rule = 旁边有一组消除时，灰色的干扰气泡会一起消失。挨着它凑一组，就能挖出被盖住的部分。
    .aim = 挖掉干扰气泡
pairs-leaves-nuisance = 留下了这一对本可消掉的干扰气泡
pairs-note-still-here = 还在这里
pairs-note-cleared-too = 这个也会消失
idea-walled-column = 把一列隔在了外面
    .rule = 气泡无法越过堆满的列。先填靠墙的列，最后再填靠中间的。
    .aim = 让每一列都够得着
pairs-walls-off = 会把一列堆到顶，隔断后面的 { $places } 个空位
pairs-keeps-way-open = 能留出通往那里的路
pairs-note-no-way-here = 气泡到不了这里
idea-missed-link = 少搭了一段
    .rule = 一组消除后，上面的气泡会落下。把气泡放在能落到三个同色旁边的位置，连锁就多一段。
    .aim = 多搭一段
pairs-adds-no-link =
    { $links ->
        [0] 没有搭出连锁，其实这一对可以
        [1] 没有搭出连锁，其实这一对可以
       *[other] 让连锁停在 { $links } 段，其实这一对还能把它加长
    }
idea-ignored-next-pair = 没为下一对做打算
    .rule = 场地旁边会预告接下来的两对。放这一对时，给它们的颜色留好有用的位置。
    .aim = 用好下一对
pairs-suits-no-preview =
    会让你用{ $pairs ->
        [1] 下一对
       *[other] 接下来两对
    }{ $links ->
        [0] 也搭不出连锁
        [1] 也搭不出连锁
       *[other] 只能搭出{ $links }连锁
    }
idea-buried-group = 埋住了一组气泡
    .rule = 两三个同色气泡是连锁的半成品。给它们留一个空位，或安排一个会落到旁边的同色气泡。
    .aim = 别把组埋住
pairs-buries-group = 会封住 { $cells } 个{ pairs-colour }气泡，连锁用不上它们
pairs-keeps-group-in-reach = 能让它们继续派上用场
idea-split-pair = 白白拆开了一对
    .rule = 横放在高低不平的两列上，一对气泡会拆开落下，很费时间。除非能落到同色旁边，否则别拆。
    .aim = 有理由才拆开放
pairs-splits-for-nothing = 会让两个气泡上下相差 { $rows } 行，而且都碰不到同色
pairs-keeps-pair-whole = 不用拆开这一对
idea-stranded-colour = 让气泡落了单
    .rule = 尽量让每个气泡都挨着同色。两三个一组能变成连锁，落单的只会占地方。
    .aim = 把同色连起来
pairs-strands-colour = 会让一个{ pairs-colour }气泡落单，连锁也用不上它
pairs-joins-halves =
    { $halves ->
        [1] 能让那个气泡连上同色
       *[other] 能让两个气泡都连上同色
    }
pairs-note-on-its-own = 落单了
pairs-note-joined = 连上了
idea-built-spire = 堆出了尖塔
    .rule = 一列比两边高出太多，旁边就没有气泡可连。先填低的列。
    .aim = 保持场地平整
pairs-builds-spire = 会让第{ $column }列比旁边高出 { $rows } 行
pairs-keeps-field-level = 能让场地更平整

idea-countered = 反击很及时
    .rule = 赶在干扰气泡落下前引爆连锁，就能抵消它们。
idea-harassed = 抓住了对手的空当
    .rule = 对手没有连锁可反击时，短连锁的杀伤力最大。
pairs-harasses = 趁对手还没备好连锁，引爆{ $chain }，送出 { $nuisance } 个干扰气泡
idea-fired-chain = 引爆了整条连锁
    .rule = 找到连锁开头的那一组，补上它缺的气泡。
idea-dug = 挖掉了干扰气泡
    .rule = 旁边有一组消除时，灰色的干扰气泡会一起消失。
idea-added-link = 加长了连锁
    .rule = 找个好位置放气泡：等下面一组消除后，它正好落到三个同色气泡旁边。
pairs-adds-link =
    { $had ->
        [0] 能搭好{ $chain }
       *[other] 能多加一段，备好{ $chain }
    }
idea-added-tail = 接上了连锁尾
    .rule = 连锁也能从末尾加长。摆好一种颜色，让它们在最后一段消除后落到一起。
pairs-adds-tail = 能在末尾多加一段，备好{ $chain }
idea-added-transition = 搭出了折返
    .rule = 连锁到了墙边，可以上一层再往回搭。这样就能容纳两倍的段数。
pairs-adds-transition = 能让连锁在墙边折返，备好{ $chain }
idea-kept-form = 按定式搭得很好
    .rule = 熟悉的定式会告诉你每种颜色该放哪里，给连锁打好基础。
pairs-goes-on-with-form = 能接着搭你的{ $form }
