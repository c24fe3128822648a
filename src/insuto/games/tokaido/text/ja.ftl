### 東海道の日本語。

title = 東海道
tagline = 京都から江戸へ、のんびり歩く旅。景色、食事、温泉、お土産――いちばん豊かな旅をした人が勝ちです。
credit = アントワーヌ・ボザ作（Funforge）

## オプション

preset-japanese-text-help = 旅籠は着いた順に発ち、出発順で最初の所持金が変わります。美食家は実際に払った額で比べ、お土産は最後に得点し、出会いカードは手札にします。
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
