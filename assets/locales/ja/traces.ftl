trace-move = 手
trace-score = 評価値
trace-value = 値
trace-cells = 個数
trace-loses = 負け
trace-percent = { $value }%
trace-ranked-move = { $rank }位 { $play }
trace-best-so-far = 暫定最善
trace-ranking = 順位
trace-no-pair = この局面には置くツモがありません。ツモを足すか、別の局面を試してください。
trace-no-capsule = この局面には置くカプセルがありません。カプセルを足すか、別の局面を試してください。
trace-no-game = このタワーからは遊べません：{ $cause }。
trace-no-team = 構成が見つかりません：{ $refusal }。
trace-no-cells = フィールドが空なので、探索するものがありません。
trace-no-virus = ウイルスが残っていないので、評価するものがありません。

trace-groups = 幅優先探索
    .about = つながった同色の玉を見つけます。「欲張り」のAIは、こうしてかたまりを数えます。
    .outline =
        未確認の玉をキューに入れる。
        キューの先頭の玉を取り出す。
        隣の未発見の同色を末尾に入れる。
        キューが空なら、かたまりが確定。
trace-key-taken = 取り出した玉
trace-key-queued = 待機中（キューの順）
trace-key-group = かたまりの玉
trace-cell = ({ $column }, { $row })
trace-queue = キュー（左が先頭、数字は列と段）
trace-this-group = このかたまりに入った玉
trace-groups-found = 見つけたかたまり
trace-largest-groups = 大きいかたまり
trace-colour = 色
trace-from = 起点
trace-groups-begin = { $cell }の{ $colour }はまだどのかたまりにも入っていないので、ここから新しいキューを始めます。
trace-groups-take =
    キューの先頭から{ $cell }を取り出します。{ $added ->
        [0] 隣に未発見の{ $colour }はありません。
       *[other] 隣にある未発見の{ $colour }{ $added }個を、末尾に入れます。
    }
trace-groups-end =
    キューが空になり、この{ $colour }のかたまりは{ $cells }個と決まりました。{ $lacking ->
        [0] 消える数に達しています。
       *[other] あと{ $lacking }個で消えます。
    }
trace-groups-result = すべての玉が1回ずつキューを通りました。かたまりは{ $groups }組で、最大は{ $largest }個です。

trace-chain = 連鎖ループ
    .about = ツモを置くたびにルールが行う処理です。探索でも、試す手ごとに実行します。
    .outline =
        4個以上のかたまりを探す。
        消して得点を数える。
        残りを落として、1に戻る。
        何も見つからなければ終了。
trace-key-found = 発見
trace-key-cleared = 消去
trace-key-fallen = 着地した所
trace-link = 連鎖
trace-multiplier = 倍率
trace-points = 得点
trace-each-turn = 1周ごとの盤面
trace-at-first = 最初
trace-at-rest = 終了時
trace-link-number = { $link }連鎖目
trace-round-number = { $round }連鎖目
trace-links-so-far = ここまでの連鎖
trace-chain-as-it-is = 今の盤面のまま、ループを始めます。
trace-chain-pair = 今のツモを、最も長く連鎖する所（{ $play }）に置きます。ループ開始です。
trace-chain-trigger = このフィールドの最長の連鎖を発火するため、{ $colour }を{ $cells }個落とします。ループ開始です。
trace-chain-find =
    探索：4個以上のかたまりに入っている玉は{ $cells }個です。{ $nuisance ->
        [0] {""}
       *[other] 接するおじゃま{ $nuisance }個も消えます。
    }
trace-chain-clear = 消去：{ $link }連鎖目は、10×{ $cells }個×倍率{ $multiplier }で{ $points }点です。
trace-chain-fall =
    { $cells ->
        [0] 落下：上には何もありません。もう一度探します。
       *[other] 落下：{ $cells }個がすき間に落ちます。もう一度探します。
    }
trace-chain-result = 4個のかたまりがないので、{ $links }連鎖、{ $points }点でループ終了です。
trace-cascade = 連鎖ループ
    .about = カプセルを置くたびにルールが行う処理です。探索でも、試す手ごとに実行します。
    .outline =
        4つ以上のラインを探す。
        それを消す。
        浮いたかけらを1段ずつ落として、1に戻る。
        何も見つからなければ終了。
