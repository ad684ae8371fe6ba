lesson-pairs-controls = 移动、旋转和落下
    .summary = 四个同色气泡连在一起就会消失。
lesson-pairs-controls-1 = 四个同色气泡挨在一起就会消除。把这对气泡移到红色那边，再让它落下。在这里，你不操作它就不会落，但正式游戏中它会自己下落。
lesson-pairs-controls-2 = 一对气泡可以横放或竖放，两头也能调换。把这一对转成横的，让两个气泡都碰到同色。
lesson-pairs-controls-3 = 灰色的干扰气泡不会连成组。只有旁边有一组消除时，它才会消失。

lesson-pairs-chains = 第一个连锁
    .summary = 一次消除引发下一次。
lesson-pairs-chains-1 = 一组消除后，上面的气泡会落下。如果又凑成一组，就形成连锁，每次消除算一段。让连锁开始叫作“引爆”。消除红色，注意看它上面的蓝色。
lesson-pairs-chains-2 = 现在自己搭一个。放一个蓝色，让它在红色消除后落下，但先别碰到其他蓝色。然后引爆。

lesson-pairs-stairs = 阶梯
    .summary = 搭长连锁最简单的方法。
lesson-pairs-stairs-1 = 阶梯的每一列有三个同色气泡，第四个等在相邻一列的顶上。消除一组，整排就会接连消除。让它开始的地方叫引爆点。
lesson-pairs-stairs-2 = 这个阶梯会从右往左消除。放好第四个红色和第四个绿色，让它们各自能落到同色那一列旁边。
lesson-pairs-stairs-3 = 搭完这个阶梯并引爆。蓝色旁边要空着，那里是引爆点。

lesson-pairs-sandwich = 夹心
    .summary = 上下合拢形成的连锁。
lesson-pairs-sandwich-1 = 夹心的每一列中间，都夹着一个与邻列同色的气泡，这就是“馅”。馅消除后，这一列就合拢成四个。引爆时要连上夹在绿色中间的蓝色。
lesson-pairs-sandwich-2 = 自己搭一个。先给每列放上馅，颜色与它右边那一列相同。再用本列的颜色盖住馅。

lesson-pairs-gtr = GTR
    .summary = 多数高手开局都搭的墙角定式。
lesson-pairs-gtr-1 = 玩家们把这个定式叫作 GTR。它把两种颜色叠进墙角。引爆点在靠墙的高处，所以第二层的连锁可以接下来。消除红色，绿色就会合拢。
lesson-pairs-gtr-2 = 自己搭搭看。红色在两个绿色上面摆成 L 形。一个绿色放进 L 的拐角，另一个放在黄色上面。
lesson-pairs-gtr-3 = 连锁会沿着底部继续下去，这部分叫连锁尾。加上第四个黄色，让它在绿色消除后落到位。然后引爆。

lesson-pairs-ai = AI 如何决策
    .summary = 从只看一步到束搜索。
lesson-pairs-ai-1 = “贪心”会试遍这对气泡的每个位置，把几个评分项加起来。把鼠标移到它的走法上，就能在场地上看到。它能消就消，所以永远搭不出长连锁。
lesson-pairs-ai-2 = “简单”用束搜索往后看三对。每放一对，只保留最有希望的 8 个局面。“已备连锁”是再加几个气泡就能引爆的最长连锁。
lesson-pairs-ai-3 = 堆得不高时，“大师”会保留 96 个局面，往后看 16 对，由神经网络来挑选。它看不到那么远的预告，所以猜六种未来，再取平均。“连锁前景”是每种走法之后找到的最好结果。
lesson-pairs-ai-4 = 按它的选择或你自己的想法走几步，看看连锁前景如何变化。“调整权重”可以改变某一项的倍数，让走法重新排名。

lesson-capsules-controls = 移动、旋转和落下
    .summary = 四个连成一线就消除。
lesson-capsules-controls-1 = 四个同色连成一线就会消除，同色的病毒也算。把胶囊移到红色上方，转成竖的，再让它落下。
lesson-capsules-controls-2 = 转两次，两半就会对调。给每一列放上它自己的颜色。
lesson-capsules-controls-3 = 不光竖着，横着也能消除。把空缺补上。

lesson-capsules-falling = 半胶囊下落
    .summary = 一颗胶囊消两条线。
lesson-capsules-falling-1 = 病毒不会下落，但胶囊的一半消除后，另一半会落下。让蓝色的那一半悬在边上。
lesson-capsules-falling-2 = 第一颗胶囊不一定要消除。先用它给红色做准备，想想多出的每一半会落到哪里。

