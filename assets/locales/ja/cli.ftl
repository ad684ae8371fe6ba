# What the command line prints for people. A page does not load this file.

## Errors and notes

cli-error = エラー：
cli-note = 注：
cli-labelled = { $label }{ $words }
cli-about = { $subject }：{ $cause }
cli-sentence = { $words }。
cli-on-line = { DIGITS($line) }行目：{ $cause }
cli-unknown-language = `{ $tag }`という言語はないため英語で表示します。指定できるのは{ $tags }です
cli-cannot-write-output = 出力を書き込めません：{ $cause }
cli-cannot-read = { $name }を読み込めません：{ $cause }
cli-cannot-save = { $path }を保存できません：{ $cause }
cli-cannot-save-records = { $folder }に記録を保存できません：{ $cause }
cli-already-exists = { $path }はすでにあります。別の名前にしてください
cli-invalid-value = { $flag }の値「{ $value }」は無効です：{ $cause }
cli-standard-input = 標準入力
cli-the-link = リンク
cli-position-too-large = { DIGITS($line) }行目：局面が{ $cause }
cli-roster-too-large = { DIGITS($line) }行目：ロスターが{ $cause }
cli-not-weights = { $path }を{ $game }の重みとして読み込めません：{ $cause }

## The system's commonest errors

cli-no-such-file = ファイルやフォルダーが見つかりません（OSエラー{ DIGITS($code) }）
cli-permission-denied = アクセスが拒否されました（OSエラー{ DIGITS($code) }）
cli-is-a-folder = フォルダーです（OSエラー{ DIGITS($code) }）
cli-not-a-folder = フォルダーではありません（OSエラー{ DIGITS($code) }）
cli-disk-full = ディスクに空きがありません（OSエラー{ DIGITS($code) }）
cli-address-in-use = アドレスはすでに使われています（OSエラー{ DIGITS($code) }）
cli-connection-refused = 接続が拒否されました（OSエラー{ DIGITS($code) }）

## Mistakes in the arguments

cli-unknown-argument = 「{ $argument }」という引数はありません
cli-unknown-command = 「{ $command }」というコマンドはありません
cli-missing-command = コマンドが必要です
cli-missing-arguments = 必須の引数がありません：{ $argument }
cli-missing-value = 「{ $argument }」には値が必要です
cli-wrong-number-of-values = 「{ $argument }」の値の数が違います
cli-repeated-argument = 引数「{ $argument }」は1回しか指定できません
cli-conflicting-arguments = 引数「{ $argument }」は「{ $other }」と同時に指定できません
cli-unreadable-arguments = 引数を読み取れません
cli-expected-whole-number = 範囲内の整数が必要です
cli-expected-at-least = { $least }以上が必要です
cli-similar = ヒント：{ $names }の間違いではありませんか？
cli-try-help = 詳しくは--helpをご覧ください。
cli-unclosed-quote = 引用符が閉じていません
cli-expected-program = 実行するプログラムが必要です
cli-expected-seed-range = 1001..1050のような範囲が必要です
cli-seeds-reversed = 最後のシードが最初のシードより前です
cli-too-many-games = { $games }ゲームを超えています
cli-expected-short-seed = 0〜65535のシードが必要です

## Opening the window

