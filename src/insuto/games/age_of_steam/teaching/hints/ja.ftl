### ヒント：手の名前、その手についての事実、手を比べる項目。

reason-unnamed = { $notation }
reason-see-preview = 選ぶと、結果を確かめられます。
reason-shares = { move-shares }
reason-bid = { move-bid }
reason-drop = { move-drop }
reason-pass = { move-pass }
reason-action = { $action }
reason-build = { $line }付近の{ $terrain }に敷設
reason-build-from = { $line }から{ $to }へ敷設
reason-build-town = { $line }に敷設
reason-tile = { $tile }（${ $cost }）
reason-town-tile = 出口{ $count }つの町（${ $cost }）
reason-done = { move-done }
reason-token-build = { move-token-build }
reason-token-engine = { move-token-engine }
reason-link = 特別なリンク { $line }
reason-urbanize = { $line }を新都市{ $letter }（{ $colour }）にする
reason-wait = { move-wait }
reason-engine = { move-engine }
reason-ship = { $line }の{ $colour }を輸送
reason-to = 自分のリンクで{ $line }へ
reason-produce = { move-produce }
reason-produce-nothing = { move-produce-nothing }
reason-place = { move-place }
reason-keep = { move-keep }
reason-nationalise = { $line }を手放す
reason-left = 現金${ $cash }＋収入${ $income }−経費${ $expenses }＝${ $left }が残ります。
reason-short = 現金${ $cash }＋収入${ $income }−経費${ $expenses }で、${ $short }足りません。
reason-affords = { $line }の線路に${ $cost }を使えます。
reason-debt = 代わりに毎ラウンド${ $each }（×{ $rounds }＝${ $total }）を払い、最後に{ $points }点を失います。
reason-place-in-order = ${ $cost }で{ $rank }番手になります。
reason-stays-in = 値を上げずに、残り{ $count }人との競りに残れます。
reason-first-pick = 残り{ $count }人が降りれば、最初にアクションを選べます。
reason-effect = { $does }。
reason-first-to = 相手も狙える{ $line }の{ $colour }（収入+{ $gain }）を先に運べます。
reason-site = { $line }を{ $colour }の都市にするのが有望です。
reason-token-kept = 使わなくても{ $points }点になります。
reason-token-spent = トークンは残せば{ $points }点です。
reason-engine-level = エンジンが{ $before }から{ $after }になり、経費が毎ラウンド$1増えます。
reason-reaches = { $line }の{ $colour }（収入+{ $gain }、エンジン{ $engine }）を運べる距離になります。
reason-opens = { $line }の{ $colour }（収入+{ $gain }、エンジン{ $engine }）を運べるようになります。
reason-leaves = { $line }の{ $colour }（収入+{ $gain }、エンジン{ $engine }）を見送ります。
reason-costs-route = { $line }の{ $colour }（収入+{ $gain }、エンジン{ $engine }）を運びにくくなります。
reason-special =
    { $order ->
        [0] {""}
       *[other] 続けて
    }${ $cost }と敷設1回で{ $line }がつながり、{ $points }点です。
reason-links =
    { $order ->
        [0] {""}
       *[other] 続けて
    }タイル{ $count }枚（${ $cost }）で{ $line }がつながり、{ $points }点です。
reason-begins = { $line }を${ $cost }で敷き始め、次のラウンドにあと${ $more }で完成させます。
reason-over-discs = リンクが上限を超えるので、{ $line }を国有化して${ $cash }を得ます。
reason-aimless = ${ $cost }のタイルですが、この先にすぐ完成させて得になるリンクはありません。
reason-lapses = 延ばしていない未完成の線路を{ $count }か所失います。
reason-free-city = { $colour }の商品の行き先が無料でできます。
reason-coming = ダイスで来る商品は{ $colour }です。
reason-earns = { $line }で収入+{ $gain }（{ $points }点分）です。
reason-pays-rival = { $seat }の収入も{ $gain }増えます。
reason-empty-boxes = ディスプレイの空きは{ $count }マスです。
reason-no-city = この列の商品が届く都市は、マップにありません。
reason-arrives = その目があと{ $count }回出ると{ $line }に届きます。
reason-section = { $line }から線路が{ $count }マス延びています。
reason-returns = ${ $cash }とトークンを得て、線路の{ $points }点を失います。
reason-unneeded = 今できる輸送には必要ありません。
reason-could-earn = 輸送で収入をさらに${ $gain }増やせそうです。
reason-loan = ${ $loan }を借りて、現金が${ $before }から${ $after }になります。
reason-no-loan = 借りないので、現金は${ $cash }のままです。
reason-affords-nothing = この現金で敷いて得になる線路はありません。
reason-only-loan = 競り・線路・経費のお金を借りられるのは、ラウンド中で今だけです。経費が$1足りないごとに収入が1下がります。
reason-last-round = 最終ラウンドです。収入と線路は点になり、現金は点になりません。
reason-prize = 手番が早いほど先にアクションを選べます。狙い目は「{ $action }」です。
reason-spare = 現金${ $cash }−線路${ $track }−見込みの収入で払えない経費${ $owed }で、余裕は${ $spare }です。
reason-no-spare = 現金${ $cash }−線路${ $track }−見込みの収入で払えない経費${ $owed }で、${ $spare }足りません。
reason-ceiling =
    { $bid ->
        [0] 上限の目安は$0で、入札する価値はありません。
       *[other] 出してよい金額の目安は${ $bid }までです。
    }