lesson-capsules-digging = 挖掘
    .summary = 够到被别的颜色压住的病毒。
lesson-capsules-digging-1 = 别的颜色的半胶囊会埋住病毒。先清掉它们，因为往上每多堆一颗，之后就更费事。
lesson-capsules-digging-2 = 被埋的病毒还可以从侧面够到。沿着它那一行横着连。

lesson-capsules-ai = AI 如何决策
    .summary = 对未来的胶囊做期望最大搜索。
lesson-capsules-ai-1 = “贪心”只给手里的胶囊评分：能消灭几个病毒，能挨到几个同色。把鼠标移到它的走法上，就能在瓶中看到。
lesson-capsules-ai-2 = “普通”还会试放下一颗胶囊，并估算剩下的工作量。“挖掘”看的是消灭病毒还需要多少半胶囊，“杂物”是以后必须清掉的东西。
lesson-capsules-ai-3 = 下一颗之后会来什么，“大师”也不知道。它为每种可能的胶囊找出最佳走法，再取平均。这就是期望最大搜索。
lesson-capsules-ai-4 = 按它的选择或你自己的想法走几步。什么都不消的走法常常排第一，因为它让后面几步更轻松。

lesson-tower-safe = 安全的积木
    .summary = 一层里哪些能抽。
lesson-tower-safe-1 = 一层靠中间那块，或靠两侧的两块撑起塔。谁没有安全的积木可抽，谁就输。这里只有一块能抽。
lesson-tower-safe-2 = 完整的一层能抽两侧的两块，或只抽中间一块。顶层不能抽。别给对手留下可抽的。

lesson-tower-counting = 数步数
    .summary = 为什么胜负取决于奇偶。
lesson-tower-counting-1 = 每放三块，塔顶就多出完整的一层，它下面那层也就能抽了。这里你的第一抽就会如此。数数每种选择各剩几步。
lesson-tower-counting-2 = 现在用四层的塔玩完整的一局。每个完整层，你都能选择让它抽一次还是两次，从而决定谁先没得抽。

lesson-tower-ai = AI 如何决策
    .summary = 平衡、模拟和完美对弈。
lesson-tower-ai-1 = “贪心”只懂平衡。它选抽完后塔最稳的那块，从不数步数。把鼠标移到它的走法上，就能在塔上看到。
lesson-tower-ai-2 = “普通”对每类抽法都用随机的安全步模拟到终局 60 次，再数赢了几次。这就是蒙特卡洛方法。它只能看出十步之内的必然结果。
lesson-tower-ai-3 = “大师”明白，要紧的只有三个数：完整层数、剩两块的层数和塔顶的积木数。这样局面就很少了，极小化极大算法能全部解出。
lesson-tower-ai-4 = 替双方抽几步看看。当每种走法的“完美对弈”都是 −100 时，它会选最容易让对手出错的那一种。

lesson-autochess-shop = 升星与利息
    .summary = 金币有什么用。
lesson-autochess-shop-1 = 每回合，商店里有五个棋子供你购买。三张同名棋子会合成一个二星棋子，强得多，而且只占一个人口。
lesson-autochess-shop-2 = 每存 10 金币，每回合就多得 1 金币，最多 5。棋子能按原价卖出，所以卖掉多余的可以帮你凑到整十。

lesson-autochess-traits = 羁绊
    .summary = 阵容不只是棋子的相加。
lesson-autochess-traits-1 = 棋子每 1 金币的费用折合 10 点基础战力。同一羁绊的棋子够多，整套阵容就会按百分比增强。这三个费用相同，所以就看羁绊来选。
lesson-autochess-traits-2 = 一个棋子可以同时凑成两个羁绊，加成会叠加。
lesson-autochess-traits-3 = 更高的羁绊档位可能比更贵的棋子还值。先把两次都想好，再选第一个。

lesson-autochess-ai = AI 如何决策
    .summary = 每个选择都折算成金币。
lesson-autochess-ai-1 = “贪心”见到已有棋子的同名棋子就买，能提高公式战力的也买。它只用超过 50 的金币买经验。
lesson-autochess-ai-2 = “简单”把每个选择折算成金币，再与存钱比较。“战力”是阵容变强在眼下的价值，“经济”是花掉的金币和损失的利息。
lesson-autochess-ai-3 = “大师”用根据模拟战斗拟合出的估值来判断阵容。“生命”是接下来几场能保住的生命。“灵活性”按别人在牌池里剩下多少，来计算同名棋子对升星的价值。
lesson-autochess-ai-4 = 买卖几次，看看估价如何变化。它会反复执行最好的选择，直到没有哪个比存钱更好。

