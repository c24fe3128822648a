### 盤の周りの画面。各ゲームの言葉は src/insuto/games 以下のフォルダーにあります。

separator = 、
colon = ：
name = { $seat }
player-name = プレイヤー{ $number }
bot-name = ボット{ $number }
level-random = でたらめ
level-easy = やさしい
level-casual = きらく
level-normal = ふつう
level-seasoned = ややつよい
level-expert = つよい
level-master = 名人
bot-at = ボット：{ $level }
person = この端末で遊ぶ
home = ホーム
dismiss = 閉じる
try-again = もう一度試す
unreachable = サーバーに接続できません。Insuto が起動しているか確認してください。
server-failed = サーバーで処理できませんでした（エラー { $status }）。
pick-a-move = 手を選んでください。

## ホーム

welcome = さあ、卓を囲みましょう。
welcome-more = ボットとも、ひとつの画面を囲む仲間とも、離れた友だちとも遊べます。一手ごとに自動で保存されます。
    .site = ルールを覚える、調べる、ボットや同じ画面を囲む仲間と遊ぶ。すべてこの端末の中で動きます。
player-range = { $least }〜{ $most }人
minutes = 約{ $minutes }分
play-game = { $title }で遊ぶ
in-progress = ほかの人の手番
ended-tables = 終わった卓（{ $count }）
to-move = { $seat }の手番
finished = 終了
closed = 途中で終了
forget = 一覧から外す
open-record = 棋譜を開く…
open-record-help = 保存したゲーム（.insuto）を一手ずつ再生します。
unofficial = Insuto は非公式のソフトです。各ゲームの権利はデザイナーと出版社にあります。気に入ったら、ぜひ製品版をお求めください。

## 新しい卓

new-table = 新しい卓
how-many = 人数
seat-name = 席{ $number }の名前
seat-kind = 席{ $number }で遊ぶ人
sharing-help = この画面をみんなで使います。手札などの秘密の情報を表示する前には、目隠しの画面をはさみます。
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
the-board = 盤面
zoom-in = 拡大
zoom-out = 縮小
zoom-fit = 全体を表示
top-bar = ツール
cannot-show = このページは表示できません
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
undo-question = { $seat }、戻してもよいですか？
undo-waiting = { $seat }の返事を待っています…
undo-agree = はい、戻す
undo-refuse = いいえ、続ける
this-table = この卓
setting-brisk = ほかの人の手を早送りする
download = 棋譜を保存
download-help = ゲームが終わるまでは、あなたが見ていない情報は「?」と書かれます。
private-link = 自分専用のリンク
private-link-help = 別の端末でも、この卓を自分の席のまま開けます。ほかの人には教えず、ブラウザのデータが消えたときのために控えておいてください。
close-table = 卓を閉じる…
close-warning = 閉じると全員のゲームが終わり、元には戻せません。棋譜は残ります。
close-confirm = ここでゲームを終える

## 友だちと遊ぶ

