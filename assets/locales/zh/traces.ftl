trace-move = 走法
trace-score = 评分
trace-value = 价值
trace-cells = 格数
trace-loses = 会输
trace-percent = { $value }%
trace-ranked-move = { $rank }. { $play }
trace-best-so-far = 当前最佳
trace-ranking = 排名
trace-no-pair = 这个局面没有可放的气泡。请添加队列，或换个局面。
trace-no-capsule = 这个局面没有可放的胶囊。请添加队列，或换个局面。
trace-no-game = 无法从这座塔开局：{ $cause }。
trace-no-team = 搜索没有得到阵容：{ $refusal }。
trace-no-cells = 场地是空的，没有可搜索的内容。
trace-no-virus = 瓶中已没有病毒，无需评估。

trace-groups = 广度优先搜索
    .about = 找出相连的同色气泡。贪心 AI 就是这样统计有几组的。
    .outline =
        把一个还没分组的气泡放入队列。
        取出队首的气泡。
        把它新发现的同色邻居加到队尾。
        队列空了，这一组就找全了。
trace-key-taken = 刚取出
trace-key-queued = 待访问，按队列顺序
trace-key-group = 已在组内
trace-cell = ({ $column }, { $row })
trace-queue = 队列，队首在前，格式为（列，行）
trace-this-group = 已归入本组
trace-groups-found = 已找到的组
trace-largest-groups = 最大的几组
trace-colour = 颜色
trace-from = 起点
trace-groups-begin = { $cell } 处的{ $colour }气泡还没分组，从它开始一个新队列。
trace-groups-take =
    从队首取出 { $cell }。{ $added ->
        [0] 它没有新的{ $colour }邻居。
       *[other] 它有 { $added } 个新的{ $colour }邻居，加到队尾。
    }
trace-groups-end =
    队列空了，所以这组{ $colour }共有 { $cells } 个。{ $lacking ->
        [0] 已经够消除了。
       *[other] 还差 { $lacking } 个才能消除。
    }
trace-groups-result = 每个气泡都进过一次队列。一共 { $groups } 组，最大的一组有 { $largest } 个。

trace-chain = 连锁循环
    .about = 每放一对后规则要做的事，也是各种搜索每试一步都要运行的过程。
    .outline =
        找出至少四个同色相连的组。
        消除它们并计分。
        让其余的落下，回到第1步。
        找不到时就停止。
trace-key-found = 找到的
trace-key-cleared = 已消除
trace-key-fallen = 刚落下
trace-link = 连锁
trace-multiplier = 倍率
trace-points = 得分
trace-each-turn = 每轮循环的局面
trace-at-first = 最初
trace-at-rest = 静止后
trace-link-number = 第{ $link }段
trace-round-number = 第{ $round }轮
trace-links-so-far = 目前的各段
trace-chain-as-it-is = 从当前局面开始循环。
trace-chain-pair = 把手里的一对放在连锁最长的位置：{ $play }。循环开始。
trace-chain-trigger = 放下 { $cells } 个{ $colour }气泡，引爆场上最长的连锁。循环开始。
trace-chain-find =
    查找：有 { $cells } 个气泡所在的组满了四个{ $nuisance ->
        [0] 。
       *[other] ，挨着它们的 { $nuisance } 个干扰气泡也会消失。
    }
trace-chain-clear = 消除：第{ $link }段得分为 10 × { $cells } 个 × 倍率 { $multiplier }，即 { $points } 分。
trace-chain-fall =
    { $cells ->
        [0] 下落：上方没有气泡。再次查找。
       *[other] 下落：{ $cells } 个气泡落入空位。再次查找。
    }
trace-chain-result = 没有达到四个的组，循环结束，共 { $links } 段、{ $points } 分。
trace-cascade = 连锁循环
    .about = 每放一颗胶囊后规则要做的事，也是各种搜索每试一步都要运行的过程。
    .outline =
        找出至少四格的同色连线。
        消除它们。
        让悬空的半胶囊逐行落下，回到第1步。
        找不到时就停止。
trace-round = 轮次
trace-viruses = 病毒
trace-rounds-so-far = 目前的各轮
trace-cascade-capsule = 把手里的胶囊放在消除最多的位置：{ $play }。循环开始。
trace-cascade-find = 查找：有 { $cells } 格属于至少四格的同色连线。
trace-cascade-clear = 消除：第{ $round }轮把它们消掉，其中有 { $viruses } 个病毒。
trace-cascade-fall = 下落：{ $cells } 个半胶囊下方悬空，落下一行。病毒不会下落。
trace-cascade-result = 没有四个一线的了，循环结束，共 { $rounds } 轮，消灭 { $viruses } 个病毒。

