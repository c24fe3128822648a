### 東海道の日本語。

title = 東海道
tagline = 京都から江戸へ、のんびり歩く旅。景色、食事、温泉、お土産――いちばん豊かな旅をした人が勝ちです。
credit = アントワーヌ・ボザ作（Funforge）

## オプション

preset-japanese-text-help = 旅籠は着いた順に発ち、出発順で最初の所持金が変わります。美食家は実際に払った額で比べ、お土産は最後に得点し、出会いカードは手札にします。
option-crossroads = 拡張「十字路」
option-crossroads-help = どのマスでも2つの行動から選べるようになり、旅人も6人増えます。基本ゲームに慣れてからどうぞ。
option-initiation = はじめての旅
option-initiation-help = 旅人カードと能力を使わず、全員が7金で始めます。初回におすすめです。
option-return_trip = 帰り道
option-return_trip-help = 江戸から京都へ、街道を逆向きに歩きます。
option-gastronomy = 美食の旅
option-gastronomy-help = 献立が1品少なくなり、旅籠に遅く着くと食べ損ねやすくなります。
option-preparations = 旅支度
option-preparations-help = 先に出発する人ほど最初の所持金が少なく、後の人ほど多くなります。
option-traveller_choice = 旅人の決め方
option-traveller_choice-help = 自由に選ぶのはハウスルールです。ランダムな順番で1人ずつ選びます。
option-traveller_choice-deal_two = 配られた2枚から選ぶ
option-traveller_choice-free = すべての旅人から自由に選ぶ
option-inn_departure = 旅籠を発つ順番
option-inn_departure-help = 全員の食事が済んだあと、誰から動くかを決めます。
option-inn_departure-last_first = 最後に着いた人から
option-inn_departure-arrival_order = 最初に着いた人から
option-gourmet_counts = 美食家の数え方
option-gourmet_counts-help = 違いが出るのは、定価より安く食べられる琴古と五月だけです。
option-gourmet_counts-printed = カードに書かれた値段
option-gourmet_counts-paid = 実際に払った額
option-temple_minimum = 寄付の最低額
option-temple_minimum-help = どちらの場合も、寺社に止まるには、所持金が1金以上必要です。
option-temple_minimum-1 = 1金以上
option-temple_minimum-0 = 寄付しなくてもよい
option-souvenir_scoring = お土産の点が入るタイミング
option-souvenir_scoring-help = 最終得点は同じで、途中経過だけが変わります。
option-souvenir_scoring-immediate = 手に入れたとき
option-souvenir_scoring-at_end = ゲーム終了時
option-encounters_kept = 使った出会いカード
option-encounters_kept-help = どちらの場合も、引いたときの効果は全員に見えます。
option-encounters_kept-face_up = 表向きに置く
option-encounters_kept-in_hand = 手札にする
option-satsuki_meal = 五月の無料の食事
option-satsuki_meal-help = 版によって異なります。献立から出す場合、五月が食べると後の人の分が1品減ります。
option-satsuki_meal-pile = 山札から出す
option-satsuki_meal-menu = 献立から出す

## 手番の表示、操作欄、着手

step-keep = 旅人を選びます
    .you = 旅人を選んでください
step-go = マスを選びます
    .you = マスを選んでください
step-neutral = 中立の旅人を動かします
    .you = 中立の旅人を動かしてください
step-buy = お土産を選びます
    .you = お土産を選んでください
step-donate = 寄付額を選びます
    .you = 寄付額を選んでください
step-meet = 出会いを選びます
    .you = 出会いを選んでください
step-view = 景観を選べます
    .you = 景観を選べます
step-sketch = 景観を選びます
    .you = 景観を選んでください
step-answer = 食事を選びます
    .you = 食事を選んでください
step-eat = 食事を選びます
    .you = 食事を選んでください
