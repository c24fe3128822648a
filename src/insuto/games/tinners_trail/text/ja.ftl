### ティナーズ・トレイルの日本語。

title = ティナーズ・トレイル
tagline = コーンウォールに鉱山を建て、湧き水と戦いながら錫と銅を掘る。儲けは、効率のよいうちに投資して勝利点へ。
credit = マーティン・ワレス作（Treefrog、初版）

## オプション

option-data = ボードとダイス
option-data-help = 初版をお持ちなら、ファイルをダウンロードして実物に合わせて直し、ここで選んでください。
option-data-reconstructed = 独自に再現したボード
option-data-reconstructed-help = 製品のボードではありません。地図、ダイスの目、価格表の大半、後半の蒸気ポンプの枚数、投資表の£20の段は、分かっている事実に合うように作ったものです。
preset-japanese-text-help = 内容は同じです。このゲームは日本語インストを主な出典にしています。

## 手番の表示、操作欄、着手

step-act = アクションを選びます
step-bid = 競りの番です
step-pump = 蒸気ポンプを使います
step-invest = 投資するかパスします
step-prospect = 試掘するエリアを選びます
hint-act = 使った時間がいちばん少ないあなたの手番です。アクションかエリアを選んでください。
hint-last = ほかの全員がパスしました。あと1回だけアクションできます。
hint-auction = 競りにかける、鉱山のないエリアを選んでください。
hint-dig = 自分の鉱山を選んでください。
hint-miner = 鉱夫を置くエリアを選んでください（採掘力＋1）。
hint-port = 海に面したエリアを選んでください（採掘力＋1、水−1）。
hint-train = エリアを選んでください（採掘力＋1、水−2、隣接エリアの水−1）。
hint-adit = 隣接する2つのエリアを選んでください（それぞれ錫＋1、銅＋1、水−1）。
hint-pumps = ポンプ1つにつき1回、エリアを選んでください（水−1）。
hint-bid = 値を上げるか、降りるかを選んでください。
hint-pump = ポンプ1つにつき1回、エリアを選んでください（水−1）。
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
move-dig = { $place }で錫{ $tin }個、銅{ $copper }個を採掘
move-miner = { $place }に鉱夫を置く
move-port = { $place }に港を建設
move-train = { $place }に鉄道を建設
move-adit = 横坑を建設：{ $place }
move-pumps = 蒸気ポンプ{ $count }枚の山を取る
move-pump = { $place }でポンプを使う
move-pump-nothing = 残りのポンプは使わない
move-pasties = パスティを売る
move-pass = パス：このラウンドのアクションを終えます。早いほど手番順が前になります
move-bid = { $place }に £{ $bid } をつける
move-drop = 競りから降りる
move-invest = £{ $cost } を投資
move-invest-nothing = 投資を終える
move-prospect = { $place }を試掘
opening-bid = 最初の金額
your-bid = 金額
high-bid = 最高額：{ $seat }の £{ $bid }
drop = 降りる
bid = 値をつける
stack = { $count }枚の山
pumps-left = 残りのポンプ：{ $count }
dig-sum = コスト £{ $cost }／売値 £{ $worth }（今の価格）
after-roll = ダイスを振るときに

## 盤

map = コーンウォールの地図
cornwall = コーンウォール
not-printed = 製品のボードではなく、独自の再現です
own-board = 自分で用意したファイルのボード
zoom-in = 拡大
zoom-out = 全体
round-of = 第{ $round }ラウンド／全4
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
area-label = { $place }：錫{ $tin }、銅{ $copper }、水{ $water }
actions = アクション
on-offer = 新開発表
time-track = 時間トラック
turn-order = 手番順
prices = 価格表
for-round = ラウンド
for-last-price = 前回の価格
investments = 投資表
investments-help = 金額とラウンドごとの勝利点です。1マスに置ける投資コマは2個まで。
round-short = 第{ $round }R
mines-left = 残りの鉱山
cubes-left = 残りの投資コマ
passed = パス済み
tie-break = 同点の場合は、所持金、自分の鉱山に残る鉱物、手番順の順に比べます。
source-round-1 = 第1ラウンド
source-round-2 = 第2ラウンド
source-round-3 = 第3ラウンド
source-round-4 = 第4ラウンド

