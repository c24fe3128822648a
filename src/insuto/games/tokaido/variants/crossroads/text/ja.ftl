### 「十字路」の日本語。

option-crossroads = 拡張「十字路」
option-crossroads-help = どのマスでも2つの行動から選べるようになり、旅人も6人増えます。基本ゲームに慣れてからどうぞ。

## 手番の表示、操作欄、着手

step-choose = 行動を選びます
    .you = 行動を選んでください
step-amulet = お守りを選びます
    .you = お守りを選んでください
step-legend = 骨董品を選びます
    .you = 骨董品を選んでください
step-calligraphy = 書道作品を選びます
    .you = 書道作品を選んでください
step-vitality = お守りを使えます
    .you = お守りを使えます
step-wager = 1金を賭けられます
    .you = 1金を賭けられます
hint-choose = このマスの2つの行動から1つ選んでください。所持金は{ $coins }金。
hint-choose-first = 両方の行動ができます。先に行うほうを選んでください。所持金は{ $coins }金。
hint-choose-second = もう一方の行動もできます。所持金は{ $coins }金。
hint-amulet = どれも1金。伏せて持ち、次の手番から1回使えます。所持金は{ $coins }金。
hint-legend = 1枚だけ買えます。どれも「蒐集家」に数えます。所持金は{ $coins }金。
hint-calligraphy = どれも1金。伏せて持ち、終了時に得点します。所持金は{ $coins }金。
hint-vitality = 先頭なので、活力のお守りがあればもう1手番行えます。持っているお守りがばれないよう、種類にかかわらず確認します。
hint-wager = 次郎長は、献立を見る前に1金を賭けられます。所持金は{ $coins }金。
hint-devotion = 買うものを選んでください。1枚分の代金が寄付になります。所持金は{ $coins }金。
hint-hospitality = まだ食べていない料理を1品選んでください。無料です。
move-choose = { $action }
move-choose-nothing = 2つ目はやめる
move-wager = 1金を賭ける
move-wager-nothing = 賭けない
move-take = 「{ $card }」を買う
move-take-nothing = 買わない
move-use = { $amulet }のお守りを使う
move-use-nothing = 手番を終える
brings-panorama = 次の1枚をもらう。
brings-cherry = 2点と1金。
brings-spring = 2点か3点を引く。
brings-bathhouse = 1金を払って4点。
brings-farm = 3金もらう。
brings-gamble = 2金を賭け、出目しだいで0〜8金。
brings-donation = 3金まで寄付し、1金につき1点。
brings-amulet = 1金で、1回使える力を買う。
brings-souvenirs = 3枚を見て、好きなだけ買う。
brings-legend = 1〜3金で1枚買う。
brings-encounter = 1枚引いて贈り物をもらう。
brings-calligraphy = 1金で、終了時の点を買う。
brings-wager = 出目しだいで0〜4金が戻る。
cards-left = 残り{ $count }枚。
action-done = 実行済み。
closed-coins = お金が足りません。
closed-empty = もう残っていません。
closed-finished = 完成済みです。
spends-amulet = { $amulet }のお守りを使います。
devotion-buys-bathhouse = 銭湯に入り、その代金が寄付になります。
calligraphy-so-far = 今のままなら{ $points }点。
gives-up-second-action = もう一方の行動もできますが、それをやめます。
gives-up-last-coins-staked = 所持金をすべて賭けます。0が出ると一文なしです。
gives-up-free-dish = もてなしのお守りを使えば食べられます。食べないと6点を逃します。

## 盤

your-amulets = あなたのお守り
friendship-ready = { $amulet }：先客のいるマスにも止まれます
amulet-shown = { $amulet }のお守りを使用中
hidden-amulet = お守り（伏せ札）
hidden-calligraphy = 書道作品（伏せ札）
count-amulet = お守りの枚数
stacks = 札の束とサイコロ
stack-cherry = 桜の木
stack-bathhouse = 銭湯
stack-amulet = お守り
stack-legend = 骨董品
stack-calligraphy = 書道作品
last-roll = 前の出目
or-action = または{ $action }

## ログ

event-pile-empty = 山札が尽きていて、{ $seat }は何も引けなかった
event-cherry = { $seat }が桜の木の下でひと休みした
event-bathhouse = { $seat }が銭湯に入った
event-staked = { $seat }がサイコロに{ $count }金を賭けた
event-no-stake = { $seat }は賭けなかった
event-rolled = { $seat }がサイコロで{ $face }を出した
event-saw-amulets = { $seat }がお守りの束を見た：{ $amulet }
    .folded = yes