trace-greedy = 贪心评分
    .about = 教科书式的 AI。它只看一步，从不考虑下一步。
    .outline =
        尝试下一种走法。
        给走后的局面逐项评分。
        把各项相加，再作比较。
        选评分最高的走法。
trace-key-move = 这一步
trace-key-counted = 该项计入的部分
trace-score-so-far = { $play }：{ $score }
trace-greedy-try = 尝试第{ $number }种走法（共 { $moves } 种）：{ $play }。
trace-greedy-term = “{ $term }”得 { $value } 分。规则：{ $rule }
trace-greedy-first = 各项合计 { $score }。这是试的第一种走法，所以暂为最佳。
trace-greedy-leads = 各项合计 { $score }，成为当前最佳。
trace-greedy-trails = 各项合计 { $score }，没有超过 { $best }，最佳走法不变。
trace-greedy-loses = 这一步会立刻输掉，所以无论得几分，都排在所有安全走法之后。
trace-greedy-skipped = 其余 { $moves } 种走法也这样评分。
trace-greedy-result = { $skipped }所有走法都试过了。“贪心”选最好的一种：{ $play }，评分 { $score }。

trace-beam = 束搜索
    .about = 往后看，但每放一对只保留最好的几个局面。这里是“简单”的束：宽度 8，深度 3 对。
    .outline =
        在束中每个局面上，试遍下一对的所有放法。
        保留新局面中最好的几个。
        丢弃其余的，回到第1步。
        选通向最佳结果的第一步。
trace-key-line = 依次放下的各对
trace-key-survives = 保留
trace-key-dropped = 丢弃
trace-beam-after = 放下 { $pairs } 对后的束，以及各局面的价值
trace-beam-value = 这个局面：{ $value }
trace-beam-first = 手里的一对 { $pair } 能得到 { $fields } 个可以继续搭的局面。束从这些局面开始。
trace-beam-expand = 第{ $number }对 { $pair } 在 { $parents } 个局面上试遍所有放法，得到 { $judged } 个待评估的新局面。
trace-beam-guess = 这一对还看不到，是猜的。
trace-beam-fired = 有 { $chains } 种走法会引起消除，最长的是{ $longest }连锁。
trace-beam-keep = 走法序列“{ $path }”的价值为 { $value }，得以保留，名次为 { $place }。它最好的一项是“{ $term }”。
trace-beam-twin = 走法序列“{ $path }”得到的局面与保留的第{ $twin }个完全相同，所以两者共用一个名额。
trace-beam-drop =
    束已满，走法序列“{ $path }”被丢弃。{ $shortfall ->
        [0] 它的价值为 { $value }，只与保留的最后一名持平。
       *[other] 它的价值为 { $value }，比保留的最后一名低 { $shortfall }，主要差在“{ $term }”。
    }
trace-beam-result = 每种第一步的评分，是它通向的最佳局面或连锁，再加上走完这一步时局面价值的一小部分。“简单”选择“{ $play }”，评分 { $score }。

trace-capsule = 胶囊
trace-chance = 概率
trace-times-seen = 出现次数
trace-prior = 先验计数
trace-odds-after = { $last } 之后会来什么
trace-odds = 马尔可夫模型统计本局中 { $last } 之后出现过什么。给每种胶囊加上先验计数，就能得出第一颗未知胶囊的概率。
trace-odds-even = 这里还没有统计过胶囊，所以机会均等：双色胶囊有两种朝向，出现的概率是单色胶囊的两倍。
trace-key-seen-capsule = 看得到的胶囊
trace-key-unseen-capsule = 未知的胶囊
trace-key-goes-on = 入围
trace-now = 当前
trace-then = { $first }，然后{ $second }
trace-search-result = { $reason }“困难”选择“{ $play }”，评分 { $score }。

trace-expectimax = 期望最大搜索
    .about = 能选择的地方取最大值，靠运气的地方取平均值。价值越高，表示通关越快。
    .outline =
        算出未知胶囊的概率。
        给已知胶囊的走法排名。
        为每种可能的胶囊找最佳走法。
        按概率对它们取平均。
        选最佳序列的第一步。
