### ティナーズ・トレイルの日本語。

title = ティナーズ・トレイル
tagline = コーンウォールに鉱山を建て、湧き水と戦いながら錫と銅を掘る。儲けは、効率のよいうちに投資して勝利点へ。
credit = マーティン・ワレス作（Treefrog、初版）

## オプション

option-data = ボードとダイス
option-data-help = 修正フォームから保存したファイルや、手で書き直したファイルを使います。
option-data-reconstructed = 独自に再現したボード
option-data-reconstructed-help = 製品のボードではありません。地図、ダイスの目、価格表の大半、後半の蒸気ポンプの枚数、投資表の£20の段は、分かっている事実に合うように作ったものです。
preset-japanese-text-help = 内容は同じです。このゲームは日本語インスト版を主な出典にしています。

## 手番の表示、操作欄、着手

step-act = 手番です
    .you = アクションを選んでください
step-bid = 競りの番です
    .you = 競りの番です
step-pump = ポンプを使います
    .you = ポンプを使ってください
step-invest = 投資の番です
    .you = 投資の番です
step-prospect = 試掘の番です
    .you = 試掘の番です
hint-act = 使った時間が最も少ないので、あなたの番です。アクションかエリアを選んでください。
hint-last = ほかの全員がパスしました。あと1回だけアクションできます。
hint-auction = 鉱山のないエリアを選んで、競りにかけます。
hint-dig = 自分の鉱山を選んでください。
hint-miner = 鉱夫を置くエリアを選んでください（採掘力＋1）。
hint-port = 海に面したエリアを選んでください（採掘力＋1、水−1）。
hint-train = エリアを選んでください（採掘力＋1、水−2、隣接エリアの水−1）。
hint-adit = 隣接する2つのエリアを選んでください（それぞれ錫＋1、銅＋1、水−1）。
hint-adit-other = 横坑でつなぐ、隣のエリアを選んでください。
hint-pumps = 水を抜くエリアを選んでください（ポンプ1枚につき水−1）。
hint-bid = 値を上げるか、降りるかを選んでください。
hint-invest = 勝利点を買います。次のラウンドの採掘資金も残しましょう（所持金 £{ $money }）。
hint-invest-last = 最終ラウンドです。残ったお金は点になりません（所持金 £{ $money }）。
hint-prospect = 空きエリアを選んでください。ダイスで埋蔵量が決まり、全員に公開されます。
action-auction = 鉱山
action-dig = 採掘
action-miner = 鉱夫
action-port = 港
action-train = 鉄道
action-adit = 横坑
action-pumps = ポンプ
action-pasties = パスティ
action-pass = パス
move-auction = { $place }を競りにかける
move-dig =
    { $place }で{ $tin ->
        [0] 銅{ $copper }個
       *[other]
            { $copper ->
                [0] 錫{ $tin }個
               *[other] 錫{ $tin }個と銅{ $copper }個
            }
    }を採掘
move-miner = { $place }に鉱夫を置く
move-port = { $place }に港を建設
move-train = { $place }に鉄道を建設
move-adit = 横坑を建設：{ $place }
move-pumps = 蒸気ポンプ{ $count }枚の山を取る
move-pump = { $place }でポンプを使う
move-pump-nothing = 残りのポンプは使わない
move-pasties = パスティを売る
move-pass = パスする
pass-means = このラウンドのアクションを終えます。新しい手番順は{ $order }番です。
move-bid = { $place }に £{ $bid } をつける
move-drop = 競りから降りる
move-invest = £{ $cost } を投資
move-invest-nothing = 投資を終える
move-prospect = { $place }を試掘
opening-bid = 最初の金額
your-bid = 金額
high-bid = 最高額：{ $seat }の £{ $bid }
drop = 降りる
bid = £{ $bid } をつける
bidders = 参加者の所持金
left = 残{ $count }
unavailable = （いまは選べません）
stack = { $count }枚の山
pumps-left = 残りのポンプ：{ $count }
dig-sum = コスト £{ $cost }／売値 £{ $worth }
pump-back = 1枚戻す
leaves-money = 残り £{ $money }
leaves-time = 残り時間{ $time }
leaves-both = 残り £{ $money }、時間{ $time }
if-you-win = 落札すると：
drop-means = 支払いはありません。{ $place }のこの競りには戻れません。
keeps-money = £{ $money } を手元に残します。
caution-time = 残りの時間{ $count }を捨てることになります。
caution-time-and-ore = 残りの時間{ $count }を捨てます。まだ £{ $money } 儲かる採掘ができます。
caution-money = このラウンドはもう投資できません。所持金 £{ $money } で、{ $points }点のマスが買えます。
caution-money-at-end = 残った £{ $money } は点になりません。まだ{ $points }点のマスが買えます。
caution-last-cube = これがゲームで最後の投資コマです。
caution-pumps = 使わなかったポンプ{ $count }枚はなくなります。
caution-loss = この採掘は £{ $money } の赤字です。
caution-capacity = 採掘力が{ $count }余ります。少なく掘っても水は増えます。
caution-rival = 得をするのは{ $seat }の鉱山です。
caution-no-dig = ここで採掘するお金が残りません。
after-roll = ダイスを振るとき：