event-saw-amulets-unseen = { $seat }がお守りの束を見た
    .folded = yes
event-saw-calligraphy = { $seat }が書道作品の束を見た：{ $calligraphy }
    .folded = yes
event-saw-calligraphy-unseen = { $seat }が書道作品の束を見た
    .folded = yes
event-took-amulet = { $seat }が{ $amulet }のお守りを買った
event-took-amulet-unseen = { $seat }がお守りを1枚買った
event-took-calligraphy = { $seat }が書道作品「{ $calligraphy }」を買った
event-took-calligraphy-unseen = { $seat }が書道作品を1枚買った
event-took-legend = { $seat }が骨董品「{ $legend }」を買った
event-took-nothing = { $seat }は何も買わなかった
event-used = { $seat }が{ $amulet }のお守りを使った
event-devoted = { $seat }の払った{ $count }金が寄付になった
event-peddled = { $seat }が見物客に土産物を売った
event-savoured = { $seat }が{ $meal }の値段の分も得点した
event-calligraphy-scored = { $seat }が書道作品「{ $calligraphy }」を公開した

## できない理由

must-act = このマスの2つの行動のうち、どちらかは必ず行います。
action-not-here = 「{ $action }」は、このマス（{ $stop }）の行動ではありません。
action-twice = 「{ $action }」は、このマスでもう行いました。
stack-empty = { $action }のカードは、もう残っていません。
not-in-stack = そのカードは、この束にありません。
no-view-or-cherry = { $panorama }の景観は完成済みで、桜の木も残っていません。
no-third-pawn = そのマスにはもう2人います。友情のお守りがあっても、3人目は止まれません。
amulet-not-held = { $amulet }のお守りを持っていません。
amulet-too-new = { $amulet }のお守りは、この手番に買ったものです。使えるのは次の手番からです。
amulet-not-now = { $amulet }のお守りは、今は使えません。
amulet-in-use = { $amulet }のお守りを使っている途中です。先にカードを選んでください。
both-actions-anyway = ここでは、健康のお守りがなくても両方の行動ができます。
nothing-to-devote = 信心のお守りは、1金以上払って買うカードに使います。ここには、そうして買えるカードがありません。
devotion-needs-payment = 信心のお守りを使ったので、1金以上払うカードを買わなければなりません。
no-new-dish = 献立の料理はすべて食べたことがあるので、もてなしのお守りは使えません。
hospitality-needs-dish = もてなしのお守りを使ったので、料理を1品選んでください。

## ルールの要約。拡張なしの卓では空になります。

heading-crossroads = 十字路：どのマスにも2つの行動
rule-TX-1 =
    { $crossroads ->
        [true] 「十字路」では、旅人6人、運試しのサイコロ、6枚ずつの束5つ（桜の木、銭湯、お守り、骨董品、書道作品）が加わります。
       *[false] {""}
    }
rule-TX-2 =
    { $crossroads ->
        [true] 何人で遊ぶときも30枚すべてを使います。束からは引くのではなく、好きなカードを選びます。束に戻るのはお守りだけです。
       *[false] {""}
    }
rule-TX-3 =
    { $crossroads ->
        [true] 新しい旅人6人は、元の10人に混ぜて使います。街道と、そのほかの準備は変わりません。
       *[false] {""}
    }
rule-TX-10 =
    { $crossroads ->
        [true] 旅籠以外のマスには行動が2つあります。止まったら、カードを引いたり見たりする前に、必ずどちらかを選びます。選び直しはできません。
       *[false] {""}
    }
rule-TX-11 =
    { $crossroads ->
        [true] 新しい行動は、景観では桜の木、温泉では銭湯、田畑では賭場、寺社ではお守り、村では骨董品、出会いでは書道作品です。賭場には2金、桜の木以外の残りには1金の所持金が必要です。束が空になった行動は選べません。
       *[false] {""}
    }
rule-TX-12 =
    { $crossroads ->
        [true] 止まれるのは、どちらかの行動ができるマスだけです。村と寺社には、やはり1金必要です。完成済みの景観には、桜の木が残っていれば止まれて、必ず桜の木を取ります。
       *[false] {""}
    }
rule-TX-13 =
    { $crossroads ->
        [true] 健康のお守り、宮鷹、喜多は、1つのマスで両方の行動を1回ずつ、好きな順で行えます。1つ目で得たお金は2つ目に使えます。2つ目はやめてもかまいません。
       *[false] {""}
    }
