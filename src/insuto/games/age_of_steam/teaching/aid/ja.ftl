### 蒸気の時代のサマリーと準備（日本語）

## サマリー

aid-round =
    株式発行：1株$5で借りる
    競り：プレイ順を決める
    アクション：1人1つ
    線路敷設：3枚まで
    商品輸送：2周する
    決算：収入、経費、収入の低下
    商品の追加：生産、ダイス
    .title = ラウンドの流れ（全{ script-rounds }ラウンド）
    .layout = steps
    .wide = yes
aid-money =
    株式（Issue Shares）：1株$5。最初の2株を含めて15株まで。
    競り（Player Order）：値を上げるか、降りる。先に降りた人ほどプレイ順が後。
    支払い：1・2番手は自分の入札額の全額、{ $players ->
        [3] 3番手は無料。
        [4] 3番手は半額（切り上げ）、4番手は無料。
        [5] 3・4番手は半額（切り上げ）、5番手は無料。
        [6] 3〜5番手は半額（切り上げ）、6番手は無料。
       *[other] ただし最後の人は無料、間の人は半額（切り上げ）。
    }
    .title = 株式と競り
aid-actions =
    先に輸送（First Move）：2周とも最初に運ぶ。
    先に敷設（First Build）：最初に線路を敷く。
    { $map ->
        [southern-china] サポート（Support）：支援トークンを1個もらう。
       *[other]
            エンジニア（Engineer）：タイルを4枚まで置ける。
            機関車（Locomotive）：エンジンレベルが1つ上がり、その後も下がらない。
    }
    都市化（Urbanization）：{ $urbanize_timing ->
        [any_time] 敷設の手番中
       *[other] 敷設の前
    }に、町へ新都市を置く。
    生産（Production）：商品を2個引いてディスプレイへ。
    競りのパス（Turn Order）：次の競りで1回、降りずに見送れる。
    .title = アクション（Selected Actions）
aid-costs =
    タイル | [plain] 平地 | [river] 河川 | [mountain] 山岳
    {"[simple]"} 単路線 | $2 | $3 | $4
    {"[coexisting]"} 並存 | $3 | $4 | $5
    {"[crossing]"} 交差 | $4 | $5 | $6
    {"[town-tile]"} 町 | 出口1〜4つで $2、$3、$4、$5
    {"[replace]"} 交換 | 町は$3、単路線から交差も$3。ほかは$2
    .title = 敷設コスト
    .layout = grid
aid-building =
    敷ける場所：都市、自分の線路の先端、自分の出口がある町から。
    禁止：他人の線路につなぐ。水域やマップの外に向ける。同じ都市や町に戻る。
    {"[section]"} 未完成の線路：毎ラウンド延ばさないと失う。所有者がいなければ、延ばした人のもの。
    .title = 線路敷設（Build Track）
aid-moving =
    1周につき商品を1個運ぶ。2周のうち1回は、代わりにエンジンレベルを1つ上げてもよい（最大6）。
    {"[link]"} 誰のリンクでも、エンジンレベルの数まで通れる。1本ごとに所有者の収入+1。
    同じ都市や町は2度通れない。その色を受け入れる最初の都市で止まる。
    .title = 商品輸送（Move Goods）
aid-accounts =
    収入（Income）：収入と同じ額の現金をもらう。
    経費（Expenses）：株式（Shares）の数＋エンジン（Engine）のレベルを払う。
    払えないとき：不足$1ごとに収入−1。マイナスになると破産。
    商品の追加（Goods Growth）：ダイスを白側で{ $players }個、黒側で{ $players }個振り、出目の列のいちばん上の商品を都市へ。
    .title = 決算と商品の追加
aid-reduction =
    収入 | 11〜20 | 21〜30 | 31〜40 | 41〜49 | 50〜
    低下 | −2 | −4 | −6 | −8 | −10
    .title = 収入の低下（Income Reduction）
    .layout = grid
aid-china =
    { $map ->
        [southern-china]
            {"[disc]"} ディスクは4枚：リンクと未完成の線路（1つだけ）に1枚ずつ。
            国有化：敷設後にディスクが足りなければ古いリンクを手放し、トークン1個と線路1マスにつき$1をもらう。以後は誰の収入にもならない。
            {"[token]"} 支援トークン：4枚目のタイルか、このラウンドだけエンジン+1。どちらも1ラウンドに1回。
            特別なリンク：$8でタイル1枚分。ディスクも置く。1ラウンドに{ $special_link_limit ->
                [player] 1人1本
               *[other] 全員で1本
            }。
            {"[price]"} 金額つきのヘクス：最初のタイルはその金額{ $printed_cost_first_tile ->
                [any] で、種類は自由。
               *[other] で、単路線のみ。
            }
            {"[port]"} 香港（Hong Kong）：全色を受け入れるが、国有の線路を通った商品は不可。第{ script-closed-rounds }ラウンドは閉鎖。
       *[other] { "" }
    }
    .title = 中国南部（Southern China）
aid-score =
    収入：1につき3点。
    株式：1株につき−3点。
    線路：自分の完成したリンクの1マス（町は出口1つ）につき1点。
    { $map ->
        [southern-china] 支援トークン：1個3点。
       *[other] { "" }
    }
    最高得点の人が勝ち。同点は勝ちを分け合う。
    .title = 得点
aid-forgotten =
    ラウンドの途中では借りられない。経費の分を残しておく。
    競りは2番手も全額を払う。
    線路の向きを変えただけでは、延ばしたことにならない。
    収入の低下は毎ラウンド。最終ラウンドにもある。
    { $map ->
        [southern-china]
            町をはさむとリンク2本なので、ディスクも2枚。
            国有化のお金は、その手番の敷設には使えない。
       *[other] { "" }
    }
    .title = 忘れやすいルール
    .layout = forgotten
    .wide = yes

## 準備

setup-board = マップとディスプレイのボードを広げ、お金、線路タイル、町ディスク8枚、新都市8枚を脇に置きます。
setup-bag = 商品96個（赤・青・紫・黄が各20個、黒が16個）を袋に入れます。
setup-display = 商品ディスプレイ（Goods Display）の52マスを、袋から引いた商品ですべて埋めます。
setup-cities =
    { $map ->
        [southern-china] 袋から引いて、香港（Hong Kong）と長沙（Changsha）には3個ずつ、残りの都市には2個ずつ商品を置きます。袋の残りは22個です。
        [rust-belt] 袋から引いて、ピッツバーグとウィーリングには3個ずつ、残りの都市には2個ずつ商品を置きます。袋の残りは18個です。
       *[other] 各都市の最初の商品を袋から引いて置きます。
    }
setup-companies = { $players }人がそれぞれ色を選んで$10を受け取り、株式2、収入0、エンジン1にマーカーを置きます。プレイ順とアクション用のマーカーも用意します。
setup-discs =
    { $map ->
        [southern-china] 線路に置く所有権ディスク（汽車駒）は1人4枚だけ残し、ほかは箱に戻します。誰も使わない色のディスクを支援トークンにします。
       *[other] { "" }
    }
setup-rounds =
    ラウンドマーカーを第1ラウンドに置きます。全{ script-rounds }ラウンドです。
setup-closing =
    { $map ->
        [southern-china]
            香港の閉鎖の目印として、第{ script-closed-rounds }ラウンドにトークンを1個ずつ置きます。エンジニア（Engineer）と機関車（Locomotive）の欄はふさぎます。
       *[other] { "" }
    }
setup-dice = 商品の追加に使うダイスを{ $players }個用意します。
setup-order = 全員がダイスを3個振り、合計の大きい順を最初のプレイ順にします。