## 盤

map = コーンウォールの地図
areas = エリア。矢印キーで移動できます。
cornwall = コーンウォール
north-sea = 大西洋
south-sea = イギリス海峡
not-printed = 製品のボードではなく、独自の再現です
own-board = 持ち主が入力したボード
zoom-in = 拡大
zoom-out = 全体
round-of = ラウンド { $round }／4
printed-ore = 印刷された鉱物
ore-tin = 錫
ore-copper = 銅
ore-water = 水
piece-miner = 鉱夫
piece-port = 港
piece-train = 鉄道
piece-adit = 横坑
time = 時間
vp = { $points }点
capacity = 採掘力
empty = 空きエリア
coastal = 海沿い
inland = 内陸
mine-of = 鉱山：{ $seat }
no-mine = 鉱山なし
neighbours = 隣接：{ $place }
adit-to = { $place }への横坑
players = プレイヤー
cubes = 錫{ $tin }、銅{ $copper }、水{ $water }
actions = アクション
on-offer = 新開発
time-track = 時間トラック
turn-order = 手番順
prices = 価格表
for-round = ラウンド
for-last-price = 前回の価格
investments = 投資表
investments-help = 金額とラウンドごとの勝利点です。1マスに置ける投資コマは2個まで。
round-short = ラウンド{ $round }
mines-left = 鉱山 残り{ $count }
cubes-left = 投資コマ 残り{ $count }
passed = パス済み
tie-break = 同点の場合は、所持金、自分の鉱山に残る鉱物、手番順の順に比べます。
source-round-1 = 第1ラウンド
source-round-2 = 第2ラウンド
source-round-3 = 第3ラウンド
source-round-4 = 第4ラウンド

## ログ

event-ordered = { $seat }の手番順は{ $order }番
    .folded = yes
event-stocked = { $place }の埋蔵量
    .folded = yes
event-round = 第{ $round }ラウンド開始
event-price-rolled = { $ore }の価格のダイス
    .folded = yes
event-priced = { $ore }の価格は £{ $price }
event-auctioned = { $seat }が{ $place }を競りにかけた
event-bid = { $seat }が{ $place }に £{ $bid } をつけた
event-dropped = { $seat }は{ $place }の競りから降りた
event-mine = { $seat }が{ $place }に鉱山を建設した
event-surveyed = { $place }の埋蔵量が判明
event-dug = { $seat }が{ $place }で採掘した
event-placed = { $seat }が{ $place }に{ $piece }を置いた
event-pumps = { $seat }が蒸気ポンプを{ $count }枚取った
event-pumped = { $seat }が{ $place }の水を1個汲み出した
event-pumps-unused = { $seat }は残りのポンプ{ $count }枚を使わなかった
event-pasties = { $seat }がパスティを売った
event-passed = { $seat }がパス。新しい手番順は{ $order }番
event-sold = { $seat }が鉱物を売却：
event-invested = { $seat }が投資した
event-held-back = { $seat }は £{ $left } を残して投資を終えた
event-prospected = { $seat }が{ $place }を試掘した
event-ended = 第4ラウンドが終わり、ゲーム終了
# 古いログには、競りのエリアが記録されていません。
some-mine = 鉱山
ore-worth = 売値 £{ $worth }
now-capacity = 採掘力{ $capacity }
drained = 水−{ $drained }