lesson-pairs-empty = 从空场地开始
    .summary = 照着模板，从零搭出三级阶梯。
lesson-pairs-empty-1 = 模板标出了连锁的位置。同一数字的格子放同一种颜色，相邻的数字要不同色。每列用什么颜色开头都行。把这几对靠左墙横放，让每列保持同色。
lesson-pairs-empty-2 = 每列到三个就停，因为第四个会让它消除。注意这一对的左右方向。之后把同色的一对竖放，作为第3列的开头。
lesson-pairs-empty-3 = 每列的第四个气泡要等在右边一列的顶上。竖放一对，就能搭完一列，同时把那个气泡放上去。
lesson-pairs-empty-4 = 绿色上面还缺一个红色。黄色用不上，就让它叠在红色上面。
lesson-pairs-empty-5 = 阶梯搭好了。在蓝色旁边放下第四个蓝色，绿色和红色就会接连消除。

lesson-pairs-spare = 多余的颜色
    .summary = 连锁用不上的气泡该放哪里。
lesson-pairs-spare-1 = 在蓝色旁边放一个蓝色就能引爆这条连锁，所以那一侧必须空着。多余的气泡放在搭好的阶梯上面，或远离引爆点的地方。
lesson-pairs-spare-2 = 多余的气泡不能连上三个同色，否则会提前消除，也不能把引爆点围住。搭好的阶梯顶上是安全的。
lesson-pairs-spare-3 = 一对里常常只有一个有用。把有用的放到位，再转一下，让另一个落在模板之外。

lesson-pairs-five = 5连锁
    .summary = 再加两级阶梯，搭出能赢的连锁。
lesson-pairs-five-1 = 阶梯从引爆点那一头加长。在蓝色旁边搭第4列，再把第四个蓝色放在它上面。
lesson-pairs-five-2 = 第5列只要不是黄色就行，所以这些黄色用不上。把它们放在搭好的阶梯上面，再用绿色开始搭第5列。
lesson-pairs-five-3 = 搭完第5列，把第四个黄色放在顶上。最后一列别堆高，那里是引爆点。
lesson-pairs-five-4 = 现在引爆吧。5连锁会送出 69 个干扰气泡，几乎能填满整个场地。

lesson-pairs-tail = 连锁尾
    .summary = 在连锁的末尾加长。
lesson-pairs-tail-1 = 连锁可以从末尾加长，不用动引爆点。这里最后消除的是黄色。把蓝色放在黄色上面，让它能落到另外三个蓝色旁边，绿色就叠在它上面。
lesson-pairs-tail-2 = 从墙边引爆，看连锁尾沿着底部一路消除。

lesson-pairs-transition = 折返
    .summary = 让连锁掉头，开始搭第二层。
lesson-pairs-transition-1 = 底层满了，就往上搭。在红色引爆点上放一个蓝色，再把第四个红色放在蓝色上。然后把蓝色凑到三个。蓝色一消除，红色就会落下，引爆底层。
lesson-pairs-transition-2 = 现在蓝色成了引爆点。第二层可以从这里往右墙方向接着搭。引爆它吧。

lesson-pairs-digging = 挖掘
    .summary = 挖出被干扰气泡盖住的连锁。
lesson-pairs-digging-1 = 旁边有一组消除时，干扰气泡会一起消失。凑一组能碰到所有干扰气泡的。
lesson-pairs-digging-2 = 绿色是引爆点，却被干扰气泡围住了。先消除黄色打开通路，再引爆。

lesson-pairs-counter = 反击
    .summary = 在攻击落下之前还手。
lesson-pairs-counter-1 = 场地上方的预告栏显示即将落下的干扰气泡。抢先引爆连锁就能抵消：3连锁抵消 14 个，4连锁 32 个，5连锁 69 个。
lesson-pairs-counter-2 = 干扰气泡要等对方的连锁结束才落下，所以往往还来得及放一两对。这里3连锁不够。再加一段，然后引爆。

lesson-pairs-watch = 对方的场地
    .summary = 趁对方无力反击时引爆。
lesson-pairs-watch-1 = 引爆前先看一眼对面。这位对手只剩两行空位，也没有连锁，所以3连锁就能赢下这一局。
lesson-pairs-watch-2 = 这位对手已备好5连锁，会抵消你的3连锁，还把多出来的送回来。留着你的连锁，用这一对继续搭。

