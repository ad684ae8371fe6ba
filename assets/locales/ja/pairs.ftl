pairs-a-chain =
    { $links ->
        [8] 8連鎖
        [11] 11連鎖
        [18] 18連鎖
       *[other] { $links }連鎖
    }
pairs-greedy-chain = 連鎖数
    .help = その手で発火する連鎖数の2乗×100。
pairs-greedy-cleared = 消去数
    .help = 消した色玉1個につき10。
pairs-greedy-near-groups = かたまり
    .help = 残る2〜3個のかたまり1つにつき30。かたまりは幅優先探索で見つけます。
pairs-greedy-height = 高さ
    .help = いちばん高い列の1段につき−5。
pairs-greedy-contacts = 同色の接触
    .help = 隣り合う同色1組につき2。
pairs-greedy-centre = 中央からの距離
    .help = ツモが4列目から1列離れるごとに−3。
pairs-leaves-no-group = 2〜3個のかたまりは残りません
pairs-leaves-groups-two = 2〜3個のかたまりが{ $groups }組残ります
pairs-term-outlook = 連鎖の見込み
    .help = この手の後に探索で見つけた最善の結果を、見えないツモの予想ごとに平均した値です。連鎖の得点の10分の1に、AIが目指す規模へのボーナスを足します。出だしの悪い手は早めに打ち切ります。
pairs-term-fires = 即発火
    .help = この手で発火する本線を、同じ基準で評価した値です。
pairs-term-exchange = 撃ち合い
    .help = 互いに最善の対応をした場合の損得で、1連鎖につき1,000です。予告中のおじゃま、連鎖にかかる時間、双方に残る形を考慮します。
pairs-term-potential = 保有連鎖
    .help = あと1〜3個で発火できる最長の連鎖です。発火点が高くて横に空きがあるほど、また連鎖後にかたまりが残るほど高評価です。
pairs-term-connections = 連結
    .help = くっついている、または近くにある同色の玉です。後の連鎖の材料になります。
pairs-term-shape = 形
    .help = 段差、谷、山や、組みやすい形からのずれへの減点です。
pairs-term-danger = 危険度
    .help = 高い3列目、届かない場所、フィールド上のおじゃまや窒息につながるおじゃまへの減点です。
pairs-term-waste = 無駄消し
    .help = 意味のない小連鎖に使った色玉ごとの減点です。
pairs-term-network = ネット
    .help = ほかの項目にない、ニューラルネットの見立てです。この先どこまで連鎖が伸びるかを表します。
pairs-term-form = 定形
    .help = AIに指定した定形に合う玉ごとの加点です。
