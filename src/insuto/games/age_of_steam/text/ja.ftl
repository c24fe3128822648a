### 蒸気の時代（日本語）

title = 蒸気の時代
tagline = 借りたお金で鉄道会社を経営します。線路を敷き、自分のリンクで商品を運び、経費に追いつかれないように。
credit = マーティン・ワレス作（Eagle-Gryphon Games）

## オプション

preset-japanese-text-help = 中国南部で、金額が書かれたヘクスにも最初から複路線タイルを置けます。
option-map = マップ
option-map-help = JSON か TOML のマップを基本ルールで遊べます。書き方はラストベルトをダウンロードしてご覧ください。
option-urbanize_timing = 都市化のタイミング
option-urbanize_timing-help = ルールブックでは最初の敷設の前です。後からでも認める遊び方もあります。
option-urbanize_timing-before_building = 敷設の前
option-urbanize_timing-any_time = 敷設の手番中ならいつでも
option-special_link_limit = 1ラウンドの特別なリンク
option-special_link_limit-help = 中国南部用。日本語インスト版では全員で1本、英語の要約では1人1本です。
option-special_link_limit-table = 全員で1本
option-special_link_limit-player = 1人につき1本
option-printed_cost_first_tile = 金額つきヘクスの最初のタイル
option-printed_cost_first_tile-help = 中国南部用。英語の要約では単路線に限られますが、日本語インスト版に制限はありません。
option-printed_cost_first_tile-simple = 単路線のみ
option-printed_cost_first_tile-any = どのタイルも表示の金額で

## 名前

colour-red = 赤
colour-blue = 青
colour-purple = 紫
colour-yellow = 黄
colour-black = 黒
colour-any = 全色
colour-brown = 茶色
action-first-move = 先に輸送
action-first-build = 先に敷設
action-engineer = エンジニア
action-locomotive = 機関車
action-urbanization = 都市化
action-production = 生産
action-turn-order = 競りのパス
action-support = サポート
does-first-move = 2回とも最初に輸送
does-first-build = 最初に線路を敷設
does-engineer = タイルを4枚まで置ける
does-locomotive = エンジンレベルが1つ上がる
does-locomotive-temporary = このラウンドだけリンク1本分遠くへ運べる
does-urbanization = 町を1つ新都市にする
does-production = 商品を2個補充する
does-turn-order = 次の競りで1回パスできる
does-support = 支援トークンを1個得る
column-light-1 = 白1
column-light-2 = 白2
column-light-3 = 白3
column-light-4 = 白4
column-light-5 = 白5
column-light-6 = 白6
column-dark-1 = 黒1
column-dark-2 = 黒2
column-dark-3 = 黒3
column-dark-4 = 黒4
column-dark-5 = 黒5
column-dark-6 = 黒6
terrain-plain = 平地
terrain-river = 河川
terrain-mountain = 山岳
terrain-town = 町
terrain-city = 都市
bearing-e = 東
bearing-se = 南東
bearing-s = 南
bearing-sw = 南西
bearing-w = 西
bearing-nw = 北西
bearing-n = 北
bearing-ne = 北東
phase-shares = 株式
phase-auction = 競り
phase-actions = アクション
phase-building = 敷設
phase-moving = 輸送
phase-accounts = 決算
phase-growth = 商品の追加
tile-straight = 直線
tile-gentle = 緩カーブ
tile-sharp = 急カーブ
tile-cross-straights = 直線の交差
tile-cross-straight-gentle = 直線とカーブの交差
tile-cross-gentles = カーブの交差
tile-coexist-gentles = 緩カーブの並存
tile-coexist-straight-sharp = 直線と急カーブ
tile-coexist-gentle-sharp-left = 緩・急カーブ（左）
tile-coexist-gentle-sharp-right = 緩・急カーブ（右）
tile-town-1 = 町・出口1
tile-town-3-left = 町・出口3（左）
tile-town-3-right = 町・出口3（右）
tile-town-3-fan = 町・出口3（扇形）
tile-town-3-star = 町・出口3（星形）
source-income = 収入 × 3
source-shares = 株式 × −3
source-track = リンクの線路
source-tokens = 支援トークン
tie-break = 破産した会社は、残ったどの会社よりも下位になります。

