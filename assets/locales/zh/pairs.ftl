pairs-a-chain =
    { $links ->
        [8] 8连锁
        [11] 11连锁
        [18] 18连锁
       *[other] { $links }连锁
    }
pairs-greedy-chain = 连锁数
    .help = 100 × 这一步引爆的连锁数的平方。
pairs-greedy-cleared = 消除数
    .help = 每消除一个彩色气泡得 10 分。
pairs-greedy-near-groups = 待消的组
    .help = 每留下一组二连或三连的气泡得 30 分。各组由广度优先搜索找出。
pairs-greedy-height = 高度
    .help = 最高的一列每有一格扣 5 分。
pairs-greedy-contacts = 同色相邻
    .help = 每有两个同色气泡相邻得 2 分。
pairs-greedy-centre = 居中程度
    .help = 这对气泡与第4列每差一列扣 3 分。
pairs-leaves-no-group = 不会留下二连或三连的气泡
pairs-leaves-groups-two = 会留下 { $groups } 组二连或三连的气泡
pairs-term-outlook = 连锁前景
    .help = 走完这一步后搜索到的最好结果，按对未知气泡的几次猜测取平均：连锁得分的十分之一，达到 AI 的目标规模另有加分。开头就不好的走法会被提前放弃。
pairs-term-fires = 立即引爆
    .help = 这一步引爆的主连锁的价值，算法同上。
pairs-term-exchange = 攻防交换
    .help = 假设双方都尽力应对彼此的连锁，最终的得失，每段算 1,000 分。它会考虑途中的干扰气泡、连锁的耗时，以及双方场地还剩什么。
pairs-term-potential = 已备连锁
    .help = 再加一到三个气泡就能引爆的最长连锁。引爆点位置高、旁边有空位时分数更高，连锁后留下的组也有加分。
pairs-term-connections = 连接
    .help = 相连或快要相连的同色气泡，是后续连锁的材料。
pairs-term-shape = 形状
    .help = 台阶、深坑、尖峰，以及偏离最利于搭建的形状，都会扣分。
pairs-term-danger = 危险
    .help = 第3列太高、空位被隔断、场上有干扰气泡或即将被它堆满，都会扣分。
pairs-term-waste = 浪费
    .help = 彩色气泡花在无关紧要的小连锁上，每个都会扣分。
pairs-term-network = 网络
    .inline = 神经网络
    .help = 神经网络在其他评分项之外看到的价值：这个场地还能搭成多大的连锁。
pairs-term-form = 定式
    .help = 每有一个气泡符合指定 AI 搭建的定式，就加分。
pairs-fires-pairs = 能用 { $pairs } 对气泡引爆{ $chain }
pairs-against-coming-nuisance = { $action }，应对来袭的 { $nuisance } 个干扰气泡
pairs-harass-nuisance = { $action }，用 { $nuisance } 个干扰气泡骚扰对手
pairs-more-than-opponent = { $action }，让对手无力招架
pairs-digs-out-nuisance = 能挖掉 { $dug } 个干扰气泡
pairs-prepares-dig-out = 为挖掉 { $dug } 个干扰气泡做准备
pairs-builds-towards-chain = 有望搭成{ $chain }
pairs-leaves-chain-ready = 能备好{ $chain }
pairs-no-chain-two = 是在继续搭建，暂时还没有连锁
pairs-intent-build = 搭建
pairs-intent-fire = 引爆
pairs-intent-counter = 反击
pairs-intent-harass = 骚扰
pairs-intent-dig = 挖掘
pairs-intent-finish = 终结
pairs-clears-cleared-cells = 会消除 { $cleared } 个气泡
pairs-fires-points = 会引爆{ $chain }，得 { $points } 分
pairs-form-stairs = 阶梯
pairs-form-sandwich = 夹心
pairs-form-gtr = GTR
    .inline = {" "}GTR