invited-friend = 友だちを招待
invite-tip = それぞれの端末で遊ぶときは、その人の席を「友だちを招待」にします。
inviting-help = 招待リンクをひとつ送るだけです。席と名前は各自が選びます。アカウントは要りません。
only-here = このサーバーには、このコンピューターからしか接続できません。友だちを呼ぶには、次のように起動してください。
at-the-table = 卓の設定
allow-hints = ヒントを使えるようにする
allow-hints-help = 自分の手番に助言を聞けます。使ったことは全員に伝わります。
turn-clock = 1手番の持ち時間
turn-clock-none = 制限なし
turn-clock-help = 時計は誰でも止められます。時間切れになったら、その人の手番を、ほかの人がボットに代打ちさせられます。
server-password = サーバーのパスワード
join-title = 「{ $what }」への招待
join-seat = 席を選ぶ
join-full = 空いている席はありません
join-name = あなたの名前
join = この席に座る
join-back = 自分の席に戻る
join-watch = 観戦する
join-learn = ルールを覚える
invite = 招待する
invitation = 招待リンク
invitation-help = みんなに送るか、コードを読み取ってもらいましょう。リンクを知っている人は誰でも空席に座れます。
invitation-renew = 招待リンクを作り直す（古いリンクは無効になります）
qr-code = リンクのQRコード
copy-link = コピー
copied = コピー済み
never-mind = やめる
menu-players = 参加者
menu-links = 端末
menu-settings = 設定
seats-waiting = 空席があと{ $count }つあります。
seat-is-free = 空席
seat-is-waiting = 参加を待っています
seat-is-here = この端末
seat-with-bot = ボットが代打ち中
seat-with-friend = 友だちが代打ち中
seat-change = 変更…
seat-to-bot = ボットに任せる
seat-to-friend = 友だちに任せる
seat-take-back = 席に戻る
seat-give-back = 本人に返す
seat-reissue = リンクを再発行
seat-reissue-warning = { $seat }の古いリンクは、ほかのどの端末でも使えなくなります。再発行したことは全員に伝わります。
seat-free = 空席にする
seat-free-warning = { $seat }は席を離れ、招待リンクを知っている人が座れるようになります。
bot-has-yours = { $seat }の席はボットが代打ち中です。
friend-has-yours = { $seat }の席は友だちが代打ち中です。
key-lost = この端末の席のリンクは無効になりました。ホストから新しいリンクをもらえます。
link-friend = 友だちに渡すリンク
link-friend-help = 開いた人は、あなたが戻るまで代わりに打てます。手札などの秘密も見えます。
link-reissued = { $seat }の新しいリンク
link-reissued-help = 表示は一度きりです。いま本人だけに送ってください。
private-link-show = 自分の席を別の端末に移す…
screen-link = 共有画面・観戦用のリンク
screen-link-help = 公開情報だけを映します。テレビに盤を映し、手札は各自のスマホで見られます。
screen-here = この端末を共有画面にする
setting-sound = 手番が来たら音を鳴らす
setting-warn = 「待った」に同意が必要になる手は、打つ前に確認する
setting-recap = 戻ってきたときに、それまでの動きをまとめて見せる
delete-table = 卓を削除…
delete-warning = ゲームも棋譜もチャットも全員から消え、元には戻せません。
delete-confirm = 完全に削除する
your-turn = あなたの手番
missing-tables = ここでは開けない卓（{ $count }）
move-pending = 送信中です。まだ確定していません。
crowded = サーバーが混んでいるか、この回線からの接続が多すぎます。再接続しています。
warning-title = この手を打ちますか？
warning-reveal = この手を打つと、新しい情報が見えます。このあとの「待った」には全員の同意が必要です。
warning-turn = 次の人が動いたあとの「待った」には全員の同意が必要です。
warning-go-on = この手を打つ
undo-pending = { $seat }が「待った」を求めています。
undo-answer = 開く
clock-pause = 時計を止める
clock-resume = 再開する
clock-is-paused = 時計は止まっています。
time-is-up = { $seat }の持ち時間が切れました。
let-bot-move = ボットに打たせる
rematch = 再戦する
rematch-go = 再戦の卓へ
review-mine = 自分の手を振り返る
review-theirs = このゲームを振り返る
notices = 手番の通知
notices-help = 手番の人がしばらく打たないとき、チャンネルに投稿して知らせます。送れる宛先：{ $origins }
notices-not-allowed = このサーバーは通知を送りません。運営者が --webhook-host で Discord や Slack を許可できます。
notices-ask-host = 手番の人がしばらく打たないときに Discord や Slack へ通知するよう、ホストが設定できます。
notices-going = 手番の人が{ $wait }打たないと、{ $service } に投稿します。
notices-url = Webhook のアドレス
notices-form = サービス
notices-wait = 通知までの時間
notices-after = { $wait }後
notices-start = 通知する
notices-stop = 通知をやめる

## チャットと卓の記録

chat = チャット
chat-title = チャットと卓の記録
chat-none = まだ発言はありません。観戦者も読めます。
chat-line = メッセージ
chat-send = 送信
the-host = ホスト
note-joined = { $seat }が席に着きました。
note-invitation-reissued = ホストが招待リンクを作り直しました。古いリンクは無効です。
note-link-reissued = ホストが{ $seat }のリンクを再発行しました。古いリンクは無効です。
note-link-renewed = { $seat }がリンクを作り直しました。古いリンクは無効です。
note-host-reissued = サーバーの運営者がホストのリンクを再発行しました。古いリンクは無効です。
note-handed-to-bot = { $seat }の席はボット（{ $level }）が代打ちします。
note-handed-to-friend = { $seat }が席を友だちに任せました。
note-taken-back = { $seat }が席に戻りました。
note-seat-freed = ホストが席{ $number }を空席にしました。
note-hint-used = { $seat }がヒントを見ました。
note-undo-agreed = { $seat }の「待った」が全員に認められました。
note-undo-refused = { $seat }の返事により、「待った」はせずに続けます。
note-clock-paused = { $seat }が時計を止めました。
note-clock-resumed = { $seat }が時計を再開しました。
note-out-of-time = { $seat }の時間が切れたため、この手番はボットが打ちます。
note-bot-replaced = { $seat }のボットが動かなかったため、「{ $level }」のボットが代わりに打ちました。
note-notices-on = ホストが手番の通知をオンにしました。
note-notices-off = ホストが手番の通知をオフにしました。
note-notice-failed =
    { $status ->
        [0] 手番の通知を送れませんでした（応答なし）。
       *[other] 手番の通知を送れませんでした（エラー { $status }）。
    }