hint-keep = 旅人ごとに、能力と最初の所持金が違います。
hint-set-out = あなたが最後尾なので、あなたの番です。光っているマスを選んでください。小刻みに進むほど手番が増えます。
hint-go = 光っているマスを選んでください。所持金は{ $coins }金。
hint-neutral = 前にいるあなたが灰色のコマを動かします。相手の行きたいマスをふさげます。
hint-buy = 欲しいお土産をすべて選んでください。違う種類を揃えると高得点です。所持金は{ $coins }金。
hint-donate = 1金につき1点。寄付の合計は最後の順位点にもなります。所持金は{ $coins }金。
hint-meet = 1枚を選んでください。もう1枚は誰にも見せず山札の下へ戻します。
hint-view = この案内人の景観は完成済みなので、代わりに別の景観を1枚もらえます。
hint-sketch = 広重は、未完成の景観をどれか1枚もらいます。
hint-answer = この料理を無料でいただくか、断って献立を見るかを選んでください。
hint-eat = どの料理も6点。同じ料理は二度食べられません。所持金は{ $coins }金。
move-go = { $steps }マス先の{ $place }へ
move-neutral = 中立の旅人を{ $steps }マス先の{ $place }へ
move-keep = { $traveller }で旅をする
move-buy = { $souvenir }を買う
move-buy-nothing = 買わない
move-donate =
    { $count ->
        [0] 寄付しない
       *[other] { $count }金を寄付
    }
move-meet = { $encounter }に会う
move-view = { $panorama }のカードをもらう
move-view-nothing = もらわない
move-accept = 無料でいただく
move-refuse = 断って献立を見る
move-eat = { $meal }を食べる
move-eat-nothing = 食べない
scored-at-end = （終了時に得点）
with-achievement = 一番乗りで完成します。偉業の点も含みます。
coins-left = 残りは{ $coins }金。
temple-rank-then = 今のままなら、寄付の順位点は{ $points }点。
gives-up-rest-of-day = 今日の残りのマスをすべて通り過ぎます。後戻りはできません。
gives-up-meal = 買える料理があります。食べないと6点を逃します。
gives-up-free-meal = 無料の6点を逃します。献立に買える料理があるとは限りません。
gives-up-panorama = 無料の景観カードと、その点を逃します。
gives-up-empty-handed = この人からもらえるものは、もう残っていません。
gives-up-last-coin = 所持金がなくなります。食事、村、寺社には1金以上必要です。

## 盤

road = 街道
kyoto = 京都
edo = 江戸
the-stop = { $town }の「{ $stop }」
stop-at = { $town }の{ $stop }
new-card = 新
standing-here = いま居るコマ：{ $pawns }
legs = 旅の日程
leg = { $number }日目
space = { $space }番：{ $place }
holds-two = ダブルマス
barred = （選べません）
neutral = 中立の旅人
cards = 選べるカード
eaten = もう食べた
given = 寄付額
coin = 金
point = 点
collection = { $seat }が集めたもの
panorama-progress = { $panorama }の景観：{ $length }枚中{ $cards }枚
souvenir-sets = お土産のセット
spring-card = 温泉{ $points }点
in-hand = 手札
temple-ranking = 寄付の順位
temple-ranking-help = 寄付の合計と順位点です。終了時に、多い人から10、7、4、2、2点が入ります。
achievements-title = 偉業（各3点）
won-by = 達成者
leading = 首位 { $best }
tie-break = 同点の場合は、偉業の多い人が上位になります。
count-paddy = 水田の枚数
count-mountain = 山の枚数
count-sea = 海の枚数
count-village = お土産の枚数
count-inn = 食事の回数
count-hot_spring = 温泉の枚数
count-encounter = 出会いの枚数
count-temple = 寄付の合計
source-panoramas = 景観
source-souvenirs = お土産
source-meals = 食事
source-springs = 温泉
source-encounters = 出会い
source-donations = 寄付
source-temple = 寄付の順位
source-achievements = 偉業
does-start = 旅の出発点です。ここでは食事は出ません。
does-inn = 全員が必ず泊まります。食事を1品買うと6点。早く着くほど選べる料理が多くなります。
does-village = 並んだお土産3枚から好きなだけ買えます。違う種類を揃えると、1枚目から順に1、3、5、7点。
does-temple = 3金まで寄付して1金につき1点。合計が多い人は最後にも得点します。
does-encounter = 道行く人から、点、お金、お土産、景観のどれかをもらえます。
does-hot_spring = 2点か3点の温泉カードを引きます。
does-farm = 3金もらえます。
does-paddy = 水田の次の1枚をもらいます。全3枚で、順に1、2、3点。
does-mountain = 山の次の1枚をもらいます。全4枚で、順に1、2、3、4点。
does-sea = 海の次の1枚をもらいます。全5枚で、順に1、2、3、4、5点。
last-wares =
    { $count ->
        [0] お土産は売り切れです。
       *[other] お土産は残り{ $count }枚だけです。
    }
