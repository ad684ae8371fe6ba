# The command line's `--help`. A page does not load this file.

## The root command

help-root = 考えを見せるAIと遊ぶ定番ゲーム集。コマンドなしでゲームを開きます
help-json = 1行に1つのJSONオブジェクトを出力
help-language = 表示する言語：en、zh、ja [既定：システムの言語。--jsonではen]
help-network = 同じidの内蔵ニューラルネットの代わりに使うファイル
help-play = ゲームを開く
help-replay = 記録を開く、または再生できるか確かめる
help-review = 記録の各手を達人のAIと比べて採点する
help-puzzle = 今日のパズル、または難易度とシードを指定したパズルを開く
help-serve = 友だちと遊ぶためのサーバーを動かす
help-join = AIやボットをルームに参加させて1回対戦する

## Commands of every game

help-host = AIやボットにルームを開かせて1回対戦する
help-tournament = ボット、ライバル、各レベルのAIで総当たり戦をしてレートを出す
help-rivals = ライバルを弱い順にレート付きで一覧する
help-trace = アルゴリズムが局面をどう処理するか、順を追って示す
help-train = ゲームをプレイし、その結果でニューラルネットを学習させる
help-train-absent = ニューラルネットを学習させる（`train`機能付きのビルドが必要）
help-analyze = 局面の候補手を評価項目付きで順位付けする
help-match = 2つのAIを対戦させる
help-tune = 自己対戦でAIの重みを調整する
help-input = ファイル。-は標準入力（既定）
help-ai-to-ask = 尋ねるAI

## Opening the window

help-overlay = AI解説とその詳細を表示して開く
help-size = ウィンドウの大きさ（例：1920x1080）
help-screenshot = 画像を保存して終了。ほかには何も保存しません
help-ticks = 撮影までに進めるフレーム数（毎秒60） [既定：300]
help-play-game = { $games }、または引用符で囲んだGlassboxの共有リンク
help-play-input = 開始局面：ファイル、共有リンク、ロスター、セット。-は標準入力
help-play-mode = 遊び方 [既定：solo。目標付きのリンクならそのパズル]
help-play-seed = すべての乱数のシード [既定：ランダム]
help-play-ai = 対戦または観戦するAI：greedy、easy、normal、hard、master、または`GAME rivals`の1人 [既定：前回の選択]
help-play-versus = 観戦モードでの対戦相手
help-play-players = 各席のプレイヤー（例：human,bot,hard）
help-play-algorithm = 工房で1ステップずつ追うアルゴリズム。一覧は`GAME trace --help`
help-play-step = 最初に表示するステップ
help-play-bot = --aiの代わりに使う、`analyze --json`と同じ形式で答えるプログラム。--modeがなければ観戦します
help-play-weights = AIとAI解説が内蔵の重みの代わりに使う重み（`tune`の出力など）
help-as-last-chosen = { $help } [既定：前回の選択]
help-flag-colours = ペアの色数（3〜5）
help-flag-first-to = 何本先取か（1〜9）
help-flag-level = カプセルのレベル（0〜24）
help-flag-versus-level = 相手のレベル（ハンデ用）
help-flag-speed = カプセルの速さ：low、med、hi
help-flag-timer = オートチェスの1ターンの秒数（5〜255、0は無制限）
help-flag-layers = タワーの開始時の段数（2〜30）
help-flag-style = タワーの遊び方：strategy、hands-on
help-puzzle-game = ゲーム
help-puzzle-rank = 難易度（1〜5） [既定：今日のもの]
help-puzzle-seed = その難易度のどのパズルか [既定：今日のもの]

## Records and traces

help-record = 記録
help-replay-check = ウィンドウなしで再生し、結末を出力
help-replay-review = 振り返りを開く
help-review-player = 振り返るプレイヤー（1から） [既定：プレイした人。いなければ1]
help-review-level = 各手の後を誰が続けると仮定するか
help-review-quick = 採点せず、対戦の各手の勝率をニューラルネットだけで出す
help-trace-input = 局面（`play`と同じ形式） [既定：サンプル]
help-trace-seed = どのサンプルを使うか

## Rooms