## 手番の表示と選択肢

step-shares = 株式を発行します
    .you = 株式を発行してください
step-bid = 入札します
    .you = 入札してください
step-action = アクションを選びます
    .you = アクションを選んでください
step-build = 線路を敷設します
    .you = 線路を敷設してください
step-lay = タイルを選びます
    .you = タイルを選んでください
step-move = 商品を輸送します
    .you = 商品を輸送してください
step-route = 経路を選びます
    .you = 経路を選んでください
step-produce = 生産できます
    .you = 生産できます
step-place = 商品を補充します
    .you = 商品を補充してください
step-keep = 残す線路を選びます
    .you = 残す線路を選んでください
step-nationalise = 国有化します
    .you = 国有化してください
hint-shares = 1株で$5を得ますが、毎ラウンド$1かかり、3点の減点です。ラウンドの途中では発行できません。
hint-bid = プレイ順の競りです。入札するか、降りてください。
hint-outbid = 最高額は{ $seat }の${ $amount }です。上回る額を入札するか、降りてください。
hint-action = このラウンドのアクションを1つ選んでください。
hint-build = 光るヘクスをタップして敷設します。都市や町を2つタップすると、いちばん安い敷き方を表示します。
hint-built = 今はこれ以上タイルを置けません。
hint-second-stop = { $start }から：枠のついた行き先をタップしてください。金額は最安の敷設コストです。
forfeits-city = 新都市をまだ置いていません。このまま進めると置けなくなります。
hint-urbanize = 光る町と新都市を選んでください。どちらが先でもかまいません。
hint-new-city = { $to }に置く新都市を選んでください。
hint-lay = 印のヘクスに置くタイルを選んでください。
hint-move = 商品をタップすると経路が出ます（リンク{ $reach }本まで）。
hint-no-cube = エンジン{ $reach }で届けられる商品はありません。
hint-route = 行き先の都市か、通る線路をタップしてください。
hint-produce = 商品を2個引いて補充しますか？ 引いた商品は必ず置きます。
hint-place = 商品と空いた欄を選んでください。商品は左から出ていきます。
hint-keep = ディスクを置ける未完成の線路は1つだけです。残すものを選んでください。
hint-nationalise = ディスクが足りません。前のラウンドまでのリンクから、手放す1本を選んでください。
move-shares =
    { $count ->
        [0] 発行しない
       *[other] { $count }株発行する
    }
move-bid = ${ $amount }で入札
move-drop = 降りる
move-pass = パスして残る
move-build = { $hex }に敷設
move-done = 敷設を終える
move-token-build = トークンで4回目の敷設
move-token-engine = トークンでエンジン+1
move-link = 特別なリンク { $start }–{ $to }
move-urbanize = { $to }を新都市{ $letter }（{ $colour }）にする
move-tile = { $tile }（{ $edges }）
town-on = 町：{ $layout }
move-wait = 何もしない
move-engine = エンジンを上げる
move-ship = { $start }の{ $colour }を輸送
move-to = { $to }へ（{ $owner }）
move-produce = 2個引く
move-produce-nothing = 生産しない
move-place = { $colour }を{ $column }の{ $box }番目の欄に置く
move-keep = { $bearing }へ向かう線路を残す
move-nationalise = { $start }–{ $to }を手放す
drop-result =
    { $cost ->
        [0] { $rank }番手になります。支払いはありません。
       *[other] { $rank }番手になり、${ $cost }を払います。
    }