pairs-fires-pairs = { $pairs }手で{ $chain }を発火します
pairs-against-coming-nuisance = おじゃま{ $nuisance }個への対応として、{ $action }
pairs-harass-nuisance = おじゃま{ $nuisance }個の催促として、{ $action }
pairs-more-than-opponent = { $action }。相手は返しきれません
pairs-digs-out-nuisance = おじゃまを{ $dug }個掘ります
pairs-prepares-dig-out = おじゃまを{ $dug }個掘る準備をします
pairs-builds-towards-chain = { $chain }を目指せます
pairs-leaves-chain-ready = { $chain }を構えられます
pairs-no-chain-two = 連鎖はまだ見えませんが、積み進めます
pairs-intent-build = 構築
pairs-intent-fire = 発火
pairs-intent-counter = 対応
pairs-intent-harass = 催促
pairs-intent-dig = 掘り
pairs-intent-finish = とどめ
pairs-clears-cleared-cells = { $cleared }個消します
pairs-fires-points = { $points }点の{ $chain }を発火します
pairs-form-stairs = 階段積み
pairs-form-sandwich = 挟み込み
pairs-form-gtr = GTR
pairs-nuisance-will-fall = あと{ $pairs }手ほどで、おじゃまが{ $nuisance }個降ります。
pairs-opponent-could-fire = 相手は{ $pairs }手で{ $links }（おじゃま{ $nuisance }個）を撃てます。
pairs-opponent-no-chain = 相手が{ $soon }手以内に撃てる連鎖はありません。
pairs-input-empty-expected = 入力が空です。文字盤面、JSONオブジェクト、共有リンクのいずれかが必要です
pairs-position-larger-than = 局面が上限の1MiBを超えています
pairs-not-cell-expected = { $letter }はマスに使えません。. R G B Y P Oのいずれかが必要です
pairs-stands-which-glassbox = { $letter }は{ $cell }を表しますが、Glassboxでは使えません
pairs-grid-both-black = 黒と白の四角が両方あり、どちらがおじゃまかわかりません。おじゃまは白丸にしてください
pairs-expected-6-cells = 1行に6マス必要ですが、{ $found }マスあります
pairs-field-too-tall = フィールドが高すぎます。13段までにして、それより上は空にしてください
pairs-not-pair-expected = { $text }はツモではありません。RBのように、R G B Y Pから2文字が必要です
pairs-queue-too-long = ツモ順が長すぎます。{ $max_queue }手までです
pairs-not-goal-expected = { $text }は目標ではありません。u03のような、ishikawapuyoのリンク末尾の3文字が必要です
pairs-not-link-glassbox = Glassboxで読めるリンクではありません。puyop.com/s/…、ishikawapuyo.net/simu/…、puyonexus.com/chainsim/…、inosendo.com/puyo/rensim/…、pndsng.com/puyo/…、24ik.github.io/pon2/…のフィールドが必要です
pairs-link-holds-no = リンクにフィールドがありません。シミュレーターの共有ボタンで作ったリンクが必要です
pairs-expected-nothing-after = リンクの後に余分な文字があります
pairs-does-not-belong = { $letter }はこのリンクに使えない文字です。コピーに失敗したかもしれません
pairs-link-cut-off = リンクが途中で切れています。ツモ1手につき2文字が必要です
pairs-link-cut-off-expected = リンクが途中で切れています。78マス必要ですが、{ $found }マスです
pairs-link-places-pair = リンクのツモがフィールドの外に置かれています
pairs-chain-id-link = /chain/IDのリンクにはフィールドがなく、puyonexus.comでしか開けません。?chain=…のリンクが必要です
pairs-link-which-glassbox = リンクにある{ $feature }は、Glassboxでは使えません
pairs-what-cannot-read = リンクのツモの後の読めない部分
pairs-expected-json-object = `rows`を含むJSONオブジェクトが必要ですが、リストになっています
pairs-row-number-row-character = { $number }行目（{ $row }）の{ $column }文字目：{ $problem }
pairs-moves-after-pair = 置かれていないツモの後の{ $moves }手
pairs-nuisance-among-pairs = ツモに混ざったおじゃま
pairs-queue-pairs = { $pairs }手分のツモ順
pairs-the-authors-moves = 作者の{ $moves }手
pairs-the-goal = 目標
pairs-glassbox-leaves-out = { $list }は省きます
pairs-columns = 列
pairs-rows = 段
pairs-hidden-rows = 段の隠し段
pairs-field = { $text }{ $name }のフィールド
pairs-a-wall-cell = 壁
pairs-an-iron-cell = 鉄玉
pairs-a-hard-cell = 固いおじゃま
pairs-a-point-cell = 得点玉
pairs-a-sun-cell = 太陽玉
pairs-field-turns = 回転するフィールド
pairs-field-under-water = 水中のフィールド
pairs-links-goal-which = リンクにある未対応の目標
pairs-what-follows-links = リンクのツモより後の部分
pairs-upright = 縦
pairs-turned-right = 右向き
pairs-flipped = 逆さ
pairs-turned-left = 左向き
pairs-placement = { $column }列目・{ $pose }
    .subject = 「{ $column }列目・{ $pose }」
    .short = { $column }{ $pose }
pairs-column-rotation-outside = 列{ $column }、回転{ $rotation }はフィールドの外です。列は0〜5です
pairs-title = ペア
pairs-bad-players = ペアは1〜2人用です。{ $players }人では遊べません
pairs-bad-colours = ペアは3〜5色です。{ $colours }色は使えません
pairs-bad-first-to = 対戦は1〜9本先取です。{ $first_to }本は指定できません
pairs-only-game-one = 手数を制限できるのは、ひとり用だけです
pairs-new-best-score = ハイスコアと最大連鎖を更新
pairs-a-new-best-score = ハイスコア更新
pairs-longest-chain-far = 最大連鎖を更新
pairs-join-four-colour = 同じ色を4個つなげて得点
pairs-best-points-chain = 自己ベストは{ $points }点、{ $chain }連鎖
pairs-against-right = ペア：{ $left } vs { $right }
pairs-pairs-endless = ペア（エンドレス）：{ $player }
pairs-longest-chain-links = 最大{ $links }連鎖

pairs-clearance =
    { $cells ->
       *[everything] フィールドの玉
        [red] 赤
        [green] 緑
        [blue] 青
        [yellow] 黄
        [purple] 紫
        [nuisance] おじゃま
        [colours] 色玉
    }
pairs-kind-of-cell =
    { $cells ->
       *[everything] {""}
        [red] 赤
        [green] 緑
        [blue] 青
        [yellow] 黄
        [purple] 紫
        [nuisance] おじゃま
        [colours] 色玉
    }