help-room-ai = プレイするレベルまたはライバル
help-room-name = ニックネーム [既定：AIの名前]
help-room-handicap = 相手に与えるハンデ（0〜4）
help-room-record = 対戦の記録をこのフォルダーに保存
help-host-server = サーバー（例：127.0.0.1:7878、https://example.org）
help-host-people = そろうまで待つ人数（自分を含む）
help-host-seats = 席の数（選べるゲームのみ） [既定：--peopleと同じ]
help-host-versus = 空いた席に入るレベルまたはライバル
help-host-overlay = 参加者にAI解説の使用を許可
help-join-link = ルームのリンク。&と#を含むので引用符で囲んでください
help-serve-listen = アドレス、ポート、またはその両方。0.0.0.0でほかのマシンからも接続できます
help-serve-data = ルームを保存するフォルダー
help-serve-page = `scripts/web build`で作ったページのフォルダー
help-serve-behind-proxy = クライアントのアドレスをプロキシのX-Forwarded-Forから取る
help-serve-rooms = ルーム数の上限。接続数の上限はその4倍
help-serve-rooms-per-address = 同じく、1つのアドレスあたりの上限

## Series of games

help-bot = --aiの代わりに使う、`analyze --json`と同じ形式で答えるプログラム
help-versus-bot = --versusの代わりに使うプログラム
help-bot-timeout = ボットの1回の応答の制限時間
help-versus = 対戦相手：レベル、または`rivals`の1人
help-weights = 内蔵の重みの代わりに使う重み（`tune`の出力など）
help-effort = AIが使えるノード数の、通常に対する割合
help-series-ai = 測定するAI：greedy、easy、normal、hard、master、または`rivals`の1人
help-series-record = 各ゲームをこのフォルダーに保存
help-series-games = プレイするゲーム数
help-series-seed = 最初のゲームのシード。以降は1ずつ増えます
help-series-seeds = --seedと--gamesの代わりに指定する最初と最後のシード（例：1001..1050）
help-versus-effort = 相手が使えるノード数の、通常に対する割合
help-first-to = 何本先取か
help-decide = 勝率の信頼区間全体がこの値を上回るか下回ったら打ち切る
help-tournament-games = 1組あたりのゲーム数
help-tournament-ais = レベルとライバル。`levels`と`rivals`はそれぞれの全員 [既定：ボットが2つなければgreedy easy normal]
help-tournament-bot = `analyze --json`と同じ形式で答えるプログラム。複数指定できます
help-tournament-results = 各ゲームの結果をこのファイルに残し、足りないゲームだけをプレイ

## Tuning and training

help-tune-run = 世代ごとに進行を保存するファイル。すでにあれば続きから
help-tune-out = 調整した重みの保存先 [既定：進行ファイルの隣の.weights.json]
help-tune-generations = 通算でこの世代数に達したら終了
help-tune-weights = 新しく始めるときの重み [既定：内蔵の重み]
help-tune-population = 新しく始めるときの1世代の候補数 [既定：32]
help-tune-games = 新しく始めるときの候補ごとのゲーム数 [既定：16]
help-tune-spread = 新しく始めるとき、最初の候補を各重みからずらす幅 [既定：20]
help-train-run = 学習の進行を保存するフォルダー。すでにあれば続きから
help-train-id = 新しく学習させるニューラルネット [既定：そのゲームの1つ目]
help-train-seeds = この範囲のうち、まだないゲームをプレイ（例：1001..2000）
help-train-rounds = 通算でこの回数だけ学習したら終了。0ならプレイのみ

## Pairs

help-pairs = ウィンドウなしのペア：連鎖の計算、解析、変換、AIのプレイ
help-pairs-resolve = フィールドの連鎖を発火し、1連鎖ずつ得点を出す
help-pairs-solve = パズルの目標を達成する手順を探す
help-pairs-convert = 局面を読み込み、別の形式で書き出す
help-pairs-queue = シードの128手のツモを一覧する
help-pairs-selfplay = AIにひとりで連鎖を組ませる
help-pairs-input = ファイルか共有リンク。-は標準入力（既定）
help-pairs-to = 書き出す形式
help-pairs-seed = 0〜65535（10進数か、0xで始まる16進数）
help-pairs-colours = 3〜5
help-pairs-form = 組ませる定形
help-pairs-selfplay-goal = AIの目的
help-pairs-pairs = 1ゲームの手数
help-pairs-versus-goal = 相手の目的
help-pairs-analyze-goal = AIの目的
help-pairs-analyze-queue = 操作中のツモとネクスト（例：RB,GG）。入力のツモ順を置き換えます
help-pairs-analyze-colours = ゲームの色数（3〜5）
help-pairs-solve-input = 目標付きのリンクかファイル。-は標準入力（既定）
help-pairs-max-nodes = この数の置き方を試したら打ち切る。既定値で6手の全手順を調べられます

## Capsules