trace-round = 連鎖
trace-viruses = ウイルス
trace-rounds-so-far = ここまでの連鎖
trace-cascade-capsule = 今のカプセルを、最も多く消える所（{ $play }）に置きます。ループ開始です。
trace-cascade-find = 発見：同色4つ以上のラインに入っているのは{ $cells }マスです。
trace-cascade-clear = 消去：{ $round }連鎖目で消えます。うちウイルスは{ $viruses }匹です。
trace-cascade-fall = 落下：支えのないかけら{ $cells }個が、1段落ちます。ウイルスは落ちません。
trace-cascade-result = 4つのラインがないので、{ $rounds }連鎖、ウイルス{ $viruses }匹でループ終了です。

trace-greedy = 貪欲法の評価
    .about = 教科書どおりのAIです。1手先だけを見て、その先は読みません。
    .outline =
        次の候補手を試す。
        その結果を、項目ごとに評価する。
        項目を合計して比べる。
        評価値が最高の手を打つ。
trace-key-move = 候補手
trace-key-counted = 評価の対象
trace-score-so-far = { $play }：{ $score }
trace-greedy-try = { $moves }通りのうち{ $number }番目、「{ $play }」を試します。
trace-greedy-term = 「{ $term }」は{ $value }です。計算方法：{ $rule }
trace-greedy-first = 合計は{ $score }です。最初に試した手なので、暫定の最善手です。
trace-greedy-leads = 合計は{ $score }で、暫定の最善手になります。
trace-greedy-trails = 合計は{ $score }です。{ $best }を超えないので、最善手は変わりません。
trace-greedy-loses = すぐ負ける手なので、評価値にかかわらず、どの安全な手よりも下位です。
trace-greedy-skipped = 残りの{ $moves }手も、同じように評価します。
trace-greedy-result = { $skipped }すべての手を試しました。「欲張り」は、評価値{ $score }の最善手「{ $play }」を打ちます。

trace-beam = ビームサーチ
    .about = 先を読みつつ、1手ごとに上位の形だけを残します。これは「初級」のビームで、幅8、深さ3手です。
    .outline =
        それぞれの形に次のツモを置く。
        できた形のうち、上位だけを残す。
        残りは捨てて、1に戻る。
        最善の形につながった初手を打つ。
trace-key-line = ツモを置く順
trace-key-survives = 残る
trace-key-dropped = 捨てる
trace-beam-after = { $pairs }手後のビームと、それぞれの値
trace-beam-value = この形：{ $value }
trace-beam-first = 今のツモ{ $pair }からは、{ $fields }通りの形ができます。ビームはその全部から始めます。
trace-beam-expand = { $number }手目のツモ{ $pair }を{ $parents }個の形に全通り置くと、評価する形が{ $judged }個できます。
trace-beam-guess = このツモはまだ見えないので、予想です。
trace-beam-fired = 何かが消える手は{ $chains }通りで、最長は{ $longest }連鎖です。
trace-beam-keep = 手順「{ $path }」の値は{ $value }で、{ $place }番手として残ります。最も高い項目は「{ $term }」です。
trace-beam-twin = 手順「{ $path }」は{ $twin }番手とまったく同じ形になるので、1つにまとめます。
trace-beam-drop =
    ビームがいっぱいなので、手順「{ $path }」は捨てます。{ $shortfall ->
        [0] 値は{ $value }で、残った最下位と同点止まりです。
       *[other] 値は{ $value }で、残った最下位に{ $shortfall }及びません。主な差は「{ $term }」です。
    }
trace-beam-result = 各初手の評価値は、その先の最善の形や連鎖の値に、直後の形の値を少し足したものです。「初級」は、評価値{ $score }の「{ $play }」を打ちます。

trace-capsule = カプセル
trace-chance = 確率
trace-times-seen = 出現回数
trace-prior = 初期値
trace-odds-after = { $last }の次に来るもの
trace-odds = マルコフモデルで、このラウンドに{ $last }の次に来たものを数えます。種類ごとの初期値を足した回数から、最初の見えないカプセルの確率を求めます。
trace-odds-even = まだ何も数えていないので、確率は均等です。2色のカプセルは向きが2通りあるため、単色の2倍出ます。
trace-key-seen-capsule = 見えているカプセル
trace-key-unseen-capsule = 見えないカプセル
trace-key-goes-on = 先を読む手
trace-now = 現在
trace-then = { $first }、次に{ $second }
trace-search-result = { $reason }「上級」は、評価値{ $score }の「{ $play }」を打ちます。

trace-expectimax = Expectimax法
    .about = 選べる所では最善を、運で決まる所では平均を取ります。値が高いほど、早くクリアできるビンです。
    .outline =
        見えないカプセルの確率を求める。
        見えるカプセルの手を順位付ける。
        来うるカプセルごとに最善手を探す。
        確率で重み付けして平均する。
        最善の手順の初手を打つ。
