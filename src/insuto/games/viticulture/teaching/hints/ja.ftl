### ヒント：手の名前、その手についての事実、手を比べる項目。

reason-unnamed = { $notation }
reason-see-preview = 選ぶと、結果を確かめられます。
reason-move-place = { move-place-anywhere }
reason-move-bonus = { move-place-anywhere }＋ボーナス
reason-move-choose = { $choice }
reason-move-make-one = { grape-named }から醸造
reason-move-make-blush = 黒{ $red }と白{ $white }からロゼを醸造
reason-move-make-sparkling = 黒（計{ $red }）と白（計{ $white }）からスパークリングを醸造
reason-move-spend-grape = { grape-named }を手放す
reason-move-spend-wine = { wine-named }を手放す
reason-move-sell = { grape-named }を売る
reason-move-grape = { grape-named }を得る
reason-move-age = { wine-named }を熟成
reason-move-deliver = { wine-named }を出荷
reason-move-keep = { move-keep }
reason-move-inherit-gift = { move-inherit-gift }
reason-move-inherit-lira = { move-inherit-lira }
reason-move-wake = { move-wake }
reason-move-pass = { move-pass }
reason-move-draw = { move-draw }
reason-move-play = { move-play }
reason-move-discard = { move-discard }
reason-move-give = { move-give }
reason-move-pledge = { move-pledge }
reason-move-take = { move-take }
reason-move-build = { move-build }
reason-move-plant = { move-plant }
reason-move-uproot = { move-uproot }
reason-move-swap = { move-swap }
reason-move-harvest = { move-harvest }
reason-move-sell-field = { move-sell-field }
reason-move-buy-field = { move-buy-field }
reason-move-fill = { move-fill }
reason-move-name = { move-name }
reason-move-planned-act = { move-planned-act }
reason-move-planned-lapse = { move-planned-lapse }
reason-move-recall = { move-recall }
reason-move-recall-grande = { move-recall-grande }
reason-move-done = { move-done }
reason-move-decline = { move-decline }
reason-mama =
    カード：{ $deck }。{ $lira ->
        [0] {""}
       *[other] さらに{ $lira }リラ。
    }
reason-papa = { $lira }リラ。さらに{ papa-offers }。
reason-visitor = { $card }：{ $text }
reason-chooses = { $card }：{ $choice }
reason-order-lost =
    これは{ $points }点の注文で、ワインは{ $count ->
        [0] そろっています
       *[other] { $count }本足りません
    }。
reason-vine-needs = { $structure }がないので、まだ植えられません。
reason-vine-lost = 価値{ $value }の樹です。畑にはすでに{ $count }枚植えてあります。
reason-builds = { $structure }を建てます（{ $use }）。
reason-builds-for-vines = { $structure }があれば、手札の{ $card }を植えられます。
reason-builds-for-orders = { $structure }は、手札の注文{ $count }枚に必要です。
reason-plants = { $card }を植えます。
reason-yields =
    畑{ $field }から毎回、{ $red ->
        [0] 白{ $white }
       *[other]
            黒{ $red }{ $white ->
                [0] {""}
               *[other] と白{ $white }
            }
    }を収穫できるようになります。
reason-emptied = 畑{ $field }が空になります。
reason-grape = { outcome-grape }が手に入ります。
reason-grape-lost = { outcome-grape-lost }。
reason-makes = { outcome-makes }ができます。
reason-ages = { $wine }ワインが価値{ $value }になります。
reason-ages-twice = ワインが最大2マス熟成します。
reason-trains = 労働者が増え、来年からは{ $count }個使えます。
reason-hires = 今年だけ、労働者が1個増えます。
reason-takes = { $card }が手札に入ります。
reason-sells-field = 空いている畑{ $field }を売ります。
reason-last-year = 20点に届き、今年が最終年になります。
reason-fills = 注文「{ $card }」を出荷して{ $points }点です。
reason-order-nearer =
    { $count ->
        [0] 注文「{ $card }」（{ $points }点）のワインがそろいます。
       *[other] 注文「{ $card }」（{ $points }点）まで、あと{ $count }本になります。
    }
reason-draws = { $deck }を{ $count }枚引きます（いまの手札には{ $held }枚）。
reason-points = 勝利点が{ $before }から{ $after }になります。
reason-lira = 所持金が{ $before }から{ $after }リラになります。
reason-affords-worker = 労働者を訓練できる額です。
reason-affords-structure = 手札に必要な{ $structure }を建てられる額です。
reason-residual = 追加収入が{ $before }から{ $after }リラになります。
reason-token-gained = ボーナストークンが{ $count }個になります。
reason-token-spent = ボーナストークンを使い、残りは{ $count }個です。
reason-turn-order =
    { $count ->
        [0] 今年の手番は{ $least }番目です。
       *[other] 今年の手番は{ $least }〜{ $most }番目です。
    }
