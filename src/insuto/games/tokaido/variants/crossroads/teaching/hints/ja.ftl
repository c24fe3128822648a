### 「十字路」の手についてのヒント。

reason-choose = { move-choose }
reason-choose-nothing = { move-choose-nothing }
reason-take-nothing = { move-take-nothing }
reason-take-amulet = { $amulet }のお守りを買う
reason-take-legend = 「{ $legend }」を買う
reason-take-calligraphy = 「{ $calligraphy }」を買う
reason-use = { move-use }
reason-use-nothing = { move-use-nothing }
reason-wager = { move-wager }
reason-wager-nothing = { move-wager-nothing }
reason-best-action = そこでは「{ $action }」がよさそうです。
reason-spends-friendship = 先客がいるので、友情のお守りを使います。
reason-cherry = 2点が入り、所持金は{ $coins }金になります。桜の木は残り{ $count }枚です。
reason-gamble = 平均で2.3金増えます（田畑は3金）。6回に1回は賭け金を失います。
reason-amulets-left = 残り{ $count }枚のお守りから、1金で好きな1枚を選べます。
reason-calligraphy-left = 残り{ $count }枚の書道作品から、1金で好きな1枚を選べます。
reason-best-legend = 「{ $legend }」なら、{ $cost }金ですぐに{ $points }点です。
reason-no-legend = 残っている骨董品は、どれも所持金（{ $coins }金）では買えません。
reason-calligraphy-points = 今のままなら{ $points }点、終了時には{ $likely }点ほどになりそうです。
reason-devoted = 信心のお守りで{ $count }金が寄付になり、その分の点も入ります。
reason-fasting = 「断食」で、この旅籠の分の3点が入ります。
reason-wager-odds = 平均で1.2金増えます。6回に1回は賭け金を失い、食事代は{ $coins }金になります。
reason-keeps-amulets = お守りを後のために残せます。
reason-amulet-returns = お守りは束に戻り、また誰でも買えます。
reason-coins-foresight = 「先見」があるので、最後まで残した1金は2点になります。
measure-secret-cards = お守りと書道作品で見込める点：{ $own } 対 { $other }