neutral-does =
    { $at ->
        [temple] 銀行から1金を寄付し、寄付の順位に加わります。
        [inn] 献立から1品を、誰も見ずに捨てます。
       *[other] マスの効果は受けず、そのマスをふさぎます。
    }

## ログ

event-chosen = { $seat }の旅人は{ $traveller }
event-queued = { $seat }は{ $order }番目に出発
event-neutral-queued = 中立の旅人は{ $order }番目に出発
event-prepared = { $seat }の所持金を出発順で調整した
event-walked = { $seat }が{ $place }へ進んだ
event-led = { $seat }が中立の旅人を{ $place }へ進めた
event-farmed = { $seat }が畑仕事を手伝った
event-bathed = { $seat }が温泉につかった
event-viewed = { $seat }が{ $panorama }の{ $card }枚目を手に入れた
event-no-view = { $seat }は案内人の景観をもらわなかった
event-donated =
    { $count ->
        [0] { $seat }は寄付しなかった
       *[other] { $seat }が{ $count }金を寄付した
    }
event-priest = { $seat }の寄付に銀行から1金を上乗せ
event-neutral-donated = 中立の旅人が1金を寄付した
event-wares = 店先に並んだ品：{ $souvenir }
    .folded = yes
event-sold-out = お土産は売り切れ
event-bought = { $seat }が{ $souvenir }を買った
event-bought-nothing = { $seat }はお土産を買わなかった
event-gift = { $seat }が{ $souvenir }をもらった
event-performed = { $seat }が芸を披露した
event-weighing = { $seat }が出会いを2枚見た：{ $encounter }
    .folded = yes
event-weighing-unseen = { $seat }が出会いを2枚見た
    .folded = yes
event-met = { $seat }が{ $encounter }に出会った
event-menu = { $seat }が献立を見た：{ $meal }
    .folded = yes
event-menu-unseen = { $seat }が献立（{ $count }品）を見た
    .folded = yes
event-offered = { $seat }が{ $meal }を無料で勧められた
event-offered-unseen = { $seat }が無料の食事を勧められた
event-accepted = { $seat }が{ $meal }を無料でいただいた
event-refused = { $seat }は無料の食事を断った
event-ate = { $seat }が{ $meal }を食べた
event-fasted = { $seat }は食事をとらなかった
event-neutral-ate = 中立の旅人の分として献立を1品捨てた
    .folded = yes
event-leaving = 夜が明けた。最後に着いた人から出発
event-leaving-in-order = 夜が明けた。先に着いた人から出発
event-achieved = { $seat }が偉業「{ $achievement }」を達成
event-ended = 全員が到着し、旅が終わった
event-souvenirs-scored = { $seat }がお土産の点を得た
event-ranked = { $seat }が寄付（合計{ $total }金）の順位点を得た

## できない理由

tile-taken = { $traveller }はもう選ばれています。
tile-not-dealt = { $traveller }は、あなたに配られた2枚にありません。
forward-only = 旅人は前にしか進めません。
past-the-inn = 旅籠は素通りできません。まず全員が泊まります。
space-full = そのマスはもう満員です。
double-is-single = そのマスには先客がいます。3人以下では、どのマスも1人しか止まれません。
no-coins-to-stop = { $stop }に止まるには1金以上必要です。
view-finished = { $panorama }の景観はもう完成しています。
must-sketch = 未完成の景観がある限り、広重は必ず1枚もらいます。
must-donate = 1金以上は寄付しなければなりません。
too-few-coins = お金が足りません。{ $need }金必要ですが、所持金は{ $have }金です。
must-hold-full-price = 笹奴は最も安い品が無料になりますが、定価の合計{ $need }金は持っている必要があります。所持金は{ $have }金です。
not-for-sale = { $souvenir }はここでは売っていません。
not-on-menu = { $meal }は献立にありません。
already-tasted = { $meal }はもう食べました。同じ料理は二度食べられません。
encounter-not-drawn = { $encounter }は、引いた2枚にありません。