cli-expected-game = { $games }、またはGlassboxの共有リンクが必要です
cli-expected-size = 1280x720のような、320〜8192の幅と高さが必要です
cli-flag-of-others = { $game }に--{ $name }はありません。{ $owners }専用です
cli-versus-needs-watch = --versusには--mode watchが必要です。自分の対戦相手は--aiで選んでください
cli-algorithm-needs-workshop = --algorithmには--mode workshopが必要です
cli-workshop-no-players = 工房にプレイヤーはいません。見る内容は--algorithmで選んでください
cli-workshop-no-weights = 工房は内蔵の重みを使うため、--weightsは指定できません
cli-practice-no-ai = 自由練習に--aiは指定できません。対戦には--mode versusを使ってください
cli-planner-no-seed = プランナーに--seedや--aiは指定できません。対戦には--mode versusを付けてください
cli-needs-second-player = --{ $name }には2人目が必要です：--mode versus、--mode local、--versusのいずれか
cli-open-in-lab = { $cause }。--mode labで開いてください
cli-cannot-open-link = リンクを開けません：{ $cause }
cli-seat-needs-bot = ボットの席があるため、--bot COMMANDが必要です
cli-bot-needs-seat = ボットの席がありません。--mode watchか--mode versusを使うか、--playersに`bot`を入れてください
cli-no-window = このビルドにはウィンドウがありません。既定の`app`機能を付けてビルドしてください
cli-no-display = ウィンドウを開けるディスプレイがありません（{ $cause }）。X11かWaylandのデスクトップ、またはxvfb-runでGlassboxを実行してください。ほかのコマンドにディスプレイは不要です。glassbox --helpをご覧ください
cli-display-unset = DISPLAYもWAYLAND_DISPLAYも設定されていません
cli-display-silent = { $variable }={ $value }から応答がありません
cli-cannot-open-window = ウィンドウを開けません：{ $cause }
cli-driver-failed = グラフィックスドライバーでエラーが起きました
cli-no-driver = VulkanやOpenGLのドライバーが見つかりません。DebianとUbuntuではmesa-vulkan-driversをインストールしてください
cli-no-cause = 原因は不明です
cli-cannot-save-screenshot = スクリーンショットを保存できません：{ $cause }

## Progress bars

cli-progress = { $done }{ $unit }、残り{ $time }
cli-unit-games = ゲーム
cli-unit-moves = 手
cli-unit-rounds = 回
cli-unit-candidates = 候補
cli-unit-towers = 基
cli-unit-fights = 戦（1組あたり）

## Ranked moves

cli-column-move = 手
cli-column-score = 評価値
cli-column-visits = 訪問回数
cli-losing-move = { $label }（負け）
cli-search-effort = { $nodes }ノード、深さ{ DIGITS($depth) }

## Records and reviews

cli-replays-to = 記録は保存された結末まで再生できます：{ $end }
cli-end-finished = { $time }で終了。
cli-end-conceded = 途中で決着{ $reason }。
cli-end-unfinished = { $time }で中断。
cli-no-such-player = --playerは{ DIGITS($player) }ですが、このゲームのプレイヤーは{ $players }人です
cli-forced = 評価なし
cli-no-accuracy = { $name }は1手も指していないため、精度はありません。
cli-takeaway = { $title }（{ $summary }。{ DIGITS($number) }手目を参照）
cli-grade-count = { $grade }{ DIGITS($count) }
cli-accuracy = 精度{ FIXED($percent, 1) }%
cli-review-end = { $name }、{ $moves }手：{ $grades }。{ $accuracy }
cli-quick-no-opponent = --quickは勝率を出しますが、このゲームには相手がいません
cli-chance-to-win = 勝率{ $percent }%
cli-chance-of-top-half = 上位半分の確率{ $percent }%、平均{ FIXED($place, 1) }位
cli-chances-end = { $name }、{ $moves }手：{ $result }。
cli-result-unfinished = ゲームは途中
cli-result-top-half = 上位半分
cli-result-bottom-half = 下位半分
cli-result-win = 勝ち
cli-result-loss = 負け
cli-result-draw = 引き分け

## Rooms

cli-room-of-another-game = これは{ $game }のルームのリンクです
cli-not-a-room = ルームのリンクではありません。`glassbox play LINK`で開けます
cli-bad-handicap = { $game }のハンデは0〜{ $most }です
cli-server-refuses = { $host }に拒否されました：{ $cause }
cli-cannot-reach = { $host }に接続できません：{ $cause }
cli-no-goodbye = 退出にサーバーが応答しないため、席はしばらく残ります
cli-room-place = { $name }は{ $others }と対戦し、{ $seats }人中{ $place }位でした{ $reason }。
cli-room-unfinished = { $name }は{ $others }との対戦を終えられませんでした{ $reason }。
cli-room-stayed-away = （{ $name }が戻らなかったため）
cli-room-resigned = （{ $name }が投了）

