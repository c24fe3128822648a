### ヒント：手の名前、その手についての事実、手を比べる項目。

reason-unnamed = { $notation }
reason-see-preview = 選ぶと、結果を確かめられます。
reason-keep = { move-keep }
reason-power = { $power }最初の所持金は{ $coins }金です。
reason-go = { $steps }マス先の{ $stop }へ
reason-lead = 中立の旅人を{ $steps }マス先の{ $stop }へ
reason-buy = { move-buy }
reason-buy-nothing = { move-buy-nothing }
reason-donate = { $count }金を寄付
reason-meet = { move-meet }
reason-view = { move-view }
reason-view-nothing = { move-view-nothing }
reason-accept = { move-accept }
reason-refuse = { move-refuse }
reason-eat = { move-eat }
reason-eat-nothing = { move-eat-nothing }
reason-farm = 所持金が{ $before }金から{ $after }金になります。
reason-spring = お金を使わずに{ $least }点か{ $most }点。
reason-village = 欲しい種類のお土産が出れば、1枚で{ $points }点。所持金は{ $coins }金です。
reason-encounter = お金を使わずに、3点ほどの価値があるカードを引けます。
reason-inn = { $order }番目に料理を選べます。所持金は{ $coins }金です。
reason-leaves = 出発は{ $count }人中{ $order }番目になります。
reason-again = まだ最後尾なので、続けて動けます。
reason-skips = 空きマスを{ $count }個飛ばします。
reason-lead-inn = 献立が1品減ります。
reason-lead-temple = 中立の旅人の寄付が{ $total }金になります。
reason-blocks = { $seat }がそこに止まれなくなります。
reason-denies-panorama = ここで{ $points }点入る{ $seat }を止まれなくします。
reason-denies-farm = 所持金{ $coins }金の{ $seat }を止まれなくします。
reason-blocks-nobody = { $seat }には、もともと止まれないマスです。
reason-saves = { $coins }金を後のために残せます。
reason-effect = { $effect }
reason-no-points = お金は減りませんが、点も入りません。
reason-must-pay = ほかの料理には代金がかかります。所持金は{ $coins }金です。
reason-bargain = { $cost }金で{ $points }点。残りは{ $left }金です。
reason-finishes-first = { $panorama }の景観を最初に完成させて、{ $points }＋{ $bonus }点。
reason-panorama = { $panorama }（全{ $length }枚）の{ $points }枚目なので{ $points }点。
reason-climbs = { $count }金の寄付で、いまの順位点が{ $before }点から{ $after }点に上がります。
reason-holds = { $count }金を寄付しても、順位点は{ $before }点のままです。
reason-leads = 「{ $achievement }」で1位になります（{ $own }対{ $best }）。
reason-temple = 寄付1金につき1点。所持金は{ $coins }金です。
reason-panorama-ahead = 次の1枚はもっと高得点で、この先にあと{ $count }か所あります。

## お金の使い道

reason-coins-buy = この先に食事が{ $meals }回、村と寺社が{ $shops }か所あり、1金は約2点（最後の2金は各3点）の価値です。
reason-first-in-first-out = 旅籠は先に着いた人から出発し、先にマスを選べます。
reason-last-in-first-out = 旅籠は後に着いた人から出発し、1人分早いと約2点の得です。
reason-coins-last-leg = 最後に残ったお金は点になりません。使い道は、最後の食事（1〜3金で6点）と、村と寺社{ $shops }か所です。
reason-coins-worthless = ここが終点です。残ったお金は点になりません。

## 2つの手を比べる項目

measure-spaces-left = 旅籠までに残る空きマス：{ $own } 対 { $other }
measure-ranking = 寺社の順位点（最後まで抜かれない場合）：{ $own } 対 { $other }
measure-awards = いま1位の偉業（各3点）の数：{ $own } 対 { $other }
measure-points = すぐ入る点：{ $own } 対 { $other }
measure-coins = 残るお金：{ $own } 対 { $other }
measure-souvenirs = セットと蒐集家に数えるお土産：{ $own } 対 { $other }
measure-gourmet = 美食家に数える食事代：{ $own } 対 { $other }
measure-starting-coins = 最初の所持金：{ $own } 対 { $other }
measure-mean-score = オンラインのランク戦での平均点：{ $own } 対 { $other }
measure-panoramas = 描きかけの景観の、次の2枚の点：{ $own } 対 { $other }

## 試した先で各席が持っているもの

holding-points = 点
holding-coins = 所持金
holding-order = 旅籠を出る順番
holding-panoramas = 描きかけの景観の、次のカードの点
holding-souvenirs = セットに数えるお土産
holding-ranking = 寺社の順位点
holding-awards = 1位の偉業の数
holding-power = 旅人の能力で見込める点
holding-secret-cards = お守りと書道作品で見込める点
at-stage-end = 旅籠にそろうまで試した平均（重い順）：

## 数字に表れない違い

aspect-power-better = この顔ぶれで生きる能力
aspect-power-worse = この顔ぶれでは生きにくい能力
aspect-coins-better = お金が尽きにくい
aspect-coins-worse = お金が尽きやすい
aspect-panoramas-better = この先に見込める景観の点が多い
aspect-panoramas-worse = この先に見込める景観の点が少ない
aspect-souvenirs-better = お土産のセットをそろえやすい
aspect-souvenirs-worse = お土産のセットをそろえにくい
aspect-ranking-better = 寺社の順位争いで有利
aspect-ranking-worse = 寺社の順位争いで不利
aspect-awards-better = 終了時の偉業を取りやすい
aspect-awards-worse = 終了時の偉業を取りにくい
aspect-secret-cards-better = お守りと書道作品が役立ちやすい
aspect-secret-cards-worse = お守りと書道作品が役立ちにくい
aspect-order-better = 旅籠を出る順番が有利
aspect-order-worse = 旅籠を出る順番が不利
aspect-points-better = 点がわずかに多い
aspect-points-worse = 点がわずかに少ない