trace-takes-best = 取最大值
trace-line = 序列
trace-best-lines = 最好的几个序列
trace-best-value = 最高价值
trace-unseen-capsule = 未知的胶囊
trace-mean-value = 平均 { $value }
trace-capsule-and-chance = 若是 { $capsule }，{ $chance }
trace-nowhere = 无处可放
trace-expectimax-first = 手里的胶囊有 { $moves } 种走法。按走后的局面逐一评估，最好的 { $kept } 种入围。
trace-expectimax-replies = 每种走法再接上预告胶囊最好的几种放法，得到 { $lines } 个序列。领先的 { $kept } 个入围。
trace-expectimax-open = 走完“{ $line }”后，没人知道会来哪种胶囊。所以这是机会节点，六种都要试。
trace-expectimax-suppose = 假设来的是 { $capsule }，概率为 { $chance }。它的最佳走法是{ $play }，价值 { $value }。
trace-expectimax-mean = 把六个价值按各自的概率加权。平均值 { $value } 就是这个序列的价值。
trace-expectimax-over = 这个序列会结束对局，之后不再有胶囊。它的价值就是 { $value }。
trace-expectimax-ranked = { $lines } 个序列都算出了平均值，重新排名。每种第一步的价值，取它最好的序列。
trace-expectimax-reason = 根节点取各走法中的最大值。

trace-mcts = 蒙特卡洛树搜索
    .about = 反复试放四颗胶囊，表现越好的走法试得越多。价值越高，表示通关越快。
    .outline =
        算出未知胶囊的概率。
        选择：按平均值加探索奖励，即（总访问数的对数 / 自身访问数）的平方根乘以系数。
        扩展：遇到新胶囊就添加节点。
        模拟：一直走到第四颗胶囊。
        回传价值，回到第2步。
trace-visits = 访问数
trace-mean = 均值
trace-bound = 上界
trace-untried = 未试过
trace-moves-here = 这里已开放的走法
trace-backed-up = 本次试验的序列
trace-trials = { $trials } 次试验
trace-visits-and-mean = { $visits }× · 平均 { $mean }
trace-mcts-trial = 第{ $trial }次试验从根节点开始。
trace-mcts-preview = 预告的是 { $capsule }。
trace-mcts-draw = 随机抽到 { $capsule }，它的概率是 { $chance }。
trace-mcts-untried = { $draw }选择{ $play }：它还没试过，所以优先。访问越多，开放的走法越多。
trace-mcts-select = { $draw }选择{ $play }：它的平均值 { $mean } 加上访问少带来的奖励 { $bonus }，上界最高。
trace-mcts-only = { $draw }选择{ $play }：这里目前只开放了这一种走法。访问越多，开放的越多。
trace-mcts-expand = { $draw }它在这个节点是第一次出现，所以扩展：把它的最佳走法“{ $play }”加到树上。
trace-mcts-roll-out = { $draw }模拟：用看起来最好的走法“{ $play }”继续。
trace-mcts-back-up = 回传：试验结束时局面的价值为 { $value }。沿途每个节点的访问数加一，并把这个值计入平均。
trace-mcts-summary = 只有前 { $detailed } 次试验会逐步展示。这是 { $trials } 次之后的树，以及最后一次的序列。
trace-mcts-reason = 搜索预算已用完。走法的评分是它的平均值，访问太少、不够可信的还要扣分。

trace-network = 神经网络
    .about = “大师”靠它评估局面。它由 AI 之间的对局训练而成。每个方块是某一层中的一个数，越亮越大。
    .outline =
        把局面切成小块。
        把每个小块变成一行数，并累加起来。
        把累加结果变成第二行数。
        对这一行加权，得出一个答案。
trace-key-patch = 这个小块
trace-key-helps = 有利
trace-key-hurts = 不利
trace-first-layer = 第一层，作用于这个小块
trace-second-layer = 第二层
trace-patch = 小块
trace-adds = 贡献
trace-weightiest = 影响最大的小块
trace-network-cut = 网络把这个局面看成 { $patches } 个小块，每块是一个位置及其周围。小块知道哪些格子同色，但不知道具体是什么颜色。
trace-network-patch = { $name }。第一层把这个小块变成 { $units } 个数，其中 { $lit } 个大于 0，计入总和。它对答案的贡献是 { $share }。
trace-network-second = 第二层读取这些总和，以及整个局面的 { $numbers } 项信息，例如{ $kinds }。
trace-pool-left-over = 对最长连锁之后剩下的气泡求和
trace-pool-tops = 对顶端的气泡求和
trace-pool-landings = 对各落点求和
trace-patch-left-over = 连锁后剩下的 ({ $column }, { $row })
trace-patch-top = 顶端的 ({ $column }, { $row })
trace-patch-landing =
    { $pool ->
        [0] 连锁后的第{ $column }列
       *[other] 第{ $column }列的落点
    }