## The server

cli-expected-address = 127.0.0.1:7878のようなアドレスが必要です
cli-room-lost = 保存されたルームを読み込めません：{ $cause }
cli-serving-page = ページとルームを提供しています：{ $address }
cli-serving-rooms = ルームを提供しています（ページなし）：{ $address }
cli-serving-locally = { $serving } （このマシン専用。--listen 0.0.0.0でほかからも接続できます）
cli-cannot-listen = { $address }で待ち受けできません：{ $cause }
cli-cannot-make-folder = フォルダー{ $path }を作れません：{ $cause }
cli-cannot-keep-rooms = { $path }にルームを保存できません：{ $cause }
cli-cannot-serve-page = { $path }からページを提供できません：{ $cause }
cli-store-newer = 新しいGlassboxが書いたバージョン{ DIGITS($version) }のファイルです
cli-store-busy = 別のサーバーが使用中です

## Series of games

cli-estimate = { $value }（{ $least }〜{ $most }）
cli-range-is-interval = 範囲は95%信頼区間です。
cli-ranges-are-intervals = 範囲はいずれも95%信頼区間です。
cli-no-intervals = 1ゲームでは信頼区間を出せません。
cli-match = { $ai }対{ $versus }：{ DIGITS($wins) }勝{ DIGITS($losses) }敗{ DIGITS($draws) }分、勝率{ $share }{ $caveat }。
cli-draw-as-half = 、引き分けは0.5勝
cli-forfeit = `{ $side }`は{ $game }で反則負けです：{ $cause }
cli-the-match = この対戦
cli-game-of-seed = シード{ DIGITS($seed) }のゲーム
cli-bot-given = 渡した入力：{ $position }
cli-bot-output = 最後の出力：{ $output }
cli-bot-errors = 標準エラー出力：
cli-forfeits = ボットの反則負けが{ $games }ゲームありました。

## Tournaments

cli-an-entrant = 参加者
cli-bad-entrants = 総当たり戦には異なる参加者が2〜{ $most }人必要ですが、{ $count }人です
cli-results-saved = 各ゲームは終わるたびに{ $path }に保存されます。中断しても同じコマンドで続けられます
cli-results-unusable = { $path }を結果の保存に使えません：{ $cause }
cli-results-busy = 別の総当たり戦が書き込み中です
cli-results-other-game = { DIGITS($line) }行目は{ $wanted }ではなく{ $found }のゲームです
cli-results-other-rules = { DIGITS($line) }行目は別のルール（バージョン{ DIGITS($version) }）でプレイされています
cli-results-cut-off = { $path }の最後の行が途中で切れているため、そのゲームをやり直します
cli-cannot-save-result = 結果を保存できません：{ $cause }
cli-column-entrant = 参加者
cli-column-rating = レート
cli-column-won = 勝ち
cli-column-drew = 引き分け
cli-column-lost = 負け
cli-column-forfeited = 反則負け
cli-column-share-against = 相手別の勝率
cli-tournament-games = 全{ $games }ゲーム。
cli-tournament-resumed = 全{ $games }ゲームのうち、{ DIGITS($resumed) }ゲームはファイルにあったものです。
cli-ratings-mean = レートの平均は1500で、200高いと4ゲーム中3ゲーム勝ちます。

## Tuning

cli-tune-cannot-resume = { $path }を{ $game }の調整として再開できません：{ $cause }。ファイルは変更していません
cli-tune-unsound = 数値のつじつまが合いません
cli-tune-resuming = { $generations }世代の続きから再開します
cli-tune-resuming-as-begun = { $generations }世代の続きから、開始時の設定で再開します
cli-tune-out-is-run = --outが進行ファイルそのものを指しています。別のファイルが必要です
cli-tuned = { $generations }世代：適応度は{ $first }から{ $last }になりました。
cli-untuned = 0世代。
cli-weights-are-in = 重みは{ $path }にあります。

## Networks