returns = ${ $cash }とトークン1個
returns-points = 得点 { $points }
forfeit-ends = これで敷設の手番が終わります。
forfeit-if = このまま手番を終えると：
forfeit-AS-40 = { $start }からの未完成の線路は、延ばしていないので失います。
forfeit-SC-16 = { $start }からの未完成の線路を失います。残せるのは最後に延ばした1か所だけです。
forfeit-keep-one = 新しい未完成の線路{ $count }か所のうち、残せるのは1か所だけです。
forfeit-links = ディスクが{ $count }枚足りず、リンクを{ $count }本国有化することになります。
result-completes = { $links }が完成します。
result-points = 得点{ $points }。
result-cash = ${ $cash }を得ます。
result-engine = リンク{ $engine }本まで運べます。
result-token = 支援トークンを1個使います。
useless-locomotive = エンジンはもう上限です。
useless-production = ディスプレイに空きがないので、生産はできません。
useless-turn-order = 最終ラウンドなので、パスを使う競りはもうありません。
useless-urbanization = もう新都市は置けません。
could-ship = 運べる商品があります。
could-engine = 代わりにエンジンを上げることもできます。
offer = { $stops }：${ $total }
offer-part = 今置けるのは{ $count }枚のうち{ $now }枚（${ $cost }）です。
rotate = 回転
urbanize = 都市化する
cancel = 取り消す
builds-left = 敷設はあと{ $count }回
other-bid = ほかの金額
other-routes = 別の経路は、行き先か点線の線路をタップします。
why-not-build = 敷設できない理由
deliveries = 運ぶ商品
special-link = 特別なリンク
taken-by = { $seat }が選択済み
earns-nothing = 収入なし
the-state = 国有
forecast = 現金${ $cash } + 収入${ $income } − 経費${ $expenses }
forecast-left = 残り${ $left }
forecast-short = ${ $short }不足：収入が{ $short }下がります
forecast-ruin = 輸送で収入を{ $need }増やさないと破産します
forecast-ruin-now = ${ $short }不足：このままでは破産します

## 盤面

round-of = ラウンド { $round } / { $rounds }
port-closes = 香港は第{ $round }ラウンドから閉鎖
port-is-closed = 香港は閉鎖中
second-hand = この地形は二次情報で、実物のマップとは照合していません。
map-label = マップ。矢印キーでヘクスを移り、Enter で選びます。
hex-label =
    { $count ->
        [1] { $site }の{ $bearing }の{ $terrain }
       *[other] { $site }の{ $bearing }{ $count }マスの{ $terrain }
    }
city-label = { $site }、都市：{ $colour }
town-label = { $site }、町
cubes-label = 商品：{ $colour }
link-label = リンク{ $stops }：{ $owner }
section-label = 未完成の線路（{ $edges }）：{ $owner }
special-label = 特別なリンク{ $stops }：{ $owner }
full-stop = 。
hex-open = { full-stop }選べます
companies = 会社（プレイ順）
company = 会社
cash = 現金
income = 収入
shares = 株式
engine = エンジン
discs = ディスク
tokens = 支援
points = 得点
is-bankrupt = 破産
has-dropped = 降りた
has-bid = 入札 ${ $amount }
has-pass = パス可
goods-display = 商品ディスプレイ
new-city-of = 新都市・{ $colour }
display-order = 出た目の行の、いちばん左の商品が都市へ移ります。
half-light = 白のダイス
half-dark = 黒のダイス
supply = タイルのサプライと袋
town-discs = 町ディスク
bag = 袋の中
legend-plain = 平地 $2
legend-river = 河川 $3
legend-mountain = 山岳 $4
legend-state = 国有
legend-open = 所有者なし

## できごと

event-lined-up = 最初のプレイ順は{ $seat }です。
event-round = 第{ $round }ラウンドが始まります（全{ $rounds }ラウンド）。
event-issued =
    { $count ->
        [0] { $seat }は株式を発行しません。
       *[other] { $seat }が{ $count }株を発行し、${ $cash }を得ました。
    }
event-bid = { $seat }が${ $amount }で入札しました。
event-dropped = { $seat }が競りから降りました。
event-passed = { $seat }がパスを使い、競りに残りました。
event-ranked =
    { $cost ->
        [0] { $seat }は{ $rank }番手です。
       *[other] { $seat }は{ $rank }番手で、${ $cost }を払いました。
    }
