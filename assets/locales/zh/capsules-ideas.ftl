capsules-colour =
    { $colour ->
       *[red] 红色
        [blue] 蓝色
        [yellow] 黄色
    }
capsules-name-tucked = { $name }（从第{ $row }行塞入）
    .order = { $name }（从第{ $row }行塞入）
capsules-matches-halves =
    { $halves ->
        [0] 会让两半都挨不到同色
        [1] 能让其中一半挨着同色
       *[other] 能让两半都挨着同色
    }
capsules-clears-lines =
    { $viruses ->
        [0] 只会消除半胶囊，消不到病毒
       *[other] 能消灭 { $viruses } 个病毒
    }{ $lines ->
        [1] {""}
       *[other] ，并打出 { $lines } 条线的连消
    }
capsules-your-combo-sent = 你的连消给对手投下了 { $halves } 个半胶囊。
capsules-their-combo-sent = 对手的连消给你投下了 { $halves } 个半胶囊。
capsules-viruses-stood = 当时你还剩 { $own } 个病毒，对手剩 { $theirs } 个。

idea-crowded-neck = 瓶口堆得太挤
    .rule = 胶囊从中间两列进来，进不来就输了。多余的胶囊要靠边放。
    .aim = 保持瓶口畅通
capsules-blocks-neck = 会堵住瓶口，直接输掉
capsules-leaves-neck-free = 能保持瓶口畅通
capsules-crowds-neck = 会让瓶口下方只剩 { $rows } 行空位
capsules-keeps-rows-free = 能在那里留出 { $rows } 行
capsules-note-come-in-above = 胶囊从这上方进来
idea-covered-virus = 用别的颜色盖住了病毒
    .rule = 病毒上压了别的颜色，就得先清掉，最多要多花三个半胶囊。病毒上方只放同色。
    .aim = 别盖住病毒
capsules-covers-virus = 会把{ $half }压在{ $virus }病毒上，之后得先清掉它
capsules-leaves-virus-open = 不会盖住那个病毒
capsules-note-halves-to-open = 还要 { $halves } 个半胶囊才能挖开
capsules-note-still-open = 没被盖住
idea-missed-combo = 错过了连消
    .rule = 一颗胶囊可以消除两条连线：同时消，或靠另一半落下再消。这样既省时间，对战时还能给对手投下半胶囊。
    .aim = 找出连消
capsules-clears-fewer-lines =
    { $lines ->
        [0] 什么也消不了
       *[other] 只消除 { $lines } 条连线
    }，其实这颗胶囊能消 { $could } 条
idea-missed-clear = 错过了消除
    .rule = 四个同色横着或竖着连成一线就会消除，病毒也算。找找手里的胶囊能补齐哪条线。
    .aim = 发现消除机会
capsules-passes-up-viruses = 放过了这颗胶囊本可消灭的 { $viruses } 个病毒
capsules-note-still-here = 还在这里
idea-buried-deeper = 把病毒越埋越深
    .rule = 病毒上方每换一次颜色，就要多消一条线。要么对上顶端的颜色，要么放在下面没有病毒的地方。
    .aim = 对上顶端的颜色
capsules-buries-deeper = 会把{ capsules-colour }叠在别的颜色上，而下面的病毒本来就被埋着
idea-long-fall = 让半胶囊落得太远
    .rule = 落单的半胶囊下落很慢，落地前你无法操作。转一下胶囊，让多出的那一半少落几行。
    .aim = 缩短下落距离
capsules-leaves-long-fall = 会让半胶囊下落 { $rows } 行，你得干等 { $seconds } 秒
capsules-note-lands-here = 落在这里
idea-cleared-no-virus = 白白消除了半胶囊
    .rule = 要消灭的只有病毒。下面没有病毒的半胶囊可以不管，把胶囊用在病毒上。
    .aim = 瞄准病毒
capsules-clears-for-nothing = 消掉的半胶囊并没有挡住任何病毒
capsules-note-no-virus = 下面没有病毒
idea-missed-dig-virus = 没挖出被埋的病毒
    .rule = 一有机会，就清掉压在病毒上的杂色。上面堆得越多，就越难挖。
    .aim = 挖出病毒
capsules-leaves-virus-buried = 没去挖这颗胶囊本可挖出的病毒
capsules-opens-virus = 能挖出一个被埋的病毒
capsules-note-still-buried = 仍被埋着
idea-left-high-virus = 高处的病毒留得太久
    .rule = 先消最高的病毒。它们上方的空间最小，还会妨碍其他每一步。
    .aim = 从高处消起
capsules-leaves-high-virus = 没有处理离顶部只有 { $rows } 行的病毒
capsules-works-on-high-virus = 会先处理那个病毒
capsules-note-little-room = 这里空间很小
idea-missed-setup = 没为下一颗胶囊做打算
    .rule = 瓶子旁边会预告下一颗胶囊。放这一颗时，要让下一颗正好能补齐一条线。
    .aim = 用好下一颗胶囊
capsules-next-clears-only =
    会让下一颗胶囊{ $viruses ->
        [0] 消不到病毒
       *[other] 只能消灭 { $viruses } 个病毒
    }
capsules-lets-next-clear = 能让下一颗胶囊消灭 { $viruses } 个病毒
idea-piled-high = 把一列堆得太高
    .rule = 快到顶的列没有空间连成四个，还会隔断后面的位置。多余的胶囊要摊开放在低处。
    .aim = 别堆高
capsules-piles-high =
    会把第{ $column }列堆到{ $rows ->
        [0] 顶
       *[other] 离顶部只剩 { $rows } 行
    }
capsules-stays-lower = 能低 { $rows } 行
idea-ignored-viruses = 没有围着病毒搭
    .rule = 要消灭的只有病毒。把半胶囊放在同色病毒的上面或旁边，别叠在零散的半胶囊上。
    .aim = 围着病毒搭
capsules-adds-to-no-virus = 没有接到任何病毒的连线上
capsules-adds-to-virus = 能给病毒的连线添上一个
capsules-note-nearer = 离四个更近了
idea-missed-match = 让半胶囊落了单
    .rule = 找找顶端颜色与胶囊一致的相邻两列，这样两半都能派上用场。
    .aim = 两半都对上颜色
capsules-note-on-its-own = 落单了
idea-slow-route = 绕了远路
    .rule = 落得太深，或塞到别的格子下面，都很费时间。两个位置差不多好时，选近的。
    .aim = 走近路
capsules-takes-longer = 要多花 { $seconds } 秒才能移到位

idea-used-fall = 用好了落下的半胶囊
    .rule = 一半消除后，另一半会落下。让它正好落在能补齐另一条线的地方。
capsules-drops-into-line = 能让半胶囊落进另一条线，共消除 { $lines } 条
idea-opened-virus = 挖出了被埋的病毒
    .rule = 清掉病毒上的杂色，同色胶囊就又能碰到它了。
capsules-note-open-now = 挖开了
idea-cleared-virus = 抓住了消除机会
    .rule = 四个同色横着或竖着连成一线就会消除，病毒也算。
idea-set-up-combo = 布置出了连消
    .rule = 留下两条各差一个的线，下一颗胶囊就能把它们一起消掉。
capsules-sets-up-combo = 能为下一颗胶囊布置好 { $lines } 条线的连消
idea-matched-both = 两半都对上了颜色
    .rule = 两半都挨着同色，之后就不用再挖了。