cli-not-a-network = { $path }をニューラルネットとして読み込めません：{ $cause }
cli-network-unknown = `{ $id }`という名前のものはどのゲームにもありません
cli-network-twice = --networkで{ $id }が2回指定されています
cli-network-other-format = 先頭が`{ $format }`、バージョン、idになっていません
cli-network-version = バージョン{ DIGITS($version) }ですが、このGlassboxが読めるのはバージョン{ DIGITS($known) }です
cli-network-damaged = 壊れているか、途中で切れています
cli-network-wrong-size = 数値が{ DIGITS($found) }バイトあります。{ DIGITS($expected) }バイトが必要です
cli-no-training = このビルドに学習機能はありません。`{ $command }`を使ってください
cli-train-expected-seeds = { DIGITS($least) }〜{ DIGITS($most) }のシードが必要です。ほかは測定用のゲームに使います
cli-train-cannot-resume = { $path }から続けられません：{ $cause }。ファイルは変更していません
cli-train-unknown-network = このゲームに`{ $id }`というニューラルネットはありません。あるのは{ $ids }です
cli-train-no-network = このゲームにニューラルネットはありません
cli-train-other-network = { $other }ではなく{ $id }の学習です
cli-train-resuming = { $id }の学習を{ $rounds }回の続きから再開します
cli-train-no-seeds = { $id }は毎回新しいゲームをプレイするため、--seedsは指定できません
cli-train-no-games = 学習に使うゲームがありません。--seeds 1001..2000を付けてください
cli-train-games-changed = ゲームが変わったため、学習をやり直します
cli-trained = { $id }：{ $games }ゲーム、学習{ $rounds }回。
cli-network-is-in = ニューラルネットは{ $path }にあります。
cli-log-loss = { $answer }、対数損失
cli-rms-error = { $answer }、RMS誤差
cli-column-held-out = 検証用データ
cli-column-positions = 局面数
cli-column-network = ニューラルネット
cli-column-terms = 評価項目
cli-column-constant = 定数
cli-head-round-won = ラウンドに勝つ
cli-head-links-less-time = 時間を差し引いた連鎖数
cli-head-links-to-come = この先の連鎖数
cli-head-best-chain = 最大連鎖数
cli-head-seconds-to-clear = クリアまでの秒数
cli-head-bottle-lost = ビンが詰まる
cli-head-top-four = 4位以内
cli-head-place = 順位
cli-head-other-topples = ほかの人が倒す
cli-head-tower-falls = タワーが倒れる

## Pairs

cli-pairs-not-a-puzzle = リンクを通常の局面として開きます：{ $cause }
cli-pairs-ignores = 1手目の前のフィールドから始め、{ $parts }は無視します
cli-pairs-try-solve = { $remark }。目標を解くには`pairs solve`を使ってください
cli-pairs-nothing-clears = 何も消えません。
cli-pairs-chain-for = { $links }連鎖で{ $points }点
cli-pairs-worth = { $chain }、おじゃま{ $nuisance }個分です。
cli-column-link = 連鎖
cli-column-cleared = 消した数
cli-column-multiplier = 倍率
cli-column-points = 得点
cli-column-total = 合計
cli-pairs-no-queue = 局面に置くツモがありません。ツモ順か--queue RB,GGが必要です
cli-pairs-form = 定形：{ $form }。
cli-pairs-trigger = 発火点：{ $column }列目に{ $cells }を置くと{ $links }連鎖。
cli-pairs-expects = この先の読み：
cli-pairs-guess = { $pair }（予想）
cli-pairs-fires = { $placement }：{ $links }連鎖
cli-pairs-no-room = その形式には{ $parts }が入りません。--to ishikawaならすべて残せます
cli-pairs-no-puzzle = パズルではありません：{ $cause }
cli-pairs-move = { DIGITS($number) }手目：{ $pair }  { $placement }
cli-pairs-no-goal = 局面に目標がありません。ishikawapuyoのパズルか、`goal: u03`（3連鎖）のような行のある文字盤面が必要です
cli-pairs-no-solution = 解はありません。どう置いても目標を達成できません。
cli-pairs-gave-up = { $pairs }手の全手順を調べたところで、置き方の上限{ $limit }通りに達しました。上限は--max-nodesで上げられます。
cli-pairs-solved = { $pairs }手で解けました：
cli-pairs-selfplay = { $ai }、{ $pairs }手×{ $games }ゲーム：最大連鎖数{ $chain }、得点{ $score }。100,000点以上は{ $large }、最後まで置けたのは{ $survived }。
cli-pairs-end-alone = { $player }：{ $points }点、最大{ $chain }連鎖
cli-pairs-end-match = { $player }：{ $wins }本、{ $points }点、最大{ $chain }連鎖