## ルールの要約。卓のオプションが値として渡されます。

heading-aim = 目的
rule-TK-1 =
    { $return_trip ->
        [true] 江戸から京都
       *[false] 京都から江戸
    }まで街道を旅します。早さは競いません。道中でいちばん多くの旅行点を集めた人が勝ちです。お金は食事、お土産、寄付に使い、余っても点にはなりません。
rule-TK-3 =
    所持金に上限はなく、銀行のお金も尽きません。最後に余ったお金は点になりません。{ $crossroads ->
        [true] 「十字路」では、書道作品の「先見」だけが例外です。
       *[false] {""}
    }
rule-TK-29 = 点は、終了時に数えるもの以外はその場で入ります。手に入れたカードは最後まで持ち続け、手札の上限はありません。
heading-moving = 移動
rule-TK-20 = 手番は常に、最後尾のコマに回ります。動いた後も最後尾なら、続けて動きます。
rule-TK-21 = 前方の空いているマスならどこへでも進み、その効果を受けます。通り過ぎたマスでは何も起きません。
rule-TK-22 = 旅籠は素通りできません。全員が必ず泊まります。
rule-TK-23 = シングルマスには1人、ダブルマスには2人まで止まれます。満員のマスは選べません。
rule-TK-24 = 4〜5人では、2人まで止まれるダブルマスがあります。3人以下では、ダブルマスにも1人しか止まれません。
rule-TK-25 = 同じマスに2人いるときは、後から来た人が後ろとみなされ、先に動きます。
rule-TK-26 = 村に止まるには、所持金が1金以上必要です。
rule-TK-27 = 寺社に止まるには、所持金が1金以上必要です。
rule-TK-28 =
    完成させた景観のマスには、もう止まれません。{ $crossroads ->
        [true] 「十字路」では、桜の木が残っていれば止まれます。
       *[false] {""}
    }
heading-stops = マスの効果
rule-TK-30 = 田畑：3金もらいます。
rule-TK-31 = 温泉：カードを1枚引き、書かれた点（2点か3点）をもらいます。
rule-TK-32 =
    寺社：{ $temple_minimum ->
        [0] 0〜3
       *[1] 1〜3
    }金を寄付し、1金につき1点。寄付した額は、どの寺社の分も合計して、終了時に比べます。
rule-TK-33 = 村：お土産が3枚並び、何枚でも買えます。買わなくてもかまいません。
rule-TK-34 = 買われなかったお土産は、その分だけを混ぜて山札の下へ戻します。山札全体は混ぜません。
rule-TK-35 =
    お土産は、4種類を1枚ずつ集めてセットにします。1枚目から順に1、3、5、7点で、揃えば16点。セットはいくつでも並行して作れます。{ $souvenir_scoring ->
        [at_end] 点は最後にまとめて加えます。
       *[immediate] 点はその場で入ります。
    }
rule-TK-36 = 景観：その絵の次の1枚をもらいます。1枚目は1点、2枚目は2点と増えていきます。水田は全3枚、山は全4枚、海は全5枚で、同じ景観を2組は作れません。
rule-TK-37 = 出会い：カードを1枚引いて効果を受け、そのまま持っておきます。
rule-TK-37a = 景観案内人は、描かれた景観の次の1枚をくれます。それが完成済みなら、別の景観を選べます。
rule-TK-37b = 侍に会うと3点です。
rule-TK-37c = 職人は、山札に残っていればお土産を1枚くれます。
rule-TK-37d = 巫女は、銀行の1金をあなたの寄付に加えてくれます。1点も入ります。
rule-TK-37e = 公家は3金くれます。
heading-inns = 旅籠
rule-TK-40 = 旅籠には全員が泊まれます。コマは着いた順に並べ、全員が着いて食事を選び終えるまで、誰も出発しません。
rule-TK-41 =
    一番乗りの人が、{ $gastronomy ->
        [true] コマの数だけ
       *[false] コマの数より1枚多く
    }食事カードを引きます。ほかの人には見せません。これが献立です。