rule-TX-14 =
    { $crossroads ->
        [true] 手番の順序は、金運のお守り、移動（友情のお守り）、止まったときの旅人の能力、健康のお守り、行動、活力のお守りです。旅籠では、旅人の能力のあとに食事をします。
       *[false] {""}
    }
rule-TX-15 =
    { $crossroads ->
        [true] 出会いカードの効果は変わりません。案内人から桜の木、職人から骨董品、巫女からお守りをもらうことはできません。
       *[false] {""}
    }
rule-TX-20 =
    { $crossroads ->
        [true] 桜の木：2点と1金をもらいます。どの景観にも含まれず、偉業にも数えません。
       *[false] {""}
    }
rule-TX-21 =
    { $crossroads ->
        [true] 銭湯：1金を払って4点。「温泉好き」では温泉カードとして数えます。
       *[false] {""}
    }
rule-TX-22 =
    { $crossroads ->
        [true] 賭場：2金を賭けて運試しのサイコロを振り、出目×2金を受け取ります。0なら賭け金を失い、1なら元どおりです。
       *[false] {""}
    }
rule-TX-23 =
    { $crossroads ->
        [true] 運試しのサイコロの目は、0、1、2、3、3、4です。
       *[false] {""}
    }
heading-amulets = 十字路：お守り
rule-TX-30 =
    { $crossroads ->
        [true] お守り：束を自分だけ見て、1金で1枚買えます。買わなくてもかまいません。この1金は寄付ではなく、点にもなりません。
       *[false] {""}
    }
rule-TX-31 =
    { $crossroads ->
        [true] お守りは伏せて持ちます。何枚でも持てて、1手番に何枚でも使えます。使う義務はなく、余っても点にはなりません。
       *[false] {""}
    }
rule-TX-32 =
    { $crossroads ->
        [true] お守りは、買った手番には使えません。
       *[false] {""}
    }
rule-TX-33 =
    { $crossroads ->
        [true] 使ったお守りは公開して束に戻し、また誰でも買えます。同じマスで買い直すこともできます。信心のお守りだけは、その買い物が済んでから戻します。
       *[false] {""}
    }
rule-TX-34 =
    { $crossroads ->
        [true] 活力のお守り：行動を終えたとき、ほかのどのコマよりも前にいれば、続けてもう1手番行えます。旅籠や、ほかのコマと同じマスでは使えません。
       *[false] {""}
    }
rule-TX-35 =
    { $crossroads ->
        [true] 金運のお守り：移動の前に運試しのサイコロを振り、出目と同じ額をもらいます。賭け金は要りません。
       *[false] {""}
    }
rule-TX-36 =
    { $crossroads ->
        [true] 健康のお守り：移動したあと、行動を選ぶ前に使うと、そのマスの両方の行動ができます。宮鷹と喜多は、もともと両方できるマスでは使えません。
       *[false] {""}
    }
rule-TX-37 =
    { $crossroads ->
        [true] 友情のお守り：先客が1人いるシングルマスに止まれます。後から来たあなたが後ろとみなされ、先に動きます。3人目にはなれません。3人以下ではダブルマスにも使えます。
       *[false] {""}
    }
rule-TX-38 =
    { $crossroads ->
        [true] もてなしのお守り：旅籠で献立を見てから使い、1品を無料でもらいます。これがその旅籠での食事になり、6点です。食べたことのある料理は選べません。
       *[false] {""}
    }
rule-TX-39 =
    { $crossroads ->
        [true] 信心のお守り：カードを買うときに使うと、その1枚の代金が寄付になり、1金につき1点が入ります。食事、お土産、骨董品、銭湯、お守り、書道作品に使えます。賭け金や無料のカードには使えません。
       *[false] {""}
    }
rule-TX-39a =
    { $crossroads ->
        [true] 信心のお守りを食事に使うと、実際に払った額が寄付になります。琴古は1金少なくなります。
       *[false] {""}
    }
rule-TX-39b =
    { $crossroads ->
        [true] 信心のお守りをお土産に使うと、買った中で最も高い定価の分が寄付になります。ただし、払った合計額が上限です。
       *[false] {""}
    }
heading-legends = 十字路：骨董品
rule-TX-40 =
    { $crossroads ->
        [true] 骨董品：お土産を引く代わりに、束から1枚を定価で買えます。買わなくてもかまいません。表向きに置き、同じ種類を2枚とも持つこともできます。
       *[false] {""}
    }
