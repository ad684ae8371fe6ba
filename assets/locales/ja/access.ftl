language = 言語
language-system = システムに合わせる
language-help = 中国語と日本語は言語モデルによる翻訳です。誤りがあるかもしれません。
language-not-fetched = その言語のフォントか文章を取得できなかったため（{ $cause }）、英語で表示します。
language-no-font-for-names = 一部の名前に必要なフォントを取得できませんでした（{ $cause }）。ページを再読み込みしてください。

reader-entrance = { $game }：{ $button }
reader-advice = { $play }。{ $advice }
reader-column = { $column }列目、下から：{ $cells }
reader-empty = 空き
reader-layer = { $layer }段目のブロックの位置：{ $slots }
reader-turn = { $player }：{ $pull }を抜いて、上の位置{ $slot }に置きました。
reader-slot = 上の位置{ $slot }
reader-take = { $pull }を抜く
reader-set-down = 位置{ $slot }に置く
reader-purse = { $gold }ゴールド、レベル{ $level }、体力{ $health }

page-storage-full = ブラウザの保存領域がいっぱいです。開いている間は保存を試し続けます。念のため、ライブラリで古いゲームを削除してください。
page-storage-blocked = ブラウザの保存領域を使えません。開いている間は保存を試し続けます。念のため、ライブラリですべて書き出してください。
page-saving-again = 保存できるようになりました。失われたものはありません。
page-cannot-read = { $name }を読み込めません：{ $cause }
page-too-large = { $name }を読み込めません：64 MiBを超えている
page-clipboard-refused = このボタンからはクリップボードを読めません。Ctrl+Vを押してください。
