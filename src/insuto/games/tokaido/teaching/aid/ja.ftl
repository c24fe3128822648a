### 東海道の早見表と、準備のチェックリスト。

aid-turn =
    最後尾の人の番：動いた後も最後尾なら、続けて動く。
    前へ進む：空いているマスならどこでも。旅籠は素通りできない。
    マスの効果を受ける：通り過ぎたマスでは何も起きない。
    旅籠に泊まる：食事をして、全員が着くのを待つ。
    .title = { start-city }から{ last-city }までの流れ
    .layout = steps
    .wide = yes
aid-stops =
    マス | 代金 | もらえるもの
    {"[stop-farm]"} 田畑（Farm） | – | 3金
    {"[stop-hot_spring]"} 温泉（Hot Spring） | – | 2点か3点のカード
    {"[stop-temple]"} 寺社（Temple） | { $temple_minimum }〜3金 | 寄付1金につき1点
    {"[stop-village]"} 村（Village） | 1〜3金 | お土産1枚（3枚まで）
    {"[stop-paddy]"} 水田（Paddy） | – | 順に1〜3点（全3枚）
    {"[stop-mountain]"} 山（Mountain） | – | 順に1〜4点（全4枚）
    {"[stop-sea]"} 海（Sea） | – | 順に1〜5点（全5枚）
    {"[stop-encounter]"} 出会い（Encounter） | – | 出会いカード1枚
    {"[stop-inn]"} 旅籠（Inn） | 1〜3金 | 食事1品で6点
    .title = マスの効果
    .layout = grid
aid-sets =
    セットの何枚目か | 1 | 2 | 3 | 4
    その1枚の点 | 1 | 3 | 5 | 7
    セットの合計 | 1 | 4 | 9 | 16
    {"[koma][manju][geta][ukiyoe]"} 4種類を1枚ずつ。順番は自由
    .title =
        お土産（Souvenir）{ $souvenir_scoring ->
            [at_end] は終了時に得点
           *[immediate] {""}
        }
    .layout = grid
aid-encounters =
    {"[samurai]"} 侍（Samurai）：3点。
    {"[noble]"} 公家（Kuge）：3金。
    {"[artisan]"} 職人（Shokunin）：山札のお土産を1枚、無料で。
    {"[shrine_maiden]"} 巫女（Miko）：銀行の1金が自分の寄付になり、1点。
    {"[guide_sea]"} 景観案内人（Annaibito）：その景観の次の1枚。完成済みなら別の景観でよい。
    .title = 出会い（Encounter）
aid-inn =
    一番乗りの人が、食事カードを{ menu-size }枚、見せずに引く。
    着いたら残りを見て、1品だけ買える。買わなくてもよい。
    { $inn_departure ->
        [arrival_order] 全員が着いたら、先に着いた人から出発。
       *[last_first] 全員が着いたら、最後に着いた人から出発。
    }
    .title = 旅籠（Inn）
aid-neutral =
    { $players ->
        [2]
            {"[neutral]"} これが最後尾なら、前にいるほうのプレイヤーが動かす。止まったマスをふさぐ。
            寺社：銀行から1金を寄付し、寄付の順位に加わる。
            旅籠：食事カードをランダムに1枚、見ずに捨てる。
       *[other] {""}
    }
    .title = 中立の旅人（Neutral Traveler）
