### ボードを実物に合わせて直す。

editor = ボードを実物に合わせる
    .about = お手元の箱の地図、ダイス、価格表を入力します。
    .help = このボードは独自の再現です。実物のとおりに入力すると、台本、早見表、ルールの一覧、得点計算、新しい卓にその値が使われます。変更はそのつど、この端末に保存されます。
editor-save = ファイルに保存
editor-load = ファイルを読み込む…
editor-use-ours = 再現ボードに戻す
editor-take-back = 前のボードを復元
editor-refused = ファイルを読み込めませんでした。ボードは変わっていません。{ $cause }
editor-ours = 再現ボードを使っています。
editor-in-use = 保存しました。直したボードを使っています。
editor-checking = 確認しています…
editor-faulty = 入力は保存してあります。ここを直すと反映されます。
editor-unchecked = 入力は保存してありますが、まだ確認できていません。{ $cause }
board-ours = 数値は、独自に再現したボードのものです。
board-corrected = 数値は、実物に合わせて直したボードのものです。
board-draft = 最後の変更は、まだ反映されていません。
corrected-board = 実物に合わせて直したボード
    .about = この端末で入力したボードです。