## できない理由

out-of-time = 持ち時間10をすべて使ったので、パスしかできません。
last-action-taken = ほかの全員がパスし、最後のアクションも済んだので、パスしかできません。
no-time = 時間が{ $need }ポイント必要ですが、10ポイントのうち、すでに{ $spent }ポイント使っています。
no-time-to-bid = 鉱山の建設には時間が2ポイント必要ですが、残り時間が1以下です。
too-poor = £{ $need } 必要ですが、所持金は £{ $have } です。
has-a-mine = そのエリアにはもう鉱山があります。
no-mines-left = 鉱山6個をすべて建設済みです。
must-open = 競りを始めた人は、£1 以上をつけなければなりません。
bid-too-low = £{ $bid } より高い金額が必要です。
not-your-mine = 採掘できるのは、自分の鉱山があるエリアだけです。
dig-something = 採掘では、鉱物を1個以上取ります。
not-that-much-ore = その鉱山の埋蔵量は、錫{ $tin }個と銅{ $copper }個だけです。
worked-out = 自分の鉱山には、もう鉱物がありません。
over-capacity = その鉱山の採掘力は{ $capacity }です（基本の2に、鉱夫、港、鉄道ごとに＋1）。
cannot-pay-to-dig = 鉱物1個につき、水の数だけお金がかかります。合計 £{ $need } ですが、所持金は £{ $have } です。
none-on-display = いま、新開発表に{ $piece }はありません。
no-pumps = いま、新開発表に蒸気ポンプはありません。
no-such-stack = 新開発表に{ $count }枚の山はありません。
not-coastal = 港は、海に面したエリアにしか建設できません。
one-of-a-kind = そのエリアにはもう{ $piece }があります。
not-neighbours = 横坑は、隣接する2つのエリアの間に置きます。
border-taken = その境界線にはもう横坑があります。
no-water = そこには汲み出す水がありません。
no-more-water = そこの水は、すでに置いたポンプですべて汲み出せます。
no-cubes = 投資コマ12個をすべて使いました。
box-full = その投資マスには、もう2個置かれています。
not-empty = 試掘できるのは、鉱山も鉱物も水もない空きエリアだけです。

## データファイルの誤り

prices-must-rise = { $place }：価格 { $price } は、ひとつ前の { $before } より高くしてください。
band-must-be-open = { $place }：この段には「{ $name }」を書かないでください。価格のない合計ができてしまいます。
band-gap = { $place }：前の段との間にすき間があります。合計 { $first }〜{ $last } に価格がありません。
band-overlap = { $place }：合計 { $total } が前の段と重なっています。
row-twice = { $place }：£{ $cost } の段がすでにあります。
area-count = { $place }：エリアが { $count } 個あります。2〜{ $most } 個にしてください。
bad-area-id = { $place }：エリアの id は英字で始め、a〜z、数字、_ で30文字以内にしてください。nothing は使えません。
unknown-area = { $place }：「{ $given }」というエリアはありません。
own-neighbour = { $place }：{ $id } 自身を隣接エリアにはできません。
neighbour-twice = { $place }：{ $id } が2回書かれています。
one-way = { $place }：境界線が片側にしかありません。{ $id } には { $other } が書かれていますが、{ $other } に { $id } がありません。
place-swapped = { $place }：座標 { $point } は地図から大きく外れています。経度と緯度が逆のようなので、入れ替えて描いています。
place-far = { $place }：座標 { $point } は地図から大きく外れているので、その位置には描いていません。数字とマイナス記号を確かめてください。

## maps/cornwall/board.toml の数値。実物に合わせて直したボードがあれば、その値に置き換わります。

figure-areas = 19
figure-stocked = 11
figure-empty = 8
figure-least-cost = 5
figure-most-cost = 50
figure-tin-low = 4
figure-tin-high = 7
figure-copper-low = 2
figure-copper-high = 10
figure-stack-1 = 1
figure-stack-2 = 2
figure-stack-3 = 2
figure-stack-4 = 3
figure-points-1 = 6
figure-points-2 = 5
figure-points-3 = 4
figure-points-4 = 3

## ルール