trace-takes-best = 最善を取る
trace-line = 手順
trace-best-lines = 上位の手順
trace-best-value = 最善の値
trace-unseen-capsule = 見えないカプセル
trace-mean-value = 平均{ $value }
trace-capsule-and-chance = { $capsule }なら（{ $chance }）
trace-nowhere = 置けない
trace-expectimax-first = 今のカプセルの手は{ $moves }通りです。置いた後のビンで評価し、上位{ $kept }手を先に進めます。
trace-expectimax-replies = それぞれにネクストの上位の手をつなぐと、{ $lines }通りの手順になります。上位{ $kept }通りを先に進めます。
trace-expectimax-open = { $line }の後は、どのカプセルが来るかわかりません。ここは確率ノードなので、6種類すべてを試します。
trace-expectimax-suppose = 確率{ $chance }で{ $capsule }が来るとします。最善手は「{ $play }」で、値は{ $value }です。
trace-expectimax-mean = 6つの値を確率で重み付けします。その平均の{ $value }が、この手順の値です。
trace-expectimax-over = この手順でゲームが終わるので、次のカプセルはありません。値はそのまま{ $value }です。
trace-expectimax-ranked = { $lines }通りすべての平均が出たので、順位を付け直します。各初手の値は、その最善の手順の値です。
trace-expectimax-reason = 根では、最善の手を選びます。

trace-mcts = モンテカルロ木探索
    .about = 4手分の試行を何度も行い、成績の良い手ほど多く試します。値が高いほど、早くクリアできるビンです。
    .outline =
        見えないカプセルの確率を求める。
        平均とボーナスの和で選択する。ボーナスは（総訪問数の対数/その手の訪問数）の平方根の定数倍。
        初めてのカプセルなら展開する。
        4手目までロールアウトする。
        値を逆伝播して、2に戻る。
trace-visits = 訪問数
trace-mean = 平均
trace-bound = 上界
trace-untried = 未試行
trace-moves-here = ここで選べる手
trace-backed-up = この試行の手順
trace-trials = 試行{ $trials }回
trace-visits-and-mean = { $visits }回 · 平均{ $mean }
trace-mcts-trial = { $trial }回目の試行を、根から始めます。
trace-mcts-preview = ネクストは{ $capsule }です。
trace-mcts-draw = 抽選で、確率{ $chance }の{ $capsule }が出ました。
trace-mcts-untried = { $draw }「{ $play }」を選択：未試行なので優先します。訪問が増えると、選べる手も増えます。
trace-mcts-select = { $draw }「{ $play }」を選択：平均{ $mean }に、訪問の少なさへのボーナス{ $bonus }を足した上界が最大です。
trace-mcts-only = { $draw }「{ $play }」を選択：今ここで選べる唯一の手です。訪問が増えると、選べる手も増えます。
trace-mcts-expand = { $draw }このノードでは初めてなので展開します。最善手「{ $play }」を木に加えます。
trace-mcts-roll-out = { $draw }ロールアウト：最も良さそうな手「{ $play }」で進めます。
trace-mcts-back-up = 逆伝播：試行は値{ $value }のビンで終わりました。通った各ノードの訪問数を1増やし、この値を平均に入れます。
trace-mcts-summary = 1手ずつ示すのは、最初の{ $detailed }回だけです。これは{ $trials }回後の木と、最後の試行の手順です。
trace-mcts-reason = 試行回数を使い切りました。手の評価値はその平均で、訪問が少なく信頼できない手は減点します。

trace-network = ニューラルネット
    .about = 「達人」が盤面の評価に使います。AIどうしの対戦で学習しました。四角1つが層の数値1つで、明るいほど大きな値です。
    .outline =
        盤面をパッチに分ける。
        各パッチを数列にして合計する。
        合計を2つ目の数列に変える。
        重み付けして、1つの答えにする。
trace-key-patch = このパッチ
trace-key-helps = 有利
trace-key-hurts = 不利
trace-first-layer = このパッチの第1層
trace-second-layer = 第2層
trace-patch = パッチ
trace-adds = 寄与
trace-weightiest = 影響の大きいパッチ
trace-network-cut = ニューラルネットは、この盤面を{ $patches }個のパッチ（ある場所とその周り）として見ます。パッチにわかるのは同じ色かどうかだけで、何色かはわかりません。
trace-network-patch = { $name }。第1層がこのパッチを{ $units }個の数値（うち{ $lit }個が正）に変え、合計に足します。答えへの寄与は{ $share }です。
trace-network-second = 第2層は、合計と、{ $kinds }など盤面全体の{ $numbers }個の情報を読みます。
trace-pool-left-over = 最長の連鎖の後に残る玉の合計
trace-pool-tops = 一番上の玉の合計
trace-pool-landings = 着地点の合計
trace-patch-left-over = 連鎖後に残る({ $column }, { $row })
trace-patch-top = 一番上の({ $column }, { $row })
trace-patch-landing =
    { $pool ->
        [0] 連鎖後の{ $column }列目
       *[other] { $column }列目の着地点
    }
