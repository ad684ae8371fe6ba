# What the command line prints for people. A page does not load this file.

## Errors and notes

cli-error = 错误：
cli-note = 提示：
cli-labelled = { $label }{ $words }
cli-about = { $subject }：{ $cause }
cli-sentence = { $words }。
cli-on-line = 第{ DIGITS($line) }行：{ $cause }
cli-unknown-language = 没有语言 `{ $tag }`，改用英语；应为 { $tags }
cli-cannot-write-output = 无法写入输出：{ $cause }
cli-cannot-read = 无法读取 { $name }：{ $cause }
cli-cannot-save = 无法保存 { $path }：{ $cause }
cli-cannot-save-records = 无法把对局记录保存到 { $folder }：{ $cause }
cli-already-exists = { $path } 已存在；请换一个名字
cli-invalid-value = { $flag } 的值“{ $value }”无效：{ $cause }
cli-standard-input = 标准输入
cli-the-link = 链接
cli-position-too-large = 第{ DIGITS($line) }行：局面{ $cause }
cli-roster-too-large = 第{ DIGITS($line) }行：棋子库{ $cause }
cli-not-weights = 无法把 { $path } 读作 { $game } 的权重：{ $cause }

## The system's commonest errors

cli-no-such-file = 没有这个文件或文件夹（系统错误 { DIGITS($code) }）
cli-permission-denied = 权限不足（系统错误 { DIGITS($code) }）
cli-is-a-folder = 这是一个文件夹（系统错误 { DIGITS($code) }）
cli-not-a-folder = 不是文件夹（系统错误 { DIGITS($code) }）
cli-disk-full = 磁盘空间不足（系统错误 { DIGITS($code) }）
cli-address-in-use = 地址已被占用（系统错误 { DIGITS($code) }）
cli-connection-refused = 连接被拒绝（系统错误 { DIGITS($code) }）

## Mistakes in the arguments

cli-unknown-argument = 无法识别参数“{ $argument }”
cli-unknown-command = 无法识别命令“{ $command }”
cli-missing-command = 缺少命令
cli-missing-arguments = 缺少必需的参数：{ $argument }
cli-missing-value = “{ $argument }”需要一个值
cli-wrong-number-of-values = “{ $argument }”的值个数不对
cli-repeated-argument = 参数“{ $argument }”不能重复使用
cli-conflicting-arguments = 参数“{ $argument }”不能与“{ $other }”同时使用
cli-unreadable-arguments = 无法解析参数
cli-expected-whole-number = 应为允许范围内的整数
cli-expected-at-least = 应不小于 { $least }
cli-similar = 提示：你是不是想输入 { $names }？
cli-try-help = 详情请用 --help 查看。
cli-unclosed-quote = 引号没有闭合
cli-expected-program = 应为要运行的程序
cli-expected-seed-range = 应为 1001..1050 这样的范围
cli-seeds-reversed = 末尾的种子小于开头的种子
cli-too-many-games = 超过了 { $games } 局
cli-expected-short-seed = 应为 0 到 65535 的种子

## Opening the window

