### 盤の周りの画面。各ゲームの言葉は src/insuto/games 以下のフォルダーにあります。

separator = 、
colon = ：
name = { $seat }
player-name = プレイヤー{ $number }
bot-name = ボット{ $number }
level-random = でたらめ
level-easy = やさしい
level-normal = ふつう
bot-at = ボット：{ $level }
person = 人
home = ホーム
dismiss = 閉じる
try-again = もう一度試す
unreachable = サーバーに接続できません。Insuto が起動しているか確認してください。
server-failed = サーバーで処理できませんでした（エラー { $status }）。
no-board = このゲームにはブラウザ用の盤がありません。

## ホーム

welcome = さあ、卓を囲みましょう。
welcome-more = ボットと対戦することも、ひとつの画面をみんなで囲むこともできます。一手ごとに自動で保存されます。
player-range = { $least }〜{ $most }人
minutes = 約{ $minutes }分
play-game = { $title }で遊ぶ
in-progress = プレイ中の卓
ended-tables = 終わった卓（{ $count }）
to-move = { $seat }の手番
finished = 終了
closed = 途中で終了
forget = 一覧から外す
open-record = 棋譜を開く…
open-record-help = 保存したゲーム（.insuto）を一手ずつ振り返ります。
unofficial = Insuto は非公式のソフトです。各ゲームの権利はデザイナーと出版社にあります。気に入ったら、ぜひ製品版をお求めください。

## 新しい卓

new-table = 新しい卓
how-many = 人数
seat-name = 席{ $number }の名前
seat-kind = 席{ $number }の担当
sharing-help = この画面をみんなで使います。ひとりだけが見られる情報の前には、目隠しの画面が入ります。
watching-help = 全員がボットなので、観戦になります。
own-file = 自分で用意したファイル
choose-file = ファイルを選ぶ…
get-file = 編集用にダウンロード
which-rules = ルール
preset-published = 公式ルール
preset-published-help = 製品の説明書どおりに遊びます。
preset-japanese-text = 日本語インスト版のルール
single-options =
    { $changed ->
        [0] バリアントと個別の設定
       *[other] バリアントと個別の設定（{ $changed }件を変更）
    }
start = ゲームを始める

## 卓

rules = ルール
rules-of = { $title }のルール
see-rule = ルール { $id } を見る
confirm = 決定
less = 減らす
raise = 増やす
more = 卓
log = ログ
log-empty = まだ何も起きていません。
move-list = 選べる手の一覧
no-moves = いま選ぶことはありません。
offline = 接続が切れました。打った手は保存されています。再接続しています。
chance-next = 棋譜はここまでです。
closed-line = この卓は途中で閉じられました。
winners =
    { $count ->
        [0] 勝者はいません。
        [1] { $seat }の勝ち！
       *[other] { $seat }が勝利を分け合いました！
    }
cover-title = { $seat }だけが見てください
cover-help = 画面を渡してください。ほかの人は見ないようにしましょう。
cover-open = 本人です（表示する）
undo = 待った
undo-title = 「待った」を認めますか？
undo-asked = { $seat }が、直前の選択まで戻したいそうです。その後に情報が明かされたか、ほかの人が動いたため、全員の同意が必要です。引き直しても同じ結果になります。
undo-question = { $seat }、戻してもよいですか？
undo-waiting = { $seat }の返事を待っています…
undo-agree = はい、戻す
undo-refuse = いいえ、続ける
recap-title = 前回からの動き
recap-earlier = これより前の{ $count }件はログにあります。
recap-done = ゲームに戻る
this-table = この卓
brisk = ほかの人の手を早送りする
download = 棋譜を保存
download-help = ゲームが終わるまでは、あなたが見ていない情報は「?」と書かれます。
private-link = 自分専用のリンク
private-link-help = 別のブラウザでも、この卓を自分の席のまま開けます。ほかの人には教えないでください。
close-table = 卓を閉じる…
close-warning = 閉じると全員のゲームが終わり、元には戻せません。棋譜は残ります。
close-confirm = ここでゲームを終える

## 終了と振り返り

final-score = 最終得点
total = 合計
place = { $place }位
step-through = 振り返る
to-start = 最初へ
step-back = 一手戻る
step-on = 一手進む
to-end = 最後へ
run = 再生
pause = 一時停止
move-number = 手数
no-record-open = 棋譜が開かれていません。ホームで選んでください。
partial-record = 一部が伏せられた棋譜です。最初の「?」がある{ $line }行目の手前までを表示します。