## Capsules

cli-capsules-rounds = { $rounds }連鎖。
cli-capsules-viruses = ウイルス：消去{ $cleared }、残り{ $left }。
cli-capsules-style-needs-greedy = --styleには--ai greedyが必要です
cli-capsules-no-queue = 局面に置くカプセルがありません。順番か--queue RB,YYが必要です
cli-capsules-cleared-in = { $time }でクリア
cli-capsules-not-cleared = クリアならず
cli-capsules-route = { $end }、カプセル{ $capsules }個。このソルバーは順番をすべて見ていますが、プレイするAIには見えません。
cli-capsules-selfplay = { $ai }、レベル{ $level }・{ $speed }で{ $games }ゲーム：クリア率{ $share }{ $cost }。
cli-capsules-cost = 、カプセル数{ $capsules }、タイム{ $time }
cli-capsules-split = レベル{ $level }、シード{ DIGITS($seed) }、タイム{ $time }
cli-capsules-end-alone = { $player }：{ $wins }レベルクリア、{ $points }点
cli-capsules-end-match = { $player }：{ $wins }本、{ $points }点

## Auto chess

cli-roster-empty = 入力が空です。ロスターが必要です
cli-not-a-set = { $path }をセットとして読み込めません：{ $cause }
cli-import-sets = --setで選べます：{ $sets }。
cli-imported = { $name }：ユニット{ $units }体、特性{ $traits }種類。
cli-import-unsaved = --output FILEで保存できます。
cli-import-saved = { $path }に保存しました。
cli-not-archetypes = { $path }を構成タイプとして読み込めません：{ $cause }
cli-too-few-boards = 同じ特性を持つ最終盤面が少なすぎます。--gamesを増やしてください
cli-bad-lobby = { $cause }。--lobbyには構成か、{ $names }のいずれかを指定します
cli-no-archetype = 「{ $team }」は{ $names }のどれも3体に届きません
cli-best-reply = このロビーへの最善の対策は{ $archetype }で、勝率は{ $share }です。
cli-column-win-share = 勝率（%）
cli-column-mix = 選ぶ割合
cli-column-over-formula = 計算式との差
cli-counters = 1組あたり{ $fights }戦で、引き分けは0.5勝です。混合戦略を{ FIXED($lead, 3) }%より大きく上回る構成タイプはありません。戦力の計算式と勝率の相関は{ FIXED($correlation, 2) }です。
cli-team-empty = チームが空です。"Maw*2, Quill"のようなユニットが必要です
cli-column-first-fight = 最初の戦闘
cli-column-dealt = 与ダメージ
cli-column-taken = 被ダメージ
cli-column-healed = 回復
cli-column-health-left = 残り体力
cli-team-worth = （{ DIGITS($gold) }G、戦力{ $power }）
cli-fight-tally = A：{ $tally }。戦闘は平均{ FIXED($seconds, 1) }秒です。
cli-fight-share = 引き分けを0.5勝とすると、勝率は{ $share }です。
cli-autochess-selfplay = { $ai }が8人、{ $games }ゲーム：ラウンド数{ $rounds }。優勝者の最終レベルは{ $level }、盤面のゴールドは{ $gold }。
cli-autochess-match = { $ai }対{ $versus }（7人）、{ $games }ゲーム：平均順位{ $place }。1位率{ $wins }、4位以内率{ $top_four }。
cli-still-in = 生存
cli-column-seat = 席
cli-column-place = 順位
cli-column-health = 体力
cli-column-gold = ゴールド
cli-rounds-fought = { $rounds }ラウンドを戦いました。
cli-odds-gold = { $gold }G
cli-odds-copies = { $copies }体
cli-odds-copies-of = { $unit }を{ $copies }体
cli-odds-none = { $wanted }買える確率は{ $chance }です。レベル{ $level }のショップにコスト{ $cost }のユニットは出ません。
cli-odds = { DIGITS($gold) }Gで{ $wanted }買える確率は{ $chance }です（リロール{ $rerolls }回、レベル{ $level }、コスト{ $cost }の{ $kinds }種類のうち1つ）。
cli-expected-after-equals = { $flag } { $text }：=の後に1〜{ $most }が必要です
cli-solve-nodes = { $nodes }ノード
cli-solve-nodes-bound = { $nodes }ノード、上界{ DIGITS($bound) }
cli-this-roster = このロスター
cli-assumed-bonuses = { $name }（ボーナスは仮定）：戦力は実際のゲームのものではありません。
cli-team-power = { $rank }. 戦力{ $power }
cli-team-sum = { $power } = { DIGITS($base) } × { FIXED($factor, 2) }、発動中の特性{ $traits }{ $caveat }、{ DIGITS($gold) }G
cli-besides-unique = （固有特性を除く）
cli-proved-optimal = 最適であることを証明しました
cli-greedy-unproved = 貪欲法では最適かどうか分かりません
cli-stopped-with-gap = 途中で打ち切りました。ほかの構成が上回るとしても{ DIGITS($gap) }までです
cli-stopped-with-none = 構成が見つかる前に打ち切りました
cli-effort-exact = ノード：{ $nodes }、枝刈り：{ $pruned }
cli-effort-dp = 状態：{ $nodes }、統合：{ $pruned }
cli-effort-greedy = 比べたユニット：{ $nodes }
cli-solve-verdict = { $status }（{ $effort }、{ $milliseconds }ミリ秒）。