cli-expected-game = 应为 { $games } 或 Glassbox 分享链接
cli-expected-size = 应为 320 到 8192 的宽和高，例如 1280x720
cli-flag-of-others = { $game } 没有 --{ $name }，它只用于 { $owners }
cli-versus-needs-watch = --versus 需要 --mode watch；选择你自己的对手请用 --ai
cli-algorithm-needs-workshop = --algorithm 需要 --mode workshop
cli-workshop-no-players = 算法工坊没有玩家；请用 --algorithm 选择演示内容
cli-workshop-no-weights = 算法工坊演示的是内置权重，不接受 --weights
cli-practice-no-ai = 自由练习不接受 --ai；要对战请用 --mode versus
cli-planner-no-seed = 规划器不接受 --seed 或 --ai；要对战请加上 --mode versus
cli-needs-second-player = --{ $name } 需要第二位玩家：--mode versus、--mode local 或 --versus
cli-open-in-lab = { $cause }。请用 --mode lab 打开
cli-cannot-open-link = 无法打开链接：{ $cause }
cli-seat-needs-bot = 有座位属于机器人，因此需要 --bot COMMAND
cli-bot-needs-seat = 没有座位属于机器人；请用 --mode watch 或 --mode versus，或在 --players 中写一个 `bot`
cli-no-window = 此版本没有窗口；请启用默认的 `app` 特性重新构建
cli-no-display = 没有可以打开窗口的显示器（{ $cause }）。请在 X11 或 Wayland 桌面上运行 Glassbox，或使用 xvfb-run。其他命令不需要显示器，见 glassbox --help
cli-display-unset = DISPLAY 和 WAYLAND_DISPLAY 都未设置
cli-display-silent = { $variable }={ $value } 没有响应
cli-cannot-open-window = 无法打开窗口：{ $cause }
cli-driver-failed = 显卡驱动出错
cli-no-driver = 找不到 Vulkan 或 OpenGL 驱动。在 Debian 和 Ubuntu 上请安装 mesa-vulkan-drivers
cli-no-cause = 原因不明
cli-cannot-save-screenshot = 无法保存截图：{ $cause }

## Progress bars

cli-progress = { $done } { $unit }，剩余 { $time }
cli-unit-games = 局
cli-unit-moves = 步
cli-unit-rounds = 轮
cli-unit-candidates = 个候选
cli-unit-towers = 座塔
cli-unit-fights = 场（每组）

## Ranked moves

cli-column-move = 走法
cli-column-score = 评分
cli-column-visits = 访问次数
cli-losing-move = { $label }（会输）
cli-search-effort = { $nodes } 个节点，深度 { DIGITS($depth) }

## Records and reviews

cli-replays-to = 对局记录可回放到所存的结局：{ $end }
cli-end-finished = { $time } 后结束。
cli-end-conceded = 提前结束{ $reason }。
cli-end-unfinished = { $time } 后中断。
cli-no-such-player = --player 为 { DIGITS($player) }，但这局只有 { $players } 位玩家
cli-forced = 不评分
cli-no-accuracy = { $name } 没有走过一步，因此没有准确率。
cli-takeaway = { $title }（{ $summary }；见第{ DIGITS($number) }步）
cli-grade-count = { $grade } { DIGITS($count) }
cli-accuracy = 准确率 { FIXED($percent, 1) }%
cli-review-end = { $name }，{ $moves } 步：{ $grades }；{ $accuracy }
cli-quick-no-opponent = --quick 给出的是胜率，但这局没有对手
cli-chance-to-win = 胜率 { $percent }%
cli-chance-of-top-half = 进入前半的概率 { $percent }%，平均名次 { FIXED($place, 1) }
cli-chances-end = { $name }，{ $moves } 步：{ $result }。
cli-result-unfinished = 对局未结束
cli-result-top-half = 名列前半
cli-result-bottom-half = 名列后半
cli-result-win = 获胜
cli-result-loss = 落败
cli-result-draw = 平局

## Rooms

cli-room-of-another-game = 这是 { $game } 房间的链接
cli-not-a-room = 这不是房间链接；可用 `glassbox play LINK` 打开
cli-bad-handicap = { $game } 的让子应为 0 到 { $most }
cli-server-refuses = { $host } 拒绝了请求：{ $cause }
cli-cannot-reach = 无法连接 { $host }：{ $cause }
cli-no-goodbye = 服务器没有回应离开请求，座位会再保留一段时间
cli-room-place = { $name } 对阵 { $others }，在 { $seats } 人中获得第{ $place }名{ $reason }。
cli-room-unfinished = { $name } 对阵 { $others }，未能完赛{ $reason }。
cli-room-stayed-away = （{ $name } 未能返回）
cli-room-resigned = （{ $name } 认输）