lesson-capsules-order = 从哪里下手
    .summary = 对好颜色，从上往下消。
lesson-capsules-order-1 = 病毒上压了别的颜色，要多花三个半胶囊才能清掉。所以，找找顶端颜色与胶囊一致的相邻两列。
lesson-capsules-order-2 = 高处的病毒上方空间最小，中间的还会挡住瓶口。先消灭它们。

lesson-capsules-combos = 连消
    .summary = 一颗胶囊消两条线，省时又能进攻。
lesson-capsules-combos-1 = 一颗胶囊消除两条连线，就叫连消。对战中，它会向对方瓶里投下两个半胶囊。
lesson-capsules-combos-2 = 看看下一颗胶囊。留下并排的两列，各差一个，它就能把两列一起消掉。

lesson-autochess-items = 装备
    .summary = 装备穿上才有用。
lesson-autochess-items-1 = 野怪会掉落装备。利刃能提高攻击力，适合给输出最高的棋子。卖掉棋子时装备会退回来，所以不用留着。
lesson-autochess-items-2 = 护甲和生命适合给承受伤害的棋子。同一个棋子身上的两件基础装备会合成更强的装备。

lesson-autochess-places = 站位
    .summary = 耐打的在前，输出的在后。
lesson-autochess-places-1 = 敌人会攻击最近的目标。燧石是射手，你的伤害大多靠它，但它很脆弱。把燧石移到其他棋子后面。
lesson-autochess-places-2 = 掘地是坦克，站在后面没有用。把掘地移到前排，让它先承受伤害。

drill-pairs-clear = 四个一消
    .summary = 找出这一对能凑成的组。
    .how = 四个同色挨在一起就会消除，形状不限。找找场上与你手里同色的两三个气泡。

drill-pairs-join = 连起同色
    .summary = 让每个气泡都挨着同色。
    .how = 两三个一组能变成连锁。转动这一对，让两个气泡都碰到同色。

drill-pairs-trigger = 找引爆点
    .summary = 从第一段开始引爆连锁。
    .how = 引爆点那一组的顶上有别的颜色的第四个气泡，而别处没有它自己的同色在等着。

drill-pairs-two-links = 2连锁
    .summary = 搭出2连锁并引爆。
    .how = 把一种颜色的第四个放在另一种颜色上面，让它能落到同色旁边。再消除它下面的那组。

drill-pairs-three = 三个就停
    .summary = 别让连锁里的组提前消除。
    .how = 三个一列的气泡，碰到第四个同色就会消除。找一个两个气泡都不会引起消除的位置。

drill-pairs-link = 多加一段
    .summary = 让连锁再长一段。
    .how = 找找哪种颜色还缺一个，或者第四个还没等在邻列上面。

drill-pairs-spare = 留住引爆点
    .summary = 放下多余的气泡，别弄坏连锁。
    .how = 先找到引爆点，在旁边留一个空位。搭好的阶梯顶上通常是安全的。

drill-pairs-stairs = 搭完阶梯
    .summary = 用三对搭完阶梯并引爆。
    .how = 每种颜色要有四个：一部分在本列，其余在邻列顶上。最后再放引爆点。

drill-pairs-outline = 填满模板
    .summary = 像实战一样，来什么就用什么。
    .how = 同一数字的格子放同一种颜色。用不上的气泡放在搭好的列上面，或最后一列的低处。

drill-pairs-five = 搭完5连锁
    .summary = 用三对搭完5连锁并引爆。
    .how = 数数每种颜色：本列三个，邻列顶上一个。先补齐空缺，最后引爆。

drill-pairs-room = 腾出空间
    .summary = 场地快满时，保持入口畅通。
    .how = 气泡从第3列顶部出现。消除一组，让这一列变低。

drill-pairs-sandwich = 搭完夹心
    .summary = 用三对搭完夹心并引爆。
    .how = 每列中间夹一个与邻列同色的气泡，上面再盖一个本列的颜色。

drill-pairs-gtr = 搭完 GTR
    .summary = 用三对搭完 GTR 和连锁尾。
    .how = 一种颜色靠墙摆成 L 形，压在两个别的颜色上。连锁尾沿底部延伸。从墙边引爆。

drill-pairs-tail = 接上连锁尾
    .summary = 从末尾加长连锁。
    .how = 顺着连锁找到最后一段。它消除后，什么会落下？会落到哪里？

