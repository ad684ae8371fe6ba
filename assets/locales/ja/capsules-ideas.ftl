capsules-colour =
    { $colour ->
       *[red] 赤
        [blue] 青
        [yellow] 黄
    }
capsules-name-tucked = { $name }（{ $row }段目に差し込み）
    .order = { $name }（{ $row }段目に差し込み）
capsules-matches-halves =
    { $halves ->
        [0] どちら側も色が合いません
        [1] 片側の色が合います
       *[other] 両側とも色が合います
    }
capsules-clears-lines =
    { $lines ->
        [1] {""}
       *[other] { $lines }ラインのコンボで、
    }{ $viruses ->
        [0] かけらだけを消します
       *[other] ウイルスを{ $viruses }匹消します
    }
capsules-your-combo-sent = あなたのコンボで、相手にかけらが{ $halves }個降りました。
capsules-their-combo-sent = 相手のコンボで、かけらが{ $halves }個降ってきました。
capsules-viruses-stood = 残りのウイルスは、あなたが{ $own }匹、相手が{ $theirs }匹でした。

idea-crowded-neck = ビンの口をせまくした
    .rule = カプセルは中央の2列から入り、入れなくなると負けです。余ったカプセルは壁ぎわに置きましょう。
    .aim = ビンの口を空けておく
capsules-blocks-neck = ビンの口がふさがり、負けになります
capsules-leaves-neck-free = ビンの口を空けておけます
capsules-crowds-neck = ビンの口の下が、{ $rows }段しか空きません
capsules-keeps-rows-free = そこに{ $rows }段の空きを残せます
capsules-note-come-in-above = この上が入り口
idea-covered-virus = ウイルスに違う色をかぶせた
    .rule = 違う色をかぶせると、先にそれを消すのに、かけらが最大3個余計に要ります。ウイルスの上には同じ色だけを置きましょう。
    .aim = ウイルスをふさがない
capsules-covers-virus = { $virus }のウイルスに{ $half }がかぶさり、先に消す手間が増えます
capsules-leaves-virus-open = そのウイルスをふさがずに済みます
capsules-note-halves-to-open = 掘るのにあと{ $halves }個
capsules-note-still-open = 開いたまま
idea-missed-combo = コンボを逃した
    .rule = 同時消しやかけらの落下で、1手で2ライン消せます。時間の節約になり、対戦では相手にかけらを降らせます。
    .aim = コンボを見つける
capsules-clears-fewer-lines =
    このカプセルで{ $could }ライン消せるのに、{ $lines ->
        [0] 何も消えません
       *[other] { $lines }ラインしか消えません
    }
idea-missed-clear = 消せるのに見逃した
    .rule = 同じ色は、ウイルスも含めて縦か横に4つ並ぶと消えます。今のカプセルで完成するラインを探しましょう。
    .aim = 消せる所を見つける
capsules-passes-up-viruses = このカプセルで消せるウイルスが、{ $viruses }匹残ります
capsules-note-still-here = 残ったまま
idea-buried-deeper = ウイルスをさらに深く埋めた
    .rule = ウイルスの上で色が変わるたびに、消すラインが1つ増えます。一番上の色に合わせるか、下にウイルスのない所に置きましょう。
    .aim = 一番上の色に合わせる
capsules-buries-deeper = すでに埋まったウイルスの上で、違う色に{ capsules-colour }を重ねてしまいます
idea-long-fall = かけらを遠くまで落とした
    .rule = かけらはゆっくり落ち、着地するまで次を操作できません。余る側の落下が短くなる向きに置きましょう。
    .aim = 落下を短くする
capsules-leaves-long-fall = かけらが{ $rows }段落ちる間、{ $seconds }秒待たされます
capsules-note-lands-here = ここに落ちる
idea-cleared-no-virus = かけらを無駄に消した
    .rule = 消す必要があるのはウイルスだけです。下にウイルスのないかけらは放っておき、カプセルはウイルスに使いましょう。
    .aim = ウイルスを狙う