## The tower

cli-stands = 立つ
cli-falls = 倒れる
cli-column-layer = 段
cli-column-blocks = ブロック
cli-column-margin = 余裕（cm）
cli-model-stands = このモデルでは立ちます。
cli-model-falls = このモデルでは倒れます。
cli-least-margin = 余裕が最も小さいのは{ $layer }段目の下面で、{ FIXED($margin, 2) }cmです。
cli-leans = 傾きは{ FIXED($lean, 2) }°、転倒角は{ FIXED($tip, 1) }°です。
cli-mover-wins = 2人が最善を尽くすと、安全な手が{ $moves }手続いた後、手番側が勝ちます。
cli-mover-loses = 2人が最善を尽くすと、安全な手が{ $moves }手続いた後、手番側が負けます。
cli-no-position = ゲームの局面ではありません：{ $cause }。
cli-expected-friction = 0.4のような、{ $least }〜{ $most }の数が必要です
cli-column-model = モデル
cli-row-verdict = 判定
cli-row-least-margin = 最小の余裕
cli-row-farthest-travel = 最大の移動
cli-row-tips-at = 転倒角
cli-slides-at = { $angle }で滑る
cli-over-80-degrees = 80°超
cli-verdicts-agree = 判定は一致します。
cli-verdicts-differ = 判定は一致しません。
cli-so-many-of = { DIGITS($whole) }基中{ DIGITS($part) }基
cli-verdicts-agree-on = { $towers }のタワーで判定が一致しました。
cli-gives-way = Rapierで崩れる角度はモデルの{ FIXED($least, 3) }〜{ FIXED($most, 3) }倍で、中央値は{ FIXED($median, 3) }倍です。
cli-tower-selfplay = { $ai }、{ $games }ゲーム：段数{ $height }、手数{ $moves }。
cli-tower-unfinished = { $moves }手、{ $layers }段で中断。
cli-tower-toppled = { $moves }手、{ $layers }段でプレイヤー{ $seat }（{ $player }）が倒しました。