reason-past-spare = ${ $bid }払う場合は、余裕の${ $spare }＋線路や経費に充てるはずの${ $more }を使います。
reason-jumps = 競りに残るだけなら${ $least }で足ります。
reason-if-outbid = 値を越されて次に降りた場合、支払いは${ $cost }です。
reason-will-open = 完成すれば、{ $line }の{ $colour }（収入+{ $gain }、エンジン{ $engine }）を運べます。
reason-no-race = いまの線路では、相手と取り合いになる商品はありません。
reason-free-engine = 輸送を休まずにエンジンが{ $before }から{ $after }になり、経費が毎ラウンド$1増えます。
reason-no-longer-haul = このラウンドに、それで新しく運べる商品はありません。
reason-fourth-build = 4回なら{ $line }（${ $cost }）を敷けます。
reason-three-builds = 3回なら{ $line }です。
reason-no-fourth-build = 現金${ $cash }で敷ける最善の線路に、4回目は要りません。
reason-nothing-to-build = 現金${ $cash }で敷いて得になる線路はありません。
reason-builds-first =
    { $count ->
        [0] 相手がこれを選ばなければ、もともと最初に{ $line }を敷けます。
       *[other] 先に敷くはずの{ $count }人にふさがれる前に、{ $line }を敷けます。
    }
reason-no-site = 自分の路線にも、敷く予定の線路にも町がありません。
reason-too-late = 効果が出る前にゲームが終わります。
reason-could-feed = ダイス次第で、自分の路線の{ $line }に商品を足せます。
reason-feeds-nothing = 自分の路線の都市に届く空き欄はありません。
reason-free-pass = 盤上の効果はありませんが、次のラウンドに無料で手番を上げられるかもしれません。
reason-wanted = 残すと、相手に運ばれるかもしれません。
reason-will-keep = 残しても、すぐ相手に取られて困ることはありません。
reason-to-by-rival = { $seat }のリンクで{ $line }へ
reason-to-by-nobody = 誰の収入にもならないリンクで{ $line }へ
reason-tile-for = { $line }に向けて{ $tile }
reason-long-runs = あと{ $count }ラウンドあるので、連続したリンクとエンジンを伸ばすと、何度も収入になります。

## 2つの手を比べる項目

measure-income = このラウンドに増やせる収入：{ $own } 対 { $other }
measure-waiting = 路線上の商品の収入の合計（エンジン+1の場合）：{ $own } 対 { $other }
measure-chain = 長い輸送に使える、連続した自分のリンク：{ $own } 対 { $other }
measure-track = 線路の点：{ $own } 対 { $other }
measure-engine = 今後のエンジン：{ $own } 対 { $other }
measure-tokens = 支援トークン：{ $own } 対 { $other }
measure-cash = 経費の後に残る現金（輸送分を除く）：${ $own } 対 ${ $other }
measure-short = 輸送しても経費が払えずに下がる収入：{ $own } 対 { $other }
measure-share-points = 新しい株で失う点：{ $own } 対 { $other }
measure-interest = 最後までに払う利息：${ $own } 対 ${ $other }
measure-place = まだ狙える最も早い手番：{ $own } 対 { $other }
measure-paid = 支払いの最大額：${ $own } 対 ${ $other }
measure-from-track = 線路と経費のお金から削る額：${ $own } 対 ${ $other }
measure-builds = 敷設の順番：{ $own } 対 { $other }
measure-ships = 輸送の順番：{ $own } 対 { $other }
measure-rivals = 相手に与える収入：{ $own } 対 { $other }
measure-exposed = 相手に取られうる輸送の収入：{ $own } 対 { $other }
measure-produces =
    { $own ->
        [0] 商品を足せない
       *[other] 好きな欄に商品を足せる
    }
measure-rolls = 届くまでに必要な出目の回数：{ $own } 対 { $other }
measure-begun-income = 敷きかけの線路が完成すると増える商品の収入：{ $own } 対 { $other }
measure-begun-chain = 敷きかけの線路で延びる、連続したリンク：{ $own } 対 { $other }
measure-begun-track = 敷きかけの線路が完成したときの点：{ $own } 対 { $other }
measure-begun-cost = 敷きかけの線路にまだかかる費用：${ $own } 対 ${ $other }

## 試した先で各席が持っているもの

holding-income = 収入
holding-shares = 発行済みの株
holding-track = 線路の点
holding-cash = 現金（$）
holding-short = 経費に足りない額（$）
holding-engine = エンジン
holding-promise = 今後の輸送の見込み（ボットの指数）
holding-chain = 連続したリンクの長さ
holding-begun = 敷きかけの線路
holding-tokens = 支援トークン
holding-order = 手番の順