trace-pairs-numbers = 已备好的连锁数和场上的气泡数
trace-links-amount = { $amount } 段
trace-pairs-answer = 答案：这个场地价值 { $links } 段连锁，即预计能引爆的连锁减去等待的代价。标出的小块影响最大。
trace-pool-cells = 对各格求和
trace-pool-surface = 对表面求和
trace-patch-cell = 格子 ({ $column }, { $row })
trace-patch-step = 第{ $left }、{ $right }列的顶端
trace-capsules-numbers = 剩余病毒数和速度
trace-seconds-amount = { $amount } 秒
trace-capsules-answer = 答案：这个瓶子还要 { $seconds } 秒才能通关。标出的小块影响最大。

trace-balance = 重心
    .about = 判断塔能否立住的模型。长度从塔的中轴量起，单位是厘米。
    .outline =
        从塔顶起，把一层计入重心。
        量出重心在该层支撑面内的稳定裕度，回到第1步。
        所有裕度都大于 0，塔就立得住。
trace-key-layer = 本层
trace-key-carried = 它承载的部分
trace-key-support = 它的支撑面
trace-layer = 层
trace-blocks = 积木数
trace-margin = 裕度
trace-running-sums = 从上往下
trace-balance-add = 加上第{ $layer }层的 { $added } 块积木。目前 { $carried } 块积木的平均位置就是它们的重心：x = { $x }，z = { $z }。
trace-balance-inside = 支撑面是第{ $layer }层下方所有接触面围成的范围。重心在它以内 { $margin } cm，所以这部分立得住。
trace-balance-outside = 支撑面是第{ $layer }层下方所有接触面围成的范围。重心超出边缘 { $margin } cm，所以这部分会倾覆。
trace-balance-floats = 第{ $layer }层下方没有任何接触，没有支撑，会掉下来。
trace-balance-stands = 所有稳定裕度都大于 0，所以塔立得住。最小的是 { $margin } cm，在第{ $layer }层下方。
trace-balance-falls = 第{ $layer }层下方的稳定裕度是 { $margin } cm，所以塔会从那里倒下。

trace-minimax = 极小化极大
    .about = 求解双人对局。节点标出该局面下先走方的胜负，所以制胜的一步通向红色节点。
    .outline =
        把塔简化成三个数。
        如果表中已有，就直接用那个答案。
        否则求解每类抽法之后的局面。
        只要有一种让对方必败就是胜，把答案存入表中。
trace-key-full = 完整层
trace-key-pairs = 两块并排
trace-key-top = 塔顶
trace-key-mover-wins = 先走方胜
trace-key-mover-loses = 先走方负
trace-counts = { $full }·{ $pairs }·{ $top }
trace-counts-heading = 计数
trace-mover = 先走方
trace-solved = 表中已解出 { $positions } 个
trace-pull-and-counts = { $pull }：{ $counts }
trace-pull-middle = 中间
    .inline = 抽中间积木
trace-pull-first-side = 侧边一
    .inline = 抽完整层的侧边积木
trace-pull-second-side = 侧边二
    .inline = 抽两块并排层的侧边积木
trace-wins-in = { $moves } 步后胜
trace-loses-in =
    { $moves ->
        [0] 立刻输
       *[other] { $moves } 步后负
    }
trace-minimax-start = 胜负只取决于三个数：{ $full } 个可抽的完整层、{ $pairs } 个两块并排的层，以及塔顶的 { $top } 块积木。
trace-minimax-enter = 试着{ $pull }。留给对方的是 { $counts }，这是新局面，所以继续深入搜索。
trace-minimax-recall = 试着{ $pull }。留下的是 { $counts }，表中已有答案：先走方{ $verdict }。
trace-minimax-stuck = 在 { $counts } 时没有安全的积木可抽，所以先走方输。
trace-minimax-wins = 在 { $counts } 时，{ $pull }能让对方必败。所以先走方 { $moves } 步后获胜。
trace-minimax-loses = 在 { $counts } 时，怎么抽都是对方必胜。先走方{ $pull }，最多也只能撑 { $moves } 步。
trace-minimax-skipped = 另外 { $positions } 个局面也这样求解。
trace-minimax-result = { $reason }这就是从 { $positions } 个局面得出的答案：先走方{ $verdict }。

