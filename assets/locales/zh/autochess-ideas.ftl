autochess-plan-steps = 本回合：{ $steps }，然后{ $end }。
autochess-plan-only = 本回合：{ $end }。
autochess-plan-copies =
    { $copies ->
        [1] { $unit }
        [2] 两张{ $unit }
       *[other] {" "}{ $copies } 张{ $unit }
    }
autochess-plan-for-stars =
    { $units }（升{ $stars ->
        [2] 二
       *[other] 三
    }星）
autochess-plan-sell = 卖掉{ $units }
autochess-plan-buy = 买下{ $units }
autochess-plan-level =
    { $levels ->
        [0] 购买经验
       *[other] 升到 { $level } 级
    }
autochess-plan-field = 让{ $units }上场
autochess-plan-equip = 穿上装备
autochess-plan-roll = 刷新商店
autochess-plan-save =
    { $interest ->
        [0] 开战
       *[other] 存下 { $gold } 金币，吃 { $interest } 利息
    }
autochess-aim-carry = 围绕{ $unit }组建阵容。
autochess-aim-look-for = 为 { $level } 级做准备，留意{ $units }。

autochess-ending-turn = 结束回合
autochess-last-fight = 这场战斗让你出局了。
autochess-title-and-foes =
    { $foes ->
        [1] { $title }
       *[other] { $title }，对阵 { $foes } 位可能的对手之一
    }
autochess-makes-a-star = 能让三张{ $unit }合成升星
autochess-adds-a-copy = 能凑到 { $copies } 张，离升星更近
autochess-fills-a-slot = 能补上阵容的空位
autochess-adds-a-unit = 会多一个备用棋子，剩下 { $gold } 金币
autochess-outclasses = 能得到比{ $unit }更适合阵容的棋子
autochess-keeps-unit = 则能留下{ $unit }
autochess-spends-nothing = 则不花金币
autochess-sells-for = 能换回 { $price } 金币，总共有 { $gold }
autochess-opens-a-slot = 能让你上场 { $level } 个棋子
autochess-pays-for-shop = 要花 { $price } 金币刷新商店，剩下 { $gold }
autochess-makes-team-stronger = 不花金币就能增强阵容
autochess-puts-item-to-work = 能让那件装备派上用场
autochess-leaves-gold =
    会剩下 { $gold } 金币{ $interest ->
        [0] {""}
       *[other] ，可得 { $interest } 利息
    }
autochess-brings-power = 会让阵容战力达到 { $power }
autochess-fight-went =
    { $lost ->
        [0] 你赢了那场战斗，保住了 { $health } 点生命。
       *[other] 你输了那场战斗，损失 { $lost } 点生命，还剩 { $health }。
    }

idea-passed-star = 错过了升星
    .rule = 三张同名棋子会合成一个强得多的棋子，只占一个人口。手里有两张时，第三张一定要买。
    .aim = 凑齐升星
autochess-passes-star = 没买商店里正好能升星的{ $unit }
idea-passed-copy = 错过了同名棋子
    .rule = 场上棋子的同名棋子要买下。先放在备战席，就算等不到第三张，也能原价卖掉。
    .aim = 收集同名棋子
autochess-passes-copy = 没买商店里的{ $unit }，可你已经有 { $copies } 张了
idea-passed-upgrade = 漏买了有用的棋子
    .rule = 每次都看看商店里有没有比你最弱的棋子更强的，或与阵容有相同羁绊的。
    .aim = 看清商店
autochess-passes-upgrade = 没买商店里的{ $unit }，其实它比{ $weaker }更有用
idea-empty-slot = 人口没上满
    .rule = 等级是几，就能上场几个棋子。随便什么棋子都比空着强，所以要买够。
    .aim = 上满人口
autochess-leaves-slot-empty = 只上了 { $units } 个棋子，其实能上 { $level } 个
idea-unused-item = 装备闲置了
    .rule = 装备穿在棋子身上才有用。现在就穿上吧，卖掉棋子时装备会退回来。
    .aim = 用上装备
autochess-leaves-item = 会让{ $item }闲置着
idea-benched-unit = 更强的棋子留在了备战席
    .rule = 只有棋盘上的棋子才会战斗。每次开战前，把星级更高或能凑成羁绊的棋子换上场。
    .aim = 派出最强阵容
autochess-leaves-on-bench = 会把{ $unit }留在备战席，无法参战
idea-hoarded = 快出局了还在存钱
    .rule = 一旦出局，金币就毫无用处。再输几场就要出局时，把钱花在阵容上。
    .aim = 及时花钱
