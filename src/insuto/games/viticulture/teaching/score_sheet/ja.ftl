### 得点計算シート。

score-intro = 最後の年は、熟成と追加収入まで済ませてください。リラ、ワイン、ブドウは同点のときだけ聞きます。
source-vp-track = 勝利点表
breaker-lira = リラ
breaker-wines = ワインの価値の合計
breaker-grapes = ブドウの価値の合計
score-points = 勝利点
    .help = 勝利点表の端を超えた分も数えます。
    .range = 勝利点は{ $least }点より下がりません。入力できるのは{ $most }点までです。
    .early = { $goal }点の人がいません。ゲームが終わるのは、誰かがこの点に届いた年の終わりです。
score-lira = リラ
    .help = 最後の年の追加収入を受け取ってから数えます。
score-wines = ワインの価値の合計
    .help = 最後の年の熟成のあと、ワインセラーにあるワインの価値を足します。
    .range = ワインの価値の合計は、0から、すべて埋まったときの{ $most }までです。
score-grapes = ブドウの価値の合計
    .help = 最後の年の熟成のあと、圧搾場にあるブドウの価値を足します。
    .range = ブドウの価値の合計は、0から、すべて埋まったときの{ $most }までです。
score-year = ゲームが終わった年
    .not-over = オートマの{ $target }点を上回っているので、ゲームはまだ続きます。
score-solo-won = オートマの{ $target }点を上回ったので、あなたの勝ちです。
score-solo-lost = オートマの{ $target }点を上回れなかったので、オートマの勝ちです。同点でも負けになります。