event-chose = { $seat }がアクション「{ $action }」を選びました。
event-improved = { $seat }のエンジンが{ $engine }になりました。
event-built = { $seat }が{ $hex }に敷設しました（${ $cost }）。
event-replaced = { $seat }が{ $hex }のタイルを${ $cost }で交換しました。
event-claimed = { $seat }が{ $start }から延びる所有者のない線路を引き継ぎました。
event-linked = { $seat }が{ $start }と{ $to }を結びました。
event-bought-link = { $seat }が特別なリンクを${ $cost }で建設しました。
event-bought-link-in-full = { $seat }が特別なリンク{ $start }–{ $to }を${ $cost }で建設しました。
event-urbanized = { $seat }が{ $to }を新都市{ $letter }にしました。
event-lapsed = { $seat }は{ $start }からの未完成の線路を失いました。
event-lapsed-AS-40 = { $seat }は{ $start }からの未完成の線路を延ばさなかったので、失いました。
event-lapsed-SC-16 = 未完成の線路は1か所しか残せないので、{ $seat }は{ $start }からの線路を失いました。
event-waited = { $seat }は輸送しません。
event-delivered = { $seat }が{ $colour }を{ $start }から{ $to }へ運びました。
event-delivered-in-full = { $seat }が{ $colour }を運びました：{ $route }
event-earned = { $seat }の収入が{ $gain }増えて{ $income }になりました。
    .detail = yes
event-paid = { $seat }は収入${ $income }を受け取り、経費は${ $expenses }で、残りは${ $cash }です。
event-paid-in-full = { $seat }の決算：現金${ $had } + 収入${ $income } − 経費${ $expenses }（{ $shares }株、エンジン{ $engine }）= { $left }
event-short = { $seat }は${ $loss }足りず、収入が{ $income }に下がりました。
event-bankrupt = { $seat }は破産し、ゲームから抜けます。
event-bankrupt-in-full = { $seat }は第{ $round }ラウンドで破産しました。経費${ $expenses }に対して現金${ $had } + 収入${ $income }では${ $loss }足りず、その分下がった収入が0を下回ったためです。
event-reduced = 「収入の低下」で、{ $seat }の収入が{ $loss }下がって{ $income }になりました。
event-drew = { $seat }が生産で{ $colour }を引きました。
event-produced-nothing = { $seat }は商品を生産しません。
event-placed = { $seat }が{ $colour }を商品ディスプレイの{ $column }に置きました。
event-grew = ダイス{ $column }：{ $to }に{ $colour }が追加されました。
    .folded = yes
event-no-growth = ダイス{ $column }：追加はありません。
    .folded = yes
event-ended = ゲーム終了です。

## できない理由

share-limit = 株式は15株までです。あと{ $left }株発行できます。
no-pass = パスできるのは、前のラウンドに「競りのパス」を選んだ人が1回だけです。
bid-too-low = 入札は${ $least }以上にしてください。
too-dear = ${ $cost }必要ですが、現金は${ $cash }です。
action-taken = そのアクションは、このラウンドにもう選ばれています。
action-unavailable = このマップでは、このアクションは使いません。
no-builds-left = { $count }回の敷設を使い切りました。
city-takes-no-tile = 都市にタイルは置けません。隣のヘクスに敷設してください。
wrong-kind-of-tile = 町には町のタイルを、ほかのヘクスには普通の線路を置きます。
loses-track = 今ある線路は残さなければなりません。向きを変えられるのは、自分が延ばせる未完成の線路の先端だけです。
nothing-to-add = ここのタイルを交換しても線路が増えません。
closed-edge = マップの外、水域、通れない境界に線路を向けることはできません。
unconnected = 新しい線路は、都市、自分の線路、または引き継げる所有者のない線路から延ばします。
meets-rival = ほかのプレイヤーの線路にはつなげられません。
loop = 出発した都市や町に戻る線路は敷けません。
first-tile = 最初の1枚は、都市から出る単路線タイルにしてください。
printed-simple = 金額が書かれたヘクスの最初のタイルは単路線に限られます。
out-of-tiles = そのタイルはサプライに残っていません。
out-of-town-discs = 町ディスク8枚がすべて使われているため、出口が2つや4つの町は作れません。
not-urbanizer = 新都市を置けるのは「都市化」を選んだ人だけで、1つまでです。
urbanize-first = 新都市は最初の敷設より前に置きます。
already-a-city = その町はもう都市になっています。
new-city-used = その新都市はもうマップにあります。
special-link-taken = その特別なリンクは建設済みです。
special-link-limit = このラウンドは、もう特別なリンクを建設できません。
no-tokens-on-map = このマップに支援トークンはありません。
engine-limit = エンジンは6までです。
improved-already = エンジンを上げられるのは、2回の手番のうち1回だけです。
no-such-cube = そこに{ $colour }の商品はありません。
too-far = この商品を受け入れる都市は、エンジン{ $count }では届きません。
no-destination = ここから{ $colour }を受け入れるほかの都市へ、リンクがつながっていません。
no-link = 商品のある場所からそこへのリンクはありません。
visited = 同じ都市や町は2度通れません。
name-the-owner = そこへ通じるリンクの所有者を、席の番号か「state」で指定してください。
dead-end = そこへ進むと、エンジン{ $count }では届けられません。
nothing-to-produce = 生産には、ディスプレイの空きマスと袋の中の商品が必要です。
not-drawn = { $colour }の商品は手元にありません。
box-full = そのマスにはもう商品があります。
column-unused = このマップでは、商品ディスプレイのその列は使いません。