## The server

cli-expected-address = 应为 127.0.0.1:7878 这样的地址
cli-room-lost = 无法读取一个已保存的房间：{ $cause }
cli-serving-page = 网页和房间服务已启动：{ $address }
cli-serving-rooms = 房间服务已启动（无网页）：{ $address }
cli-serving-locally = { $serving } （仅限本机。用 --listen 0.0.0.0 可让其他机器连接。）
cli-cannot-listen = 无法监听 { $address }：{ $cause }
cli-cannot-make-folder = 无法创建文件夹 { $path }：{ $cause }
cli-cannot-keep-rooms = 无法把房间保存到 { $path }：{ $cause }
cli-cannot-serve-page = 无法从 { $path } 提供网页：{ $cause }
cli-store-newer = 它的版本是 { DIGITS($version) }，由更新的 Glassbox 写入
cli-store-busy = 另一个服务器正在使用它

## Series of games

cli-estimate = { $value }（{ $least }～{ $most }）
cli-range-is-interval = 范围为 95% 置信区间。
cli-ranges-are-intervals = 各范围均为 95% 置信区间。
cli-no-intervals = 只有一局，无法给出置信区间。
cli-match = { $ai } 对 { $versus }：{ DIGITS($wins) } 胜 { DIGITS($losses) } 负 { DIGITS($draws) } 平；胜率 { $share }{ $caveat }。
cli-draw-as-half = ，平局算半胜
cli-forfeit = `{ $side }` 在{ $game }中被判负：{ $cause }
cli-the-match = 本场比赛
cli-game-of-seed = 种子为 { DIGITS($seed) } 的对局
cli-bot-given = 它收到的输入：{ $position }
cli-bot-output = 它最后的输出：{ $output }
cli-bot-errors = 它的标准错误输出：
cli-forfeits = 机器人有 { $games } 局被判负。

## Tournaments

cli-an-entrant = 参赛者
cli-bad-entrants = 循环赛需要 2 到 { $most } 名不同的参赛者，现在有 { $count } 名
cli-results-saved = 每局结束即存入 { $path }，中断后用同一命令即可继续
cli-results-unusable = 无法用 { $path } 保存结果：{ $cause }
cli-results-busy = 另一场循环赛正在写入它
cli-results-other-game = 第{ DIGITS($line) }行是 { $found } 的对局，不是 { $wanted } 的
cli-results-other-rules = 第{ DIGITS($line) }行的对局用的是另一版规则（版本 { DIGITS($version) }）
cli-results-cut-off = { $path } 的最后一行不完整，该局将重赛
cli-cannot-save-result = 无法保存结果：{ $cause }
cli-column-entrant = 参赛者
cli-column-rating = 等级分
cli-column-won = 胜
cli-column-drew = 平
cli-column-lost = 负
cli-column-forfeited = 判负
cli-column-share-against = 对各方的胜率
cli-tournament-games = 共 { $games } 局。
cli-tournament-resumed = 共 { $games } 局，其中 { DIGITS($resumed) } 局已在文件中。
cli-ratings-mean = 等级分平均为 1500，高 200 分约可四局三胜。

## Tuning

cli-tune-cannot-resume = 无法把 { $path } 作为 { $game } 的任务继续：{ $cause }。文件未作改动
cli-tune-unsound = 其中的数值互相矛盾
cli-tune-resuming = 已完成 { $generations } 代，继续进行
cli-tune-resuming-as-begun = 已完成 { $generations } 代，沿用最初的设置继续
cli-tune-out-is-run = --out 指向进度文件本身；应为另一个文件
cli-tuned = 共 { $generations } 代：适应度从 { $first } 变为 { $last }。
cli-untuned = 共 0 代。
cli-weights-are-in = 权重已保存到 { $path }。

## Networks

