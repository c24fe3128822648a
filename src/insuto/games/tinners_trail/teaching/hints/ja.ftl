### ヒント：手の名前、その手についての事実、手を比べる項目。

reason-unnamed = { $notation }
reason-see-preview = 選ぶと、結果を確かめられます。
reason-auction = { $place }を競りにかける
reason-site = 錫{ $tin }個と銅{ $copper }個（今の価格で £{ $worth }）があり、水は{ $water }個です。
reason-top-bid = 出してよい金額の目安は £{ $bid } までです。
reason-ceiling-for-other-site = { $place }も空いていて、同じくらいか、それ以上に儲かります。
reason-ceiling-for-digging = これ以上出すと、採掘の資金が足りなくなります。
reason-unknown-site = 空きエリアです。ダイスの平均は鉱物{ $ore }個、水{ $water }個です。
reason-no-rival-bidder = £1 より高い値をつけられる相手はいません。
reason-rivals-money = あなたの所持金は £{ $money } です。競りに参加できる相手の所持金は、多くても £{ $most } です。
reason-bid = { $place }に £{ $bid } をつける
reason-left-to-dig = 落札すると、採掘に使えるお金は £{ $money } です。
reason-drop = 競りから降りる
reason-keeps-money = £{ $money } と時間を温存できます。続けるには £{ $bid } 以上が必要です。
reason-dig = { move-dig }
reason-dig-profit = コスト £{ $cost }、売値 £{ $worth } で、£{ $gap } の儲けです。
reason-dig-loss = コスト £{ $cost }、売値 £{ $worth } で、£{ $gap } の赤字です。
reason-dear = このラウンドの{ $ore }は £{ $price } と高値です。
reason-cheap = このラウンドの{ $ore }は £{ $price } と安く、後で値上がりするかもしれません。
reason-seepage = 鉱物は{ $left }個残り、次に掘るときは1個につき £{ $water } かかります。
reason-worked-out = この鉱山の鉱物を掘りきります。
reason-miner = { $place }に鉱夫を置く
reason-port = { $place }に港を建設する
reason-train = { $place }に鉄道を建設する
reason-adit = 横坑を建設する：{ $place }
reason-capacity = { $place }の自分の鉱山で、一度に{ $capacity }個掘れるようになります。
reason-more-ore = { $place }の自分の鉱山に、£{ $worth } 分の鉱物が増えます。
reason-drains = { $place }（鉱物{ $ore }個）のコストが、1個 £{ $was } から £{ $now } に下がります。
reason-not-yours = いまある自分の鉱山には効果がありません。
reason-helps-rival = { $place }に鉱山を持つ{ $seat }が得をします。
reason-last-piece = このラウンド最後の{ $piece }です。
reason-pumps = 蒸気ポンプ{ $count }枚の山を取る
reason-could-drain = { $place }（鉱物{ $ore }個）で使えば、コストが1個 £{ $was } から £{ $now } に下がります。
reason-nothing-to-drain = 水のある自分の鉱山がありません。
reason-pump = { $place }でポンプを使う
reason-stop-pumping = 残りのポンプを使わない
reason-pumps-lost = 残りの{ $count }枚は捨てることになります。
reason-pasties = パスティを売る
reason-one-pound = 所持金が £{ $money } になり、まだパスせずに済みます（残り時間{ $time }）。
reason-pass = パスする
reason-new-order = 新しい手番順は{ $order }番になります。
reason-will-prospect = 試掘をする2人のうちの1人になります。
reason-time-unused = 残り時間が{ $time }ありますが、使わずに終わります。
reason-invest = £{ $cost } を投資して{ $points }点
reason-left-for-later = 次のラウンドの競りと採掘に £{ $money } が残ります。
reason-left-at-the-end = 残りは £{ $money } です。いま投資しなければ点になりません。
reason-stop-investing = 投資を終える
reason-prospect = { $place }を試掘する
reason-no-claim = 次のラウンドには誰でも競りに加われます。あなたの手番順は{ $order }番です。
reason-no-bid = 目安では、いま入札する価値はありません。
reason-clears = £{ $price } で落札すれば、最終的に £{ $pounds } ほどの儲けです。
reason-clears-loss = £{ $price } で落札すると、£{ $pounds } ほどの損です。
reason-other-site = まだ{ $place }が空いていて、£{ $price } なら £{ $pounds } ほどの儲けですが、そこでも競りになります。
reason-other-site-loss = ほかに儲かるエリアはありません。最善の{ $place }でも、£{ $price } では £{ $pounds } ほどの損です。
reason-then-invest = 枠が空いていれば、続けて £{ $cost }（キューブ{ $count }個）で{ $points }点を買えます。
reason-rates = £{ $cost } は、このラウンドなら{ $now }点、次のラウンドなら{ $then }点になります。
reason-last-round = 最終ラウンドです。点になるのは最後に投資したお金だけで、掘り残した鉱物は無駄になります。
reason-working-money = 1ラウンドの競りと採掘には、手元に £{ $money } ほど必要です。
reason-helps-rivals = { $place }にある相手の鉱山も得をします。
reason-jumps = 競りに残るだけなら £{ $least } で足ります。

## 2つの手を比べる項目

measure-sale = 儲かる分を掘った場合の、売却後の所持金：£{ $own } 対 £{ $other }
measure-later = 次のラウンド以降に鉱山に残る儲け：£{ $own } 対 £{ $other }
measure-rivals = 相手の鉱山に残る儲け：£{ $own } 対 £{ $other }
measure-passes-now =
    { $own ->
        [0] 先にパスした相手に、手番順で先を越される
       *[other] 新しい手番順で先の席を取れる
    }
measure-may-be-outbid =
    { $own ->
        [0] 儲けを相手に取られる心配がない
       *[other] 相手に競り負けると、この儲けは入らない
    }
measure-takes-piece =
    { $own ->
        [0] 駒を相手に取られるかもしれない
       *[other] 相手より先に駒を確保できる
    }
measure-clears = この鉱山で見込める儲け：£{ $own } 対 £{ $other }
measure-cash = 採掘に使えるお金：£{ $own } 対 £{ $other }
measure-points = このラウンドに買う点：{ $own } 対 { $other }
measure-kept = 残すお金：£{ $own } 対 £{ $other }
measure-short = 次のラウンドの資金の不足：£{ $own } 対 £{ $other }
measure-cubes = 残る投資キューブ：{ $own } 対 { $other }
measure-site-ore = 鉱物の平均：{ $own } 対 { $other }
measure-site-water = 水の平均：{ $own } 対 { $other }
measure-points-at-risk = 枠が空いたままでないと買えない点：{ $own } 対 { $other }

## 試した先で各席が持っているもの

holding-points = 点
holding-sale = 所持金と、このラウンドに掘れる額（£）
holding-later = 次のラウンド以降に鉱山に残る儲け（£）
holding-time = 残り時間
holding-mines = 鉱山の数
holding-order = 新しい手番順の見込み
holding-cubes = 残りの投資キューブ