## マップファイルの誤り

map-misspelt = { $place }：「{ $given }」という項目はありません。「{ $meant }」のことですか？
map-hex-twice = { $place }：このヘクスが2回書かれています。
map-off-the-map = { $place }：このヘクスが「hexes」にありません。
map-hex-taken = { $place }：このヘクスにはすでに「{ $given }」があります。
map-wrong-terrain = { $place }：「hexes」ではこのヘクスが「{ $given }」ですが、「{ $meant }」でなければなりません。
map-stop-missing = { $place }：このヘクスは{ $terrain }ですが、その一覧に載っていません。
map-cost-on-stop = { $place }：都市や町には金額を指定できません。
map-bad-id = { $place }：「{ $given }」は ID にできません。文字、数字、ハイフンを使ってください。
map-id-twice = { $place }：ID「{ $given }」はすでに使われています。
map-column-twice = { $place }：商品の列「{ $given }」にはすでに都市があります。
map-too-many-stops = { $place }：都市と町は合わせて{ $most }までです。
map-too-many-goods = { $place }：都市の初期商品が{ $given }個ありますが、ディスプレイを埋めた残りは{ $most }個です。
map-other-edges = { $place }：辺0〜5の向きは (1,0)、(0,1)、(-1,1)、(-1,0)、(0,-1)、(1,-1) にしてください。
map-link-to-itself = { $place }：特別なリンクは異なる2つの都市を結びます。
map-unused-key = マップの項目「{ $given }」は使われず、ゲームには反映されません。
map-unused-key-at =
    { $count ->
        [0] { $place }：項目「{ $given }」は使われず、ゲームには反映されません。
       *[other] { $place } ほか{ $count }か所：項目「{ $given }」は使われず、ゲームには反映されません。
    }
map-more-unused = 使われない項目が、ほかに{ $count }個あります。
map-base-rules = このファイルは「{ $given }」のルールではなく、基本ルールで遊びます。そのマップのルールにするには、「rules」を加えて「hooks」を「{ $given }」にしてください。

## ルール

