autochess-plan-steps = このターンは、{ $steps }、{ $end }。
autochess-plan-only = このターンは、{ $end }。
autochess-plan-copies =
    { $copies ->
        [1] { $unit }
        [2] { $unit }2体
       *[other] { $unit }{ $copies }体
    }
autochess-plan-for-stars =
    { $units }（星{ $stars ->
        [2] 2
       *[other] 3
    }になる）
autochess-plan-sell = { $units }を売り
autochess-plan-buy = { $units }を買い
autochess-plan-level =
    { $levels ->
        [0] 経験値を買い
       *[other] レベル{ $level }に上げ
    }
autochess-plan-field = { $units }を出し
autochess-plan-equip = アイテムを装備し
autochess-plan-roll = リロールしましょう
autochess-plan-save =
    { $interest ->
        [0] 戦いましょう
       *[other] { $gold }G残して利子を{ $interest }もらいましょう
    }
autochess-aim-carry = { $unit }を軸に組みましょう。
autochess-aim-look-for = レベル{ $level }に向けて、{ $units }を探しましょう。

autochess-ending-turn = ターン終了
autochess-last-fight = その戦闘で脱落しました。
autochess-title-and-foes =
    { $foes ->
        [1] { $title }
       *[other] { $title }（相手候補{ $foes }人のうちの1人）
    }
autochess-makes-a-star = { $unit }が3体そろい、星が上がります
autochess-adds-a-copy = { $copies }体になり、次の星に近づきます
autochess-fills-a-slot = 構成の空き枠が埋まります
autochess-adds-a-unit = 後で使うユニットが増え、{ $gold }G残ります
autochess-outclasses = { $unit }より構成を強くするユニットが手に入ります
autochess-keeps-unit = { $unit }を残せます
autochess-spends-nothing = ゴールドを使わずに済みます
autochess-sells-for = { $price }G入って、{ $gold }Gになります
autochess-opens-a-slot = { $level }体まで出せるようになります
autochess-pays-for-shop = { $price }Gでショップが入れ替わり、{ $gold }G残ります
autochess-makes-team-stronger = ゴールドを使わずに、構成が強くなります
autochess-puts-item-to-work = そのアイテムを生かせます
autochess-leaves-gold =
    { $gold }G残り{ $interest ->
        [0] ます
       *[other] 、利子が{ $interest }付きます
    }
autochess-brings-power = 戦力が{ $power }になります
autochess-fight-went =
    { $lost ->
        [0] その戦闘に勝ち、体力{ $health }を守りました。
       *[other] その戦闘に負けて体力が{ $lost }減り、{ $health }になりました。
    }

idea-passed-star = 星を上げ損ねた
    .rule = 同じユニットは3体で合体し、1枠のままぐっと強くなります。2体持っていたら、3体目は必ず買いましょう。
    .aim = 星を上げる
autochess-passes-star = 星を上げられる{ $unit }を、買い逃してしまいます
idea-passed-copy = 同じユニットを見逃した
    .rule = 盤面と同じユニットは買いましょう。ベンチに置いておけて、3体目が来なくても買値で売れます。
    .aim = 同じユニットを集める
autochess-passes-copy = すでに{ $copies }体いる{ $unit }を、買い逃してしまいます
idea-passed-upgrade = 役立つユニットを見逃した
    .rule = ショップでは毎回、一番弱い味方より強いユニットや、特性の合うユニットを探しましょう。
    .aim = ショップをよく見る
autochess-passes-upgrade = { $weaker }より役立つ{ $unit }を、買い逃してしまいます
idea-empty-slot = 枠を空けたままにした
    .rule = 出せる数はレベルと同じです。どんなユニットでも空き枠よりは強いので、買って埋めましょう。
    .aim = 枠をすべて埋める
autochess-leaves-slot-empty = { $level }体出せるのに、{ $units }体で戦うことになります
idea-unused-item = アイテムを使わなかった
    .rule = アイテムは、装備しないと効果がありません。ユニットを売れば戻るので、すぐ付けましょう。
    .aim = アイテムを使う
autochess-leaves-item = { $item }を誰も装備しないままです
idea-benched-unit = 強いユニットを出さなかった
    .rule = 戦うのは盤面のユニットだけです。戦闘の前に、星が多いものや特性を発動できるものと入れ替えましょう。
    .aim = 最善の構成で戦う
autochess-leaves-on-bench = { $unit }がベンチに残り、戦えません
idea-hoarded = 脱落寸前なのに貯め込んだ
    .rule = 脱落したら、ゴールドは無意味です。あと数敗で終わるなら、構成の強化に使いましょう。
    .aim = 手遅れの前に使う
