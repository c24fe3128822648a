### 得点計算シート。

score-intro = 各プレイヤーの前にあるカードを入力してください。最初から数え直すので、得点トラックは見なくてかまいません。
breaker-achievements = 偉業の数
score-traveller = 旅人
    .help = 計算が変わるのは、光圀、梅ヶ枝、琴古、五月だけです。
    .twice = { $traveller }の旅人カードは1枚しかありません。
score-paddy = 景観（水田）の枚数
score-mountain = 景観（山）の枚数
score-sea = 景観（海）の枚数
score-first_paddy = 水田を最初に完成させたのは？
score-first_mountain = 山を最初に完成させたのは？
score-first_sea = 海を最初に完成させたのは？
score-souvenirs = お土産
    .help = カード1枚ごとに種類をタップします。セットは自動で組みます。
    .box = { $kind }が合計{ $count }枚になっています。箱には{ $most }枚しかありません。
score-meals = 食事
    .help = カード1枚ごとに、書かれている値段をタップします。
    .price-1 = 1金
    .price-2 = 2金
    .price-3 = 3金
    .too-many = 食事が出る旅籠は{ $most }か所で、1か所につき1枚までです。
    .same = { $price }金の料理は{ $most }種類だけで、同じ料理は2度食べられません。
    .box = { $price }金の食事が合計{ $count }枚になっています。箱には{ $most }枚しかありません。
score-paid = 食事に払った額
    .help = このルールでは、美食家を実際に払った額で決めます。ただで食べた分は除いてください。
    .wrong = この食事の組み合わせなら、払った額は{ $sums }のどれかです。
score-springs = 温泉
    .help = カード1枚ごとに、書かれている点数をタップします。
    .points-2 = 2点
    .points-3 = 3点
    .box = { $points }点の温泉が合計{ $count }枚になっています。箱には{ $most }枚しかありません。
score-encounters = 出会い
    .help = カード1枚ごとにタップします。侍以外のカードでもらったものは、景観、お土産、寄付の欄で数えます。
    .samurai = 侍
    .other = 侍以外
    .box =
        { $sort ->
            [samurai] 侍
           *[other] 侍以外の出会い
        }が合計{ $count }枚になっています。箱には{ $most }枚しかありません。
score-road = 合計{ $count }枚になっていますが、この人数では道中で{ $most }枚までしか手に入りません。枚数を確かめてください。
score-donations = 寺社に寄付した額
    .help = 巫女や寛忠の効果で銀行から置いた分も数えます。
    .too-many = すべての寺社と巫女を合わせても、寄付は{ $most }金までです。
score-neutral = 中立の旅人が寄付した額
    .help = 中立の旅人も寄付の順位に入ります。
score-achieved = { $seat }の偉業：{ $achievement }