## ログ

event-ordered = { $seat }の手番順は{ $order }番
event-stocked = { $place }の埋蔵量
event-round = 第{ $round }ラウンド開始
event-priced = { $ore }の価格は £{ $price }
event-auctioned = { $seat }が{ $place }を競りにかけた
event-bid = { $seat }が £{ $bid } をつけた
event-dropped = { $seat }は降りた
event-mine = { $seat }が{ $place }に鉱山を建設した
event-surveyed = { $place }のダイスを振った
event-dug = { $seat }が{ $place }で採掘した
event-placed = { $seat }が{ $piece }を置いた：{ $place }
event-pumps = { $seat }が蒸気ポンプを{ $count }枚取った
event-pumped = { $seat }が{ $place }の水を1個汲み出した
event-pumps-unused = { $seat }は残り{ $count }枚を使わなかった
event-pasties = { $seat }がパスティを売った
event-passed = { $seat }がパス。次の手番順は{ $order }番
event-sold = { $seat }が鉱物を売却した
event-invested = { $seat }が投資した
event-held-back = { $seat }は £{ $left } を残して投資を終えた
event-prospected = { $seat }が{ $place }を試掘した
event-ended = 第4ラウンドが終わり、ゲーム終了

## できない理由

out-of-time = 時間ポイントを10使い切ったので、パスしかできません。
last-action-taken = ほかの全員がパスし、最後の1回も済んだので、パスしかできません。
no-time = 時間が{ $need }ポイント必要ですが、10のうち{ $spent }をもう使っています。
no-time-to-bid = 鉱山には時間が2ポイント必要ですが、残っていません。
too-poor = £{ $need } 必要ですが、所持金は £{ $have } です。
has-a-mine = そのエリアにはもう鉱山があります。
no-mines-left = 鉱山6個をすべて建設済みです。
must-open = 競りを始めた人は、£1 以上をつけなければなりません。
bid-too-low = £{ $bid } より高い金額が必要です。
not-your-mine = 採掘できるのは、自分の鉱山があるエリアだけです。
dig-something = 採掘では、鉱物を1個以上取ります。
not-that-much-ore = その鉱山の埋蔵量は、錫{ $tin }個と銅{ $copper }個だけです。
over-capacity = その鉱山の採掘力は{ $capacity }です。鉱夫、港、鉄道を置くと増えます。
cannot-pay-to-dig = 鉱物1個につき、水の数だけお金がかかります。合計 £{ $need } ですが、所持金は £{ $have } です。
none-on-display = いま、新開発表に{ $piece }はありません。
no-such-stack = 新開発表に{ $count }枚の山はありません。
not-coastal = 港は、海に面したエリアにしか建設できません。
one-of-a-kind = そのエリアにはもう{ $piece }があります。
not-neighbours = 横坑は、隣接する2つのエリアの間に置きます。
border-taken = その境界線にはもう横坑があります。
no-water = そこには汲み出す水がありません。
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

## ルールの要約

heading-aim = 目的
rule-TT-1 = 鉱物を掘って売り、そのお金を投資して勝利点を得ます。4ラウンド後に勝利点が最も多い人の勝ちです。最初の所持金は £15 です。
rule-TT-16 = 各ラウンドは、価格の決定、新開発の準備、アクション、鉱物の売却、外部への投資、試掘の順に進みます。
rule-TT-11 =
    { $data ->
        [own] この卓は、自分で用意したデータファイルのボードを使っています。
       *[reconstructed] このボードは製品のものではありません。地図、ダイスの目、価格表の大半、後半の蒸気ポンプの枚数、投資表の£20の段は独自の再現です。
    }