reason-keeps-workers =
    { $count ->
        [0] 冬に使える労働者は残りません。
       *[other] 冬に労働者を{ $count }個残せます。
    }
reason-idle-workers = 労働者を{ $count }個残して、今年の手番を終えます。
reason-plans = 冬の最初に行います：{ $does }
reason-grande-only = 満員なので、使えるのは親方だけです。
reason-rival = { $seat }は{ $points }点で、夏季訪問者を{ $count }枚持っています。
reason-workers-free = 今年まだ置ける労働者が{ $count }個になります。
reason-unchanged = 所持金は{ $lira }リラ、勝利点は{ $points }点のままです。
reason-last-space = ここの最後の空きマスです。
reason-last-worker = 今年最後の労働者です。

## いま必要なものと、残りの時間

reason-final-year = 最終年です。今年のうちに入る勝利点だけが意味を持ちます。
reason-years-left = ゲームはあと{ $count }年ほど続きそうです。
reason-need-to-fill = 出荷できる注文があります。
reason-need-to-plant = 畑は空ですが、植えられる樹が手札にあります。
reason-need-structure = 畑は空で、手札の樹はまだ植えられません。
reason-need-vine = 畑にも手札にも樹がありません。
reason-need-order = 手札に注文がありません。
reason-need-cellar = いまのセラーは価値{ $most }までで、どの注文にも足りません。
reason-need-wine = 注文にはワインが足りませんが、ブドウはあります。
reason-need-grapes = 注文にはワインが足りず、ブドウもありません。
reason-winter-work = 冬に労働者を使う価値があるのは、{ $action }です。
reason-no-winter-work = いまのままでは、冬に労働者を使う価値はあまりありません。
reason-early-row = 各アクションは{ $count }マスだけなので、手番が1つ早いと約0.5点の得です。たいていカード1枚や1リラに勝ります。

## 2つの手を比べる項目

measure-points = 勝利点：{ $own } 対 { $other }
measure-lira = リラ：{ $own } 対 { $other }
measure-residual = 毎年の追加収入：{ $own } 対 { $other }
measure-workers = 来年からの労働者：{ $own } 対 { $other }
measure-structures = 施設の数：{ $own } 対 { $other }
measure-fields = 持っている畑の大きさの合計：{ $own } 対 { $other }
measure-yield = 植えた樹の価値の合計：{ $own } 対 { $other }
measure-plantable = すぐ植えられる手札の樹：{ $own } 対 { $other }
measure-grapes = ブドウの価値の合計：{ $own } 対 { $other }
measure-wines = ワインの価値の合計：{ $own } 対 { $other }
measure-ready = 次に出荷できる注文の点：{ $own } 対 { $other }
measure-vine-cards = 樹のカード：{ $own } 対 { $other }
measure-summer-cards = 手札の夏季訪問者：{ $own } 対 { $other }
measure-order-cards = 手札の注文：{ $own } 対 { $other }
measure-winter-cards = 手札の冬季訪問者：{ $own } 対 { $other }
measure-order = 手番の順の見込み：{ $own } 対 { $other }
measure-winter-undone = 労働者が足りなくなる冬の仕事：{ $own } 対 { $other }
measure-free-workers = 今年まだ置ける労働者：{ $own } 対 { $other }
measure-uses-grande =
    { $own ->
        [0] 満員のアクション用に親方を残せる
       *[other] 親方を使ってしまう
    }
measure-uses-token =
    { $own ->
        [0] ボーナストークンを残せる
       *[other] ボーナストークンを使う
    }
measure-grape-count = 醸造に使えるブドウの数：{ $own } 対 { $other }
measure-rivals = 相手に入る勝利点：{ $own } 対 { $other }

## 試した先で各席が持っているもの

holding-points = 勝利点
holding-lira = リラ
holding-residual = 毎年の追加収入
holding-workers = 来年からの労働者
holding-structures = 施設の数
holding-vineyard = 樹と畑で見込める点
holding-stock = ブドウ・ワイン・注文で見込める点
holding-visitors = 手札の訪問者
holding-free-workers = まだ置ける労働者
holding-grande = まだ置ける親方
holding-order = 手番の順

## 数字に表れない違い

aspect-tokens-better = ボーナストークンが多く残る
aspect-tokens-worse = ボーナストークンの残りが少ない
aspect-vineyard-better = 樹と畑を生かしやすい
aspect-vineyard-worse = 樹と畑を生かしにくい
aspect-visitors-better = 手札の訪問者を生かしやすい
aspect-visitors-worse = 手札の訪問者を生かしにくい
aspect-spending-better = リラの使い道がよい
aspect-spending-worse = リラの使い道が劣る
aspect-points-better = 注文で得点しやすい
aspect-points-worse = 注文で得点しにくい
