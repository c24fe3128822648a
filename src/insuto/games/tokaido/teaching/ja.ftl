### 東海道のインスト。

## レッスン

lesson-basics = 旅の1日目
    .about = 京都から最初の旅籠まで歩きながら、すべてのマスを体験します。
basics-story =
    時は江戸時代。私たちは京都を発ち、東海道を江戸へ向かう旅人です。

    急ぐ旅ではありません。景色を眺め、温泉につかり、おいしいものを食べて、お土産を買って帰りましょう。
    .title = 江戸までの道中
basics-aim =
    道中の体験は、たいてい点になります。江戸に着いたときに点がいちばん多い人の勝ちです。早く着いても点は入りません。

    お金は食事、お土産、寄付に使います。最後に余っても点にはなりません。
    .title = いちばん良い旅をした人の勝ち
basics-road =
    街道は一本道です。マスの絵が、そこでできることを表しています。

    道は旅籠で4日分に区切られています。旅籠は素通りできず、毎晩全員が揃ってから先へ進みます。
    .title = 4日間の旅
basics-traveller =
    最初に旅人カードが2枚配られるので、1枚を選びます。旅人ごとに、ちょっとした能力と最初の所持金が決まっています。

    { $preparations ->
        [true] そのあと出発の順番をくじで決め、後から発つ人は少し多くお金をもらいます。
       *[false] そのあと、出発の順番をくじで決めます。
    }
    .title = 旅人を選ぶ
    .task = 「琴古」をタップして選び、「決定」を押してください。
    .done = 所持金は7金、出発は1番手になりました。赤い1番のコマがあなたです。
basics-turn =
    手番は時計回りではありません。いつでも、いちばん後ろにいる人の番です。

    手番では、前方の空いているマスへ好きなだけ進み、そのマスの効果を受けます。後戻りはできないので、通り過ぎたマスはあきらめることになります。
    .title = 最後尾の人が動く
    .task = 4マス先の「水田」をタップしてください。決定する前に、何がもらえるか確認できます。
    .done = 1回進んで、1回効果を受ける。手番はこれだけです。景観カードと1点が入りました。
basics-taken =
    満員のマスには止まれません。ここでは、2番のコマの人が先に温泉に入ってしまいました。

    小刻みに進めば手番が増えますが、欲しいマスは先に取られるかもしれません。これが東海道の悩みどころです。
    .title = マスは早い者勝ち
    .task = 試しに、2番のコマがいる温泉をタップしてみてください。
    .done = できないことをしようとすると、このように理由とルールへのリンクが出ます。
basics-panorama =
    水田、山、海は、1枚ずつ集めて完成させる絵です。同じ絵の1枚目は1点、2枚目は2点と増えていきます。

    水田は全3枚、山は全4枚、海は全5枚。完成させた絵のマスには、もう止まれません。
    .title = 景観
    .task = 「山」へ進んでください。
    .done = 別の絵の1枚目なので1点です。あれこれ手を出すより、1つの絵を伸ばすほうが得です。
basics-farm =
    田畑では、畑仕事を手伝って3金もらいます。収入はほぼこれだけなので、取り合いになります。

    動いた後もまだ最後尾なら、続けて自分の番です。ほかの人が飛ばしたマスは、残さず拾っていきましょう。
    .title = 田畑
    .task = 「田畑」へ進んでください。
    .done = 3金増えました。まだ最後尾なので、もう一度あなたの番です。
basics-village =
    村では、山札からお土産が3枚並びます。書かれた値段で何枚でも買えますし、買わなくてもかまいません。

    ただし、1金も持っていないと止まれません。
    .title = 村
    .task = 「村」へ進んでください。
    .done = お土産が3枚並びました。どれを買うと得でしょうか。
basics-sets =
    お土産には小物、食品、衣類、美術品の4種類があります。違う種類を集めるとセットになり、1枚目から順に1、3、5、7点。4種類揃えば16点です。

    新しい1枚は、その種類がまだない最大のセットに入ります。入れるセットがなければ別のセットになり、また1点から数えます。
    .title = 違う種類を揃える
    .task = この3枚はすべて違う種類です。3枚ともタップして、「決定」を押してください。
    .done =
        4金で 1＋3＋5＝9点です{ $souvenir_scoring ->
            [at_end] （点は最後に加えます）
           *[immediate] {""}
        }。あとは美術品があれば、さらに7点です。
basics-temple =
    寺社では1〜3金を寄付して、1金につき1点をもらいます。1金も持っていないと止まれません。

    寄付した額は最後に合計して比べ、多い人にはさらに点が入ります。
    .title = 寺社
    .task = 「寺社」へ進み、好きな額を寄付してください。
    .done = 旅の間に1金でも寄付しておけば、最後に順位点がもらえます。
