# The command line's `--help`. A page does not load this file.

## The root command

help-root = 经典游戏，配有会展示思路的 AI。不带命令时打开游戏
help-json = 每行输出一个 JSON 对象
help-language = 语言：en、zh 或 ja [默认：跟随系统；带 --json 时为 en]
help-network = 神经网络文件，替换 id 相同的内置网络
help-play = 打开游戏
help-replay = 打开对局记录，或检查它能否回放
help-review = 以大师 AI 为准，给对局记录的每一步评级
help-puzzle = 打开今日谜题，或指定难度和种子的谜题
help-serve = 运行服务器，与好友对战
help-join = 让 AI 或机器人加入房间，打一场比赛

## Commands of every game

help-host = 让 AI 或机器人创建房间，打一场比赛
help-tournament = 让机器人、对手和各级 AI 打循环赛，并评出等级分
help-rivals = 从弱到强列出对手及其等级分
help-trace = 逐步讲解算法如何处理一个局面
help-train = 进行对局，并用它们训练神经网络
help-train-absent = 训练神经网络，需在构建时启用 `train` 特性
help-analyze = 给局面的走法排名，并列出各自的评分项
help-match = 让两个 AI 对战
help-tune = 通过自我对弈调整 AI 的权重
help-input = 文件，或用 - 表示标准输入（默认）
help-ai-to-ask = 要询问的 AI

## Opening the window

help-overlay = 打开时显示 AI 思路及其详情
help-size = 窗口大小，例如 1920x1080
help-screenshot = 保存截图后退出，不保存其他任何内容
help-ticks = 截图前运行的帧数，每秒 60 帧 [默认：300]
help-play-game = { $games }；或加引号的 Glassbox 分享链接
help-play-input = 起始局面：文件、分享链接、棋子库、赛季，或用 - 表示标准输入
help-play-mode = 玩法 [默认：solo；链接带目标时为其谜题]
help-play-seed = 决定所有随机结果的种子 [默认：随机]
help-play-ai = 要对战或观看的 AI：greedy、easy、normal、hard、master，或 `GAME rivals` 中的一位 [默认：上次的选择]
help-play-versus = 观战模式下它的对手
help-play-players = 各座位由谁来玩，例如 human,bot,hard
help-play-algorithm = 在算法工坊中单步演示的算法，见 `GAME trace --help`
help-play-step = 从哪一步开始
help-play-bot = 像 `analyze --json` 一样作答的程序，代替 --ai。不带 --mode 时为观战
help-play-weights = 供 AI 和 AI 思路使用的权重，代替内置权重，例如 `tune` 写出的文件
help-as-last-chosen = { $help } [默认：上次的选择]
help-flag-colours = 气泡的颜色数，3 到 5
help-flag-first-to = 赢得比赛所需的局数，1 到 9
help-flag-level = 胶囊的等级，0 到 24
help-flag-versus-level = 另一位玩家的等级，用作让子
help-flag-speed = 胶囊的速度：low、med 或 hi
help-flag-timer = 自走棋每回合的秒数，5 到 255，0 为不限时
help-flag-layers = 积木塔开局时的完整层数，2 到 30
help-flag-style = 积木塔的玩法：strategy 或 hands-on
help-puzzle-game = 游戏
help-puzzle-rank = 难度，1 到 5 [默认：今日的难度]
help-puzzle-seed = 该难度下的哪道谜题 [默认：今日的谜题]

## Records and traces

help-record = 对局记录
help-replay-check = 不开窗口回放，并输出结局
help-replay-review = 打开它的复盘
help-review-player = 要复盘的玩家，从 1 起 [默认：真人玩家，没有则为 1]
help-review-level = 假定每步之后由谁接着下
help-review-quick = 不评级，只用神经网络给出比赛中每一步的胜率
help-trace-input = 局面，格式同 `play` [默认：示例局面]
help-trace-seed = 使用哪个示例

## Rooms

