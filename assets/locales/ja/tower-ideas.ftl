tower-name-middle = { $layer }段目の中央
tower-name-side = { $layer }段目の端
tower-closes-layer = その段からは、もう抜けなくなります
tower-leaves-other-side = その段から、反対の端をもう1本抜けます
tower-takes-last-side = その段で抜ける最後の1本を取ります
tower-leaves-even =
    { $pulls ->
        [0] 相手が安全に抜けるブロックはなくなります
       *[other] 互いに最善を尽くすと安全な手が{ $pulls }手（偶数）残り、最後の1本を自分が抜けます
    }
tower-leaves-odd =
    { $pulls ->
        [1] 互いに最善を尽くすと安全な手が1手残り、それを相手が抜きます
       *[other] 互いに最善を尽くすと安全な手が{ $pulls }手（奇数）残り、最後の1本を相手に抜かれます
    }
tower-opponent-miscounted = 手数では不利でしたが、相手が抜くブロックを間違えました。

idea-bearing-block = 支えのブロックを抜いた
    .rule = 段は、中央の1本か両端の2本で立ちます。片方の端だけを残してはいけません。
    .aim = 抜けるブロックだけ抜く
tower-leaves-no-support =
    その段が{ $blocks ->
        [0] 空になり
       *[other] 端の1本だけになり
    }、タワーが崩れます
tower-leaves-layer-sound = その段はタワーを支えたままです
tower-note-cannot-carry = これでは支えられない
idea-took-the-middle = 端なら勝ちなのに中央を抜いた
    .rule = 3本の段は、中央を抜けば1手、端を抜けば2手分になります。自分の後に偶数手が残るように選びましょう。
    .aim = 残りの手数を数える
idea-took-a-side = 中央なら勝ちなのに端を抜いた
    .rule = 3本の段は、端を抜けば2手、中央を抜けば1手分になります。自分の後に偶数手が残るように選びましょう。
    .aim = 残りの手数を数える
idea-took-the-wrong-side = 端を抜く段を間違えた
    .rule = 3本の段から1本抜けるか2本抜けるかは、最初に抜く人が決めます。その選択は、自分の後に偶数手を残せるときまで取っておきましょう。
    .aim = 残りの手数を数える
idea-short-count = 相手に数えやすくした
    .rule = 手数で不利なときは、抜けるブロックをできるだけ多く残しましょう。相手が間違える機会が増えます。
    .aim = 不利なら長引かせる
tower-draws-out = 残りが{ $pulls }手あり、相手は数えるのに苦労します
idea-closed-layer = 中央を抜いた
    .rule = 1つの段から抜けるのは、両端の2本か中央の1本です。高く積むなら、端を抜きましょう。
    .aim = 端を抜く
tower-note-both-stay = もう抜けない
idea-leaning-side = 傾いた側を弱めた
    .rule = 上の重みがどちらに寄っているかを見ましょう。その下のブロックは残し、反対側から抜きます。
    .aim = 傾きに気をつける
tower-undercuts-lean = 上の重みが{ $lean }mm寄った側を抜くため、崩れる危険が{ $percent }%あります
idea-shaky-pull = 危ないブロックを抜いた
    .rule = 抜いても立つブロックの中にも、動かしにくいものがあります。段に重みが乗り、足元がしっかりしたものを選びましょう。
    .aim = 安定したブロックを選ぶ
tower-risks-fall = 手がぶれると、{ $percent }%の確率で崩れます

idea-left-losing-count = 最後の1本を自分に残した
    .rule = 自分の後に安全な手を偶数回分残せば、先に手がなくなるのは相手です。