trace-key-in-team = 已入选
trace-key-deciding = 正在决定
trace-key-split = 分支
trace-key-cut = 剪枝
trace-unit = 棋子
trace-nobody = 无
trace-method = 方法
trace-work = 计算量
trace-no-answer = 无
trace-three-methods = 三种方法
trace-team-result = 阵容是{ $team }，价值 { $value }。{ $standing }
trace-team-proved = 没有阵容能超过它。
trace-team-unproved = 贪心法从不反悔，所以可能还有更好的阵容。
trace-team-stopped = 搜索在 { $nodes } 个节点后停止，所以未能证明它最优。
trace-team-greedy = 贪心法
    .about = 每次加一个棋子来组建阵容。速度快，但看不到还差两个棋子的加成。
    .outline =
        评估每个候选棋子能带来多少提升。
        加入最好的，回到第1步。
        人口满了就停止。
trace-traits = 羁绊
trace-gain = 提升
trace-gains = 各棋子能带来的提升
trace-team-so-far = 目前的阵容
trace-team-value = 阵容价值
trace-team-weigh = 按自身战力和能激活的加成，评估 { $units } 个候选棋子。{ $name }排第一，能提升 { $gain }。
trace-team-add = { $name }确定入选，阵容价值为 { $value }。
trace-backtracking = 回溯法
    .about = 对每个棋子分别尝试选与不选，一旦上界表明某个分支不可能胜出，就立即剪枝。暗色的棋子已被排除。
    .outline =
        先找一套不错的阵容作为基准。
        算出这个节点所能达到的上界。
        上界超不过基准，就剪枝并回溯。
        否则按一个棋子分支：先选，再不选。
        节点全部处理完，就证明了最优。
trace-what-to-beat = 要超过的基准
trace-greedys-team = 贪心阵容
trace-best-team-so-far = 当前最佳阵容
trace-bound-here = 本节点的上界
trace-at-most = 至多 { $bound }
trace-whole-team = 阵容 { $bound }
trace-cut-under = 剪枝：低于 { $to_beat }
trace-cut-impossible = 剪枝：无阵容
trace-backtracking-start = 从贪心阵容出发，只要换一个棋子还能提升就继续换。最终价值为 { $value }，这就是要超过的基准。
trace-backtracking-bound = 算上界时，每个羁绊都能各自挑最好的成员，所以只会高估阵容。少了某个棋子上界就太低，便立即选入它；某个棋子会把上界拉得太低，便排除它。
trace-backtracking-better = 计算这个上界时，发现了一套价值 { $value } 的真实阵容，成为新的基准。
trace-backtracking-no-start = 贪心法在这里找不到阵容，所以搜索开始时没有基准。
trace-backtracking-skipped = 另外 { $nodes } 个节点也这样搜索，不再画出。总共剪枝 { $cut } 个。
trace-dp = 动态规划
    .about = 剩余人口、加成和未定羁绊（后面的棋子还能增加的羁绊）都相同的部分阵容，之后的发展也相同，所以只保留棋子最强的那个。
    .outline =
        从一个状态开始：空阵容。
        各状态分别试选、不选下个棋子。
        两者到达同一状态时，保留较强的。
        处理完最后一个棋子，取最好的状态。
trace-best-part-team = 最佳部分阵容
trace-open-traits = 未定羁绊
trace-slots-left = 剩余人口
trace-bonus = 加成
trace-base = 棋子战力
trace-states = 状态数
trace-merged = 已合并
trace-trait-count = { $count } { $name }
trace-table-sizes = 处理每个棋子后的表
trace-leading-states = 表中领先的几行，共 { $states } 行
trace-one-state = 同一状态的两个部分阵容
trace-dp-decide = 决定{ $name }的去留：每个状态都分出选与不选两种情况，得到 { $states } 个状态。某个羁绊的最后一个棋子决定后，该羁绊就定下来了。
trace-dp-merge = 这两个到达了同一状态，对一个有利的对另一个也有利，所以只保留第一个。这个棋子共带来 { $merged } 次这样的合并。
trace-dp-refused = 搜索到此停止：{ $refusal }。