rule-TT-14 = 第1ラウンドの手番順はランダムです。
rule-TT-15 = 鉱物が印刷されたエリアには、その分に加えて、錫・銅・水のダイスの出目だけキューブを置きます。残りは空きエリアです。
rule-TT-17 = 錫と銅の価格は、それぞれダイス3個の合計で決まります。第1ラウンドは＋1、第4ラウンドは−1。前回が最高値なら−1、最安値なら＋1です。
heading-time = 時間
rule-TT-25 = 使った時間がいちばん少ない人の手番です。同じ人が続くこともあります。並んだときは、先にその列に来た人からです。
rule-TT-27 = 持ち時間は毎ラウンド10ポイントで、超えるアクションは選べません。
rule-TT-54 = パスすると、このラウンドのアクションは終わりです。パスした順が新しい手番順になり、投資、試掘、次のラウンドに効いてきます。
rule-TT-55 = 時間を10使った人は、手番が来たらパスします。
rule-TT-56 = ほかの全員がパスしたら、残った人のアクションはあと1回までです。
rule-TT-53 = パスティ（時間1）：£1 を得ます。
heading-mines = 鉱山
rule-TT-29 = 鉱山（時間2、落札者だけが消費）：鉱山のないエリアをどこでも競りにかけられます。
rule-TT-30 = 競りに加われるのは、まだパスしておらず、時間が2以上残っている人です。
rule-TT-31 = 始めた人が £1 以上をつけ、あとは席順に、値を上げるか降ります。降りたら戻れません。
rule-TT-32 = 所持金を超える額はつけられません。
rule-TT-33 = 最後に残った人が代金と時間2を払い、鉱山を建てます。始めた人が競り負けたら、何も消費せずもう一度手番です。
rule-TT-34 = 空きエリアの鉱山は賭けです。支払いの後でダイスを振ります。
rule-TT-36 = 鉱山はゲーム全体で1人6個までです。
heading-digging = 採掘
rule-TT-37 = 採掘（時間1）：自分の鉱山を1つ選びます。
rule-TT-39 = そこの錫と銅を、好きな組み合わせで取ります。
rule-TT-78 = 少なくとも1個は取ります。
rule-TT-38 = 1回に取れる数（採掘力）は2個で、そのエリアの鉱夫、港、鉄道ごとに1個増えます。
rule-TT-40 = 鉱物1個につき、そのエリアの水の数だけお金をすぐに払います。掘った後、水が1個増えます。
heading-developments = 新開発
rule-TT-42 = 新開発にかかるのは時間だけですが、各ラウンドの数は限られています。誰のものでもなく、そのエリアの鉱山の役に立ちます。
rule-TT-44 = 鉱夫、港、鉄道は、1エリアにそれぞれ1つまでです。
rule-TT-46 = 鉱夫（時間1）：採掘力＋1。
rule-TT-47 = 港（時間2、海に面したエリアのみ）：採掘力＋1、水−1。
rule-TT-48 = 鉄道（時間2、第3ラウンドから）：採掘力＋1、水−2、隣接するすべてのエリアの水−1。
rule-TT-49 = 横坑（時間3）：隣接する2エリアがそれぞれ錫＋1、銅＋1、水−1。空きエリアには、ダイスを振るときに反映します。
rule-TT-50 = 横坑は、1つの境界線に1本までです。
rule-TT-51 = 蒸気ポンプ（時間1）：山を1つ取り、1枚ごとに好きなエリアの水を1個除きます。
rule-TT-84 = ポンプを使えるのは、水のあるエリアだけです。
rule-TT-52 = その場で使わなかったポンプは失われます。
heading-end = ラウンドの締めくくり
rule-TT-57 = 掘った鉱物は、このラウンドの価格ですべて売却されます。
rule-TT-59 = 手番順に何周でも、このラウンドの列のマスを1つ買うか、パスします。効率は第1ラウンドが最もよく、第4ラウンドはその半分です。
rule-TT-60 = いったんパスすると、このラウンドはもう投資できません。
rule-TT-61 = 1つの投資マスに置けるコマは2個までです。
rule-TT-62 = 投資コマはゲーム全体で1人12個です。
rule-TT-63 = 第1〜3ラウンドの最後に、手番順1番と2番の人が空きエリアを1つずつ試掘します。無料ですが、権利も得られません。
rule-TT-64 = 空きエリアのダイスには、すでに置かれた横坑、港、鉄道の効果を加えます。
rule-TT-66 = 第4ラウンドの後、勝利点が最も多い人の勝ちです。同点なら所持金、自分の鉱山に残る鉱物、手番順の順に比べます。