basics-encounter =
    カードを1枚引いて、誰に会ったかを見ます。悪い出会いはありません。

    侍は3点、公家は3金、職人はお土産をくれます。巫女は代わりに1金を寄付してくれ、案内人は景観カードをくれます。
    .title = 出会い
    .task = 「出会い」へ進んでください。
    .done = 案内人でした。水田の2枚目をもらって2点です。
basics-spring = いちばん簡単なマスです。温泉カードを1枚引くと、2点か3点が入ります。お金はかかりません。
    .title = 温泉
    .task = ほかの2人を追い越して、「温泉」へ進んでください。
    .done = 3点です。先頭に出たので、次はほかの人の番です。
basics-inn =
    旅籠では食事を1品買えます。1金の料理も3金の料理も6点です。ただし、同じ料理は旅の間に一度しか食べられません。

    献立（食事カード）は人数より1枚多いだけで、補充されません。安い料理から売れていくので、早めに着くか、3金残しておきましょう。
    .title = 旅籠の夕食
    .task = 残るマスは旅籠だけなので、自動で進みました。残っている2品から1品を買ってください。
    .done = 6点です。食事はこのゲームでいちばん割のいい買い物です。琴古の能力で1金安くなりました。
basics-morning =
    全員が食事を選び終えたら、次の日が始まります。

    { $inn_departure ->
        [arrival_order] 発つのは着いた順です。一番乗りの人は、料理もマスも最初に選べます。
       *[last_first] 発つのは最後に着いた人からです。料理を選ぶのが最後だった分、マスを先に選べます。
    }
    .title = 翌朝
basics-ranking =
    江戸に着いたら、巫女の分も含めて寄付の合計を比べます。多い人から10、7、4、2、2点です。

    同額なら同じ点をもらい、次の順位は飛ばしません。1位が2人ならどちらも10点で、次の人は7点です。一度も寄付していない人は0点です。
    .title = 寄付の順位
basics-achievements =
    偉業は7つあり、それぞれ3点です。そのうち3つは、各景観を最初に完成させた人がその場でもらいます。

    残りの4つは最後に決まります。お土産、温泉、出会いの枚数と、食事の合計額をそれぞれ比べ、1位の人がもらいます。同率なら全員がもらえます。
    .title = 偉業
basics-edo =
    全員が江戸に着いて最後の食事を終えたら、ゲーム終了です。合計点の高い人が勝ちで、同点なら偉業の多い人が勝ちます。

    この旅を最後まで続けると、たとえばこうなります。75点取れれば上出来です。
    .title = 江戸に到着
basics-company =
    4〜5人では、踏み石が2つあるマスに2人まで止まれます。後から来た人が後ろとみなされ、先に動きます。

    2人では、灰色の「中立の旅人」が同行してマスをふさぎます。これが最後尾のときは、前にいるほうのプレイヤーが動かします。
    .title = 人数による違い
basics-play =
    ルールは以上です。小刻みに進む、夕食代を残す、一度は寄付する。この3つを覚えておけば大丈夫です。

    この旅は、まだ3日残っています。
    .title = では、良い旅を

## 確認問題

question-double = 山に2番の旅人が止まり、続いて3番も止まりました。あなたがずっと先の海まで進むと、次は誰の番でしょう？
    .why = ダブルマスでは、後から来た人が後ろとみなされます。
    .choice = { $seat }
question-leaving = 旅籠に2番、3番、あなたの順で着きました。あなたの食事が済んだら、最初に発つのは誰でしょう？
    .why =
        { $inn_departure ->
            [arrival_order] 日本語インスト版のルールでは、着いた順に発ちます。
           *[last_first] 最後に着いた人が列の最後尾になるので、最初に発ちます。
        }
    .choice = { $seat }
question-set = あなたは小物を2枚、衣類を1枚持っています。酒を買うと何点増えるでしょう？
    .why = お土産は、その種類がまだない最大のセットに入ります。酒はそのセットの3枚目です。
question-penniless = お金を使い切りました。ほかの人の邪魔をするためだけに、村に止まれるでしょうか？
    .why = 村では何も買わなくてもかまいませんが、止まるには1金以上必要です。
question-twice = ゆうべ食べた団子が、今夜の献立にもあります。また買えるでしょうか？
    .why = 食事は毎回違う料理でなければなりません。1金だけで旅籠に着くのが危ないのは、このためです。
question-tie = 2番と3番は3金ずつ寄付しています。あなたの寄付は、巫女にしてもらった1金だけです。このまま終わったら、あなたの順位点は何点でしょう？
    .why = 同額の2人はどちらも10点です。順位は飛ばさないので、あなたは2位になります。

## 出典による違いと、独自の裁定

