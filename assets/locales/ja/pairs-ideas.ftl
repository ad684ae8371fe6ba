pairs-colour =
    { $colour ->
       *[red] 赤
        [green] 緑
        [blue] 青
        [yellow] 黄
        [purple] 紫
    }
pairs-fires-chain = { $chain }を発火します
pairs-no-chain-ready = まだ撃てる連鎖はできません
pairs-fires-with-pairs =
    { $pairs ->
        [0] {""}
        [1] 次のツモで
       *[other] 次の2手で
    }{ $links ->
        [1] かたまりを消せます
       *[other] { $chain }を発火できます
    }
pairs-note-trigger =
    { $missing ->
        [1] { pairs-colour }1個
        [2] { pairs-colour }2個
       *[other] { pairs-colour }3個
    }で{ $links }連鎖
pairs-note-links =
    { $links ->
        [1] 1連鎖
       *[other] { $links }連鎖
    }
pairs-your-chain-sent = あなたの{ $links }連鎖で、おじゃまを{ $nuisance }個送りました。
pairs-their-chain-sent =
    相手の連鎖でおじゃまが{ $nuisance }個来たとき、返せる連鎖は{ $ready ->
        [0] ありませんでした
       *[other] { $ready }連鎖でした
    }。
pairs-nuisance-fell =
    おじゃまが{ $nuisance }個来ていましたが、{ $ready ->
        [0] 相殺できる連鎖がありませんでした
       *[other] { $ready }連鎖を撃っていませんでした
    }。

idea-crowded-third-column = 3列目を積みすぎた
    .rule = ツモは3列目の上から出てきて、そこが埋まると負けです。左右に積んで、3列目は低く保ちましょう。
    .aim = 3列目を低く保つ
pairs-fills-third-column = 3列目が埋まり、負けになります
pairs-leaves-way-in = ツモの出口を空けておけます
pairs-raises-third-column = 3列目の空きが、あと{ $rows }段になります
pairs-keeps-third-column = そこに{ $rows }段の空きを残せます
pairs-note-come-in-above = ツモはこの上から出る
idea-missed-counter = 対応を逃した
    .rule = 連鎖を撃つと、自分に来るおじゃまを相殺できます。フィールドの上に予告が出たら、降る前に撃ちましょう。
    .aim = 降る前に対応する
pairs-lets-nuisance-fall = おじゃまが{ $nuisance }個降ってきます
pairs-fires-and-cancels =
    { $fires }。おじゃま{ $left ->
        [0] { $coming }個をすべて相殺できます
       *[other] { $coming }個を、残り{ $left }個まで相殺できます
    }
idea-missed-finish = とどめを逃した
    .rule = 相手のフィールドの空きを見ましょう。自分の連鎖で埋められるなら、すぐに撃ちます。
    .aim = とどめを刺す
pairs-lets-opponent-off = おじゃま{ $room }個で相手の3列目が埋まるのに、見送ってしまいます
pairs-sends-enough = { $fires }。おじゃまを{ $nuisance }個送れます
idea-ignored-other-field = 凝視を忘れた
    .rule = 撃つ前に相手のフィールドを見ましょう。相手の連鎖のほうが長いと、相殺されたうえに残りが返ってきます。
    .aim = 撃つ前に相手を見る
pairs-fires-into-longer = 相手が{ $theirs }を構えているのに、{ $chain }を撃ってしまいます
idea-fired-early = 発火が早すぎた
    .rule = 連鎖は1つ伸びるごとに、得点が大きく増えます。空きがあって攻撃も来ていない間は、撃たずに伸ばしましょう。
    .aim = 伸ばしてから撃つ
pairs-fires-with-room = まだ{ $free }マス空いていて伸ばせるのに、{ $chain }を撃ってしまいます
pairs-builds-on-to =
    { $pairs ->
        [0] { $chain }まで伸ばせます
        [1] 次のツモで{ $chain }を組めます
       *[other] 次の2手で{ $chain }を組めます
    }
pairs-keeps-cells = その玉を連鎖の材料に残せます
idea-fired-by-accident = 単発で消してしまった
    .rule = 単発で消しても、ほとんど得になりません。同じ色は3個で止めて、4個目は連鎖の中で落としましょう。
    .aim = 3個で止める
pairs-clears-part-of-chain = { $links }連鎖に必要な{ $cells }個を消してしまいます
pairs-clears-alone = { $cells }個が単発で消え、連鎖に使えなくなります
pairs-note-nothing-follows = 後が続かない
idea-covered-trigger = 発火点をふさいだ
    .rule = 発火点は、連鎖の最初に消すかたまりです。横を空けておかないと、その色を届けられません。
    .aim = 発火点を空けておく
pairs-covers-trigger = { pairs-colour }の発火点がふさがり、{ $links }連鎖を撃てなくなります
pairs-keeps-trigger-open = 発火点を空けておけます
pairs-note-out-of-reach = { pairs-colour }が届かない
idea-cut-chain = 連鎖を壊した
    .rule = 連鎖の上に置く前に、発火したら何が落ちるかを追ってみましょう。余ったツモは、連鎖の邪魔にならない所に置きます。
    .aim = 連鎖を壊さない
pairs-cuts-chain =
    { $left ->
        [0] { $links }連鎖が壊れます
        [1] { $links }連鎖が壊れます
       *[other] { $links }連鎖が{ $left }連鎖に縮みます
    }
pairs-note-in-the-way = 連鎖の邪魔
idea-missed-chain = 連鎖を撃ち損ねた
    .rule = 連鎖は撃ってこそ得点になります。ツモ、空き、時間が少なくなったら、撃てる最大の連鎖を撃ちましょう。
    .aim = 間に合ううちに撃つ