pairs-goal-but-no = 目標はありますが、ツモがありません
pairs-goal-cut-off = 目標が途中で切れています。3文字が必要です
pairs-goal-names-colour = 目標の色がGlassboxにありません
pairs-goal-counts-groups = おじゃまのかたまりを数える目標ですが、おじゃまはつながりません
pairs-goal-no-kind = 目標{ $code }は、ishikawapuyoにない種類です
pairs-clear-a-group = かたまりを消そう
pairs-clear-cells = { $cells }をすべて消そう
pairs-chain-exactly-links = ちょうど{ $links }連鎖
pairs-fire-chain = { $chain }を撃とう
pairs-fire-clears = { $chain }で{ $cells }をすべて消そう
pairs-build-the-form = { $form }を組もう
pairs-task-with-pairs = { $pairs }手で、{ $task }
pairs-fire-chain-few = 数手で連鎖を撃ちましょう。
pairs-pair-goes-flat = ツモは横に置きます。
pairs-pair-goes-upright = ツモは縦に置きます。
pairs-last-pair-fired = 最後のツモは{ $links }連鎖で、目標に届きませんでした。
pairs-no-pair-left = ツモがなくなり、目標に届きませんでした。
pairs-colours-inline = { $count }色
pairs-separate-groups = { $kind }{ $count }か所
pairs-cells-of-a-kind = { $kind }{ $count }個
pairs-at-least-count = { $count }以上
pairs-exactly-count = { $count }ちょうど
pairs-clear-all-counting = おじゃまも含めて合計で{ $amount }を消そう
pairs-clear-same-moment = おじゃまも含めて{ $amount }を同時に消そう
pairs-clear-all = 合計で{ $amount }を消そう
pairs-clear-one-group = { $amount }をつなげて消そう
pairs-clear-amount-at-the-same-moment = { $amount }を同時に消そう
pairs-cleared-far = ここまでに{ $count }を消しました。

pairs-ai-starts-think = ツモが出ると、AIが考え始めます。
pairs-how-play-pairs = ペアの遊び方
pairs-join-four-more = 同じ色を4個以上つなげると消えます。上の玉が落ちてまた消えれば連鎖です。連鎖が続くほど、得点は大きく増えます。
pairs-match-chains-drop = 対戦では、連鎖で相手に灰色のおじゃまを送り、自分に来るおじゃまを相殺します。×のマスが埋まると負けです。
pairs-copied-position-grid = 局面を文字盤面としてコピーしました。
pairs-copied-position-grid-letters = 局面を文字盤面としてコピーしました。作者の手順は含まれません。
pairs-copied-link-sites = リンクをコピーしました。このサイトのリンクに目標は含まれません。
pairs-copied-link-sites-links = リンクをコピーしました。このサイトのリンクはフィールドだけです。
pairs-add-pair-queue = ツモを追加すると、AIの置き方がわかります。
pairs-build-long-chain = 大連鎖を組もう
mode-versus = AIと対戦
pairs-endless = エンドレス
pairs-not-share-link = Glassboxで読める共有リンクや文字盤面ではありません。{ $error }
pairs-puzzle-starts-before = パズルは作者の手順の前から始まります
pairs-link-opens-lab = リンクはラボで開きます：{ $cause }
pairs-colours = 色数
pairs-fires-whatever-one = 1手ずつ考え、消せるものはすぐ消します
pairs-builds-short-chains = ゆっくり積んで3連鎖から攻めますが、攻撃には精一杯の連鎖で対応します
pairs-builds-chains-six = 人並みの速さで6連鎖から攻め、ずっと長い連鎖で対応します
pairs-watches-field-plays = あなたのフィールドを凝視し、より速く積みます
pairs-builds-longest-chains = 最大級の連鎖を組み、返せない瞬間を突きます
pairs-share-keyboard-use = 1台のキーボードかパッドで遊びます。操作方法は、それぞれの盤面の下に表示されます。
pairs-best-these-colours = この色数の自己ベストは{ $points }点、{ $chain }連鎖です。
pairs-score-all-before = フィールドが埋まるまで、得点をかせぎましょう。
pairs-longest-chain = 最大連鎖
pairs-placed = 手数
pairs-nuisance-made = 作ったおじゃま
pairs-all-clear-30 = おじゃま+30
pairs-total-score = 合計スコア
pairs-topped-out = 窒息
pairs-margin-short = ×{ FIXED($times, 1) }
pairs-margin-time-attacks = マージンタイム：攻撃×{ FIXED($times, 1) }
pairs-links = { $links }連鎖
pairs-link = 連鎖
pairs-cells = 個数
pairs-link-colour-group = 連鎖+色数+連結
pairs-next-link = 次の連鎖
pairs-go-back-one = 1連鎖戻ります
pairs-link-scores-10 = 各連鎖の得点は、10×個数×3つのボーナスの合計（最低1）です。クリックでその連鎖に移ります。
pairs-paint-four-colour = 同じ色を4個つなげて塗るか、共有リンクを貼り付けてください。
pairs-links-for-points = { $links }連鎖、{ $points }点
pairs-sends-nuisance = おじゃま{ $nuisance }個
pairs-authors-move = 作者の手
pairs-place-next-pair = 次のツモを、リンクの作者と同じ場所に置きます
pairs-bonuses = { $link } + { $colour } + { $group }
pairs-next-link-inline = 次の連鎖
pairs-nuisance = おじゃま
pairs-add-pair = ツモ追加
pairs-remove-pair = ツモ削除
pairs-expected-line = 読み筋
pairs-each-pair-would = 各ツモの向きと置く列です。薄いツモは予想で、金の枠は消える手です。
pairs-what-move = この手の狙い
pairs-groups = 連結
pairs-mark-each-group = 幅優先探索で見つけたかたまりと、その個数を示します
pairs-chain = 連鎖
pairs-outline-form-trigger = 定形と発火点を囲み、今撃てる最大の連鎖に消える順の番号を付けます
pairs-heat-map = 評価分布
pairs-colour-each-landing = 置けるマスを、そこを埋める最善手の評価で色分けします
pairs-form-any = 定形：自由
pairs-form-chosen = 定形：{ $form }
pairs-tell-ai-build = AIに階段積み、挟み込み、GTRを組ませます。押すたびに切り替わります
pairs-chain-points = { $placement }：{ $chain }連鎖、{ $points }点
pairs-guessed-pair = { $step }（予想のツモ）
pairs-rank = 順位
pairs-trigger = 発火点
pairs-all-clear = 全消し！
pairs-network-cells = ニューラルネットが重視する玉を囲み、それぞれが今後の連鎖数をどれだけ増減させるかを示します