heading-aim = 目的
rule-AS-57 = あなたは鉄道会社の経営者です。最後に、収入1につき3点、自分の完成したリンクの線路1マスにつき1点を得て、株式1株につき3点を失います。現金は得点になりません。
rule-AS-58 = 最高得点の人が勝ちます。同点なら勝ちを分け合います。
rule-AS-12 = 各ラウンドは、株式発行、競り、アクション、線路敷設、商品輸送、決算、商品の追加の順に進みます。
rule-AS-5 = 3人なら10ラウンド、4人なら8ラウンド、5人なら7ラウンド、6人なら6ラウンド遊びます。
rule-AS-56 = 最終ラウンドが終わるか、破産していない会社が1社以下になると終了です。1社だけ残れば、その会社の勝ちです。
rule-AS-11 = 現金$10、株式2株、収入0、エンジン1で始めます。最初のプレイ順はランダムで、実物ではダイスを3個振って大きい順にします。
heading-board = マップと商品
rule-AS-1 = 都市には色があり、商品が置かれ、6辺のどこに届いた線路ともつながります。町には色も商品もなく、商品は通り抜けるだけです。
rule-AS-6 = 商品は赤・青・紫・黄が20個ずつと黒が16個の計96個で、袋から引きます。画面では色ごとに形も違います。
rule-AS-10 = 各都市には、マップで決められた数の商品を最初に置きます。
rule-AS-8 = 商品ディスプレイには白側と黒側があります。数字の列には同じ数字の都市に届く商品が3個、文字の列には新都市に届く商品が2個並びます。
rule-AS-9 = 新都市はA〜Hの8枚で、赤・青・黄・紫が1枚ずつと黒が4枚です。マップに黒の都市がなければ、黒の商品の行き先は黒の新都市だけです。
heading-shares = 株式と競り
rule-AS-13 = ラウンドの初めに、1株$5で好きなだけ株式を発行します。後から借りることも返すこともできないので、入札、敷設、経費の分を見込んでおきましょう。
rule-AS-14 = 株式は、最初の2株を含めて15株が上限です。
rule-AS-15 = プレイ順に何周でも、手持ちの現金の範囲で最高額を上回る額を入札するか、降ります。入札は$1からです。
rule-AS-18 = 最高額をつけている人に番が回ったら、その人は飛ばします。
rule-AS-16 = 早く降りた人ほどプレイ順が後になり、最後まで残った人が1番手です。
rule-AS-19 = 1番手と2番手は自分の入札額を全額払います。最初に降りた人は無料で、その間の人は半額（切り上げ）です。
rule-AS-17 = 前のラウンドに「競りのパス」を選んだ人は、競りで1回だけ、入札せずに自分の番を見送れます。降りたことにはなりません。
heading-actions = アクション
rule-AS-20 = 新しいプレイ順で、このラウンドにまだ誰も選んでいないアクションを1つずつ選びます。無料で、効果は使わなくてもかまいません。
rule-AS-21 = 「先に輸送」は、輸送の2周とも最初に運べます。ほかの人の順番はそのままです。
rule-AS-22 = 「先に敷設」は、最初に線路を敷けます。ほかの人の順番はそのままです。
rule-AS-23 = 「エンジニア」は、このラウンドに置けるタイルが3枚から4枚に増えます。代金は通常どおり払います。
rule-AS-24 = 「機関車」を選ぶと、その場でエンジンレベルが1つ上がります（最大6）。上がったレベルは、次のラウンド以降もそのままです。
rule-AS-25 = 「都市化」は、敷設の手番に新都市を1つ置けます。
rule-AS-26 = 「生産」は、ラウンドの終わりに商品ディスプレイへ商品を2個補充できます。
rule-AS-27 = 「競りのパス」は、次のラウンドの競りで1回パスできます。
heading-building = 線路敷設
rule-AS-3 = 都市や町から、次の都市や町までの線路がリンクです。都市から町を通って都市へ行けばリンク2本です。同じ2か所を複数のリンクで結んでもかまいません。
rule-AS-2 = 線路は、タイルの辺から辺までを1マスと数えます。町では出口1つが1マスです。単路線タイルには線路が1つ、複路線タイルには交差か並存で2つ描かれています。2つは互いにつながらず、別々に数え、所有者が違ってもかまいません。
rule-AS-4 = 行き先の都市や町にまだ届いていないものは、未完成の線路です。商品は通れず、得点にもなりません。何にもつながっていない町の出口も同じです。
rule-AS-28 = プレイ順に、1人3回まで敷設します。1回ごとにタイルを1枚置くか交換し、その場で現金を払います。
rule-AS-35 = 単路線は平地$2、河川$3、山岳$4です。並存は$1、交差は$2高くなります。町は基本の$1に加えて、出口1つにつき$1です（出口は4つまで）。
rule-AS-29 = 都市と水域にタイルは置けません。町に置けるのは町のタイルだけで、線路はその出口に合わせたときだけつながります。
rule-AS-31 = 新しい線路は、どの都市からでも、自分の線路の先端からでも、自分の出口がある町からでも延ばせます。所有者のない線路も、都市か、自分の出口がある町から出ていれば延ばせます。最初の1枚は、都市につながる単路線タイルです。
rule-AS-30 = マップの外、水域、通れない境界に線路を向けてはいけません。
rule-AS-32 = 他人の線路と交差はできますが、つなぐことはできません。別の会社の線路とは、都市か町を介してだけつながります。
rule-AS-33 = 出発した都市や町に戻る線路は敷けません。
rule-AS-39 = 足した線路は、町の新しい出口も含めてすべて自分のものです。完成したリンクに維持費はかかりません。
rule-AS-36 = タイルは他人のものでも交換できます。元の線路は所有者ごとすべて残し、線路を足すか方向転換をしなければなりません。
rule-AS-37 = 方向転換は、未完成の線路の先端のタイルを交換して向きを変えることです。自分の線路か、自分が延ばせる所有者のない線路に限ります。町の出口と完成したリンクは変えられません。
rule-AS-38 = 交換のコストに地形は関係ありません。町のタイルの交換は$3、単路線を交差にする交換も$3、それ以外は$2です。
rule-AS-7 = タイルは15種136枚で、回せますが裏返せません。出口が1つか3つの町には専用のタイルを、2つか4つの町には普通のタイルと町ディスクを使います。
rule-AS-34 = タイルと8枚の町ディスクには限りがあります。マップから外したものは、また使えます。
rule-AS-40 = 敷設の手番を終えたとき、その手番に延ばさなかった未完成の線路は所有者がいなくなります。向きを変えただけでは、延ばしたことになりません。
rule-AS-41 = 所有者のない線路につなぐと、その全体が追加の費用なしで自分のものになります。向きを変えただけで手に入るのは、それでリンクが完成するか、自分の線路とつながったときです。
rule-AS-42 =
    新都市は残っているものから選び、{ $urbanize_timing ->
        [any_time] 敷設の手番中いつでも
       *[other] 最初の敷設の前に
    }、どの町にでも置けます。無料で、敷設の回数にも数えません。最初は商品がありません。