note-closed = ホストが卓を閉じました。
note-rematch = { $seat }が再戦の卓を立てました。

## 終了と振り返り

final-score = 最終得点
total = 合計
place = { $place }位
step-through = 一手ずつ再生
to-start = 最初へ
step-back = 一手戻る
step-on = 一手進む
to-end = 最後へ
run = 再生
pause = 一時停止
move-number = 手数
no-record-open = 棋譜が開かれていません。ホームで選んでください。

## 静的サイト

python-loading = ルールを読み込み中
python-progress = この端末にルールを読み込んでいます：{ $percent }%
download-failed = サイトの一部をダウンロードできませんでした。通信状況を確かめて、もう一度お試しください。保存したゲームは無事です。
worker-failed = ゲームの処理が止まったため、起動し直しています。画面に出た手はすべて保存されています。
storage-full = 端末の空き容量が足りず、保存できませんでした。空きを作ってください。画面に出た手はすべて保存されています。
storage-refused = このブラウザではゲームを保存できません。サイトのデータ保存を許可するか、プライベートブラウズを終了してください。
not-on-this-device = このゲームは、このブラウザには保存されていません。サイトで始めたゲームは、始めた端末にだけ残ります。
not-on-this-site = このサイトには、そのゲームやページはありません。
needs-server = 別々の端末から一緒に遊ぶには、サーバーが必要です。
    .friends = 友だちをそれぞれの端末に招待するには、サーバーが必要です。
    .devices = この卓を別の端末で開くには、サーバーが必要です。
    .notices = 手番の通知には、サーバーが必要です。
hosting-guide = サーバーの立て方（英語）
this-device = この端末について
offline-state =
    .saving = 電波がなくても使えるように、サイトを保存しています…
    .ready = 電波がなくても使えます。
    .failed = オフライン用にサイトを保存できませんでした。通信状況と空き容量を確かめてください。
    .unsupported = このブラウザでは、オフライン用にサイトを保存できません。https のアドレスを、プライベートブラウズ以外で開いてください。
kept-here = ゲームはこの端末にだけ保存されます。バックアップは、伏せ札も含めたすべてのゲームを1つのファイルにまとめます。
    .not-installed = ゲームはこのブラウザにだけ保存されます。Safari は、1週間使わなかったサイトのデータを消すことがあります。「共有」から「ホーム画面に追加」しておけば消えません。ホーム画面から開くと最初はゲームが入っていないので、バックアップでゲームを移してください。
install = ホーム画面に追加
back-up = バックアップを保存
restore = バックアップから復元…
    .busy = 処理中…
    .added = { $count }件のゲームを復元しました。
    .present = { $count }件はすでにあるので、そのままにしました。
    .refused = { $count }件は開けませんでした：
backup-unknown = Insuto のバックアップではないか、ファイルが壊れています。何も変更していません。
backup-newer = 新しい版の Insuto で作られたバックアップです。サイトを更新してから、もう一度お試しください。
backup-too-large = ファイルが 100 MB を超えており、バックアップとしては大きすぎます。
delete-here = 削除
    .sure = このゲームを端末から削除しますか？元には戻せません。
update-waiting = 新しい版があります。ゲームはそのまま残ります。
    .accept = 更新する
    .later = あとで
    .long = 新しい版に更新する

## ゲームの共有

share = 共有
menu-share = 共有
record-link = 棋譜つきのリンク
    .finished = 棋譜がすべてリンクに入っているので、卓を削除した後でも、誰でも開けます。
    .at-position = 棋譜全体がリンクの中に入っていて、この局面から開きます。
    .live = 観戦者から見たこの局面が開きます。伏せ札は含まれず、続きを遊ぶときは配り直されます。
too-long-for-qr = このリンクは長すぎて QR コードにできません。コピーして渡してください。
too-long-to-share = このゲームは長すぎてリンクにできません。棋譜を保存して渡してください。
link-damaged = リンクが壊れているか、途中で切れています。もう一度送ってもらってください。
link-too-large = ゲームの記録としては大きすぎるため、このリンクは開きませんでした。