rule-TX-41 =
    { $crossroads ->
        [true] 巻物（書道、絵巻）は1金です。自分のほかのお土産と骨董品1枚につき1点で、後から手に入れた分も数えます。
       *[false] {""}
    }
rule-TX-42 =
    { $crossroads ->
        [true] 奉納品（仏鉢、絵馬）は2金です。お土産の5つ目の種類になり、セットの5枚目は9点、5枚で25点です。2枚は別々のセットに入ります。
       *[false] {""}
    }
rule-TX-43 =
    { $crossroads ->
        [true] 名刀（村雨、正宗）は3金で、それぞれ8点です。
       *[false] {""}
    }
rule-TX-44 =
    { $crossroads ->
        [true] 骨董品は、どれも「蒐集家」の1枚に数えます。巻物と名刀はセットには入りません。
       *[false] {""}
    }
heading-calligraphy = 十字路：書道作品
rule-TX-50 =
    { $crossroads ->
        [true] 書道作品：束を自分だけ見て、1金で1枚買えます。買わなくてもかまいません。最後まで伏せて持ち、「おしゃべり好き」では出会いカードとして数えます。
       *[false] {""}
    }
rule-TX-51 =
    { $crossroads ->
        [true] 書道作品は、偉業と寄付の順位のあと、最後に公開して得点します。同点のときに比べる偉業には数えません。
       *[false] {""}
    }
rule-TX-52 =
    { $crossroads ->
        [true] 先見：残った所持金1金につき2点です。
       *[false] {""}
    }
rule-TX-53 =
    { $crossroads ->
        [true] 静観：完成させた景観1つにつき3点（一番乗りでなくてもよい）、桜の木1枚につき1点です。
       *[false] {""}
    }
rule-TX-54 =
    { $crossroads ->
        [true] 郷愁：骨董品1枚につき2点、お土産1枚につき1点です。奉納品は骨董品としてだけ数えます。
       *[false] {""}
    }
rule-TX-55 =
    { $crossroads ->
        [true] 忍耐：最後の旅籠に最後に着けば6点、最後から2番目なら4点、それ以外は2点です。
       *[false] {""}
    }
rule-TX-56 =
    { $crossroads ->
        [true] 完璧：偉業1つにつき2点（同率のものも含む）、書道作品1枚につき1点（このカードも含む）です。
       *[false] {""}
    }
rule-TX-57 =
    { $crossroads ->
        [true] 断食：4つの旅籠のうち、食事をしなかった1か所につき3点です。買う前の分も数えます。無料の食事も食事です。
       *[false] {""}
    }
heading-crossroads-travellers = 十字路：旅人
rule-TX-60 =
    { $crossroads ->
        [true] { traveller-jirocho }（侠客、5金）：{ power-jirocho }献立を見る前に決め、出目と同じ額を受け取ります。
       *[false] {""}
    }
rule-TX-61 =
    { $crossroads ->
        [true] { traveller-daigoro }（子供、3金）：{ power-daigoro }
       *[false] {""}
    }
rule-TX-62 =
    { $crossroads ->
        [true] { traveller-nampo }（食通、2金）：{ power-nampo }最後の旅籠の食事も同じです。
       *[false] {""}
    }
rule-TX-63 =
    { $crossroads ->
        [true] { traveller-gotozaemon }（土産物売り、0金）：{ power-gotozaemon }どちらの行動でも1回だけで、案内人の景観ではもらえません。
       *[false] {""}
    }
rule-TX-64 =
    { $crossroads ->
        [true] { traveller-miyataka }（迷信深い女、4金）：{ power-miyataka }
       *[false] {""}
    }
rule-TX-65 =
    { $crossroads ->
        [true] { traveller-kita }（老女、4金）：{ power-kita }
       *[false] {""}
    }
rule-TX-70 =
    { $crossroads ->
        [true] 寛忠は、寺社に止まるたびに1回、銀行の1金とその点をもらいます。お守りを見るだけでも同じです。
       *[false] {""}
    }
rule-TX-71 =
    { $crossroads ->
        [true] 梅ヶ枝は、出会いのマスに止まったとき、行動を選ぶ前に1回だけ1金と1点をもらいます。その1金で書道作品も買えます。
       *[false] {""}
    }
rule-TX-72 =
    { $crossroads ->
        [true] 光圀は、銭湯で5点をもらいます。
       *[false] {""}
    }
rule-TX-73 =
    { $crossroads ->
        [true] 善右衛門と笹奴も、骨董品は定価で買います。
       *[false] {""}
    }
