### 卓での出来事と、手番の表示。

recap = 直前の動き
recap-begin = 直前の動きを順に見る
recap-earlier = 前の動き
recap-later = 次の動き
recap-done = ゲームに戻る
log-unfold = ダイスや細かい処理も表示
log-fold = ダイスや細かい処理を隠す
turn-line-you = あなた
turn-line-yours = あなたの手番
turn-line-won = あなたの勝ち！
turn-line-lost = 今回はあなたの負けです。