pairs-nuisance-will-fall = 大约再放 { $pairs } 对，就会落下 { $nuisance } 个干扰气泡。
pairs-opponent-could-fire = 对手再放 { $pairs } 对就能引爆{ $links }，送来 { $nuisance } 个干扰气泡。
pairs-opponent-no-chain = 对手在 { $soon } 对之内打不出连锁。
pairs-input-empty-expected = 输入为空；应为字符网格、JSON 对象或分享链接
pairs-position-larger-than = 局面超过了 1 MiB 的上限
pairs-not-cell-expected = { $letter } 不是有效的格子；应为 . R G B Y P O 之一
pairs-stands-which-glassbox = { $letter } 表示{ $cell }，Glassbox 不支持
pairs-grid-both-black = 网格中既有黑方块又有白方块，分不清哪个是干扰气泡；干扰气泡应用白色圆圈表示
pairs-expected-6-cells = 每行应有 6 格，实际有 { $found } 格
pairs-field-too-tall = 场地太高；最多 13 行，再往上只能是空行
pairs-not-pair-expected = { $text } 不是一对气泡；应为 R G B Y P 中的两个，例如 RB
pairs-queue-too-long = 队列太长；最多 { $max_queue } 对
pairs-not-goal-expected = { $text } 不是有效的目标；应为 ishikawapuyo 链接末尾的三个字符，例如 u03
pairs-not-link-glassbox = Glassbox 无法识别这个链接；场地应来自 puyop.com/s/…、ishikawapuyo.net/simu/…、puyonexus.com/chainsim/…、inosendo.com/puyo/rensim/…、pndsng.com/puyo/… 或 24ik.github.io/pon2/…
pairs-link-holds-no = 链接里没有场地；请使用模拟器的分享按钮生成的链接
pairs-expected-nothing-after = 链接后面不应有其他内容
pairs-does-not-belong = 链接里不应出现 { $letter }；可能复制有误
pairs-link-cut-off = 链接不完整；每对气泡应有两个字符
pairs-link-cut-off-expected = 链接不完整；应有 78 格，实际有 { $found } 格
pairs-link-places-pair = 链接把一对气泡放到了场地之外
pairs-chain-id-link = /chain/ID 链接不含场地，只有 puyonexus.com 能打开；应为带 ?chain=… 的链接
pairs-link-which-glassbox = 链接含有{ $feature }，Glassbox 不支持
pairs-what-cannot-read = 链接中气泡队列之后无法识别的内容
pairs-expected-json-object = 应为含有 `rows` 的 JSON 对象，实际是列表
pairs-row-number-row-character = 第{ $number }行（{ $row }）第{ $column }个字符：{ $problem }
pairs-moves-after-pair = 未放置的一对之后的 { $moves } 步
pairs-nuisance-among-pairs = 队列中的干扰气泡
pairs-queue-pairs = 队列中的 { $pairs } 对气泡
pairs-the-authors-moves = 作者的 { $moves } 步走法
pairs-the-goal = 目标
pairs-glassbox-leaves-out = Glassbox 略去了{ $list }
pairs-columns = 列数
pairs-rows = 行数
pairs-hidden-rows = 隐藏行数
pairs-field = { $name }为 { $text } 的场地
pairs-a-wall-cell = 墙壁
pairs-an-iron-cell = 铁块
pairs-a-hard-cell = 硬气泡
pairs-a-point-cell = 得分气泡
pairs-a-sun-cell = 太阳气泡
pairs-field-turns = 会旋转的场地
pairs-field-under-water = 水下场地
pairs-links-goal-which = 链接中不受支持的目标
pairs-what-follows-links = 链接中气泡队列之后的内容
pairs-upright = 竖放
pairs-turned-right = 朝右
pairs-flipped = 倒放
pairs-turned-left = 朝左
pairs-placement = 第{ $column }列，{ $pose }
    .subject = 第{ $column }列{ $pose }
    .short = { $column } { $pose }
pairs-column-rotation-outside = 列 { $column }、朝向 { $rotation } 超出了场地；列号应为 0 到 5
pairs-title = 气泡
pairs-bad-players = 气泡游戏应有 1 或 2 位玩家，不能是 { $players } 位
pairs-bad-colours = 气泡游戏应有 3 到 5 种颜色，不能是 { $colours } 种
pairs-bad-first-to = 胜局数应为 1 到 9，不能是 { $first_to }
pairs-only-game-one = 只有单人对局才能限制气泡对数
pairs-new-best-score = 最高分和最长连锁都刷新了
pairs-a-new-best-score = 刷新了最高分
pairs-longest-chain-far = 这是你迄今最长的连锁
pairs-join-four-colour = 连起四个同色气泡就能得分
pairs-best-points-chain = 你的纪录是 { $points } 分、{ $chain }连锁
pairs-against-right = 气泡：{ $left } 对 { $right }
pairs-pairs-endless = 气泡：{ $player }，无尽模式
pairs-longest-chain-links = 最长{ $links }连锁

pairs-clearance =
    { $cells ->
       *[everything] 场上所有气泡
        [red] 所有红色气泡
        [green] 所有绿色气泡
        [blue] 所有蓝色气泡
        [yellow] 所有黄色气泡
        [purple] 所有紫色气泡
        [nuisance] 所有干扰气泡
        [colours] 所有彩色气泡
    }
