separator-comma = {"、"}
separator-and = {"と"}
separator-or = {"または"}
separator-dot = {" · "}
separator-sentence = {""}
ordinal =
    { NUMBER($place, type: "ordinal") ->
       *[other] { $place }位
    }

falling-expected-letters-lrdab = LRDABの文字が必要です
falling-key-repeat-takes = キーリピートは1〜30フレームです。{ $delay }と{ $interval }は使えません
falling-run-expected-letters = { $number }番目の区間が「{ $run }」です。LRDABの文字と、続くティック数が必要です
falling-inputs-last-longer = 入力が上限の24時間を超えています
falling-expected-ticks-inputs = 各プレイヤーに{ DIGITS($ticks) }ティック分の入力が必要です
falling-replay-of-time = リプレイ{ $time }
falling-initial =
    { $letter ->
       *[R] 赤
        [G] 緑
        [B] 青
        [Y] 黄
        [P] 紫
    }
falling-initials = { $first }{ $second }
falling-unfinished = 途中
falling-rounds = { $won } – { $lost }
falling-points = { $points }点

player-numbered-ai = { $level }{ $number }
player-numbered = { $number }P
common-gain = +{ $amount }

link-wrong-field = { $field }が正しくありません：{ $cause }
fields-cut-off-damaged = 途中で切れているか、壊れています
fields-unpacks-more-than = 展開すると上限の1MiBを超えます
fields-expected-one = { $choices }のいずれかが必要です
fields-expected-least-to-most = { $least }〜{ $most }が必要です

link-longer-than-limit = 上限の1MiBを超えています
link-not-glassbox-link = Glassboxのリンクではありません。アドレスの後に#v=とバージョンが必要です
link-format-version-update = 形式がバージョン{ DIGITS($version) }です。開くにはGlassboxを更新してください
link-cut-off-whole = 途中で切れています。完全なリンクは&end=1で終わります
link-names-no-game = ゲーム名がありません。途中で切れているかもしれません

record-not-glassbox-record = Glassboxの記録ではありません："format": "glassbox-record"を含むJSONオブジェクトが必要です
record-format-version = 記録の形式はバージョン{ DIGITS($version) }で、このGlassboxが読めるのは{ DIGITS($newest) }までです。開くにはGlassboxを更新してください
record-played-under = ルールのバージョン{ DIGITS($version) }で遊んだ記録です。開くにはGlassboxを更新してください
record-game-not = 「{ $wanted }」ではなく「{ $found }」の記録です
record-game-called = このGlassboxにないゲーム「{ $game }」の記録です
record-damaged = 記録が壊れています：{ $cause }
record-does-not = 記録を再生しても、保存された結末になりません：{ $cause }
record-game-names-players = { $seats }人用のゲームに、{ $named }人の名前があります
record-in-moment-cause = { $moment }：{ $cause }
record-moves-lead-other = 手順から求めた`{ $field }`が記載と違います。編集されたかもしれません
record-moves-lead-another = 手順から求めた結果が記載と違います
record-states-no-format = 形式のバージョンがありません
record-names-no-game = ゲーム名がありません
record-rules-versions-count = ルールのバージョンは1以上です

request-game-has-only-modes = { $game }にあるのは{ $modes }だけです
request-cause-or-human = { $cause }（humanも使えます）

bests-score = ベスト{ $score }
bests-standing = { $opponent }には{ $won }勝{ $lost }敗

insight-move-and-effect = { $label }なら、{ $effect }
insight-there-no-move = ゲームが終わっているため、手はありません。
insight-every-move-loses = どの手でも負けです
insight-loses-once = すぐに負けます
insight-only-move = これが唯一の手です
insight-only-move-survives = 生き残れるのはこの手だけです
insight-scores-more-than = 主に「{ $term }」の差で、評価値が次善手を{ $margin }上回ります
insight-ties-next-best = 次善手と同点です
insight-scores-less-than = 最善手より{ $margin }低く、主な差は「{ $term }」です
insight-ties-best = 最善手と同点です
insight-unscored = ボットは評価値を付けていません
insight-own-order = 評価値の順とは違いますが、ボットはこの順位にしています
insight-explanation = { $opening }。{ $comparison }。
level-greedy = 欲張り
level-easy = 初級
level-normal = 中級
level-hard = 上級
level-master = 達人
insight-glassbox-reads-version = このGlassboxが読めるのはバージョン1で、{ DIGITS($version) }は読めません
insight-expected = `{ $name }`が{ DIGITS($weight) }です。-{ DIGITS($limit) }〜{ DIGITS($limit) }が必要です

share-game-called-which = このGlassboxにないゲーム「{ $name }」のものです
share-expected-rank-seed = 3-7のように、難度とシードが必要です

text-zero-bytes = BOMなしのUTF-16のように、ゼロバイトを含んでいます。UTF-8で保存してください
text-located = { DIGITS($line) }行{ DIGITS($column) }文字目：{ $problem }
text-too-large = 上限の{ $limit } MiBを超えています
text-json-cut-off = JSONが途中で切れています
text-not-valid-json = 正しいJSONではありません：{ $cause }
text-in-path = `{ $path }`：{ $cause }
text-expected-whole-number = 0以上の整数が必要です（10進数か、0x34BAのような16進数）
record-not-finished = ゲームが終わっていません
record-no-opponent = 相手のいないゲームです

player-bot = ボット
bot-cannot-start = ボット`{ $program }`を起動できません：{ $cause }。スクリプトは`python3 mine.py`のように、先にインタプリタを書いてください
bot-unreadable = 応答`{ $answer }`を読めません：{ $cause }。メモは標準エラーに出力してください
bot-term-score = 評価値
bot-term-rest = その他
bot-no-move = 手が1つもありません
bot-illegal = 手{ $play }は反則です：{ $cause }
bot-long-line = 1MiBを超える行を出力しました
bot-no-answer = { $seconds }秒たっても応答がありません。ボットは1行ごとに出力をフラッシュする必要があります
bot-closed = 出力が閉じられました
bot-stopped = 停止しました（{ $status }）
bot-saying = { $end }。メッセージ：{ $words }
bot-clears-nothing = 何も消しません
bot-pair-cannot-get = ツモはそこに届きません
bot-capsule-cannot-rest = カプセルはそこに置けません
bot-no-weights = タワーのAIに重みはありません
bot-unknown-action = `{ $action }`という操作はありません。buy SLOT、sell SPOT、move SPOT SPOT、equip ITEM SPOT、roll、level、lock、readyのいずれかが必要です
bot-no-action = 操作がありません
bot-after-roll = 新しいショップがまだわからないため、リロールの後に操作は続けられません
bot-endless-turn = 1ターンに{ $actions }回操作しました。ターンは`ready`で終えます
bot-leaves-gold = { $gold }Gが残ります
bot-moving = { $unit }の移動
bot-locking = ショップの固定や解除
bot-out-of-range = `{ $field }`が範囲外です
bot-not-a-unit = { $name }はモンスターなので、プレイヤーは持てません
bot-spot-taken = { $name }には空いた場所が必要です：盤面は0〜27、ベンチは28〜36です
