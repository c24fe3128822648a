### 得点計算シート。

score-intro = 投資表の投資コマ1個ごとに、そのマスの勝利点をタップしてください。所持金は同点のときだけ聞きます。
breaker-money = 所持金
breaker-ore = 鉱山に残る鉱物の数
breaker-order = 手番順
score-round-1 = 第1ラウンドの列
score-round-2 = 第2ラウンドの列
score-round-3 = 第3ラウンドの列
score-round-4 = 第4ラウンドの列
score-cubes = 合計{ $count }個になっています。投資コマはゲーム全体で1人{ $most }個です。
score-box-full = { $points }点のマスに{ $count }個あります。1つのマスに置けるのは{ $most }個までです。
score-money = 残りの所持金
    .help = 同点なので、所持金を比べます。
score-ore = 鉱山に残る鉱物
    .help = 自分の鉱山があるエリアの錫と銅を、すべて合計します。
score-order = 手番順
    .help = 第4ラウンドでパスした順です。
    .twice = 2人が同じ手番順になることはありません。
