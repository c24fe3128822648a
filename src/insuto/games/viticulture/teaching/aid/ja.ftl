### Viticulture’s player aid and set-up checklist, in Japanese.

## The player aid

aid-year =
    {"[wake-up]"} 春（Spring）：{ $players ->
        [1] トークンの残っている段を選び、ボーナスとトークンを得る。
       *[other] 親から時計回りに起床計画表の段を選ぶ。手番は数字の小さい順。
    }
    {"[season-summer]"} 夏（Summer）：{ $players ->
        [1] オートマのカードでマスをふさいでから、労働者を置く。
       *[other] 労働者を1個ずつ置く。全員がパスするまで。
    }
    {"[summer_visitor]"} 秋（Fall）：夏季か冬季の訪問者を1枚引く。宿泊施設があれば2枚。
    {"[season-winter]"} 冬（Winter）：{ $players ->
        [1] もう一度オートマがふさいでから、残した労働者を置く。
       *[other] 残した労働者を、夏と同じように置く。
    }
    {"[money]"} 年末（Year end）：熟成、コマの回収、追加収入、手札を7枚まで減らす{ $players ->
        [1] 。
       *[other] 、親を右隣へ。
    }
    .title = 1年の流れ
    .layout = steps
    .wide = yes
aid-summer =
    { $players ->
        [2]
            アクション | 内容
            {"[draw_vine]"} ブドウの樹購入（Draw） | 樹を1枚引く
            {"[plant]"} 植樹（Plant） | 1枚。価値の合計は畑の数字まで
            {"[build]"} 建設（Build） | 施設を1つ
            {"[tour]"} 観光客（Give tour） | 2リラ得る
            {"[sell]"} 販売・畑売買（Sell） | ブドウ（価値1〜3は1、4〜6は2、7〜9は3リラ）か、空の畑1枚（数字の額）
            {"[summer_visitor]"} 夏季訪問者（Play） | 黄色を1枚使う
       *[other]
            アクション | 内容 | ボーナス
            {"[draw_vine]"} ブドウの樹購入（Draw） | 樹を1枚引く | +1枚
            {"[plant]"} 植樹（Plant） | 1枚。価値の合計は畑の数字まで | +1枚
            {"[build]"} 建設（Build） | 施設を1つ | +1リラ
            {"[tour]"} 観光客（Give tour） | 2リラ得る | +1リラ
            {"[sell]"} 販売・畑売買（Sell） | ブドウ（価値1〜3は1、4〜6は2、7〜9は3リラ）か、空の畑1枚（数字の額） | +1点
            {"[summer_visitor]"} 夏季訪問者（Play） | 黄色を1枚使う | +1枚
    }
    .title = 夏のアクション
    .layout = grid
aid-winter =
    { $players ->
        [2]
            アクション | 内容
            {"[draw_order]"} 受注（Draw） | 注文を1枚引く
            {"[harvest]"} 収穫（Harvest） | 畑1枚。色ごとの合計がブドウ1個に
            {"[make_wine]"} 醸造（Make wine） | 2本まで
            {"[fill_order]"} 出荷（Fill） | 指定の価値以上のワインで、勝利点と追加収入（最大5）
            {"[train]"} 労働者訓練（Train） | 4リラ。働くのは翌年から。6個まで
            {"[winter_visitor]"} 冬季訪問者（Play） | 青を1枚使う
       *[other]
            アクション | 内容 | ボーナス
            {"[draw_order]"} 受注（Draw） | 注文を1枚引く | +1枚
            {"[harvest]"} 収穫（Harvest） | 畑1枚。色ごとの合計がブドウ1個に | +1枚
            {"[make_wine]"} 醸造（Make wine） | 2本まで | +1本
            {"[fill_order]"} 出荷（Fill） | 指定の価値以上のワインで、勝利点と追加収入（最大5） | +1点
            {"[train]"} 労働者訓練（Train） | 4リラ。働くのは翌年から。6個まで | +1リラ
            {"[winter_visitor]"} 冬季訪問者（Play） | 青を1枚使う | +1枚
    }
    .title = 冬のアクション
    .layout = grid
aid-workers =
    {"[worker]"} 使うマス：{ $players ->
        [1] 左だけ。ボーナスはトークンで（1手番に1個）
        [2] 左だけ。ボーナスはなし
        [3] 左と中央。中央はボーナス付き
        [4] 左と中央。中央はボーナス付き
       *[other] 3つすべて。中央はボーナス付き
    }。
    {"[grande]"} 親方（Grande）：{ $players ->
        [1] ふさがれたアクションも使える
        [2] 満員のアクションも使える
       *[other] 満員でも使える。ただしボーナスなし
    }。
    {"[money]"} 市場（Gain 1）：1リラ。夏も冬も、何個でも置ける。
    .title = 労働者の配置
aid-end =
    { $players ->
        [1]
            目標：{ $automa ->
                [very_easy] 8
               *[other] 7
            }年間でオートマの{ $automa ->
                [very_hard] 23
               *[other] 20
            }点を上回る。同点は負け。
            { $automa ->
                [hard] { automa-blocks-more }
                [very_hard] { automa-blocks-more }
                [aggressive_hard] { automa-blocks-more }
               *[other] {""}
            }
            { $automa ->
                [aggressive_easy] { automa-yearly-scores }
                [aggressive_normal] { automa-yearly-scores }
                [aggressive_hard] { automa-yearly-scores }
               *[other] {""}
            }
       *[other]
            終了：誰かが20点に届いた年の年末。最高点の人が勝ち。
            同点：リラ、ワインの価値、ブドウの価値の順に比べる。
    }
    .title = 勝敗