cli-not-a-network = 无法把 { $path } 读作神经网络：{ $cause }
cli-network-unknown = 没有哪个游戏有名为 `{ $id }` 的网络
cli-network-twice = --network 重复指定了 { $id }
cli-network-other-format = 开头不是 `{ $format }`、版本和 id
cli-network-version = 它的版本是 { DIGITS($version) }，而此 Glassbox 读取的是版本 { DIGITS($known) }
cli-network-damaged = 文件已损坏或不完整
cli-network-wrong-size = 其中的数值有 { DIGITS($found) } 字节；应为 { DIGITS($expected) }
cli-no-training = 此版本不含训练功能；请用 `{ $command }`
cli-train-expected-seeds = 种子应为 { DIGITS($least) } 到 { DIGITS($most) }，其余种子的对局留作测量用
cli-train-cannot-resume = 无法从 { $path } 继续：{ $cause }。文件未作改动
cli-train-unknown-network = 此游戏没有网络 `{ $id }`；现有 { $ids }
cli-train-no-network = 此游戏没有神经网络
cli-train-other-network = 它训练的是 { $id }，不是 { $other }
cli-train-resuming = { $id } 已训练 { $rounds } 轮，继续进行
cli-train-no-seeds = { $id } 每轮都进行新的对局，因此不接受 --seeds
cli-train-no-games = 没有可供学习的对局；请加上 --seeds 1001..2000
cli-train-games-changed = 对局有变动，训练将重新开始
cli-trained = { $id }：{ $games } 局，{ $rounds } 轮。
cli-network-is-in = 网络已保存到 { $path }。
cli-log-loss = { $answer }，对数损失
cli-rms-error = { $answer }，均方根误差
cli-column-held-out = 留出集
cli-column-positions = 局面数
cli-column-network = 网络
cli-column-terms = 评分项
cli-column-constant = 常数
cli-head-round-won = 赢下本局
cli-head-links-less-time = 连锁数减去用时
cli-head-links-to-come = 今后的连锁数
cli-head-best-chain = 最佳连锁的段数
cli-head-seconds-to-clear = 通关秒数
cli-head-bottle-lost = 瓶口被堵
cli-head-top-four = 进入前四
cli-head-place = 名次
cli-head-other-topples = 别人弄倒塔
cli-head-tower-falls = 塔倒下

## Pairs

cli-pairs-not-a-puzzle = 链接将作为普通局面打开：{ $cause }
cli-pairs-ignores = 将从尚未落子的场地开始，并忽略{ $parts }
cli-pairs-try-solve = { $remark }；要达成目标请用 `pairs solve`
cli-pairs-nothing-clears = 没有可消除的气泡。
cli-pairs-chain-for = { $links }连锁，{ $points } 分
cli-pairs-worth = { $chain }，相当于 { $nuisance } 个干扰气泡。
cli-column-link = 段
cli-column-cleared = 消除数
cli-column-multiplier = 倍率
cli-column-points = 得分
cli-column-total = 累计
cli-pairs-no-queue = 局面中没有可放的气泡；应提供队列，或用 --queue RB,GG
cli-pairs-form = 定式：{ $form }。
cli-pairs-trigger = 引爆点：在第{ $column }列放 { $cells } 可引爆{ $links }连锁。
cli-pairs-expects = 预计的后续走法：
cli-pairs-guess = { $pair }（猜测）
cli-pairs-fires = { $placement }：{ $links }连锁
cli-pairs-no-room = 该格式无法包含{ $parts }；--to ishikawa 可保留全部内容
cli-pairs-no-puzzle = 这不是谜题：{ $cause }
cli-pairs-move = 第{ DIGITS($number) }步：{ $pair }  { $placement }
cli-pairs-no-goal = 局面没有目标；应为 ishikawapuyo 的谜题，或带目标行的字符网格，例如表示3连锁的 `goal: u03`
cli-pairs-no-solution = 无解：任何放法都无法达成目标。
cli-pairs-gave-up = 搜索达到 { $limit } 种放法的上限后停止，已穷举 { $pairs } 对气泡的所有走法。可用 --max-nodes 提高上限。
cli-pairs-solved = 用 { $pairs } 对气泡解出：
cli-pairs-selfplay = { $ai }，{ $games } 局，每局 { $pairs } 对：最佳连锁 { $chain } 段，{ $score } 分；达到 100,000 分的占 { $large }；放完所有气泡的占 { $survived }。
cli-pairs-end-alone = { $player }：{ $points } 分，最长{ $chain }连锁
cli-pairs-end-match = { $player }：胜 { $wins } 局，{ $points } 分，最长{ $chain }连锁