pairs-kind-of-cell =
    { $cells ->
       *[everything] {""}
        [red] 红色
        [green] 绿色
        [blue] 蓝色
        [yellow] 黄色
        [purple] 紫色
        [nuisance] 干扰
        [colours] 彩色
    }
pairs-goal-but-no = 它有目标，却没有可用的气泡
pairs-goal-cut-off = 它的目标不完整；应为三个字符
pairs-goal-names-colour = 它的目标用到了 Glassbox 没有的颜色
pairs-goal-counts-groups = 它的目标要数干扰气泡的组数，但干扰气泡不成组
pairs-goal-no-kind = 它的目标 { $code } 不是 ishikawapuyo 已有的类型
pairs-clear-a-group = 消除一组气泡
pairs-clear-cells = 消除{ $cells }
pairs-chain-exactly-links = 恰好 { $links } 段的连锁
pairs-fire-chain = 引爆{ $chain }
pairs-fire-clears = 引爆{ $chain }，并消除{ $cells }
pairs-build-the-form = 搭出{ $form }
pairs-task-with-pairs = 用 { $pairs } 对气泡，{ $task }
pairs-fire-chain-few = 用几对气泡引爆连锁。
pairs-pair-goes-flat = 这一对要横放。
pairs-pair-goes-upright = 这一对要竖放。
pairs-last-pair-fired = 最后一对引爆了{ $links }连锁，没有达成目标。
pairs-no-pair-left = 气泡用完了，没有达成目标。
pairs-colours-inline = { $count } 种颜色
pairs-separate-groups = { $count } 组互不相连的{ $kind }气泡
pairs-cells-of-a-kind = { $count } 个{ $kind }气泡
pairs-at-least-count = 至少 { $count }
pairs-exactly-count = 恰好 { $count }
pairs-clear-all-counting = 累计消除{ $amount }（含干扰气泡）
pairs-clear-same-moment = 同时消除{ $amount }（含干扰气泡）
pairs-clear-all = 累计消除{ $amount }
pairs-clear-one-group = 消除连成一组的{ $amount }
pairs-clear-amount-at-the-same-moment = 同时消除{ $amount }
pairs-cleared-far = 目前已消除 { $count }。

pairs-ai-starts-think = 气泡出现后，AI 就会开始思考。
pairs-how-play-pairs = 气泡的玩法
pairs-join-four-more = 四个或更多同色气泡连在一起就会消除。上面的气泡随即落下，如果又能消除，就形成连锁。每一段的得分都远高于上一段。
pairs-match-chains-drop = 对战中，连锁会向对方场地投下灰色的干扰气泡，也能抵消悬在你头上的干扰。标有 × 的格子被填上就输了。
pairs-copied-position-grid = 已将局面复制为字符网格。
pairs-copied-position-grid-letters = 已将局面复制为字符网格，其中不含作者的走法。
pairs-copied-link-sites = 已复制链接。该网站的链接不含目标。
pairs-copied-link-sites-links = 已复制链接。该网站的链接只含场地。
pairs-add-pair-queue = 往队列里加一对气泡，看看 AI 会放在哪里。
pairs-build-long-chain = 搭出长长的连锁
mode-versus = 人机对战
pairs-endless = 无尽
pairs-not-share-link = 这不是 Glassbox 能识别的分享链接或字符网格。{ $error }
pairs-puzzle-starts-before = 谜题从作者落子之前开始
pairs-link-opens-lab = 链接将在实验室中打开，因为{ $cause }
pairs-colours = 颜色数
pairs-fires-whatever-one = 只看眼前的一对，能消就消
pairs-builds-short-chains = 动作慢，有3连锁就进攻，但遭到攻击时会用尽可能长的连锁反击
pairs-builds-chains-six = 手速与人相当，有6连锁就进攻，反击时的连锁要长得多
pairs-watches-field-plays = 会观察你的场地，动作也更快
pairs-builds-longest-chains = 搭的连锁最长，专挑你无力招架时出手
pairs-share-keyboard-use = 可以共用键盘，也可以用手柄。键位显示在各自的场地下方。
pairs-best-these-colours = 你在这个颜色数下的纪录是 { $points } 分、{ $chain }连锁。
pairs-score-all-before = 在场地堆满之前，尽量多得分。
pairs-longest-chain = 最长连锁
pairs-placed = 已放几对
pairs-nuisance-made = 产生的干扰
pairs-all-clear-30 = +30 干扰
pairs-total-score = 总分
pairs-topped-out = 堆满了
pairs-margin-short = × { FIXED($times, 1) }
pairs-margin-time-attacks = 加时阶段：攻击 × { FIXED($times, 1) }
pairs-links = { $links }连锁
pairs-link = 连锁
pairs-cells = 个数
pairs-link-colour-group = 连锁 + 颜色 + 连接
pairs-next-link = 下一段
pairs-go-back-one = 退回一段
pairs-link-scores-10 = 每段得分为 10 × 气泡数 × 三项加成之和（至少算 1）。点击某一段即可跳转。
pairs-paint-four-colour = 画四个相连的同色气泡，或粘贴分享链接。
pairs-links-for-points = { $links }连锁，{ $points } 分
pairs-sends-nuisance = 送出 { $nuisance } 个干扰
pairs-authors-move = 作者的走法
pairs-place-next-pair = 按链接作者的走法放下一对
pairs-bonuses = { $link } + { $colour } + { $group }
pairs-next-link-inline = 下一段
pairs-nuisance = 干扰气泡
pairs-add-pair = 加一对
pairs-remove-pair = 减一对
pairs-expected-line = 预想走法
pairs-each-pair-would = 每对气泡按预定的朝向显示在所在列上方。淡色的是猜测，带金框的会引起消除。
pairs-what-move = 这一步的意图
pairs-groups = 分组
pairs-mark-each-group = 标出广度优先搜索找到的每一组及其大小
pairs-chain = 连锁
pairs-outline-form-trigger = 勾出定式和引爆点，并给已备好的最佳连锁逐段编号
pairs-heat-map = 热力图
pairs-colour-each-landing = 按落在该格的最佳走法给每个落点着色
pairs-form-any = 定式：不限
pairs-form-chosen = 定式：{ $form }
pairs-tell-ai-build = 让 AI 搭阶梯、夹心或 GTR。每按一次换一种
pairs-chain-points = { $placement }：{ $chain }连锁，{ $points } 分
pairs-guessed-pair = { $step }（猜测的一对）
pairs-rank = 排名
pairs-trigger = 引爆点
pairs-all-clear = 全消！
pairs-network-cells = 圈出神经网络最看重的气泡，并标出它们让未来的连锁增减几段