rule-TK-42 = 着いた人は献立の残りを見て、1品だけ買えます。値段にかかわらず、どの料理も6点です。
rule-TK-43 = 一度食べた料理は、もう選べません。
rule-TK-44 = 代金を払えない料理は選べません。食べなくてもペナルティはありません。
rule-TK-45 = 全員が食事を選び終えたら、残った献立は混ぜて食事の山札の下へ戻します。
rule-TK-46 =
    全員が揃ったら旅を再開します。{ $inn_departure ->
        [arrival_order] 先に着いた人から発ちます。
       *[last_first] 最後に着いた人から発ちます。
    }
rule-TK-47 = 食事が出るのは、途中の3つの旅籠と最後の旅籠の計4回です。出発地では出ません。
heading-end = 旅の終わり
rule-TK-63 = 全員が最後の旅籠に着き、食事を選び終えたらゲーム終了です。
rule-TK-60 = 偉業はどれも3点です。同率1位なら、全員が3点ずつもらいます。
rule-TK-61 = それぞれの景観を最初に完成させた人は、その場で偉業（3点）を得ます。
rule-TK-62 =
    終了時には4つの偉業（各3点）があります。お土産、温泉、出会いの枚数と、食事の{ $gourmet_counts ->
        [paid] 支払額
       *[printed] 定価
    }の合計をそれぞれ比べ、1位の人がもらいます。同率なら全員がもらえます。
rule-TK-62a =
    美食家は、食事の{ $gourmet_counts ->
        [paid] 支払額
       *[printed] 定価
    }の合計が最も高い人がもらいます。
rule-TK-62b = 蒐集家は、お土産カードが最も多い人がもらいます。
rule-TK-62c = 温泉好きは、温泉カードが最も多い人がもらいます。
rule-TK-62d = おしゃべり好きは、出会いカードが最も多い人がもらいます。
rule-TK-64 = 寄付の合計が多い人から10、7、4、2、2点。寄付していない人は0点です。
rule-TK-65 = 寄付が同額の人は、全員がその順位の点をもらいます。次の順位は飛ばしません。寄付が6金、6金、3金なら、10点、10点、7点です。
rule-TK-66 = 合計点が最も高い人の勝ちです。同点なら偉業の多い人、それも同じなら両者の勝ちです。
heading-setting-out = 旅立ち
rule-TK-10 = 食事、お土産、出会い、温泉のカードをそれぞれ混ぜ、4つの裏向きの山札にします。得点は全員0点から始めます。
rule-TK-11 = 旅人カードが2枚配られるので、ほかの人に見せずに1枚を選びます。全員が決めたら一斉に公開します。
rule-TK-12 = 自由に選ぶルールでは、ランダムな順番で、残っている旅人から1人ずつ選びます。
rule-TK-13 =
    { $initiation ->
        [true] 「はじめての旅」では旅人カードを使わず、全員が7金で始めます。
       *[false] 最初の所持金は、旅人カードに書かれた額です。
    }
rule-TK-14 = スタート地点を発つ順番はランダムです。
rule-TK-15 = 「旅支度」では、出発順に所持金を増減します。先に発つ人から、コマ3個なら 0、+1、+2。4個なら −1、0、+1、+2。5個なら −1、−1、0、+1、+2。
heading-travellers = 旅人
rule-TK-50 = { traveller-hiroshige }（絵師、3金）：{ power-hiroshige }
rule-TK-51 = { traveller-chuubei }（飛脚、4金）：{ power-chuubei }
rule-TK-52 = { traveller-kinko }（浪人、7金）：{ power-kinko }
rule-TK-53 = { traveller-yoshiyasu }（役人、9金）：{ power-yoshiyasu }
rule-TK-54 =
    { traveller-satsuki }（孤児、2金）：{ power-satsuki }その1品は{ $satsuki_meal ->
        [menu] 献立
       *[pile] 山札
    }から出します。受けるかどうかは献立を見る前に決め、断れば普通に買えます。