trace-pairs-numbers = 保有連鎖数やフィールドの玉の数
trace-links-amount = { $amount }連鎖
trace-pairs-answer = 答え：このフィールドの価値は{ $links }連鎖です。撃てそうな連鎖数から、待ち時間の分を引いた値です。印のパッチが最も影響しました。
trace-pool-cells = 各マスの合計
trace-pool-surface = 表面の合計
trace-patch-cell = ({ $column }, { $row })のマス
trace-patch-step = { $left }・{ $right }列目の一番上
trace-capsules-numbers = 残りのウイルス数や速さ
trace-seconds-amount = { $amount }秒
trace-capsules-answer = 答え：このビンのクリアには{ $seconds }秒かかります。印のパッチが最も影響しました。

trace-balance = 重心
    .about = タワーが立つかどうかを判定するモデルです。位置は、タワーの軸からの距離（cm）です。
    .outline =
        上から1段ずつ、重心の計算に加える。
        支持面での余裕を測り、1に戻る。
        余裕がすべて正なら、タワーは立つ。
trace-key-layer = この段
trace-key-carried = 上に載る部分
trace-key-support = 支持面
trace-layer = 段
trace-blocks = 本数
trace-margin = 余裕
trace-running-sums = 上から順に
trace-balance-add = { $layer }段目の{ $added }本を加えます。ここまでの{ $carried }本の平均位置が重心で、x={ $x }、z={ $z }です。
trace-balance-inside = 支持面は、{ $layer }段目が乗っている部分全体の輪郭です。重心はその{ $margin }cm内側なので、この部分は倒れません。
trace-balance-outside = 支持面は、{ $layer }段目が乗っている部分全体の輪郭です。重心はその{ $margin }cm外側なので、この部分は倒れます。
trace-balance-floats = { $layer }段目は下の何にも触れていないので、支えがなく落ちます。
trace-balance-stands = 余裕がすべて正なので、タワーは立ちます。最小は{ $layer }段目の下の{ $margin }cmです。
trace-balance-falls = { $layer }段目の下の余裕が{ $margin }cmなので、タワーはそこで崩れます。

trace-minimax = ミニマックス法
    .about = 2人のゲームを解きます。各ノードは手番側から見た勝敗を示すので、勝ちの手は赤いノードにつながります。
    .outline =
        タワーを3つの数にまとめる。
        表にあれば、その答えを使う。
        なければ、抜き方ごとに先を解く。
        相手が負ける手があれば勝ちとし、表に記録する。
trace-key-full = 3本の段
trace-key-pairs = 隣り合う2本
trace-key-top = 一番上
trace-key-mover-wins = 手番側の勝ち
trace-key-mover-loses = 手番側の負け
trace-counts = { $full }·{ $pairs }·{ $top }
trace-counts-heading = 3つの数
trace-mover = 手番側
trace-solved = 表：{ $positions }局面を記録
trace-pull-and-counts = { $pull }：{ $counts }
trace-pull-middle = 中央
    .inline = 中央のブロック
trace-pull-first-side = 端1本目
    .inline = 3本の段の端
trace-pull-second-side = 端2本目
    .inline = 2本の段の端
trace-wins-in = { $moves }手で勝ち
trace-loses-in =
    { $moves ->
        [0] 即負け
       *[other] { $moves }手で負け
    }
trace-minimax-start = 勝敗を決めるのは3つの数だけです。抜ける3本の段が{ $full }段、隣り合う2本の段が{ $pairs }段、一番上が{ $top }本です。
trace-minimax-enter = { $pull }を試します。相手には{ $counts }が残ります。初めての局面なので、その先を探索します。
trace-minimax-recall = { $pull }を試します。残る{ $counts }はすでに表にあり、手番側は{ $verdict }です。
trace-minimax-stuck = { $counts }では安全に抜けるブロックがないので、手番側の負けです。
trace-minimax-wins = { $counts }では、{ $pull }を抜けば相手の負けです。手番側が{ $moves }手で勝ちます。
trace-minimax-loses = { $counts }では、どれを抜いても相手の勝ちです。{ $pull }を抜いても、{ $moves }手しか粘れません。
trace-minimax-skipped = さらに{ $positions }局面を、同じように解きます。
trace-minimax-result = { $reason }{ $positions }局面を調べた結果は「手番側が{ $verdict }」です。