capsules-clears-for-nothing = 邪魔になっていないかけらを消すだけです
capsules-note-no-virus = 下にウイルスなし
idea-missed-dig-virus = ウイルスを埋めたままにした
    .rule = ウイルスの上の違う色は、消せるときにすぐ消しましょう。積もるほど難しくなります。
    .aim = ウイルスを掘り出す
capsules-leaves-virus-buried = このカプセルで掘り出せるウイルスが、埋まったままです
capsules-opens-virus = 埋まったウイルスを掘り出せます
capsules-note-still-buried = 埋まったまま
idea-left-high-virus = 上のウイルスを後回しにした
    .rule = 高い位置のウイルスから消しましょう。上の空きが少なく、ほかの手の邪魔にもなります。
    .aim = 上から消す
capsules-leaves-high-virus = 上の空きが{ $rows }段だけのウイルスが残ります
capsules-works-on-high-virus = そのウイルスから先に取りかかれます
capsules-note-little-room = 空きが少ない
idea-missed-setup = ネクストを見ていなかった
    .rule = ビンの横には、次のカプセルが出ています。それでラインが完成するように、今のカプセルを置きましょう。
    .aim = ネクストを生かす
capsules-next-clears-only =
    次のカプセルでウイルスを{ $viruses ->
        [0] 消せません
       *[other] { $viruses }匹しか消せません
    }
capsules-lets-next-clear = 次のカプセルでウイルスを{ $viruses }匹消せます
idea-piled-high = 高く積みすぎた
    .rule = 天井に近い列には4つ並べる空きがなく、その先への壁にもなります。余ったカプセルは、低い所に散らしましょう。
    .aim = 低く積む
capsules-piles-high =
    { $column }列目が、{ $rows ->
        [0] 天井に届きます
       *[other] 天井まであと{ $rows }段になります
    }
capsules-stays-lower = { $rows }段低く済みます
idea-ignored-viruses = ウイルスから離れて積んだ
    .rule = 消す必要があるのはウイルスだけです。かけらの上よりも、同じ色のウイルスの上か隣に置きましょう。
    .aim = ウイルスにつなげる
capsules-adds-to-no-virus = どのウイルスのラインも伸びません
capsules-adds-to-virus = ウイルスのラインが1つ伸びます
capsules-note-nearer = 4つに近づく
idea-missed-match = かけらを孤立させた
    .rule = 一番上がカプセルと同じ色になっている、隣り合う2列を探しましょう。両側ともラインに生かせます。
    .aim = 両側の色を合わせる
capsules-note-on-its-own = 孤立
idea-slow-route = 遠回りした
    .rule = 深い所への落下や差し込みには、時間がかかります。同じくらい良い場所なら、近いほうを選びましょう。
    .aim = 近い所に置く
capsules-takes-longer = 置くまでに{ $seconds }秒余計にかかります

idea-used-fall = 落ちるかけらを生かした
    .rule = 片方が消えると、残ったかけらは落ちます。別のラインが完成する所に落としましょう。
capsules-drops-into-line = 落ちたかけらが別のラインにそろい、合計{ $lines }ライン消えます
idea-opened-virus = 埋まったウイルスを掘り出した
    .rule = ウイルスの上の違う色を消せば、また同じ色が届きます。
capsules-note-open-now = 開いた
idea-cleared-virus = 消せる所を逃さなかった
    .rule = 同じ色は、ウイルスも含めて縦か横に4つ並ぶと消えます。
idea-set-up-combo = コンボを仕込んだ
    .rule = あと1つで消えるラインを2つ作ると、次のカプセルで両方消せます。
capsules-sets-up-combo = 次のカプセルで、{ $lines }ラインのコンボを狙えます
idea-matched-both = 両側の色を合わせた
    .rule = 両側とも同じ色に合わせれば、後で掘る必要がありません。