rule-TK-54a =
    { $satsuki_meal ->
        [menu] {""}
       *[pile] 五月の無料の食事は山札の一番上から出すので、献立は減りません。断ったカードは山札の下へ戻します。
    }
rule-TK-54b =
    { $satsuki_meal ->
        [menu] 五月の無料の食事は、献立の残りからランダムに1枚出します。断ったカードは、通常の値段で献立に残ります。
       *[pile] {""}
    }
rule-TK-55 = { traveller-mitsukuni }（老人、6金）：{ power-mitsukuni }
rule-TK-56 = { traveller-sasayakko }（芸者、5金）：{ power-sasayakko }
rule-TK-57 = { traveller-hirotada }（神主、8金）：{ power-hirotada }
rule-TK-58 = { traveller-umegae }（大道芸人、5金）：{ power-umegae }
rule-TK-59 = { traveller-zenemon }（商人、6金）：{ power-zenemon }
heading-two = 2人プレイ
rule-TK-70 = 3個目のコマ「中立の旅人」が同行します。マスはふさぎますが、何も集めません。
rule-TK-71 = 中立の旅人が最後尾のときは、前にいるほうのプレイヤーが動かします。
rule-TK-72 = 中立の旅人もプレイヤーと同じく、前方の空いているマスへ進み、旅籠には必ず止まります。旅人カード、お金、カード、得点は持たず、村、寺社、景観にも自由に止まれます。
rule-TK-73 = 中立の旅人は、寺社に止まると銀行から1金を寄付し、寄付の順位にも加わります。
rule-TK-74 = 中立の旅人が旅籠に着いたら、献立からランダムに1品を、誰も見ずに山札の下へ戻します。
rule-TK-75 =
    2人プレイの献立は、3人のときと同じ{ $gastronomy ->
        [true] 3
       *[false] 4
    }品です。
rule-TK-76 = 中立の旅人も旅籠の列に並び、最後の旅籠に着くまでゲームは終わりません。偉業はもらえず、勝者にもなりません。
heading-variants = バリアント
rule-TK-80 = はじめての旅：旅人カードを使わず、全員が7金で始めます。
rule-TK-81 = 帰り道：江戸から京都へ向かいます。ほかのルールは変わりません。
rule-TK-82 = 美食の旅：献立が1品減り、コマの数と同じになります。
rule-TK-83 = 旅支度：最初の所持金を出発順で増減します。2人のときはコマ3個の数値を使い、中立の旅人の分は無視します。
rule-TK-84 = バリアントは自由に組み合わせられ、何人で遊ぶときにも使えます。
heading-box = 内容物
rule-TK-2 = 旅人カード10枚、食事25枚、お土産24枚、温泉12枚、出会い14枚、景観60枚、偉業7枚、コイン50枚が入っています。
rule-TK-4 = 街道は全55マスです。旅籠は京都、途中の3つ、江戸の計5つで、残り50マスのうち24マスがダブルマスです。
rule-TK-5 = 料理は14種類です。1金が3種類（各3枚）、2金が5種類（各2枚）、3金が6種類（各1枚）あります。
rule-TK-6 = お土産は4種類で、6枚ずつあります。値段は、小物が1金、食品が1〜2金、衣類が2金、美術品が2〜3金です。
rule-TK-7 = 温泉は2点と3点が6枚ずつです。出会いは、侍、公家、職人、巫女が2枚ずつと、景観案内人が6枚（水田1、山2、海3）です。

## 名前