help-capsules = ウィンドウなしのカプセル：配置、消去の計算、解析、AIのプレイ
help-capsules-deal = レベルのウイルス配置と128個のカプセルを出す
help-capsules-resolve = ビンが落ち着くまで落下と消去を進める
help-capsules-route = 順番をすべて知った上で、シードの速いクリア手順を立てる
help-capsules-selfplay = AIにひとりでレベルをクリアさせる
help-capsules-seed = 2〜65535（10進数か、34BAや0x1234のような16進数）
help-capsules-level = 0〜24
help-capsules-style = greedyの評価項目の重み付け
help-capsules-queue = 操作中のカプセルとネクスト（例：RB,YY）。入力の順番を置き換えます
help-capsules-analyze-speed = この速さで間に合う手だけを挙げる。入力の速さを置き換えます
help-capsules-method = ネクストより先の読み方
help-capsules-versus = 対戦と同じようにコンボを評価
help-capsules-first-game = 最初のゲームの番号。番号ごとに大きく離れたシードを使います
help-capsules-speed = カプセルが落ちる速さ
help-capsules-even-odds = これまでの出方によらず、9種類のカプセルを等確率とみなす
help-capsules-versus-level = 相手のレベル（ハンデ用） [既定：同じ]
help-capsules-versus-blind = 相手にもう一方のビンを見せない
help-capsules-route-record = プレイをこのフォルダーに保存

## Auto chess

help-autochess = ウィンドウなしのオートチェス：最強構成の探索、ロスターの読み込み、戦闘、AIのプレイ
help-autochess-solve = ロスターの最強構成を探す
help-autochess-import = CommunityDragonのファイル、またはRiotのチャンピオンと特性のファイルからロスターを作る
help-autochess-odds = リロールでユニットを引ける正確な確率
help-autochess-fight = 2つのチームを戦わせる
help-autochess-counters = 構成タイプの相性と、どれにも負けない混合戦略
help-autochess-analyze = 対戦中のプレイヤーの次の行動を順位付けする
help-autochess-selfplay = 同じAI8人で対戦させる
help-autochess-match = 1人のAIを別のAI7人と対戦させる
help-import-files = 1つか2つのファイル。-は標準入力
help-import-set = セットの番号か名前 [既定：最新の通常セット]
help-import-output = ロスターを新しいファイルに保存
help-autochess-view = ボットに送るのと同じ形式のJSONファイル。-は標準入力（既定）
help-autochess-set-file = 内蔵セットの代わりに使うセットのファイル
help-autochess-set = CommunityDragonのファイル内のセットの番号か名前 [既定：最新の通常セット]
help-autochess-versus = ほかの7席のAI：レベル、または`rivals`の1人
help-counters-games = この数だけ新しく対戦し、最終盤面から構成タイプを集める [既定：保存済みのもの。--setでは400]
help-counters-ai = その対戦をするAI
help-counters-seed = 最初の対戦のシード
help-counters-boards = その対戦から構成タイプごとに残す盤面数の上限
help-counters-archetypes = 構成タイプをファイル（--outputの出力など）から読む
help-counters-output = 構成タイプを新しいファイルに保存
help-counters-fights = 構成タイプ1組あたりの戦闘回数
help-counters-lobby = 対策したい相手：構成タイプの名前か構成。繰り返すとロビー全体を指定できます
help-fight-teams = 2つのチーム。それぞれファイルか、"Maw*2+Cleaver@d1, Quill"のような文字列で、*の後は星、+の後はアイテム、@の後はマス
help-fight-fights = 戦闘の回数 [別名：--games]
help-fight-seed = 最初の戦闘のシード。以降は1ずつ増えます
help-odds-input = 同じコストのユニットの種類数を決めるロスター
help-odds-unit = 欲しいユニット
help-odds-cost = またはそのコスト（1〜5）
help-odds-level = 自分のレベル（1〜11）
help-odds-gold = リロールと購入に使うゴールド
help-odds-copies = 欲しい数（1〜9体）
help-odds-taken = すでにプールから出ている同じユニットの数
help-odds-others-taken = すでにプールから出ている同じコストのほかのユニットの数
help-odds-kinds = 同じコストのユニットの種類数 [既定：ロスターのとおり]
help-solve-input = ロスター、CommunityDragonのファイル、`textbook`。-は標準入力（既定）
help-solve-size = 構成の枠数
help-solve-objective = 何を最大にするか
help-solve-no-unique = 発動数が1だけの固有特性を、発動中の特性に数えない
help-solve-method = 探索の方法
help-solve-top = 挙げる構成の数。greedyは1つだけ
help-solve-lock = 必ず入れるユニット。名前を取るオプションは繰り返すことも、カンマで並べることもできます
help-solve-ban = 除外するユニット
help-solve-own = これらのユニットだけから選ぶ
help-solve-stars = ユニットの星
help-solve-emblem = この特性を1体多く数える
help-solve-require = N体以上で必ず発動させる特性
help-solve-max-cost = 選べるユニットの最高コスト
help-solve-budget = 構成全体のゴールドの上限
help-solve-max-nodes = 途中で打ち切り、それまでの最善と上界との差を示す

