### バランス調査のレポート。

study = バランス調査
colon = ：
on = あり
off = なし
own-file = 自作ファイル
published-rules = 製品版のルール
mixed-rules = オプションはゲームごとに異なります。上は最も多い設定です。
sample-bots = ボット：{ $bots }
sample-records = 棋譜：{ $folder }
sample-size = { $players }人プレイ、{ $games }ゲーム
forfeits = ボットの反則負けで除いたゲーム：{ $count }

usual-figure = 通常どおり
arms = 各案の比較
about-arms = 基準の平均と、各案の基準との差です。区間は、指標ごとに{ $count }案すべてが同時に95%の信頼度で成り立つように広げています。
baseline = 基準
clear-differences = はっきりした差の数

standing-out = 目立つ点
advantages = 勝率が平均よりはっきり高いもの・低いもの
no-advantage = ありません。どの有利不利も誤差の範囲か、判断にもっと多くのゲームが必要です。
compared = { $letter }がAとはっきり違う点
no-difference = ありません。どの差も誤差の範囲か、判断にもっと多くのゲームが必要です。
more = ほか{ $count }件
show = { $count }件すべてを表示

facet-scores = 得点
facet-source = 得点の内訳
facet-length = ゲームの長さ
facet-bot = ボット
facet-seat = 席
facet-order = 最初の手番順
facet-traveller = 旅人
facet-stop = 止まったマス
facet-encounter = 出会い
facet-action = アクション
facet-opening = 第1ラウンドのアクション
facet-area = 鉱山のエリア
facet-mama = ママ
facet-papa = パパ
facet-row = 起床時間
facet-structure = 建てた施設
facet-card = 使った訪問者カード
facet-more = 卓の平均より多い
facet-less = 卓の平均より少ない
nth-seat = 席{ $number }
nth-row = { $number }段目
nth-order = { $number }番手

about-scores = 全プレイヤーの最終得点と、接戦の度合いです。
about-source = プレイヤー1人が得た点の、得点源ごとの平均です。
about-length = 1ゲームで全員が下した判断の回数です。明らかに選択の余地がない手は数えません。
about-facet = そのプレイヤーが最後に勝った割合です。破線は平均を表します。
measure-score = 平均点
measure-best = 最高点
measure-margin = 最高点と2番目の差
measure-spread = 最高点と最低点の差
measure-decisions = 判断の回数
measure-rounds = ラウンド数
distribution = 標準偏差は{ $deviation }。9割が{ $low }〜{ $high }、全体では{ $least }〜{ $most }です。
correlation = { $letter }とAの勝率の相関係数：{ $value }

win-rate = 勝率と95%区間
mean = 平均と95%区間
lead = 得点差
times = 回数
from-average = 平均との比較
from-first = Aとの比較
verdict-clear-up = 高い
verdict-clear-down = 低い
verdict-perhaps-up = 高いかも
verdict-perhaps-down = 低いかも
verdict-noise = 誤差の範囲
verdict-few = ゲーム数不足

method = 読み方
method-intervals = グラフの横線は95%信頼区間です。同じゲームの中の結果や、運を共有したゲームどうしが独立でないことを考慮しています。同点の勝ちは等分します。「得点差」は、同じゲームの平均点との差です。勝率の差はパーセントポイントで示します。
method-verdicts = 差の95%区間が0を含むとき「誤差の範囲」とします。行の多い表では偶然に区間を外れる行が出るため、「高い」「低い」は行数に応じて厳しくした検定（ボンフェローニ法）にも通ったものに限ります。その中間には「かも」を付けています。
method-cause = プレイヤーが選んだものは、勝ちと関連していても勝ちの原因とは限りません。優勢な人ほど多くのことができるからです。1ゲームで3回行ったことは3回と数えます。
method-paired = AとBは同じ運で対にしてプレイしたため、差をより正確に測れています。
method-arms = { $count }案はどれもAと同じ運でプレイしたため、差をより正確に測れています。比較が増えると偶然の差も出やすくなるため、Aとの比較の区間と判定は案の数に応じて補正しています（ボンフェローニ法）。
method-figures = ボットは変更後の数値を見て判断しますが、その方針は通常のゲームで調整したものです。大きな変更は生かしきれないことがあります。
method-bots = ボットのゲームから分かるのは、そのボットにとってのバランスです。人が遊ぶと違う結果になることもあります。
skipped = 除いたファイル：{ $count }件
made = Insuto { $version }、シード { $seed } で作成。
