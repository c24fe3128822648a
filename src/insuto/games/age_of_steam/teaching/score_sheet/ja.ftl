### 得点計算シート。

score-intro = 最終ラウンドの経費の支払いと収入の低下まで済ませてください。現金は点になりません。
score-bankrupt = 破産した会社
    .placed = { $seat }は破産したので0点で、残ったどの会社よりも下位になります。
    .all = 全員が破産したので、勝者はいません。
score-income = 収入
    .help = 最後の「収入の低下」を済ませたあとの値です。
    .range = 収入は0から{ $most }までで入力してください。収入が0を下回った会社は破産です。
score-shares = 発行した株式
    .help = 最初の2株も数えます。
    .range = 株式は最初から{ $least }株あり、上限は{ $most }株です。
score-track = 自分のリンクの線路（マス）
    .help = リンクが通るタイル1枚、町の出口1つを、それぞれ線路1マスと数えます。未完成の線路は数えません。
    .box = 合計が{ $count }マスになっています。箱のタイルをすべて使っても{ $most }マスまでです。

## 株式は何株必要？

score-calculator-shares = 株式は何株必要？
    .about = ラウンド開始時の状況と、このラウンドの予定を入力してください。
score-cash = 手持ちの現金
score-income-now = 現在の収入
score-shares-now = 発行済みの株式
score-engine = エンジンレベル
score-bid = 入札する予定の額
    .help = 1位か2位になった場合に備えて、全額を払うものとして計算します。
score-building = 線路の敷設に使う予定の額
score-engine-steps = エンジンレベルを上げる回数
    .help = 上げた分は、このラウンドの経費から増えます。
    .limit = エンジンレベルの上限は{ $most }です。
score-deliveries = 輸送で増える予定の収入
    .help = 先に運ばれる心配のない商品だけを数えると安全です。
score-plan-issue =
    { $count ->
        [0] 株式を発行する必要はありません。
       *[other] { $count }株発行してください。
    }
score-plan-limit = 株式の上限は{ $most }株です。発行できるのはあと{ $count }株で、この予定には足りません。
score-plan-cannot-build = 発行が{ $count }株だと、入札と敷設の代金が${ $short }足りません。どちらも収入が入る前に払います。
score-plan-loses-income = 発行が{ $count }株だと、経費が${ $short }足りず、その分だけ収入が下がります。
score-plan-bankrupt = 発行が{ $count }株だと、経費が${ $short }足りず、破産します。
score-term-cash = 手持ちの現金
score-term-shares = 新しい株式：{ $count }株 × ${ $price }
score-term-bid = 入札
score-term-building = 線路の敷設
score-term-income = 収入：{ $level } ＋ 輸送で{ $gain }
score-term-expenses = 経費：{ $held }株 ＋ エンジン{ $level }
score-term-left = ラウンド終了時の現金
score-term-balance = 差し引き
