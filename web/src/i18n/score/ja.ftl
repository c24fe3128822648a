### 得点計算シートと計算ツール。入力欄の文言は、各ゲームの `teaching/score_sheet` にあります。

sheet-title = 得点計算シート
    .about = 実物の卓の状況を入力すると、得点と順位が出ます。
sheet-players = プレイヤー
sheet-none = —
sheet-take-back = 最後の1つを取り消す
sheet-piece = { $label }：現在{ $count }。1つ追加
sheet-result = 結果
sheet-empty = 入力すると、ここに結果が出ます。
sheet-waiting = 計算中…
sheet-waiting-for-rules = この端末でルールを読み込んでいます。入力は続けられます。終わりしだい計算します。
sheet-retrying = 計算結果を受け取れません。入力は保存してあり、自動でやり直します。
sheet-refused = 計算できませんでした。
sheet-impossible = ありえない入力があります：
    .short = ありえない入力があります。
sheet-provisional = 未入力：
    .short = 未入力あり
sheet-not-final = 暫定の得点
sheet-new = 新しいシート
    .warning = 入力を消しますか？　人数と名前は残ります。
    .confirm = 入力を消す
sheet-restore = 前のシートに戻す

## どのゲームにも共通の、入力の誤りと同点。

sheet-not-a-number = 「{ $given }」は整数として読めません。
sheet-not-listed = 「{ $given }」は選択肢にありません。
sheet-out-of-range = { $least }から{ $most }までの数を入力してください。
sheet-tie-open = { $seat }が並んでいます。次は{ $breaker }を比べます。
sheet-tie-broken = { $seat }は同点なので、{ $breaker }で順位を決めました。
sheet-tie-shared = { $seat }は同点で、ほかに比べるものがないため同順位です。

bg-stats = BG Stats に記録
    .help = このリンクで、名前と結果を BG Stats アプリに渡します。