heading-aim = 目的
rule-TT-1 = 鉱物を掘って売り、そのお金を投資して勝利点を買います。4ラウンド後に勝利点が最も多い人の勝ちです。
rule-TT-2 = 3人か4人で遊びます。人数によるルールの違いはありません。
rule-TT-3 = 非公開の情報はありません。所持金も、掘った鉱物も、全員に見えています。
rule-TT-9 = お金を使うのは、競り、採掘、投資だけです。借金、譲渡、取引はできません。所持金に上限はなく、所持金トラックを1周したら £100 のマスに目印を置きます。

heading-setup = ボードと準備
rule-TT-10 = 地図はエリアに分かれています。境界線を共有するエリアどうしは「隣接」しています。東のデヴォン州は、エリアでも海でもありません。
rule-TT-11 = エリアは全部で{ figure-areas }か所です。{ figure-stocked }か所には鉱物が印刷されていて、残りの{ figure-empty }か所は、最初は空きエリアです。
rule-TT-8 = ボードには地図のほかに、価格表、新開発表、時間トラック、手番順表、投資表があります。外周は所持金トラックです。
rule-TT-4 = 各色に、鉱山6個、投資コマ12個、トークン3枚があります。トークンは、手番順と時間用、所持金用、自分の色の目印です。
rule-TT-5 = 鉱夫、港、鉄道、横坑、蒸気ポンプ、競りコマは、全員で共用します。
rule-TT-6 = 白いキューブは錫、オレンジは銅、青は水です。錫と銅をまとめて鉱物と呼びます。ストックが尽きることはありません。
rule-TT-7 = ダイスはキューブと同じ色の3個で、いつもまとめて振ります。
rule-TT-12 = 鉱山も鉱物も水もないエリアを「空きエリア」と呼びます。新開発のコマがあっても空きエリアです。
rule-TT-13 = 各プレイヤーは、£15、鉱山6個、投資コマ12個を持って始めます。
rule-TT-14 = 第1ラウンドの手番順はランダムです。
rule-TT-15 = 鉱物が印刷されたエリアには、その分に加えて、ダイス3個を振り、出た数だけ錫・銅・水を置きます。空きエリアには何も置きません。

heading-round = ラウンドの始まり
rule-TT-16 = 各ラウンドは、価格の決定、新開発の準備、アクション、鉱物の売却、外部への投資、試掘の順に進みます。
rule-TT-17 = ダイス3個の合計で錫の価格を決め、もう一度振って銅の価格を決めます。価格はラウンドの間変わりません。
rule-TT-18 = ダイスの合計に、第1ラウンドは1を足し、第4ラウンドは1を引きます。さらに、その鉱物が前のラウンドに最高値だったら1を引き、最安値だったら1を足します。
rule-TT-19 = 合計を価格表に当てはめます。錫は £{ figure-tin-low }〜{ figure-tin-high }、銅は £{ figure-copper-low }〜{ figure-copper-high } です。
rule-TT-68 = 修正は重ねて適用します。価格は据え置きのことも、何マスも動くこともあります。
rule-TT-20 = 前のラウンドに残った新開発のコマは片づけます。
rule-TT-21 = 新開発表には、毎ラウンド港2つと横坑1本を並べます。鉱夫は第1・2ラウンドが2人、第3・4ラウンドが3人。鉄道は第3ラウンドに1つ、第4ラウンドに2つです。
rule-TT-22 = 蒸気ポンプは山にして並べます。そのラウンドの山に加えて、前のラウンドの山もすべて置き直します。
rule-TT-23 = 第1〜4ラウンドに加わる山は、順に{ figure-stack-1 }枚、{ figure-stack-2 }枚、{ figure-stack-3 }枚、{ figure-stack-4 }枚です。