power-hiroshige = 途中の3つの旅籠に着くたびに、好きな景観を1枚もらう。
power-chuubei = 途中の3つの旅籠に着くたびに、出会いを1枚引く。
power-kinko = どの食事も1金安く買える。
power-yoshiyasu = 出会いを2枚引いて、1枚を選べる。
power-satsuki = 旅籠に着くたびに、ランダムな1品を無料で食べられる。
power-mitsukuni = 温泉カードと偉業は、1枚につき1点多くもらえる。
power-sasayakko = お土産を2枚以上買うと、最も安い1枚が無料。ただし定価分の所持金は必要。
power-hirotada = 寺社に止まるたびに、銀行が寄付に1金を上乗せし、その点も入る。
power-umegae = 出会いのたびに1金と1点をもらう。
power-zenemon = 村に止まるたびに、買う中で最も高いお土産が1金になる。
effect-guide_paddy = 水田の次の1枚。完成済みなら別の景観。
effect-guide_mountain = 山の次の1枚。完成済みなら別の景観。
effect-guide_sea = 海の次の1枚。完成済みなら別の景観。
effect-artisan = 山札のお土産を1枚、無料で。
effect-samurai = 3点。
effect-noble = 3金。
effect-shrine_maiden = 銀行の1金があなたの寄付になり、1点。
goal-first_paddy = 最初に完成
goal-first_mountain = 最初に完成
goal-first_sea = 最初に完成
goal-gourmet = 食事の合計額
goal-collector = お土産の枚数
goal-bather = 温泉の枚数
goal-chatterbox = 出会いの枚数
kind-small_object = 小物
kind-food = 食品
kind-clothing = 衣類
kind-art = 美術品
kind-short-small_object = 小物
kind-short-food = 食品
kind-short-clothing = 衣類
kind-short-art = 美術

stop-inn = 旅籠
stop-village = 村
stop-temple = 寺社
stop-encounter = 出会い
stop-hot_spring = 温泉
stop-farm = 田畑
stop-paddy = 水田
stop-mountain = 山
stop-sea = 海

panorama-paddy = 水田
panorama-mountain = 山
panorama-sea = 海

traveller-hiroshige = 広重
traveller-chuubei = 忠兵衛
traveller-kinko = 琴古
traveller-yoshiyasu = 吉保
traveller-satsuki = 五月
traveller-mitsukuni = 光圀
traveller-sasayakko = 笹奴
traveller-hirotada = 寛忠
traveller-umegae = 梅ヶ枝
traveller-zenemon = 善右衛門

encounter-artisan = 職人
encounter-guide_paddy = 景観案内人（水田）
encounter-guide_mountain = 景観案内人（山）
encounter-guide_sea = 景観案内人（海）
encounter-samurai = 侍
encounter-noble = 公家
encounter-shrine_maiden = 巫女

achievement-first_paddy = 景観（水田）
achievement-first_mountain = 景観（山）
achievement-first_sea = 景観（海）
achievement-gourmet = 美食家
achievement-collector = 蒐集家
achievement-bather = 温泉好き
achievement-chatterbox = おしゃべり好き

meal-dango = 団子
meal-misoshiru = 味噌汁
meal-nigirimeshi = 握り飯
meal-soba = そば
meal-sushi = 寿司
meal-tempura = 天麩羅
meal-tofu = 豆腐
meal-yakitori = 焼き鳥
meal-donburi = どんぶり
meal-fugu = ふぐ
meal-sashimi = 刺身
meal-tai_meshi = 鯛飯
meal-udon = うどん
meal-unagi = 鰻

souvenir-gofu = 護符
souvenir-hashi = 箸
souvenir-koma = 独楽
souvenir-uchiwa = 団扇
souvenir-washi = 和紙
souvenir-yunomi = 湯呑
souvenir-kamaboko = 蒲鉾
souvenir-konpeito = 金平糖
souvenir-manju = 饅頭
souvenir-daifuku = 大福
souvenir-ocha = お茶
souvenir-sake = 酒
souvenir-furoshiki = 風呂敷
souvenir-geta = 下駄
souvenir-haori = 羽織
souvenir-kanzashi = かんざし
souvenir-sandogasa = 三度笠
souvenir-yukata = 浴衣
souvenir-jubako = 重箱
souvenir-netsuke = 根付
souvenir-shikki = 漆器
souvenir-shamisen = 三味線
souvenir-sumie = 墨絵
souvenir-ukiyoe = 浮世絵

