### 「十字路」で得点計算シートに加わる項目。

score-cherries = 桜の木の枚数
score-bathhouses = 銭湯の枚数
score-stack = 合計{ $count }枚になっています。箱には{ $most }枚しかありません。
score-legends = 骨董品
    .help = カード1枚ごとに種類をタップします。巻物は書道と絵巻、奉納品は仏鉢と絵馬、名刀は村雨と正宗です。
    .box = { $sort }が合計{ $count }枚になっています。箱には{ $most }枚しかありません。
score-calligraphy = 書道作品
    .help = 持っているカードをタップします。点は自動で数えます。お守りは点になりません。
    .twice = 「{ $calligraphy }」は1枚しかありません。
score-coins = 残った所持金
    .help = 「先見」で、1金につき2点です。
score-arrival = 最後の旅籠に着いた順
    .help = 「忍耐」の点を決めます。中立の旅人も数えます。
    .last = 最後
    .last-but-one = 最後から2番目
    .earlier = それより前
score-stops = 梅ヶ枝が出会いのマスに止まった回数
    .help = 何を取ったかにかかわらず、1回につき1点です。入力するまでは、出会いと書道作品の枚数で数えます。

## 十字路で文面が変わる、基本ゲームのメッセージ

score-traveller =
    .help = 計算が変わるのは、光圀、梅ヶ枝、琴古、五月、南畝だけです。
