rival-pip = ピップ
    .greeting = ぼくのばん？ねえねえ？
    .attack = なんかできたピヨ！
    .attack-again = ピヨピヨ！えいっ！
    .hit = ピャッ！
    .hit-again = ぼくのカラが！
    .win = かった？かったピヨ！
    .loss = もっかい！もっかい！

rival-dot = ドット
    .greeting = 説明書、半分読んだっす！
    .attack = なぜか成功っす！
    .attack-again = 今ので合ってるっすか？
    .hit = メモにないっすよ！
    .hit-again = チュー！
    .win = 満点っす！
    .loss = 残り半分も読むっす。

rival-clover = クローバー
    .greeting = いいお天気ねえ！
    .attack = とれたてをどうぞ！
    .attack-again = 散らかしてごめんね！
    .hit = あら、ニンジンが！
    .hit-again = 苗を踏まないで！
    .win = 大豊作ね！
    .loss = 大きく育ったわねえ！

rival-fizz = フィズ
    .greeting = まぜまぜしちゃお！
    .attack = パチパチ、シュワー！
    .attack-again = あふれちゃうよー！
    .hit = ブクブク！多すぎ！
    .hit-again = エラがー！
    .win = はじけちゃった！
    .loss = 気が抜けちゃった。

rival-bramble = ブランブル
    .greeting = ふん。さっさと来な。
    .attack = トゲに気をつけな。
    .attack-again = チクッとしたろ？
    .hit = おい！
    .hit-again = もう丸まるぞ。
    .win = 言わんこっちゃない。
    .loss = まあ、悪くねえな。

rival-saffron = サフラン
    .greeting = ついてこられる？
    .attack = 見えなかったでしょ？
    .attack-again = あたしからの贈り物よ！
    .hit = えっ、まだ早いわ！
    .hit-again = しっぽはやめて！
    .win = 化かされたわね！
    .loss = 次は見てなさい。

rival-bolt = ボルト
    .greeting = 相手ヲ発見。コンニチハ！
    .attack = 作戦実行中。ピッ！
    .attack-again = 荷物ヲ送信シマス。
    .hit = エラー！エラー！
    .hit-again = 計算ガ合イマセン。
    .win = 勝利ヲ保存シマシタ。
    .loss = 再起動中…

rival-juniper = ジュニパー
    .greeting = こんな用で起こしたのかにゃ？
    .attack = おっと。きみのだった？
    .attack-again = ちょいと押しただけにゃ。
    .hit = シャーッ！
    .hit-again = 毛並みが！
    .win = さて、座布団はどこにゃ？
    .loss = わざとだにゃ。

rival-rowan = ローワン
    .greeting = ようこそ。存分に参られよ。
    .attack = さあ、こらえられよ！
    .attack-again = 森が応えている。
    .hit = 見事な一撃。
    .hit-again = 枝が揺れたぞ！
    .win = 忍耐の勝利だ。
    .loss = この角を垂れよう。

rival-moss = モス
    .greeting = あわてず、始めるかのう。
    .attack = 計算どおりじゃ。
    .attack-again = ゆっくり、そして一気にじゃ。
    .hit = おやおや。
    .hit-again = なんと型破りな！
    .win = 本日の講義はここまで。
    .loss = わしが教わったのう。

rival-marlow = マーロウ
    .greeting = 前の勝負、覚えてるゾウ。
    .attack = 通るゾウ！
    .attack-again = ずっしり来るだろう。
    .hit = これは忘れないゾウ。
    .hit-again = うっ！鼻が！
    .win = 記憶に残る一戦だ！
    .loss = これは忘れたいゾウ。

rival-velvet = ベルベット
    .greeting = 夜はこれからだ。
    .attack = 闇よ、降りたまえ！
    .attack-again = さあ、アンコールだ。
    .hit = 無礼者め！
    .hit-again = まぶしい！まぶしいぞ！
    .win = 終幕だ。拍手を。
    .loss = ブラボー。心から。

rival-inka = インカ
    .greeting = 腕は八本、策も八つ。
    .attack = 潮が満ちます。
    .attack-again = 今のはまだ第三の策。
    .hit = 墨が！墨だらけ！
    .hit-again = さざ波が立ちましたね。
    .win = 読みどおりです。
    .loss = なんと深い読み！

rival-and-level = { $name }（{ $level }）
rival-like = { $name }（{ $rival }相当）