autochess-hoards = 在只剩 { $health } 点生命时还存着 { $gold } 金币
idea-late-level = 升级太晚
    .rule = 每升一级就能多上一个棋子。升级不贵、又有棋子可上时，就该升级。
    .aim = 按时升级
autochess-stays-at-level = 会停在 { $level } 级，其实升级只要 { $price } 金币
idea-missed-interest = 差一点就能多吃利息
    .rule = 每存 10 金币，每回合得 1 利息，最多 5。卖掉多余的棋子就能凑到整十时，就卖掉它。
    .aim = 凑到整十
autochess-short-of-interest = 会停在 { $gold } 金币，其实卖个多余的棋子就有 { $next }
idea-broke-trait = 拆散了羁绊
    .rule = 场上有足够多的对应棋子，羁绊才生效。卖之前先数一数。
    .aim = 保住羁绊
autochess-breaks-trait = 会让你的{ $name }羁绊降一档
idea-sold-copies = 卖掉了要用的同名棋子
    .rule = 同名棋子要刷很多次才能凑到。先卖那些不上场的单张棋子。
    .aim = 留住同名棋子
autochess-gives-up-copies = 会卖掉 { $had } 张{ $unit }中的 { $copies } 张
idea-chased-contested = 硬追别人也在抢的棋子
    .rule = 所有玩家共用一个牌池。别人拿了很多张的棋子，你很难凑齐三张，不如换一个。
    .aim = 先侦察再决定
autochess-chases-contested = 是在追{ $unit }，可总共 { $whole } 张，别人已拿了 { $held } 张
idea-broke-interest = 为小利丢了利息
    .rule = 每存 10 金币，每回合得 1 利息，最多 5。只有能增强阵容时，才值得跌破整十。
    .aim = 保住利息
autochess-breaks-interest = 会让金币从 { $from } 降到 { $to }，每回合少 { $lost } 利息
idea-rolled-early = 等级太低就刷新
    .rule = 等级越高，商店里的高费棋子越多。前期先存钱或买经验，等商店更好了再刷新。
    .aim = 先升级再刷新
autochess-rolls-at-level = 在 { $level } 级就花钱刷新，这时4费及以上的棋子只占 { $percent }%
idea-bought-spare = 买了用不上的棋子
    .rule = 只买能上场的棋子，或它们的同名棋子。其余金币不如留着吃利息。
    .aim = 有目的地买
autochess-buys-spare = 会花 { $price } 金币买一个上不了场、也没有同名可凑的棋子
idea-exposed-carry = 主力暴露在前
    .rule = 主力是输出最高的棋子。让它站在其他棋子后面，才能活得最久。
    .aim = 保护主力
autochess-guards-carry =
    会让{ $unit }前面{ $guards ->
        [0] 没人掩护
       *[other] 有 { $guards } 个棋子掩护
    }
idea-hid-tank = 坦克躲在了后面
    .rule = 敌人会攻击最近的目标。让最耐打的棋子站在前排，先承受伤害。
    .aim = 坦克站前排
autochess-hides-tank = 会让{ $unit }站在 { $units } 个棋子后面
autochess-tank-in-front = 能让{ $unit }站在前排

idea-made-star = 凑齐了升星
    .rule = 三张同名棋子会合成一个强得多的棋子，只占一个人口。
idea-changed-course = 果断放弃了抢手的棋子
    .rule = 别人拿了很多张的棋子很难升星，金币花在别处更划算。
autochess-gives-up-contested = 放弃了{ $unit }，因为总共 { $whole } 张，别人已拿了 { $held } 张
idea-timed-level = 升级时机正好
    .rule = 备战席上有棋子能立刻补上新人口时，升级最划算。
idea-earned-interest = 吃到了利息
    .rule = 每存 10 金币，每回合得 1 利息，最多 5。

autochess-tough-in-front = 敌人会攻击最近的目标。耐打的棋子放前排，远程棋子放在它们后面。
autochess-move-as-a-group = 看看谁先接敌，谁能不受干扰地输出。
autochess-choose-unit-then-hex = 先选一个棋子，再选要移到的格子。
autochess-your-layout = 你的站位
autochess-try-this-layout = 试试这个站位
autochess-play-the-turn = 照此执行
autochess-carry = 主力
autochess-click-builds-round = 点击棋子，围绕它组建阵容：它会被锁定，它的羁绊也必须激活
hint-carry = 主力