pairs-last-pairs-fire =
    { $links ->
        [0] 残りのツモでは何も消せなくなります
        [1] 残りのツモでは単発しか消せなくなります
       *[other] 残りのツモでは{ $links }連鎖しか撃てなくなります
    }
pairs-passes-up = このツモで撃てる{ $chain }を見送ってしまいます
idea-missed-dig = おじゃまを掘らなかった
    .rule = 灰色のおじゃまは、隣でかたまりを消すと一緒に消えます。隣で消して、下に埋まった形を掘り出しましょう。
    .aim = おじゃまを掘る
pairs-leaves-nuisance = このツモで消せるおじゃまが残ります
pairs-note-still-here = 残ったまま
pairs-note-cleared-too = これも消える
idea-walled-column = 列に壁を作った
    .rule = ツモは、上まで埋まった列を越えられません。端の列から埋めて、中央寄りは最後にしましょう。
    .aim = どの列にも届かせる
pairs-walls-off = 列が上まで埋まり、その先の{ $places }マスに届かなくなります
pairs-keeps-way-open = そこへの通り道を残せます
pairs-note-no-way-here = ツモが届かない
idea-missed-link = 連鎖を伸ばし損ねた
    .rule = かたまりが消えると、上の玉が落ちます。落ちた先で同じ色の3個とつながるように置けば、1連鎖増えます。
    .aim = 連鎖を伸ばす
pairs-adds-no-link =
    { $links ->
        [0] このツモで組めるはずの連鎖ができません
        [1] このツモで組めるはずの連鎖ができません
       *[other] このツモで伸ばせるのに、{ $links }連鎖のままです
    }
idea-ignored-next-pair = ネクストを見ていなかった
    .rule = フィールドの横には、次の2手が出ています。その色を生かせる場所が残るように、今のツモを置きましょう。
    .aim = ネクストを生かす
pairs-suits-no-preview =
    次の{ $pairs ->
        [1] ツモ
       *[other] 2手
    }で{ $links ->
        [0] 連鎖を組めません
        [1] 連鎖を組めません
       *[other] { $links }連鎖しか組めません
    }
idea-buried-group = かたまりを埋めた
    .rule = 同じ色の2〜3個は、連鎖の卵です。横を空けておくか、隣に落ちてくる玉を用意しましょう。
    .aim = かたまりを埋めない
pairs-buries-group = { pairs-colour }{ $cells }個が埋まり、連鎖に使えなくなります
pairs-keeps-group-in-reach = その玉を埋めずに残せます
idea-split-pair = 無駄にちぎった
    .rule = 段差に横置きするとツモがちぎれ、時間がかかります。ちぎるのは、同じ色につながるときだけにしましょう。
    .aim = 無駄にちぎらない
pairs-splits-for-nothing = { $rows }段ちぎるのに、どちらも同じ色につながりません
pairs-keeps-pair-whole = ちぎらずに置けます
idea-stranded-colour = 色を孤立させた
    .rule = できるだけ、2個とも同じ色につなげましょう。2〜3個のかたまりは連鎖になりますが、孤立した玉は場所を取るだけです。
    .aim = 同じ色をつなげる
pairs-strands-colour = { pairs-colour }が孤立し、連鎖にも使えません
pairs-joins-halves =
    { $halves ->
        [1] その玉を同じ色につなげられます
       *[other] 2個とも同じ色につなげられます
    }
pairs-note-on-its-own = 孤立
pairs-note-joined = 連結
idea-built-spire = 1列だけ高く積んだ
    .rule = 隣よりずっと高い列は、横につなげる相手がいません。低い列から埋めましょう。
    .aim = 平らに積む
pairs-builds-spire = { $column }列目が、隣より{ $rows }段高くなります
pairs-keeps-field-level = もっと平らに保てます

idea-countered = 対応が間に合った
    .rule = おじゃまが降る前に連鎖を撃てば、相殺できます。
idea-harassed = スキを突いて催促した
    .rule = 短い連鎖がいちばん効くのは、相手に返す連鎖がないときです。
pairs-harasses = 相手に連鎖がないうちに、{ $chain }でおじゃまを{ $nuisance }個送ります
idea-fired-chain = 本線を撃ち切った
    .rule = 連鎖の最初に消えるかたまりを探して、足りない玉を足しましょう。
idea-dug = おじゃまを掘った
    .rule = 灰色のおじゃまは、隣でかたまりを消すと一緒に消えます。
idea-added-link = 連鎖を伸ばした
    .rule = 下のかたまりが消えたとき、同じ色の3個の隣に落ちるように置きましょう。
pairs-adds-link =
    { $had ->
        [0] { $chain }ができます
       *[other] 連鎖が伸びて、{ $chain }になります
    }
idea-added-tail = 連鎖尾を伸ばした
    .rule = 連鎖は後ろにも伸ばせます。最後の連鎖で落ちてそろうように、色を置きましょう。
pairs-adds-tail = 連鎖尾が伸びて、{ $chain }になります
idea-added-transition = 折り返しを作った
    .rule = 連鎖は、壁ぎわで上の段へ折り返せます。これで2倍の長さを組む場所ができます。
pairs-adds-transition = 壁ぎわで折り返して、{ $chain }になります
idea-kept-form = 定形どおりに組んだ
    .rule = 定形を覚えると色の置き場所に迷わず、しっかりした土台ができます。
pairs-goes-on-with-form = { $form }を組み進めます