help-room-ai = 出战的 AI 级别或对手
help-room-name = 昵称 [默认：AI 的名字]
help-room-handicap = 给其他人的让子，0 到 4
help-room-record = 把对局记录保存到此文件夹
help-host-server = 服务器，例如 127.0.0.1:7878 或 https://example.org
help-host-people = 要等待的玩家人数，包括它自己
help-host-seats = 座位数，用于可选人数的游戏 [默认：与 --people 相同]
help-host-versus = 填补空位的 AI 级别或对手
help-host-overlay = 允许玩家使用 AI 思路
help-join-link = 房间链接。其中有 & 和 #，请加引号
help-serve-listen = 地址、端口或两者。0.0.0.0 允许其他机器连接
help-serve-data = 保存房间的文件夹
help-serve-page = 网页所在的文件夹，由 `scripts/web build` 生成
help-serve-behind-proxy = 从代理的 X-Forwarded-For 获取客户端地址
help-serve-rooms = 房间数上限。连接数上限是它的四倍
help-serve-rooms-per-address = 每个地址的同样上限

## Series of games

help-bot = 像 `analyze --json` 一样作答的程序，代替 --ai
help-versus-bot = 代替 --versus 的程序
help-bot-timeout = 机器人每次作答的时限
help-versus = 它的对手：AI 级别，或 `rivals` 中的一位
help-weights = 代替内置权重的权重，例如 `tune` 写出的文件
help-effort = AI 可用的节点数占平时的比例
help-series-ai = 要测量的 AI：greedy、easy、normal、hard、master，或 `rivals` 中的一位
help-series-record = 把每局保存到此文件夹
help-series-games = 对局数
help-series-seed = 第一局的种子，之后每局加一
help-series-seeds = 首尾种子，例如 1001..1050，代替 --seed 和 --games
help-versus-effort = 对手可用的节点数占平时的比例
help-first-to = 获胜所需的局数
help-decide = 胜率的置信区间完全高于或低于此值时提前结束
help-tournament-games = 每两名参赛者之间的对局数
help-tournament-ais = AI 级别和对手。`levels` 和 `rivals` 分别代表全部 [默认：greedy easy normal，有两个机器人时除外]
help-tournament-bot = 像 `analyze --json` 一样作答的程序，可重复指定
help-tournament-results = 把每局结果存入此文件，只进行其中还没有的对局

## Tuning and training

help-tune-run = 每代结束后保存进度的文件。已存在则继续
help-tune-out = 调好的权重保存到哪里 [默认：进度文件旁，以 .weights.json 结尾]
help-tune-generations = 累计达到这么多代后停止
help-tune-weights = 新任务的初始权重 [默认：内置权重]
help-tune-population = 新任务每代的候选数 [默认：32]
help-tune-games = 新任务中每个候选的对局数 [默认：16]
help-tune-spread = 新任务的首批候选偏离各权重的幅度 [默认：20]
help-train-run = 保存训练进度的文件夹。已有进度则继续
help-train-id = 新任务要训练的网络 [默认：该游戏的第一个]
help-train-seeds = 补齐这些对局中还没有的，例如 1001..2000
help-train-rounds = 累计训练这么多轮后停止。为 0 时只进行对局

## Pairs

help-pairs = 不开窗口的气泡：结算、分析、转换、让 AI 对局
help-pairs-resolve = 引爆场地中的连锁，并逐段计分
help-pairs-solve = 找出达成谜题目标的走法
help-pairs-convert = 读入任意格式的局面，以另一种格式写出
help-pairs-queue = 列出一个种子的 128 对气泡
help-pairs-selfplay = 让 AI 独自搭连锁
help-pairs-input = 文件、分享链接，或用 - 表示标准输入（默认）
help-pairs-to = 输出格式
help-pairs-seed = 0 到 65535，十进制或以 0x 开头的十六进制
help-pairs-colours = 3 到 5
help-pairs-form = 要它搭的定式
help-pairs-selfplay-goal = AI 的目标
help-pairs-pairs = 每局的气泡对数
help-pairs-versus-goal = 对手的目标
help-pairs-analyze-goal = 它的目标
help-pairs-analyze-queue = 手中和预告的气泡，例如 RB,GG；替换输入中的队列
help-pairs-analyze-colours = 对局的颜色数，3 到 5
help-pairs-solve-input = 带目标的链接、文件，或用 - 表示标准输入（默认）
help-pairs-max-nodes = 尝试这么多种放法后放弃。默认值足以穷举六对气泡

## Capsules