pairs-fill-outline = ガイドをあと{ $places }マス埋めよう
pairs-together-one-link = 同時に消えたかたまりは、まとめて1連鎖です。
pairs-outline-filled = { $cells }マス中{ $filled }マスが埋まりました。
pairs-outline-spoilt = ガイドが崩れました。同じ番号は同じ色、隣どうしは別の色にして、1番の横は空けておきましょう。
pairs-have-ready = 何も消さずに{ $pairs }手置いて、{ $chain }を構えよう
pairs-join-both = 何も消さずに、2個とも同じ色につなげよう
pairs-lower-third-column = 3列目を低くしよう
pairs-cancel-nuisance = おじゃま{ $nuisance }個をすべて相殺しよう
pairs-fire-or-build = 相手を見て、撃つか待つか決めよう
pairs-must-not-clear = まだ消してはいけません。
pairs-only-ready =
    { $links ->
        [0] 今は撃てる連鎖がありません。
       *[other] 今撃てるのは{ $links }連鎖だけです。
    }
pairs-theme-clear-first = 先に消す
pairs-theme-split = ちぎり
pairs-theme-link = 連鎖をつなぐ
pairs-theme-trigger = 発火点を探す
pairs-outline-three-stairs = 階段3連鎖
pairs-outline-five-stairs = 階段5連鎖
pairs-practice-result =
    { $links ->
        [0] 発火なし
       *[other] 最大{ $links }連鎖
    }
pairs-practice-ready = { $links }連鎖を保有

pairs-style-pip = 4個そろえばすぐ消します。最大2連鎖。
pairs-style-dot = 2連鎖ができるとすぐ撃ち、攻撃には気づきません。最大3連鎖。
pairs-style-clover = 小さな階段をゆっくり組み、対応はしません。最大4連鎖。
pairs-style-fizz = 4連鎖を次々に撃ち、対応はしません。最大5連鎖。
pairs-style-bramble = 5連鎖を目指し、攻められると撃ち返します。最大7連鎖。
pairs-style-saffron = こちらが整う前に、速い4連鎖で催促してきます。
pairs-style-bolt = 毎回挟み込みを組み、5連鎖で撃ちます。
pairs-style-juniper = GTRから始めて、7連鎖まで伸ばします。
pairs-style-rowan = こちらを凝視し、8連鎖かスキができるまで待ちます。
pairs-style-marlow = 重い9連鎖を組み、攻撃にはそれ以上で返します。
pairs-style-velvet = 10連鎖を目指し、返せない瞬間を突きます。
pairs-style-inka = 読みも速さも一番で、11連鎖を目指します。
