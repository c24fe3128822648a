### ティナーズ・トレイルの早見表と準備（日本語）。

aid-round =
    {"[dice]"} 価格（Prices）：錫、銅の順に振る
    {"[miner]"} 新開発（Developments）：並べ直す
    {"[time]"} アクション（Actions）：全員パスまで
    {"[ore]"} 売却（Sell Ore）：鉱物をすべて売る
    {"[investment-cube]"} 投資（Investments）：新しい手番順で
    {"[dig]"} 試掘（Prospecting）：1番と2番。第4ラウンドはなし
    .title = ラウンドの流れ（全4ラウンド）
    .layout = steps
    .wide = yes
aid-actions =
    アクション | 時間 | 効果
    {"[auction]"} 鉱山（Build Mine） | 2 | 鉱山のないエリアを競りにかける
    {"[dig]"} 採掘（Mine Ore） | 1 | 採掘力の数まで取り、個数×水の数を払う。その後、水＋1
    {"[miner]"} 鉱夫（Miner） | 1 | 採掘力＋1
    {"[port]"} 港（Port） | 2 | 採掘力＋1、水−1。海沿いのみ
    {"[train]"} 鉄道（Train） | 2 | 採掘力＋1、水−2。隣接するすべてのエリアも水−1
    {"[adit]"} 横坑（Adit） | 3 | 境界線の両側のエリアに錫＋1、銅＋1、水−1
    {"[pumps]"} 蒸気ポンプ（Steam Pumps） | 1 | 1山取ってすぐ使う。1枚につき、好きなエリアの水−1
    {"[pasties]"} パスティ（Pasties） | 1 | £1 もらう
    {"[pass]"} パス（Pass） | 0 | 手番順表の空いている先頭へ移る
    .title = アクション（持ち時間は毎ラウンド10、採掘力の基本は2）
    .layout = grid
    .wide = yes
aid-turn =
    使った時間がいちばん少ない人の番
    同じ列なら、先に来た人から
    0の人どうしは手番順。10は超えられない
    .title = 手番（Time Track）
aid-auction =
    £1 以上で始め、時計回りに値を上げるか降りる
    参加条件：パス前、使った時間が8以下、鉱山コマあり
    落札した人だけが代金を払い、時間を2使う
    空きエリアは、支払ってからダイスを振る
    .title = 競り（Auction）
aid-prices =
    {"[TT-19]"}
    第1ラウンドは＋1、第4ラウンドは−1
    前回が最高値なら−1、最安値なら＋1
    .title = 錫（Tin）と銅（Copper）の価格：ダイス3個の合計
aid-empty =
    横坑1本ごとに錫＋1、銅＋1、水−1
    港があれば水−1、鉄道があれば水−2
    隣接エリアの鉄道1つごとに水−1
    .title = 空きエリアのダイス
aid-offer =
    ラウンド | 1 | 2 | 3 | 4
    鉱夫 | 2 | 2 | 3 | 3
    港 | 2 | 2 | 2 | 2
    鉄道 | 0 | 0 | 1 | 2
    横坑 | 1 | 1 | 1 | 1
    ポンプの山 | { stacks-1 } | { stacks-2 } | { stacks-3 } | { stacks-4 }
    .title = 新開発の数（Developments）
    .layout = grid
stacks-1 = { figure-stack-1 }
stacks-2 = { stacks-1 }·{ figure-stack-2 }
stacks-3 = { stacks-2 }·{ figure-stack-3 }
stacks-4 = { stacks-3 }·{ figure-stack-4 }
aid-invest =
    {"[investment-strip]"}
    そのラウンドの列から、1回に1マス
    パスしたら、そのラウンドはもう投資できない
    1マスに2個まで。コマはゲーム全体で1人12個
    .title = 投資（Investments）
aid-end =
    第4ラウンドの後、勝利点が最も多い人の勝ち
    同点なら所持金、鉱山に残る鉱物、手番順で比べる
    .title = ゲームの終了
aid-source =
    { $data ->
        [reconstructed] 価格表、ポンプの山、投資表の一部は独自の再現です。実物と違うときは、実物に従ってください。
       *[corrected] 価格表、ポンプの山、投資表は、実物に合わせて直したボードの値です。
    }
    .title = 数値について
aid-forgotten =
    掘ったら、個数に関係なく水を1個足す
    鉱物がお金になるのは、全員がパスした後
    競りを始めた人は、負けたらもう一度手番
    ほかの{ $players ->
        [3] 2
       *[other] 3
    }人がパスしたら、アクションはあと1回
    鉱夫・港・鉄道は1エリアに各1つ、横坑は1境界線に1本
    港・鉄道・横坑で水が減るのは、置いたときだけ
    .title = 忘れやすいルール
    .layout = forgotten
    .wide = yes

## 実物の準備

setup-colours = { $players }人がそれぞれ色を選び、鉱山6個、投資コマ12個、トークン3枚を受け取ります。
setup-spare =
    { $players ->
        [3] 使わない色は箱に戻します。3人でもルールは変わりません。
       *[other] { "" }
    }
setup-order = 手番順をランダムに決め、手番順表の1〜{ $players }番にトークンを1枚ずつ置きます。
setup-money = 所持金トラックの £15 にトークンを1枚ずつ置きます。残りの1枚は、色の目印として手元に置きます。
setup-ore = 鉱物が印刷された{ figure-stocked }か所のエリアに、その数だけ錫（白）と銅（オレンジ）を置きます。
setup-roll = そのエリアごとにダイスを3個振り、出た数だけ錫、銅、水（青）を足します。つるはしの{ figure-empty }か所には何も置きません。
setup-supply = 残りのキューブ、鉱夫、港、鉄道、横坑、蒸気ポンプ、競りコマは、ボードの脇にまとめます。
setup-prices = ダイス3個の合計＋1で錫の価格を決め、白いキューブで示します。銅も同じように決め、オレンジのキューブで示します。
setup-display = 新開発表に鉱夫2人、港2つ、横坑1本、蒸気ポンプ{ figure-stack-1 }枚を置きます。手番順1番の人から始めます。