help-capsules = 不开窗口的胶囊：生成关卡、结算、分析、让 AI 对局
help-capsules-deal = 生成某一等级的病毒和 128 个胶囊
help-capsules-resolve = 让瓶中的胶囊下落、消除，直到静止
help-capsules-route = 在已知整个队列的前提下，为一个种子规划速通路线
help-capsules-selfplay = 让 AI 独自通关一个等级
help-capsules-seed = 2 到 65535，十进制或十六进制，例如 34BA 或 0x1234
help-capsules-level = 0 到 24
help-capsules-style = greedy 对各评分项的侧重
help-capsules-queue = 手中和预告的胶囊，例如 RB,YY；替换输入中的队列
help-capsules-analyze-speed = 只列出此速度下来得及的走法；替换输入中的速度
help-capsules-method = AI 如何推算预告之后的胶囊
help-capsules-versus = 像对战时一样看重连消
help-capsules-first-game = 第一局的编号；各编号对应彼此相距很远的种子
help-capsules-speed = 胶囊的下落速度
help-capsules-even-odds = 不管已出现过什么，都认为九种胶囊概率相同
help-capsules-versus-level = 对手的等级，用作让子 [默认：相同]
help-capsules-versus-blind = 不让对手看到另一个瓶子
help-capsules-route-record = 把这一局保存到此文件夹

## Auto chess

help-autochess = 不开窗口的自走棋：求最佳阵容、导入棋子库、战斗、让 AI 对局
help-autochess-solve = 求棋子库中的最佳阵容
help-autochess-import = 用 CommunityDragon 的文件，或 Riot 的英雄和羁绊文件生成棋子库
help-autochess-odds = 刷新出某个棋子的精确概率
help-autochess-fight = 让两套阵容对战
help-autochess-counters = 各流派的克制关系，以及不被克制的混合策略
help-autochess-analyze = 给比赛中玩家接下来的选择排名
help-autochess-selfplay = 让八个相同的 AI 比赛
help-autochess-match = 让一个 AI 与七个另一种 AI 比赛
help-import-files = 一个或两个文件；- 表示标准输入
help-import-set = 赛季的编号或名称 [默认：最新的常规赛季]
help-import-output = 把棋子库保存为新文件
help-autochess-view = JSON 文件，格式同发给机器人的局面，或用 - 表示标准输入（默认）
help-autochess-set-file = 赛季文件，代替内置赛季
help-autochess-set = CommunityDragon 文件中赛季的编号或名称 [默认：最新的常规赛季]
help-autochess-versus = 其余七个座位的 AI：级别，或 `rivals` 中的一位
help-counters-games = 新打这么多场比赛，从最终棋盘中归纳流派 [默认：使用已存的流派；带 --set 时为 400]
help-counters-ai = 打这些比赛的 AI
help-counters-seed = 第一场比赛的种子
help-counters-boards = 每个流派最多从这些比赛中保留的棋盘数
help-counters-archetypes = 从文件读取流派，例如 --output 写出的文件
help-counters-output = 把流派保存为新文件
help-counters-fights = 每两个流派之间的战斗场数
help-counters-lobby = 要针对的对手：流派名或阵容。重复指定可覆盖全场
help-fight-teams = 两套阵容，各为文件或 "Maw*2+Cleaver@d1, Quill" 这样的文本：* 后是星级，+ 后是装备，@ 后是格子
help-fight-fights = 战斗场数 [别名：--games]
help-fight-seed = 第一场战斗的种子，之后每场加一
help-odds-input = 棋子库，用来确定同费用的棋子有多少种
help-odds-unit = 想要的棋子
help-odds-cost = 或它的费用，1 到 5
help-odds-level = 你的等级，1 到 11
help-odds-gold = 用于刷新和购买的金币
help-odds-copies = 想要的张数，1 到 9
help-odds-taken = 已离开牌池的同名棋子张数
help-odds-others-taken = 已离开牌池的同费用其他棋子张数
help-odds-kinds = 同费用棋子的种类数 [默认：按棋子库]
help-solve-input = 棋子库、CommunityDragon 的文件、`textbook`，或用 - 表示标准输入（默认）
help-solve-size = 阵容的人口
help-solve-objective = 要最大化的目标
help-solve-no-unique = 唯一档位为 1 的独有羁绊不计入已激活羁绊
help-solve-method = 搜索方法
help-solve-top = 列出几套阵容；greedy 只能找到一套
help-solve-lock = 每套阵容都必须有的棋子。接受名称的选项都可重复，也可用逗号分隔多个
help-solve-ban = 禁用的棋子
help-solve-own = 只从这些棋子中选择
help-solve-stars = 棋子的星级
help-solve-emblem = 此羁绊多计一个棋子
help-solve-require = 必须激活的羁绊，至少 N 个棋子
help-solve-max-cost = 可选棋子的最高费用
help-solve-budget = 整套阵容的金币上限
help-solve-max-nodes = 提前停止，给出目前的最佳阵容及其与上界的差距