aid-travellers =
    { $initiation ->
        [true] {""}
       *[false]
            {"[hiroshige]"} { traveller-hiroshige }（Hiroshige）3金：途中の旅籠で、好きな景観を1枚。
            {"[chuubei]"} { traveller-chuubei }（Chuubei）4金：途中の旅籠で、出会いを1枚。
            {"[kinko]"} { traveller-kinko }（Kinko）7金：食事が1金安い。
            {"[yoshiyasu]"} { traveller-yoshiyasu }（Yoshiyasu）9金：出会いを2枚から選ぶ。
            {"[satsuki]"} { traveller-satsuki }（Satsuki）2金：旅籠で、ランダムな1品が無料。
            {"[mitsukuni]"} { traveller-mitsukuni }（Mitsukuni）6金：温泉と偉業が、1枚につき+1点。
            {"[sasayakko]"} { traveller-sasayakko }（Sasayakko）5金：お土産を2枚以上買うと、最も安い1枚が無料。定価分の所持金は必要。
            {"[hirotada]"} { traveller-hirotada }（Hirotada）8金：寺社で、銀行が寄付に1金足す。
            {"[umegae]"} { traveller-umegae }（Umegae）5金：出会いのたびに1金と1点。
            {"[zenemon]"} { traveller-zenemon }（Zen-emon）6金：村ごとに、お土産1枚が1金。
    }
    .title = 旅人（Traveler）と最初の所持金
aid-end =
    項目 | 比べるもの | 点
    寄付の順位 | 寄付の合計 | { $players ->
        [5] 10/7/4/2/2
        [4] 10/7/4/2
       *[other] 10/7/4
    }
    美食家（Gourmet） | { $gourmet_counts ->
        [paid] 食事に払った額
       *[printed] 食事の定価合計
    } | 3
    蒐集家（Collector） | お土産の枚数 | 3
    温泉好き（Bather） | 温泉の枚数 | 3
    おしゃべり好き（Chatterbox） | 出会いの枚数 | 3
    各景観（完成時にすぐ） | 最初に完成 | 3
    .title = { last-city }での得点と偉業（Achievement）
    .layout = grid
aid-forgotten =
    所持金が0だと、村と寺社には止まれない。
    完成させた景観のマスには止まれない。
    { $players ->
        [4] ダブルマスでは、後から来た人が先に動く。
        [5] ダブルマスでは、後から来た人が先に動く。
       *[other] 旅籠のほかは、どのマスも1人しか止まれない。
    }
    同じ料理は二度食べられない。{ last-city }でも食事は出る。
    寄付が同額なら同じ点で、次の順位は飛ばさない。寄付なしは0点。
    偉業は同率1位の全員がもらう。合計が同点なら、偉業の多い人の勝ち。
    お土産のセットは、いくつでも並行して作れる。
    余ったお金は点にならない。
    .title = 忘れやすいルール
    .layout = forgotten
    .wide = yes

## 準備

setup-board = ボードを広げ、お金と偉業カード7枚を脇に置きます。
setup-piles = 食事25枚、お土産24枚、出会い14枚、温泉12枚をそれぞれ混ぜ、裏向きの山札にします。
setup-panoramas = 景観カードを、絵ごとに番号順に分けます。
setup-colours = { $players }人それぞれがコマを選び、得点マーカーを0点に置きます。
setup-travellers =
    { $initiation ->
        [true] 旅人カードは使いません。全員が7金を受け取ります。
       *[false]
            { $traveller_choice ->
                [free] ランダムな順番で好きな旅人カードを1枚ずつ選び、書かれた額のお金を受け取ります。
               *[deal_two] 旅人カードを2枚ずつ配ります。1枚を選んで一斉に公開し、書かれた額のお金を受け取ります。
            }
    }
setup-neutral =
    { $players ->
        [2] 3個目のコマを「中立の旅人」として加えます。旅人カードもお金も持たせません。
       *[other] {""}
    }
setup-queue = コマをランダムな順で{ start-city }に並べます。列の最後尾の人から動きます。
setup-preparations =
    { $preparations ->
        [true]
            所持金を、出発する順に { coin-adjustments } します。{ $players ->
                [2] 中立の旅人の分は無視します。
               *[other] {""}
            }
       *[false] {""}
    }
setup-doubles =
    { $players ->
        [4] ダブルマスには2人止まれます。
        [5] ダブルマスには2人止まれます。
       *[other] ダブルマスにも1人しか止まれません。
    }献立は{ menu-size }品です。
