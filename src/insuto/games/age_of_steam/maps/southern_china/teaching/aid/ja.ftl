### What Southern China adds to the aid and the checklist, in Japanese.

aid-actions =
    先に輸送（First Move）：2周とも最初に運ぶ。
    先に敷設（First Build）：最初に線路を敷く。
    サポート（Support）：支援トークンを1個もらう。
    都市化（Urbanization）：{ $urbanize_timing ->
        [any_time] 敷設の手番中
       *[other] 敷設の前
    }に、町へ新都市を置く。
    生産（Production）：商品を2個引いてディスプレイへ。
    競りのパス（Turn Order）：次の競りで1回、降りずに見送れる。
aid-china =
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
    .title = 中国南部（Southern China）
    .after = aid-reduction
aid-score =
    収入：1につき3点。
    株式：1株につき−3点。
    線路：自分の完成したリンクの1マス（町は出口1つ）につき1点。
    支援トークン：1個3点。
    最高得点の人が勝ち。同点は勝ちを分け合う。
aid-forgotten =
    ラウンドの途中では借りられない。経費の分を残しておく。
    競りは2番手も全額を払う。
    線路の向きを変えただけでは、延ばしたことにならない。
    収入の低下は毎ラウンド。最終ラウンドにもある。
    町をはさむとリンク2本なので、ディスクも2枚。
    国有化のお金は、その手番の敷設には使えない。
setup-cities = 袋から引いて、香港（Hong Kong）と長沙（Changsha）には3個ずつ、残りの都市には2個ずつ商品を置きます。袋の残りは22個です。
setup-discs = 線路に置く所有権ディスク（汽車駒）は1人4枚だけ残し、ほかは箱に戻します。誰も使わない色のディスクを支援トークンにします。
    .after = setup-companies
setup-closing = 香港の閉鎖の目印として、第{ script-closed-rounds }ラウンドにトークンを1個ずつ置きます。エンジニア（Engineer）と機関車（Locomotive）の欄はふさぎます。
    .after = setup-rounds