heading-time = 時間と手番
rule-TT-24 = 持ち時間は毎ラウンド10ポイントです。使った時間は、時間トラックで表します。
rule-TT-25 = パスしていない人のうち、使った時間がいちばん少ない人がアクションを1つ行います。同じ人が続くこともあります。
rule-TT-26 = まだ時間を使っていない人どうしは、手番順に従います。ほかの列で並んだら、先にその列に来た人からです。後から来たトークンは下に置きます。
rule-TT-27 = 使った時間が10を超えるアクションは選べません。
rule-TT-28 = 採掘、鉱夫、蒸気ポンプ、パスティは時間1。鉱山、港、鉄道は時間2。横坑は時間3。パスは時間0です。
rule-TT-53 = パスティ（時間1）：£1 を得ます。何度でもできます。
rule-TT-54 = パス：このラウンドのアクションを終え、手番順表の空いている先頭のマスに移ります。この新しい手番順で、投資、試掘、次のラウンドを行います。
rule-TT-70 = 自分の手番なら、最初の手番でもパスできます。手番以外ではパスできません。
rule-TT-55 = 時間を10使った人は、手番が来たらパスします。
rule-TT-69 = 時間トラックの10に着いただけでは、パスしたことになりません。10にいる人は、時間の残っている人がいなくなってから、着いた順にパスします。
rule-TT-56 = ほかの全員がパスしたら、残った人のアクションはあと1回までです。全員がパスすると、アクションのフェイズは終わります。
rule-TT-71 = 最後の1回も、残り時間の範囲で選びます。競りなら、最初の金額でそのまま落札できます。

heading-mines = 鉱山と競り
rule-TT-29 = 鉱山（時間2、落札者だけが消費）：鉱山のないエリアを競りにかけます。自分の鉱山に隣接していなくてもかまいません。
rule-TT-30 = 競りを始めたり加わったりできるのは、まだパスしていない、残り時間が2以上の人です。
rule-TT-31 = 始めた人が £1 以上をつけ、あとは時計回りに、より高い金額を言うか降ります。
rule-TT-32 = 所持金を超える額はつけられません。
rule-TT-33 = 最後に残った人が代金を払い、時間を2使って鉱山を建設します。ほかの人は何も消費しません。
rule-TT-34 = 空きエリアの鉱山は賭けです。支払いの後でダイスを振り、鉱物と水を置きます。
rule-TT-35 = 始めた人が競り負けたら、時間を使っていないので、もう一度その人の手番です。
rule-TT-36 = 鉱山はゲーム全体で1人6個までです。移動も撤去も売却もできません。
rule-TT-72 = 競りの「時計回り」は席順（席の番号順）のことです。手番順とは関係ありません。
rule-TT-73 = 降りたらその競りには戻れませんが、パスにはなりません。金額は £1 単位で、いくら上げてもかまいません。
rule-TT-74 = 鉱山を6個建てた人は、競りを始めることも加わることもできません。所持金が £0 の人も、競りを始められません。
rule-TT-75 = 誰も値を上げなければ、始めた人がその金額で買います。
rule-TT-76 = 手番でない人が落札したときも、その人のトークンを時間トラックで2つ進めます。先に誰かいれば、その下に置きます。
rule-TT-77 = キューブが1個でもあるエリアでは、鉱山を建ててもダイスは振りません。

heading-digging = 採掘
rule-TT-37 = 採掘（時間1）：自分の鉱山があるエリアを1つ選びます。
rule-TT-38 = エリアの採掘力は2で、そこにある鉱夫、港、鉄道ごとに1増えます。
rule-TT-39 = そのエリアの錫と銅を、好きな組み合わせで取ります。取れるのは、合わせて採掘力の数までです。売却までは手元に置きます。
rule-TT-40 = 鉱物1個につき、そのエリアの水の数だけお金をすぐに払います。
rule-TT-41 = 掘った後、そのエリアの水が1個増えます。何個掘っても、増えるのは1個です。
rule-TT-78 = 少なくとも1個は取ります。採掘力より少なく掘っても、赤字で掘ってもかまいません。
rule-TT-79 = 支払いは所持金からで、まだ売っていない鉱物では払えません。水がなければ無料です。
rule-TT-80 = 建てたラウンドから、同じ鉱山を何度でも掘れます。水の数に上限はありません。