differs-TK-15 = 日本語インスト版では、最初の所持金を必ず出発順で調整します。公式ルールでは「旅支度」という選択ルールです。
differs-TK-12 = 自由に選ぶ方法は、日本語インスト版だけにあるハウスルールです。
differs-TK-32 = 日本語インスト版には寄付の最低額が書かれていません。公式ルールは1金以上で、ここではどちらのルールでも1金以上としています。
differs-TK-35 = 日本語インスト版ではお土産を最後に得点し、公式ルールではその場で得点します。合計は同じです。
differs-TK-37 = 使った出会いカードは、日本語インスト版では手札にし、公式ルールでは表向きに置きます。
differs-TK-46 = 旅籠を発つのは、日本語インスト版では先に着いた人から、公式ルールでは最後に着いた人からです。
differs-TK-62 = 美食家は、日本語インスト版では払った額、公式ルールではカードの定価で比べます。違いが出るのは琴古と五月だけです。
reconstructed-TK-3 = 銀行のお金が尽きないというのは、独自の裁定です。
reconstructed-TK-12 = 選ぶ順番をランダムにするのは独自の裁定です。
reconstructed-TK-15 = 2人のときは、コマ3個の数値を使うことにしています。
reconstructed-TK-50 = もらえる景観があれば必ずもらう、というのは独自の裁定です。
reconstructed-TK-54 = 断った料理を誰にも見せず山札の下へ戻すのは、独自の裁定です。
reconstructed-TK-72 = 所持金や景観による制限を受けずに止まれるのは、独自の裁定です。
reconstructed-TK-74 = 一番乗りのとき献立を伏せたまま引くのは、独自の裁定です。
reconstructed-TK-76 = 説明書に記載がないため、独自に裁定しています。
reconstructed-TK-82 = 2人のときの献立を3品にするのは、独自の裁定です。
reconstructed-TK-83 = 2人のときの数値は、独自の裁定です。

## 用語集

term-traveller = 旅人
    .meaning = プレイヤーが担当するキャラクター。能力と最初の所持金が決まっています。
    .rule = TK-13
term-point = 旅行点
    .meaning = 得点のこと。最後にいちばん多い人の勝ちです。
    .rule = TK-1
term-coin = 金
    .meaning = 食事、お土産、寄付に使うお金。余っても点にはなりません。
    .rule = TK-1
term-double = ダブルマス
    .meaning = コマを置く枠が2つあるマス。4〜5人では2人まで止まれます。
    .rule = TK-24
term-inn = 旅籠
    .meaning = { does-inn }
    .rule = TK-42
term-menu = 献立
    .meaning = 旅籠で引かれる食事カード。着いたときに、残っている分を見られます。
    .rule = TK-41
term-village = 村
    .meaning = { does-village }
    .rule = TK-33
term-set = お土産のセット
    .meaning = 種類がすべて違う、4枚までのお土産の組。
    .rule = TK-35
term-temple = 寺社
    .meaning = { does-temple }
    .rule = TK-32
term-encounter = 出会い
    .meaning = { does-encounter }
    .rule = TK-37
term-hot_spring = 温泉
    .meaning = { does-hot_spring }
    .rule = TK-31
term-farm = 田畑
    .meaning = { does-farm }
    .rule = TK-30
term-panorama = 景観
    .meaning = 1枚ずつ集める絵。水田、山、海の3つがあります。
    .rule = TK-36
term-achievement = 偉業
    .meaning = 何かを最初に達成した人や、最も多く集めた人がもらう3点の賞。
    .rule = TK-62
term-neutral = 中立の旅人
    .meaning = 2人プレイで使う3個目のコマ。
    .rule = TK-70

## カード一覧

cards-travellers = 旅人
cards-meals = 食事
cards-souvenirs = お土産
cards-encounters = 出会い
cards-springs = 温泉
cards-panoramas = 景観
cards-achievements = 偉業
card-traveller = { $power }最初の所持金は{ $coins }金。
card-meal = { $gloss }・{ $price }金・6点・全{ $copies }枚
card-souvenir = { $gloss }・{ $kind }・{ $price }金
card-encounter = { $effect }全{ $copies }枚。
card-spring = { $points }点。全{ $copies }枚。
card-achievement = 3点：{ $goal }。

## 台本、早見表、質問と回答で共通の語句

start-city =
    { $return_trip ->
        [true] 江戸
       *[false] 京都
    }
last-city =
    { $return_trip ->
        [true] 京都
       *[false] 江戸
    }
menu-size =
    { $gastronomy ->
        [true]
            { $players ->
                [5] 5
                [4] 4
               *[other] 3
            }
       *[false]
            { $players ->
                [5] 6
                [4] 5
               *[other] 4
            }
    }
coin-adjustments =
    { $players ->
        [5] −1、−1、0、+1、+2
        [4] −1、0、+1、+2
       *[other] 0、+1、+2
    }

## ヒントの理由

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
reason-again = まだ最後尾なので、続けて動けます。
reason-skips = 空きマスを{ $count }個飛ばします。
reason-lead-inn = 献立が1品減ります。
reason-lead-temple = 中立の旅人の寄付が{ $total }金になります。
reason-blocks = { $seat }がそこに止まれなくなります。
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