rule-AS-43 = 新都市を置いたら町のタイルは取り除きます。そこへ向いている線路はすべてつながり、所有者は変わりません。これで完成した所有者のない線路は、置いた人のものになります。
heading-moving = 商品輸送
rule-AS-44 = プレイ順に2周します。毎回、商品を1個運ぶか、エンジンを上げるか、何もしないかを選びます。
rule-AS-45 = 2回のうち1回だけ、エンジンを1上げられます（最大6）。
rule-AS-46 = どの都市のどの商品でも運べ、誰のリンクでも通れます。通れるリンクの数はエンジンレベルまでで、同じ都市や町は2度通れません。遠回りはできます。
rule-AS-47 = 行き先は、商品の色を受け入れる別の都市です。ふつうは商品と同じ色の都市で、そのような都市に入ったら必ず止まります。途中には置けません。届けた商品は袋に戻します。
rule-AS-48 = 通ったリンク1本ごとに、誰が運んだかにかかわらず所有者の収入が1増えます。その場で現金は動かず、上がった収入は次のラウンド以降も引き継ぎます。
heading-accounts = 決算と商品の追加
rule-AS-49 = 全員が、収入と同じ額の現金を受け取ります。
rule-AS-50 = 続いて、株式1株とエンジン1レベルにつき$1を払います。足りなければ現金をすべて払い、不足$1ごとに収入が1下がります。
rule-AS-51 = それで収入が0を下回ると破産し、ゲームから抜けます。リンクは使えますが、誰の収入にもなりません。未完成の線路は所有者がいなくなります。
rule-AS-52 = その後、収入が11以上なら2、21以上なら4、31以上なら6、41以上なら8、50以上なら10低下します。
rule-AS-53 = ダイスの前に、「生産」を選んだ人は商品を2個引き、ディスプレイの好きな空きマスに置けます。
rule-AS-54 = 開始時の人数と同じ数のダイスを、ディスプレイの白側と黒側で1回ずつ振ります。
rule-AS-55 = 出目の列のいちばん上の商品がその都市に移ります。マップにある新都市の列も同じです。空の列からは何も来ず、補充できるのは「生産」だけです。