pairs-fill-outline = 再填上模板中的 { $places } 格
pairs-together-one-link = 同时消除的几组只算一段。
pairs-outline-filled = 已填 { $filled } 格，共 { $cells } 格。
pairs-outline-spoilt = 模板被破坏了：同一数字要用同一种颜色，相邻的要不同色，而且 1 号旁边要留空位。
pairs-have-ready = 放下 { $pairs } 对气泡，不要消除，备好{ $chain }
pairs-join-both = 让两个气泡都挨着同色，但不要消除
pairs-lower-third-column = 让第3列变低
pairs-cancel-nuisance = 抵消全部 { $nuisance } 个干扰气泡
pairs-fire-or-build = 看看对方场地：引爆还是等待？
pairs-must-not-clear = 现在还不能消除。
pairs-only-ready =
    { $links ->
        [0] 现在没有备好的连锁。
       *[other] 备好的只有{ $links }连锁。
    }
pairs-theme-clear-first = 先清路
pairs-theme-split = 拆开一对
pairs-theme-link = 补上一段
pairs-theme-trigger = 找引爆点
pairs-outline-three-stairs = 3 级阶梯
pairs-outline-five-stairs = 5 级阶梯
pairs-practice-result =
    { $links ->
        [0] 未引爆
       *[other] 最长{ $links }连锁
    }
pairs-practice-ready = 已备好{ $links }连锁

pairs-style-pip = 凑够四个就消。最多只打2连锁。
pairs-style-dot = 一有2连锁就引爆，从不留意你的进攻。最多3连锁。
pairs-style-clover = 慢悠悠地搭三级小阶梯，从不反击。最多4连锁。
pairs-style-fizz = 4连锁一个接一个，从不反击。最多5连锁。
pairs-style-bramble = 以5连锁为目标，挨了打会还手。最多7连锁。
pairs-style-saffron = 趁你还没准备好，就用飞快的4连锁不停骚扰。
pairs-style-bolt = 每次都搭夹心，到5连锁就引爆。
pairs-style-juniper = 用 GTR 开局，一直搭到7连锁。
pairs-style-rowan = 盯着你的场地，等到8连锁或你露出破绽才出手。
pairs-style-marlow = 搭厚重的9连锁，遭到攻击就加倍奉还。
pairs-style-velvet = 以10连锁为目标，专挑你无力招架时出手。
pairs-style-inka = 看得最远，动作最快，以11连锁为目标。