## The tower

help-tower = ウィンドウなしのタワー：解析、物理演算との照合、AIのプレイ
help-tower-analyze = タワーが立つか、どちらが勝つか、候補手の順位を示す
help-tower-crosscheck = 解析モデルをRapierのシミュレーションと照合する
help-tower-selfplay = AIにできるだけ高く積ませる
help-tower-match = 2つのAIを先手交代で対戦させる
help-tower-players = 人数。1なら高さを目指します
help-tower-model = 判定に使うモデル
help-tower-layers = 開始時の段数（2〜30）
help-tower-opening = ゲームに変化をつけるため、AIの前にランダムに指す安全な手の数
help-crosscheck-tilt = タワーが倒れるテーブルの傾きも求める
help-crosscheck-friction = ブロック同士とテーブルの摩擦係数
help-crosscheck-model = Rapierと照合するモデル
help-crosscheck-random = 代わりにこの数のタワーをシードから作って集計する。半数は不安定で、--tiltではすべて安定
help-crosscheck-seed = 最初のランダムなタワーのシード

## A flag's values, whose keys are made from the names of both

help-value-ai-greedy = 1手先だけを読む教科書どおりのAI
help-value-ai-easy = 少し先まで読む
help-value-ai-normal = ほどよい相手
help-value-ai-hard = ずっと先まで読む
help-value-ai-master = 最強
help-value-mode-solo = ひとりで
help-value-mode-versus = AIと対戦
help-value-mode-local = 1台で複数人
help-value-mode-watch = AIのプレイを観戦
help-value-mode-lab = 局面を編集して試す
help-value-mode-practice = 時間制限なしで、手を戻せる
help-value-mode-hands-on = ブロックを自分で動かす
help-value-mode-clock = 1レベルのタイムアタック
help-value-mode-planner = 構成を考える
help-value-mode-workshop = アルゴリズムを1ステップずつ追う
help-value-goal-chain = 最大の連鎖を1本組む
help-value-goal-versus = 対戦に勝つ
help-value-form-stairs = 階段積み：1列を1色にし、最後の玉を隣の列の上に置く
help-value-form-sandwich = 挟み込み：1列を1色にし、間に隣の色の玉を挟む
help-value-form-gtr = 2色を隅に畳んで連鎖を折り返す
help-value-to-text = 文字盤面と`queue:`の行
help-value-to-puyop = puyop.comのリンク
help-value-to-ishikawa = ishikawapuyo.netのリンク
help-value-to-nexus = puyonexus.comのリンク（ツモ順は入りません）
help-value-speed-low = 1段40フレーム
help-value-speed-med = 1段20フレーム
help-value-speed-hi = 1段14フレーム
help-value-style-rush = ウイルスを3倍に評価
help-value-style-safe = 高さと穴を3倍に評価
help-value-style-score = 連鎖を3倍に評価
help-value-method-expectimax = 次のカプセルごとの最善手を平均する
help-value-method-mcts = カプセルを抽選するモンテカルロ木探索
help-value-method-exact = 分枝限定法
help-value-method-dp = 特性の数についての動的計画法
help-value-method-greedy = その時点で最善のユニットを選び続ける
help-value-objective-power = 基本戦力×ボーナス
help-value-objective-traits = 発動中の特性の数
help-value-model-layers = 各段をそれぞれの接触面で調べる
help-value-model-whole = 全体の重心だけを底面全体で調べる

## What every page has

help-usage = 使い方：
help-commands = コマンド：
help-arguments = 引数：
help-options = オプション：
help-default = [既定：{ $value }]
help-values = [指定できる値：{ $values }]
help-values-heading = 指定できる値：
help-help = ヘルプを表示
help-help-short = ヘルプを表示（詳細は--help）
help-help-long = ヘルプを表示（要約は-h）
help-help-command = このヘルプ、または指定したコマンドのヘルプを表示
help-version = バージョンを表示