## Capsules

cli-capsules-rounds = 消除 { $rounds } 轮。
cli-capsules-viruses = 病毒：消除 { $cleared } 个，剩余 { $left } 个。
cli-capsules-style-needs-greedy = --style 需要 --ai greedy
cli-capsules-no-queue = 局面中没有可放的胶囊；应提供队列，或用 --queue RB,YY
cli-capsules-cleared-in = { $time } 通关
cli-capsules-not-cleared = 未能通关
cli-capsules-route = { $end }，用了 { $capsules } 个胶囊。此求解器能看到整个队列，而对局中的 AI 看不到。
cli-capsules-selfplay = { $ai }，等级 { $level }，{ $speed }，{ $games } 局：通关率 { $share }{ $cost }。
cli-capsules-cost = ，胶囊数 { $capsules }，用时 { $time }
cli-capsules-split = 等级 { $level }，种子 { DIGITS($seed) }，用时 { $time }
cli-capsules-end-alone = { $player }：通过 { $wins } 级，{ $points } 分
cli-capsules-end-match = { $player }：胜 { $wins } 局，{ $points } 分

## Auto chess

cli-roster-empty = 输入为空；应为棋子库
cli-not-a-set = 无法把 { $path } 读作赛季：{ $cause }
cli-import-sets = 可用 --set 选择：{ $sets }。
cli-imported = { $name }：{ $units } 个棋子，{ $traits } 个羁绊。
cli-import-unsaved = 可用 --output FILE 保存。
cli-import-saved = 已保存为 { $path }。
cli-not-archetypes = 无法把 { $path } 读作流派：{ $cause }
cli-too-few-boards = 这些比赛结束时羁绊相同的棋盘太少；请增大 --games
cli-bad-lobby = { $cause }；--lobby 应为阵容或以下之一：{ $names }
cli-no-archetype = “{ $team }”在以下羁绊中都不足三个棋子：{ $names }
cli-best-reply = 针对全场的最佳选择是 { $archetype }，胜率 { $share }。
cli-column-win-share = 胜率（%）
cli-column-mix = 混合比例
cli-column-over-formula = 高于公式
cli-counters = 每组 { $fights } 场战斗，平局算半胜。任何流派对混合策略的优势都不超过 { FIXED($lead, 3) }%。战力公式与胜率的相关系数为 { FIXED($correlation, 2) }。
cli-team-empty = 阵容为空；应为 "Maw*2, Quill" 这样的棋子
cli-column-first-fight = 第一场战斗
cli-column-dealt = 造成伤害
cli-column-taken = 承受伤害
cli-column-healed = 治疗
cli-column-health-left = 剩余生命
cli-team-worth = （{ DIGITS($gold) } 金币，战力 { $power }）
cli-fight-tally = A：{ $tally }。每场战斗平均 { FIXED($seconds, 1) } 秒。
cli-fight-share = 平局算半胜，其胜率为 { $share }。
cli-autochess-selfplay = 八个 { $ai }，{ $games } 局：回合数 { $rounds }；冠军最终等级 { $level }，棋盘价值 { $gold } 金币。
cli-autochess-match = { $ai } 对七个 { $versus }，{ $games } 局：平均名次 { $place }；夺冠率 { $wins }，前四率 { $top_four }。
cli-still-in = 存活
cli-column-seat = 座位
cli-column-place = 名次
cli-column-health = 生命
cli-column-gold = 金币
cli-rounds-fought = 共进行 { $rounds } 回合。
cli-odds-gold = { $gold } 金币
cli-odds-copies = { $copies } 张
cli-odds-copies-of = { $copies } 张 { $unit }
cli-odds-none = 买到 { $wanted } 的概率为 { $chance }：{ $level } 级的商店没有{ $cost }费棋子。
cli-odds = 用 { DIGITS($gold) } 金币买到 { $wanted } 的概率为 { $chance }，可刷新 { $rerolls } 次：{ $level } 级，{ $kinds } 种{ $cost }费棋子之一。
cli-expected-after-equals = { $flag } { $text }：= 之后应为 1 到 { $most }
cli-solve-nodes = { $nodes } 个节点
cli-solve-nodes-bound = { $nodes } 个节点，上界 { DIGITS($bound) }
cli-this-roster = 此棋子库
cli-assumed-bonuses = { $name }，加成为假定值：战力与真实游戏不同。
cli-team-power = { $rank }. 战力 { $power }
cli-team-sum = { $power } = { DIGITS($base) } × { FIXED($factor, 2) }，激活 { $traits } 个羁绊{ $caveat }，{ DIGITS($gold) } 金币
cli-besides-unique = （不含独有羁绊）
cli-proved-optimal = 已证明最优
cli-greedy-unproved = 贪心法不保证最优
cli-stopped-with-gap = 已提前停止；其他阵容最多再高 { DIGITS($gap) }
cli-stopped-with-none = 尚未找到阵容就已停止
cli-effort-exact = 节点：{ $nodes }，剪枝：{ $pruned }
cli-effort-dp = 状态：{ $nodes }，合并：{ $pruned }
cli-effort-greedy = 比较的棋子：{ $nodes }
cli-solve-verdict = { $status }（{ $effort }，{ $milliseconds } 毫秒）。