## The tower

help-tower = 不开窗口的积木塔：分析、用物理模拟验证、让 AI 对局
help-tower-analyze = 判断塔能否立住、谁会赢，并给走法排名
help-tower-crosscheck = 用 Rapier 模拟验证解析模型
help-tower-selfplay = 让 AI 尽量把塔搭高
help-tower-match = 让两个 AI 对战，轮流先手
help-tower-players = 玩家人数；为 1 时以高度为目标
help-tower-model = 用于判定的模型
help-tower-layers = 开局时的完整层数，2 到 30
help-tower-opening = AI 接手前随机走的安全步数，使各局不同
help-crosscheck-tilt = 同时求出使塔倒下的桌面倾角
help-crosscheck-friction = 积木之间以及与桌面的摩擦系数
help-crosscheck-model = 与 Rapier 对照的模型
help-crosscheck-random = 改为汇总这么多座按种子生成的塔：一半不稳；带 --tilt 时全都能立住
help-crosscheck-seed = 第一座随机塔的种子

## A flag's values, whose keys are made from the names of both

help-value-ai-greedy = 教科书式的 AI，只看一步
help-value-ai-easy = 稍微往后看几步
help-value-ai-normal = 势均力敌的对手
help-value-ai-hard = 看得很远
help-value-ai-master = 最强
help-value-mode-solo = 单人
help-value-mode-versus = 与 AI 对战
help-value-mode-local = 多人同机
help-value-mode-watch = 观看 AI 对局
help-value-mode-lab = 编辑局面并测试
help-value-mode-practice = 不计时，可以撤销
help-value-mode-hands-on = 亲手移动每块积木
help-value-mode-clock = 单个等级的计时赛
help-value-mode-planner = 规划阵容
help-value-mode-workshop = 单步演示算法
help-value-goal-chain = 搭出最大的单次连锁
help-value-goal-versus = 赢得比赛
help-value-form-stairs = 阶梯：每列一色，最后一个气泡放在下一列顶上
help-value-form-sandwich = 夹心：每列一色，中间夹一个下一列的气泡
help-value-form-gtr = 两种颜色叠在角落，使连锁折返
help-value-to-text = 字符网格和一行 `queue:`
help-value-to-puyop = puyop.com 链接
help-value-to-ishikawa = ishikawapuyo.net 链接
help-value-to-nexus = puyonexus.com 链接，无法包含队列
help-value-speed-low = 每行 40 帧
help-value-speed-med = 每行 20 帧
help-value-speed-hi = 每行 14 帧
help-value-style-rush = 病毒按三倍计
help-value-style-safe = 高度和空洞按三倍计
help-value-style-score = 连锁按三倍计
help-value-method-expectimax = 对每种后续胶囊取最佳走法，再求平均
help-value-method-mcts = 蒙特卡洛树搜索，胶囊随机抽样
help-value-method-exact = 分支定界
help-value-method-dp = 按羁绊计数做动态规划
help-value-method-greedy = 每次都选当前最好的棋子
help-value-objective-power = 基础战力乘以加成
help-value-objective-traits = 已激活羁绊的数量
help-value-model-layers = 逐层按各自的接触面检验
help-value-model-whole = 只按整个底面检验整体重心

## What every page has

help-usage = 用法：
help-commands = 命令：
help-arguments = 参数：
help-options = 选项：
help-default = [默认：{ $value }]
help-values = [可选值：{ $values }]
help-values-heading = 可选值：
help-help = 显示帮助
help-help-short = 显示帮助（用 --help 查看详情）
help-help-long = 显示帮助（用 -h 查看摘要）
help-help-command = 显示本帮助，或指定命令的帮助
help-version = 显示版本
