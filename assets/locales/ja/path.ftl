home-learn = 学ぶ
pairs-path-tagline = はじめの4個消しから10連鎖まで
capsules-path-tagline = はじめの1匹からレベル20まで
autochess-path-tagline = ゴールド、星、アイテム、配置
tower-path-tagline = 安全な抜き方から、手数の読み方まで
path-hint-walk = ほかの課題
path-hint-start = 開始
path-the-road = 道のり
path-whole-path = コース全体
path-stars-of = { $stars }/{ $all }
path-rating = レート{ $rating }
path-provisional = 約{ $rating }
path-even-match = 互角：{ $rival }
path-daily-puzzle = 今日のパズル
path-play-a-friend = 友だちと対戦
path-go-on = コースの続きへ
path-next-for-you = おすすめ
path-next-step = おすすめ：{ $step }
path-lesson = レッスン
    .stars = ヒントなし、ミスなしで星3つです。
path-drill = ドリル
    .stars = 毎回新しい5問。すべて一発で解くと星3つです。
path-rival = ライバル
    .stars = AI解説なしで1勝するごとに星1つです。
path-feat = 自由練習
    .stars = ヒントなしで星2つ、さらに手を戻さなければ星3つです。
path-run = タイムアタック
    .stars = 低速から始まり、星を取るたびに速くなります。
path-chain = 自力で{ $links }連鎖
path-chain-summary = 空のフィールドから{ $links }連鎖を組みます。時間制限はなく、手も戻せます。
path-level-summary = レベル{ $level }のウイルスをすべて消します。
path-play-rival = { $rival }と対戦
path-it-cost-you =
    { $recent ->
        [1] 前回のゲームでは「{ $idea }」で損をしました。
       *[other] 直近{ $recent }ゲーム中{ $games }ゲームで、「{ $idea }」で損をしました。
    }
path-position-of = { $number }/{ $count }問目
path-next-position = 次の問題
path-idea-and-rule = { $idea }。{ $rule }

path-rating-moved = レートは{ $rating }（{ $change }）です。
path-star-won = { $rival }戦の星は、3つ中{ $stars }つです。
path-unrated-kind = この種類のゲームはレート対象外です。
path-unrated-help = レート対象外：AI解説を開いたか、ここでランダムに生成されたゲームではありません。
path-rating-out-of-range = { $game }のレートが範囲外です
new-game-a-rival = ライバル
new-game-rival = ライバル
new-game-ratings = レートは{ $rating }、あなたは{ $own }です。

path-mistakes = ミスの復習
path-your-mistakes = ミスの復習{ $mistakes }問
path-mistakes-reason = 実戦より良い手を探しましょう。身につくまで、くり返し出題されます。
path-mistakes-gone = そのミスをしたゲームは、もうライブラリにありません。
path-mistake-learnt = 身につきましたね。もう出題されません。
path-mistake-comes-back =
    { $days ->
        [1] この問題は、明日また出ます。
       *[other] この問題は、{ $days }日後にまた出ます。
    }

puzzles-form = あなたのレート{ $rating } · 連続正解{ $streak }（最高{ $best }）
puzzles-one-for-you = 実力に合う1問
puzzles-rank-solved = { $title } { $solved }/{ $listed }

practice-title = 自由練習
practice-from-a-position = 局面から
practice-seed = シード{ DIGITS($seed) }
practice-own-queue = 指定のツモ順
practice-undo-redo = 戻す、進む
practice-goal = { $links }連鎖を組んで撃とう
practice-feat = 空のフィールドから{ $links }連鎖達成！
practice-no-more-moves = もう手がありません。戻すか、生成し直しましょう。
practice-move-loses = その手は負けになるので、戻しました。
practice-hint = 印の場所に置いてみましょう。
practice-hint-why = 印の場所に置いてみましょう。{ $effect }。
practice-branches = 分岐
practice-branch = 分岐{ $number }
practice-the-game = 実戦
practice-keep = この手順を残す
practice-keep-help = ここまでの手順を残します。戻して別の手を試し、比べられます
practice-go-there = 移動
practice-compare = 比較
practice-forget = 削除
practice-replay = リプレイ
practice-replay-help = 実戦のこの手を、AIの考えと一緒に見ます
practice-replace = 保存中の練習を置き換えますか？
practice-replace-text = 残した分岐が{ $branches }個あります。
practice-replace-yes = 置き換える
practice-outline = ガイド
practice-no-outline = なし
practice-left-wall = 左寄せ
practice-right-wall = 右寄せ
practice-outline-help = 同じ番号には同じ色、隣の番号には別の色を置きます。1番から発火するので、その横は空けておきましょう。余る玉は完成した列の上へ。
practice-seed-or-queue = シードまたはツモ順
practice-random = ランダム
practice-deal = 生成
practice-seed-help = 同じ数字なら、毎回同じツモになります。RB RY BBのように、文字で直接指定することもできます。

capsules-ghost = ゴースト
capsules-the-route = 攻略手順
capsules-ghost-best = このシードの自己ベストが、隣で再生されます。
capsules-ghost-master = AIが隣で同じシードを遊びます。見えるのは、あなたと同じく1つ先までです。
capsules-ghost-route = このシード用に計画した手順です。対戦するAIとは違い、ツモ順をすべて見て解いています。
capsules-splits-against = ラップ · { $ghost }
capsules-split =
    { $viruses ->
        [0] クリア
       *[other] 残り{ $viruses }
    }
capsules-watch-ghost = 見る
capsules-best-of-seed = このシードの自己ベストは{ $time }です。