rule-TX-74 =
    { $crossroads ->
        [true] 旅籠では、忠兵衛が書道作品を、広重が桜の木を代わりに選ぶことはできません。吉保が2枚引くのは、出会いを選んだあとです。
       *[false] {""}
    }
heading-crossroads-options = 十字路：2人プレイとバリアント
rule-TX-80 =
    { $crossroads ->
        [true] 中立の旅人は行動を選ばず、カードも取りません。中立の旅人を動かすときにお守りは使えません。
       *[false] {""}
    }
rule-TX-81 =
    { $crossroads ->
        [true] 活力のお守り、友情のお守り、忍耐では、中立の旅人もコマとして数えます。
       *[false] {""}
    }
rule-TX-82 =
    { $crossroads ->
        [true] 「十字路」はどのバリアントとも組み合わせられます。帰り道では京都に近いほうが前で、最後の旅籠は京都です。旅支度で後藤左衛門の所持金が0金より少なくなることはありません。
       *[false] {""}
    }
rule-TX-83 =
    { $crossroads ->
        [true] 美食家を支払額で比べる場合、もてなしのお守りの食事は0金、信心のお守りの食事は払った額で数えます。お土産を終了時に得点する場合は、骨董品も終了時です。寄付しなくてもよい場合でも、寄付を選ぶには1金必要です。
       *[false] {""}
    }
rule-TX-84 =
    { $crossroads ->
        [true] 束の枚数を減らす遊び方と、準備のときにお守りを買える遊び方も伝えられていますが、ここでは使いません。
       *[false] {""}
    }

## 名前

action-panorama = 景観
action-cherry = 桜の木
action-spring = 温泉
action-bathhouse = 銭湯
action-farm = 田畑
action-gamble = 賭場
action-donation = 寄付
action-amulet = お守り
action-souvenirs = お土産
action-legend = 骨董品
action-encounter = 出会い
action-calligraphy = 書道作品
facet-amulet = 使ったお守り
facet-legend = 骨董品
facet-calligraphy = 書道作品
source-cherry_trees = 桜の木
source-bathhouses = 銭湯
source-legends = 骨董品
source-calligraphy = 書道作品

traveller-jirocho = 次郎長
traveller-daigoro = 大五郎
traveller-nampo = 南畝
traveller-gotozaemon = 後藤左衛門
traveller-miyataka = 宮鷹
traveller-kita = 喜多
power-jirocho = 途中の3つの旅籠に着くたびに、運試しのサイコロに1金を賭けられる。
power-daigoro = 途中の3つの旅籠に着くたびに、山札のお土産を1枚もらう。
power-nampo = 食事のたびに、料理の定価と同じ点が追加で入る。
power-gotozaemon = 景観のマスに止まるたびに1金をもらう。
power-miyataka = 寺社では、寄付とお守りの両方ができる。
power-kita = 出会いのマスでは、出会いと書道作品の両方ができる。

amulet-vitality = 活力
amulet-fortune = 金運
amulet-health = 健康
amulet-friendship = 友情
amulet-hospitality = もてなし
amulet-devotion = 信心
effect-vitality = 先頭にいるとき、もう1手番。
effect-fortune = 移動の前にサイコロを振り、0〜4金。
effect-health = マスの両方の行動ができる。
effect-friendship = 先客のいるシングルマスに止まれる。
effect-hospitality = 食事が1品無料になる。
effect-devotion = カード1枚の代金が寄付になる。

legend-shodo = 書道
legend-emaki = 絵巻
legend-buppatsu = 仏鉢
legend-ema = 絵馬
legend-murasame = 村雨
legend-masamune = 正宗
sort-scroll = 巻物
sort-offering = 奉納品
sort-sword = 名刀
effect-scroll = ほかのお土産と骨董品1枚につき1点。
effect-offering = お土産のセットの5つ目の種類。
effect-sword = 8点。

calligraphy-foresight = 先見
calligraphy-contemplation = 静観
calligraphy-nostalgia = 郷愁
calligraphy-patience = 忍耐
calligraphy-perfection = 完璧
calligraphy-fasting = 断食
effect-foresight = 残った1金につき2点。
effect-contemplation = 完成した景観につき3点、桜の木につき1点。
effect-nostalgia = 骨董品につき2点、お土産につき1点。
effect-patience = 最後に着けば6点、その1つ前は4点、ほかは2点。
effect-perfection = 偉業につき2点、書道作品につき1点。
effect-fasting = 食事を抜いた旅籠につき3点。
