coach-only-move = { $played }。
puzzle-beginner = 入門
puzzle-easy = 易しい
puzzle-medium = 普通
puzzle-hard = 難しい
puzzle-expert = 超難問
coach-puzzles-ranks-1 = パズルの難度は1〜{ $ranks }です。{ $rank }はありません
grade-best = 最善
grade-good = 好手
grade-inaccuracy = 疑問手
grade-mistake = 悪手
grade-blunder = 大悪手

coach-the-better-move = より良い手なら、{ $effect }
coach-advice = { $better }。その差は{ $cost }です。
coach-advice-without-idea = { $better }。その差は{ $cost }です。ひとことでは説明しにくいので、見比べてみましょう。
coach-advice-alike = { $better }のほうが、{ $cost }だけ得です。ひとことでは説明しにくいので、見比べてみましょう。
coach-better-move = もう一方の手
review-accuracy-means = でたらめなら0%、すべて最善なら100%です。間違えにくい場面は、あまり影響しません。
coach-term-estimate = 最初の推定
    .help = この手の後に中級の腕で続けた場合の形勢を、ニューラルネットで推定した値です。
coach-term-playouts = プレイアウトの補正
    .help = 両方の手から中級の腕で何度も続けてみて、差がどれだけ変わったかです。
unit-win-chance = 勝率{ $amount }ポイント
unit-top-half = 4位以内率{ $amount }ポイント
unit-links = { $amount }連鎖分
unit-seconds = { $amount }秒
unit-moves = 安全な手{ $amount }手分
unit-win-chance-title = 勝率
unit-top-half-title = 4位以内の確率
unit-links-title = 見込める連鎖数
unit-seconds-title = クリアまでの秒数
unit-moves-title = 安全な手の残り
takeaway-times =
    { $times ->
        [1] 1回
        [2] 2回
       *[other] { $times }回
    }
takeaway-cost = 損失：{ $cost }
takeaway-your-move = あなたの手では、{ $effect }。
takeaway-costliest = いちばん響いたのは{ $number }手目で、{ $cost }の損でした。{ $what }
takeaway-swing =
    { $round ->
        [1] { $number }手目
       *[other] { $round }本目の{ $number }手目
    }の後に流れが変わり、形勢が{ FIXED($from, 0) }%から{ FIXED($to, 0) }%になりました。

falling-name-upright = { $column }列目に縦置き
falling-name-upright-colour = { $colour }を下にして{ $column }列目に縦置き
falling-name-flat = { $left }・{ $right }列目に横置き
falling-name-flat-colour = { $colour }を左にして{ $left }・{ $right }列目に横置き

practice-queue-too-long = ツモが{ $pieces }手ありますが、自由練習は{ $most }手までです
practice-too-many-branches = 分岐が{ $most }個を超えています
practice-illegal-move = 手順の{ $number }手目がルール違反です
practice-line = { $moves }手 · { $result }
coach-other-way-round = 場所は合っていますが、向きが逆です。