heading-developments = 新開発
rule-TT-42 = 新開発にかかるのは時間だけです。コマは新開発表から取るので、なくなればそのラウンドはもう選べません。
rule-TT-43 = 鉱夫、港、鉄道は、自分の鉱山のエリアにも、他人の鉱山のエリアにも、鉱山のないエリアにも置けます。
rule-TT-44 = 鉱夫、港、鉄道は、1エリアにそれぞれ1つまでです。
rule-TT-45 = 置いた鉱夫、港、鉄道、横坑は、ゲームの終わりまで動きません。
rule-TT-46 = 鉱夫（時間1）：採掘力＋1。
rule-TT-47 = 港（時間2、海に面したエリアのみ）：採掘力＋1、水−1。
rule-TT-48 = 鉄道（時間2、第3ラウンドから）：採掘力＋1、水−2、隣接するすべてのエリアの水−1。
rule-TT-49 = 横坑（時間3）：隣接する2エリアの境界線に置き、それぞれ錫＋1、銅＋1、水−1。空きエリアの分は、後でダイスを振るときに加えます。採掘力は増えません。
rule-TT-50 = 横坑は、1つの境界線に1本までです。別の境界線なら、同じエリアに何本でも置けます。
rule-TT-51 = 蒸気ポンプ（時間1）：山を1つ取り、1枚につき、好きなエリアの水を1個取り除きます。複数のエリアに分けてもかまいません。
rule-TT-52 = ポンプを後のために取っておくことはできません。
rule-TT-81 = 港、鉄道、横坑が水を抜くのは、置いたときの1回だけです。水は0より少なくなりません。
rule-TT-82 = 新開発は誰のものでもなく、そのエリアに鉱山を持つ人（後から建てた人も）の役に立ちます。鉄道は他人の鉱山の水も抜きます。
rule-TT-83 = 横坑は、持ち主に関係なく、どの境界線にも置けます。掘り尽くした鉱山にも、すぐに鉱物が増えます。
rule-TT-84 = ポンプを使えるのは、水のあるエリアだけです。そのアクションで使わなかった分は捨てます。

heading-investment = 売却と投資
rule-TT-57 = 全員がパスしたら、掘った鉱物をこのラウンドの価格ですべて売却します。持ち越しはできません。
rule-TT-58 = 投資表は、そのラウンドの列だけを使います。£{ figure-least-cost } で買える勝利点は、第1ラウンドから順に{ figure-points-1 }点、{ figure-points-2 }点、{ figure-points-3 }点、{ figure-points-4 }点です。
rule-TT-59 = 新しい手番順に、投資するか、パスして投資を終えるかを選びます。投資するときは、マスを1つ選んで代金を払い、投資コマを置きます。全員が終えるまで何周でも続けます。
rule-TT-60 = いったん投資を終えると、このラウンドはもう投資できません。
rule-TT-61 = 1つの投資マスに置けるコマは2個までです。同じ人が2個置いてもかまいません。
rule-TT-62 = 投資コマはゲーム全体で1人12個です。
rule-TT-85 = 置いた投資コマは戻りません。所持金は全額使ってもかまいません。
rule-TT-86 = 投資では、最後の1人になっても、1マスずつ何度でも買えます。

heading-prospecting = 試掘
rule-TT-63 = 手番順1番の人が空きエリアを1つ選んでダイスを振り、次に2番の人も同じことをします。無料ですが、そのエリアの権利は得られません。
rule-TT-64 = 空きエリアには、出目のとおりに錫・銅・水を置きます。境界線の横坑1本につき錫＋1、銅＋1、水−1。さらに、そのエリアの港で水−1、鉄道で水−2、隣接エリアの鉄道1つにつき水−1です。
rule-TT-87 = 空きエリアがあるかぎり、試掘は必ず行います。3人のゲームでも、試掘するのは2人です。
rule-TT-88 = 鉱山のないエリアからキューブがなくなれば、また空きエリアになり、ダイスを振り直せます。
rule-TT-65 = 試掘が済んだら次のラウンドです。所持金、地図、投資、手番順は引き継ぎます。

heading-end = ゲームの終了
rule-TT-66 = 第4ラウンドの後、自分の投資コマがあるマスの勝利点を合計し、最も多い人の勝ちです。お金は点になりません。
rule-TT-67 = 同点なら、所持金の多い人の勝ちです。それも同じなら自分の鉱山に残る鉱物の多い人、それも同じなら手番順が前の人の勝ちです。
rule-TT-89 = 第4ラウンドは試掘をせず、投資が済んだらすぐに得点を数えます。
rule-TT-90 = 最後に比べる手番順は、第4ラウンドのアクションでパスした順です。勝者は必ず1人に決まります。