automa-blocks-more = 妨害：各季節に2個以上置くまでカードを引く（年6個まで）。
automa-yearly-scores = 毎年末：−1、0、1、4、8、13、20点を上回れなければ負け。
aid-structures =
    施設 | リラ | 効果
    {"[trellis]"} ブドウ棚（Trellis） | 2 | 価値2と4の樹に必要
    {"[irrigation]"} 貯水タンク（Irrigation） | 3 | 価値3と4の樹に必要
    {"[yoke]"} 農耕馬（Yoke） | 2 | 収穫か引き抜きの専用マス（夏冬共通）
    {"[cottage]"} 宿泊施設（Cottage） | 4 | 秋の訪問者が2枚に
    {"[windmill]"} 風車（Windmill） | 5 | 植樹で1点（年1回）
    {"[tasting_room]"} 試飲室（Tasting Room） | 6 | ワインがあれば観光客で1点（年1回）
    {"[medium_cellar]"} 中規模セラー（Medium Cellar） | 4 | ワインが価値6まで
    {"[large_cellar]"} 大規模セラー（Large Cellar） | 6 | 価値9まで。中規模の後に建てる
    .title = 施設
    .layout = grid
aid-wine =
    ワイン | 材料 | 条件
    赤・白（Red, White） | [recipe-red] ブドウ1個 | 小規模セラーでは3まで
    ロゼ（Blush） | [recipe-blush] 黒1白1 | 合計4以上、中規模
    スパークリング（Sparkling） | [recipe-sparkling] { $sparkling_recipe ->
        [japanese_text] 黒{"\u2060"}1{"\u2060"}白{"\u2060"}2
       *[published] 黒{"\u2060"}2{"\u2060"}白{"\u2060"}1
    } | 合計7以上、大規模
    .title = ワイン
    .layout = grid
aid-wake-up =
    段 | ボーナス | 段 | ボーナス
    1 | なし | 5 | [summer_visitor] 好きな訪問者
    2 | [draw_vine] ブドウの樹 | 6 | [vp] 1点
    3 | [draw_order] 注文 | 7 | [temporary] 季節労働者
    4 | [money] 1リラ
    .title = 起床計画表（Wake-up chart）
    .layout = grid
aid-forgotten =
    労働者が働くのは年に1回。冬の分を残しておく。
    労働者を置いたら、そのアクションは必ず行う。
    収穫は各畑とも年に1回。樹はなくならない。
    マスが埋まっていたら、ブドウもワインも下の空きマスへ。
    ブドウも熟成する。ワインは次のセラーがないと3や6で止まる。
    勝利点は−5点まで払える。残った持ち物は点にならない。
    .title = 忘れやすいルール
    .layout = forgotten
    .wide = yes

## Setting up the box

setup-board = ボードを広げ、リラ、ガラスのマーカー、季節労働者を脇に置きます。
setup-solo-cards =
    { $players ->
        [1] 詐欺師（Swindler）、結婚式の一行（Wedding Party）、女王（Queen）、知事（Governor）のカードを抜きます。
       *[other] {""}
    }
setup-decks = ブドウの樹42枚、注文36枚、夏季訪問者、冬季訪問者を別々に混ぜ、4つの山札をボードに置きます。
setup-mats = 各自、ワイナリーボードと1色のコマを受け取ります。労働者と施設はまだボードに載せません。
setup-fields = 各自、5・6・7の畑カードを、売却済みでない面を上にして置きます。
setup-markers =
    勝利点マーカーを{ $automa ->
        [easy] 3
        [aggressive_easy] 3
       *[other] 0
    }に、ボトルを付加価値表（追加収入）の中央に置きます。
setup-first =
    { $players ->
        [1] 起床計画表の各段にガラスのマーカーを置き、オートマのカード24枚を混ぜ、別の色でオートマの点数を示します。
       *[other] ニワトリを1つランダムに引き、その持ち主が親マーカーを受け取ります。
    }
setup-parents =
    { $parents_draft ->
        [true] ママとパパを2枚ずつ配り、各自1枚ずつ残します。
       *[false] ママとパパを1枚ずつ配ります。
    }
setup-mamas =
    { $players ->
        [1] 労働者2個と、ママに描かれたカードやリラを受け取ります。
       *[other] 親から時計回りに、労働者2個と、ママに描かれたカードやリラを受け取ります。
    }
setup-papas =
    { $players ->
        [1] 親方とパパのリラを受け取り、贈り物か追加のリラを選びます。
       *[other] 同じ順で親方とパパのリラを受け取り、贈り物か追加のリラを選びます。
    }
setup-spaces =
    { $players ->
        [1] 各アクションは左のマスだけを使います。ボーナスはトークンで得ます。
        [2] 各アクションは左のマスだけを使うので、ボーナスはありません。
        [3] 各アクションは左と中央のマスを使います。
        [4] 各アクションは左と中央のマスを使います。
       *[other] 各アクションは3つのマスをすべて使います。
    }