## The tower

cli-stands = 能立住
cli-falls = 会倒
cli-column-layer = 层
cli-column-blocks = 积木
cli-column-margin = 裕度（cm）
cli-model-stands = 按此模型，塔能立住。
cli-model-falls = 按此模型，塔会倒。
cli-least-margin = 最小裕度为 { FIXED($margin, 2) } cm，在第{ $layer }层的底面。
cli-leans = 塔倾斜 { FIXED($lean, 2) }°，倾覆角为 { FIXED($tip, 1) }°。
cli-mover-wins = 两人都下出最佳走法时，先走的一方在 { $moves } 个安全步后获胜。
cli-mover-loses = 两人都下出最佳走法时，先走的一方在 { $moves } 个安全步后落败。
cli-no-position = 这不是对局中会出现的局面：{ $cause }。
cli-expected-friction = 应为 { $least } 到 { $most } 的数，例如 0.4
cli-column-model = 模型
cli-row-verdict = 判定
cli-row-least-margin = 最小裕度
cli-row-farthest-travel = 最大位移
cli-row-tips-at = 倾覆角
cli-slides-at = { $angle } 时滑动
cli-over-80-degrees = 超过 80°
cli-verdicts-agree = 判定一致。
cli-verdicts-differ = 判定不一致。
cli-so-many-of = { DIGITS($whole) } 座塔中有 { DIGITS($part) } 座
cli-verdicts-agree-on = { $towers }判定一致。
cli-gives-way = Rapier 中塔失稳的角度是模型角度的 { FIXED($least, 3) } 到 { FIXED($most, 3) } 倍，中位数为 { FIXED($median, 3) }。
cli-tower-selfplay = { $ai }，{ $games } 局：层数 { $height }，步数 { $moves }。
cli-tower-unfinished = { $moves } 步后中断，塔高 { $layers } 层。
cli-tower-toppled = { $moves } 步后，玩家 { $seat }（{ $player }）弄倒了塔，塔高 { $layers } 层。