trace-key-in-team = 採用
trace-key-deciding = 検討中
trace-key-split = 分岐
trace-key-cut = 枝刈り
trace-unit = ユニット
trace-nobody = なし
trace-method = 手法
trace-work = 計算量
trace-no-answer = なし
trace-three-methods = 3つの手法
trace-team-result = 構成は{ $team }で、値は{ $value }です。{ $standing }
trace-team-proved = これを超える構成はありません。
trace-team-unproved = 貪欲法は選び直さないので、もっと良い構成があるかもしれません。
trace-team-stopped = { $nodes }ノードで探索を打ち切ったため、最善とは証明されていません。
trace-team-greedy = 貪欲法
    .about = 1体ずつ構成に加えます。速い反面、あと2体必要なボーナスには気づけません。
    .outline =
        残りの各ユニットの増分を調べる。
        最大のものを加えて、1に戻る。
        枠が埋まれば終了。
trace-traits = 特性
trace-gain = 増分
trace-gains = 各ユニットの増分
trace-team-so-far = ここまでの構成
trace-team-value = 構成の値
trace-team-weigh = 残りの{ $units }体を、自身の戦力と発動するボーナスで比べます。1位は{ $name }で、増分は{ $gain }です。
trace-team-add = { $name }の採用が確定し、構成の値は{ $value }になります。
trace-backtracking = バックトラック法
    .about = 各ユニットを入れる場合と入れない場合を試し、上界から勝てないとわかった枝はすぐ刈ります。薄いユニットは除外済みです。
    .outline =
        目標となる良い構成から始める。
        このノードで届きうる上界を求める。
        目標を超えられなければ、枝を刈って戻る。
        超えうるなら、1体の採用と除外で分岐する。
        ノードが尽きれば、最善が確定。
trace-what-to-beat = 超えるべき値
trace-greedys-team = 貪欲法の構成
trace-best-team-so-far = 暫定最善の構成
trace-bound-here = このノードの上界
trace-at-most = { $bound }以下
trace-whole-team = 値{ $bound }の構成
trace-cut-under = 枝刈り：{ $to_beat }未満
trace-cut-impossible = 枝刈り：構成なし
trace-backtracking-start = 貪欲法の構成から、良くなる限り1体ずつ入れ替えます。値は{ $value }になり、これが超えるべき値です。
trace-backtracking-bound = 上界は各特性に最良のメンバーを選ばせて求めるので、実際の値を下回りません。外すと上界が下がりすぎるユニットはすぐ採用し、入れると下がりすぎるユニットは除外します。
trace-backtracking-better = この上界を求める途中で、値{ $value }の構成が見つかりました。これが新しい目標です。
trace-backtracking-no-start = 貪欲法では構成が見つからないので、目標なしで探索を始めます。
trace-backtracking-skipped = さらに{ $nodes }ノードを同じように探索します（図は省略）。枝刈りは全部で{ $cut }回です。
trace-dp = 動的計画法
    .about = 残り枠、ボーナス、未確定の特性（後のユニットで増えうる特性）が同じ部分構成は、その先も同じです。そこで、ユニットが最も強いものだけを残します。
    .outline =
        空の構成という1つの状態から始める。
        各状態で、次のユニットの採用と除外を試す。
        同じ状態なら、強いほうを残す。
        最後に、最善の状態を選ぶ。
trace-best-part-team = 最善の部分構成
trace-open-traits = 未確定の特性
trace-slots-left = 残り枠
trace-bonus = ボーナス
trace-base = 基礎戦力
trace-states = 状態数
trace-merged = 統合数
trace-trait-count = { $name }{ $count }
trace-table-sizes = 各ユニットの後の表
trace-leading-states = 表の上位の行（全{ $states }行）
trace-one-state = 同じ状態の2つの部分構成
trace-dp-decide = { $name }の採否：各状態で採用と除外を試すと、{ $states }状態になります。特性は、それを持つ全ユニットの採否が決まると確定します。
trace-dp-merge = この2つは同じ状態なので、片方に効くものはもう片方にも効きます。そこで1つ目だけを残します。このユニットでの統合は{ $merged }回です。
trace-dp-refused = 探索はここで止まります：{ $refusal }。