autochess-hoards = 体力が残り{ $health }なのに、{ $gold }Gを抱えたままです
idea-late-level = レベル上げが遅れた
    .rule = レベルが1上がると、もう1体出せます。安く上げられて、出すユニットもいるなら上げましょう。
    .aim = 遅れずにレベルを上げる
autochess-stays-at-level = { $price }Gで上げられるのに、レベル{ $level }のままです
idea-missed-interest = 利子にあと少し届かなかった
    .rule = 10Gごとに、毎ラウンド利子が1付きます（最大5）。余ったユニットを売って次の10Gに届くなら、売りましょう。
    .aim = 利子を増やす
autochess-short-of-interest = 余ったユニットを売れば{ $next }Gなのに、{ $gold }Gで終わります
idea-broke-trait = 特性を崩した
    .rule = 特性は、盤面に必要な数がいる間だけ発動します。売る前に数えましょう。
    .aim = 特性を保つ
autochess-breaks-trait = { $name }の効果が1段階下がります
idea-sold-copies = 重ねていたユニットを売った
    .rule = 同じユニットを集め直すのは大変です。先に、出していない1体だけのユニットを売りましょう。
    .aim = 重なりを残す
autochess-gives-up-copies = { $had }体いる{ $unit }のうち、{ $copies }体を手放してしまいます
idea-chased-contested = かぶったユニットを追った
    .rule = プールは全員で共通です。ほかの人が多く持つユニットは3体そろいにくいので、別のものを狙いましょう。
    .aim = 決める前に偵察する
autochess-chases-contested = 全{ $whole }体のうち{ $held }体をほかの人が持つ{ $unit }を、追うことになります
idea-broke-interest = わずかな得で利子を崩した
    .rule = 10Gごとに、毎ラウンド利子が1付きます（最大5）。10Gの区切りを割るのは、構成が強くなるときだけにしましょう。
    .aim = 利子を守る
autochess-breaks-interest = { $from }Gから{ $to }Gに減り、毎ラウンドの利子が{ $lost }下がります
idea-rolled-early = 低レベルでリロールした
    .rule = レベルが上がるほど、高コストのユニットが出ます。序盤は貯金か経験値に回し、リロールは品ぞろえが良くなってからにしましょう。
    .aim = レベルを上げてから回す
autochess-rolls-at-level = 4コスト以上が{ $percent }%のレベル{ $level }で、リロールすることになります
idea-bought-spare = 要らないユニットを買った
    .rule = 買うのは、構成に入るユニットか、それと同じユニットだけにしましょう。残りは利子のために貯めます。
    .aim = 目的を持って買う
autochess-buys-spare = 構成に入らず、重なってもいないユニットに{ $price }G使ってしまいます
idea-exposed-carry = キャリーを前に出した
    .rule = キャリーは、最もダメージを出すユニットです。長く生き残れるよう、味方の後ろに置きましょう。
    .aim = キャリーを守る
autochess-guards-carry =
    { $unit }の前に{ $guards ->
        [0] 誰もいません
       *[other] 味方が{ $guards }体立ちます
    }
idea-hid-tank = タンクを後ろに置いた
    .rule = 敵は一番近い相手を狙います。最も硬いユニットを前に置いて、最初の攻撃を受けさせましょう。
    .aim = タンクを前に置く
autochess-hides-tank = { $unit }が、味方{ $units }体の後ろになります
autochess-tank-in-front = { $unit }が前に立ちます

idea-made-star = 星を上げた
    .rule = 同じユニットは3体で合体し、1枠のままぐっと強くなります。
idea-changed-course = かぶったユニットを見切った
    .rule = ほかの人が多く持つユニットは星を上げにくく、ゴールドは別のことに使うほうが得です。
autochess-gives-up-contested = 全{ $whole }体のうち{ $held }体をほかの人が持つ{ $unit }を、見切れます
idea-timed-level = 良い時機にレベルを上げた
    .rule = 増えた枠にベンチのユニットをすぐ出せるとき、レベル上げは最も効きます。
idea-earned-interest = 利子をかせいだ
    .rule = 10Gごとに、毎ラウンド利子が1付きます（最大5）。

autochess-tough-in-front = 敵は一番近い相手を狙います。硬いユニットを前に、遠くから攻撃するユニットを後ろに置きましょう。
autochess-move-as-a-group = 誰が最初に敵とぶつかり、誰が狙われずに攻撃できるかを見ましょう。
autochess-choose-unit-then-hex = ユニットを選んでから、動かす先のマスを選びましょう。
autochess-your-layout = あなたの配置
autochess-try-this-layout = この配置で試す
autochess-play-the-turn = このとおり実行
autochess-carry = キャリー
autochess-click-builds-round = クリックしたユニットを軸に組みます。固定され、その特性が必須になります
hint-carry = キャリー