drill-pairs-transition = 墙角折返
    .summary = 把第二层接到下面的 GTR 上。
    .how = GTR 的第四个气泡等在墙边，下面垫着别的颜色。消除那种颜色，让它落下来。

drill-pairs-dig = 挖掘
    .summary = 消除旁边的一组，带走干扰气泡。
    .how = 找出这一对能凑成、又挨着所有灰色气泡的那一组。

drill-pairs-counter = 及时反击
    .summary = 用剩下的几对抵消攻击。
    .how = 放完最后一对，干扰气泡就会落下。只有整条连锁才够抵消。

drill-pairs-watch = 引爆还是等待
    .summary = 看对方的场地来决定。
    .how = 如果你的连锁能填满对方场地，就引爆。如果对方备好的连锁更长，就先等着，什么也别消。

drill-capsules-clear = 找消除机会
    .summary = 找出这颗胶囊能补齐的线。
    .how = 四个同色横着或竖着连成一线就会消除，病毒也算。半胶囊落下也能补位。

drill-capsules-match = 两半都对上
    .summary = 让两半都派上用场。
    .how = 找找顶端颜色与胶囊一致的相邻两列，或半胶囊能接上的一行。

drill-capsules-open = 别盖住病毒
    .summary = 别把其他颜色压在病毒上。
    .how = 选最上面的病毒与半胶囊同色的列，或已经被盖住的列。

drill-capsules-preview = 用好下一颗
    .summary = 一颗做准备，下一颗来消除。
    .how = 看看下一颗是什么颜色。选一个同色的病毒，让它只差一两个就能连成线。

drill-capsules-dig = 挖出病毒
    .summary = 清掉压在病毒上的东西。
    .how = 找到被别的颜色压住的病毒，把那种颜色连成一线。

drill-capsules-combo = 找出连消
    .summary = 一颗胶囊消两条线。
    .how = 可以两半各补齐一条线，也可以先消一半，让另一半落进第二条线。

drill-capsules-plan-combo = 布置连消
    .summary = 先忍着不消，再一次消两条。
    .how = 用第一颗胶囊留下两条线，让第二颗能一起补齐。

drill-capsules-finish = 最后的病毒
    .summary = 用尽量少的胶囊通关。
    .how = 想想一半消除后，另一半会怎样。这类题大多靠落下的半胶囊收尾。

drill-capsules-top = 等级 20 开局
    .summary = 在几乎没有空间时消灭病毒。
    .how = 这里没有竖着连的空间，所以要横着连，并用好下一颗胶囊。

drill-tower-bearing = 承重积木
    .summary = 分清哪些能抽，哪些在承重。
    .how = 一层要靠中间那块，或靠两侧的两块才能立住。

drill-tower-last = 最后一抽
    .summary = 让对手没有安全的积木可抽。
    .how = 完整的一层，抽侧边能抽两次，抽中间只能抽一次。

drill-tower-two = 数到三
    .summary = 再抽两次就取胜。
    .how = 数数每种选择各剩几个安全步，要留下偶数。塔顶凑满一层后，它下面那层就能抽了。

drill-tower-three = 数到五
    .summary = 再抽三次就取胜。
    .how = 要留下偶数步。谁先动完整的一层，谁就决定它能抽一次还是两次。

drill-tower-long = 数得更远
    .summary = 再抽四次就取胜。
    .how = 数数完整层、剩两块的层和塔顶的积木。别的都不重要。

drill-autochess-slots = 上满人口
    .summary = 别空着人口就开战。
    .how = 等级是几，就能上场几个棋子。从备战席派一个上场，或者买一个。

drill-autochess-stars = 凑齐升星
    .summary = 在商店里找到第三张。
    .how = 你的金币只够买一个。哪个棋子你已经有两张了？

drill-autochess-interest = 凑到整十
    .summary = 卖掉多余的棋子吃利息。
    .how = 每存 10 金币，每回合得 1 利息。卖掉既不上场、也不用来升星的棋子。

drill-autochess-traits = 凑成羁绊
    .summary = 选出让阵容最强的棋子。
    .how = 数数每个羁绊。能凑到档位的棋子，往往比更贵的还值。

drill-autochess-items = 穿上装备
    .summary = 别让装备闲着。
    .how = 攻击、攻速和法强给负责输出的棋子，护甲和生命给站前排的。

drill-autochess-places = 排好站位
    .summary = 把散乱的阵容排整齐。
    .how = 坦克站前排，射手和法师站在所有人后面。指向棋子可查看它的定位。