## 東海道五十三次の宿場をマスの順に。名前はこちらで付けたもので、ルールには関係しません。

station-1 = 大津
station-2 = 草津
station-3 = 石部
station-4 = 水口
station-5 = 土山
station-6 = 坂下
station-7 = 関
station-8 = 亀山
station-9 = 庄野
station-10 = 石薬師
station-11 = 四日市
station-12 = 桑名
station-13 = 宮
station-14 = 鳴海
station-15 = 池鯉鮒
station-16 = 岡崎
station-17 = 藤川
station-18 = 赤坂
station-19 = 御油
station-20 = 吉田
station-21 = 二川
station-22 = 白須賀
station-23 = 新居
station-24 = 舞坂
station-25 = 浜松
station-26 = 見付
station-27 = 袋井
station-28 = 掛川
station-29 = 日坂
station-30 = 金谷
station-31 = 島田
station-32 = 藤枝
station-33 = 岡部
station-34 = 丸子
station-35 = 府中
station-36 = 江尻
station-37 = 興津
station-38 = 由比
station-39 = 蒲原
station-40 = 吉原
station-41 = 原
station-42 = 沼津
station-43 = 三島
station-44 = 箱根
station-45 = 小田原
station-46 = 大磯
station-47 = 平塚
station-48 = 藤沢
station-49 = 戸塚
station-50 = 保土ヶ谷
station-51 = 神奈川
station-52 = 川崎
station-53 = 品川

## 料理とお土産の説明

gloss-dango = 茶屋の甘味
gloss-misoshiru = 温かい一杯
gloss-nigirimeshi = 旅の弁当
gloss-soba = 細打ちの麺
gloss-sushi = 酢飯と魚
gloss-tempura = 衣の揚げ物
gloss-tofu = 大豆の料理
gloss-yakitori = 鶏の串
gloss-donburi = 具のせご飯
gloss-fugu = 冬の珍味
gloss-sashimi = 生の魚
gloss-tai_meshi = 祝いのご飯
gloss-udon = 太打ちの麺
gloss-unagi = たれの蒲焼
gloss-gofu = 旅のお守り
gloss-hashi = 食事の道具
gloss-koma = 回すおもちゃ
gloss-uchiwa = あおぐ道具
gloss-washi = 手すきの紙
gloss-yunomi = お茶の器
gloss-kamaboko = 魚の練り物
gloss-konpeito = 砂糖の菓子
gloss-manju = 蒸し菓子
gloss-daifuku = あん入りの餅
gloss-ocha = 香りよい葉
gloss-sake = 米の醸造
gloss-furoshiki = 包む布
gloss-geta = 木の履物
gloss-haori = 上着
gloss-kanzashi = 髪飾り
gloss-sandogasa = 旅のかぶり物
gloss-yukata = 夏の着物
gloss-jubako = 段重ねの器
gloss-netsuke = 帯の留め具
gloss-shikki = うるしの器
gloss-shamisen = 三弦の楽器
gloss-sumie = 白黒の絵
gloss-ukiyoe = 木版画

## 十字路：手番の表示、操作欄、着手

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
calligraphy-so-far = 今のままなら{ $points }点。
gives-up-second-action = もう一方の行動もできますが、それをやめます。
gives-up-last-coins-staked = 所持金をすべて賭けます。0が出ると一文なしです。
gives-up-free-dish = もてなしのお守りを使えば食べられます。食べないと6点を逃します。

## 十字路：盤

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

## 十字路：ログ

event-pile-empty = 山札が尽きていて、{ $seat }は何も引けなかった
event-cherry = { $seat }が桜の木の下でひと休みした
event-bathhouse = { $seat }が銭湯に入った
event-staked = { $seat }がサイコロに{ $count }金を賭けた
event-no-stake = { $seat }は賭けなかった
event-rolled = { $seat }が運試しのサイコロで{ $face }を出した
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

## 十字路：できない理由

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

## 十字路：ルールの要約。拡張なしの卓では空になります。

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

## 十字路：名前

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
