### どのゲームにも属さないメッセージ（エラーとコマンドライン）。

separator = 、

## ゲームの開始

unknown-game = 「{ $given }」というゲームはありません。遊べるゲーム：{ $choices }
bad-player-count = { $id } は { $given } 人では遊べません。人数は次のいずれかです：{ $choices }
unknown-option = { $id } に「{ $given }」というオプションはありません。使えるオプション：{ $choices }
unknown-preset = { $id } に「{ $given }」というプリセットはありません。使えるプリセット：{ $choices }
bad-option-value = オプション { $name } に { $given } は指定できません。指定できる値：{ $choices }
option-needs-value = オプション「{ $given }」に値がありません。「名前=値」の形で書いてください。
option-twice = オプション { $name } が2回指定されています。
unknown-seat = 席 { $given } はありません。席の番号は 0 から { $last } までです。
unknown-bot = 「{ $given }」というボットはありません。使えるボット：{ $choices }
not-positive = { $name } には 0 より大きい数を指定してください（指定された値：{ $given }）。
no-seat-to-act = ボットが手を選べるのはプレイヤーの手番だけです。抽選中や終了後には選べません。

## 着手

unknown-move = 「{ $given }」はこのゲームの手ではありません。
not-now = いまは「{ $given }」を選ぶ場面ではありません。
cannot-be-drawn = いま、それが出ることはありません。
game-over = ゲームは終了しています。

## ファイル、マップ、データファイル

file-unreadable = ファイルを読めません：{ $cause }
file-unwritable = { $path } に書き込めません：{ $cause }
file-empty = ファイルが空です。
file-not-text = テキストファイルではありません。
file-too-large = ファイルが大きすぎます。上限は { $limit } バイトです。
no-data-file = { $id } はマップやデータファイルを使いません。
data-in-file = { $path }：{ $cause }
data-not-content = オプション { $name } にはファイルの内容か、次のいずれかを指定します：{ $choices }。「{ $given }」はどちらでもありません。
data-unparsed = TOML としても JSON としても読めません：{ $cause }
data-too-large = ファイルの内容が多すぎます。上限は、コメントと空白を除いて { $limit } バイトです。
data-not-table = { $place }：名前と値の組（テーブル）で書いてください。
data-not-list = { $place }：リストで書いてください。
data-missing = { $place }：「{ $name }」がありません。
data-key-twice = { $place }：「{ $given }」が2回書かれています。
data-unknown-key = { $place }：「{ $given }」という項目はありません。使える項目：{ $choices }
data-length = { $place }：要素が { $count } 個あります。{ $least }〜{ $most } 個にしてください。
data-exact-length = { $place }：要素が { $count } 個あります。{ $least } 個にしてください。
data-not-number = { $place }：{ $given } は { $least }〜{ $most } の数ではありません。
data-not-whole = { $place }：{ $given } は { $least }〜{ $most } の整数ではありません。
data-not-flag = { $place }：{ $given } は true でも false でもありません。
data-not-text = { $place }：{ $given } は 1〜{ $most } 文字の文字列ではありません。
data-unknown-word = { $place }：「{ $given }」は使えません。使える値：{ $choices }

## 棋譜とスナップショット

record-at-line = { $line }行目：{ $cause }
record-bad-line = 「{ $given }」はヘッダー（例：players: 4）としても手（例：1 go 3）としても読めません。
record-seat-zero = 棋譜では席を 1 から数えます。抽選は * と書きます。
record-unknown-header = 「{ $given }」というヘッダーはありません。使えるヘッダー：{ $choices }
record-header-twice = ヘッダー「{ $name }」が2回書かれています。
record-late-header = ヘッダー「{ $name }」が手の後ろにあります。ヘッダーは先頭に書いてください。
record-missing-header = ヘッダー「{ $name }」がありません。最初の手より前に書いてください。
record-not-a-number = 「{ $given }」は整数ではありません。
record-bad-json = このヘッダーは1行の JSON で書いてください：{ $cause }
record-bad-names = ヘッダー「names」には { $players } 人分の名前を JSON の配列で書いてください。
record-format = この棋譜の形式は { $given } ですが、この Insuto が読めるのは形式 { $known } です。新しい Insuto なら開けるかもしれません。
record-wrong-seat = この行は { $given } の手ですが、いま選ぶのは席 { $due } です。
record-needs-chance = この前に「* { $example }」のような抽選の行が必要です。
record-wrong-claim = ヘッダーの { $name } は { $given } ですが、手を再生した結果は { $actual } です。
record-stops-early = ヘッダーの { $name } は { $given } ですが、手はゲームの途中（{ $actual }）で終わっています。
newer-rules = この Insuto より新しいルール（第 { $given } 版）で遊ばれたゲームです。Insuto を更新してください。
bad-snapshot = スナップショットが壊れています：{ $cause }
snapshot-mismatch = スナップショットのゲーム、人数、またはオプションが一致しません。

## 卓

unknown-seat-kind = 席に「{ $given }」は指定できません。指定できる値：{ $choices }
names-for-seats = 席は { $seats } つですが、名前が { $names } 個あります。
name-too-long = 名前「{ $given }」が長すぎます。上限は { $limit } 文字です。
name-has-controls = 名前「{ $given }」に制御文字が含まれています。
record-for-table = この棋譜は { $id } の{ $players }人戦です。卓のゲームと人数も同じにしてください。
record-has-options = 棋譜の続きから始める卓では、オプションは棋譜のものを使います。
record-partial = 一部が伏せられた棋譜からは続けられません。{ $line }行目に「?」があります。
record-at-range = 「at」は 0 から { $last }（棋譜の手数）までの数にしてください。
unknown-table = このサーバーにその卓はありません。
unknown-token = その鍵は、この卓のどの席のものでもありません。
token-needed = 席に着いているプレイヤーだけができる操作です。席のトークンを送ってください。
not-your-turn = あなたの手番ではありません。
host-only = 卓を閉じられるのは、最初の席の人だけです。
stale-version = 最後に見たときから、卓が先に進んでいます。
table-over = この卓のゲームは終了しています。
id-reused = その id は別の手で使用済みです。
nothing-to-undo = 戻せる手がまだありません。
no-undo-request = 「待った」の申し出はありません。
not-stored = データベースでエラーが起きました（{ $cause }）。失われたものはありません。もう一度お試しください。
table-unreadable = この卓は保存されていますが、開けません。{ $cause }

## サーバー

malformed = リクエストの { $place } が正しくありません：{ $cause }
http-refusal = リクエストを受け付けられません：{ $cause }
request-too-large = 大きすぎます。上限は { $limit } バイトです。
foreign-host = このサーバーはループバック専用で、「{ $given }」という名前では応答しません。別の名前で使うには --host を付けて起動してください。
foreign-origin = 「{ $given }」のページからは、このサーバーを利用できません。
bad-greeting = 最初のメッセージは token と after を持つ JSON にしてください。
port-busy = ポート { $port } は使用中です（別の Insuto かもしれません）。そのプログラムを止めるか、--port で別のポートを指定してください。
cannot-listen = { $address } で待ち受けできません：{ $cause }
database-kind = データベースには SQLite のファイルを指定してください（{ $given } は使えません）。
database-unwritable = データベース { $path } に書き込めません：{ $cause }。--db で別のファイルを指定してください。
database-foreign = データベース { $path } は別のプログラムのものなので、変更していません。--db で別のファイルを指定してください。
database-newer = データベース { $path } は新しい Insuto で作られたものなので、変更していません。Insuto を更新してください。

## コマンドライン

cli-serving =
    Insuto を { $address } で開きました。
    ゲームは { $path } に保存されます。Ctrl-C で終了します。
cli-no-table = このビルドにはブラウザ用の画面がなく、HTTP API だけが使えます。INSUTO_SKIP_WEB を外してインストールし直してください。
cli-interpreted = ルールはコンパイルされていない Python で動いています。遊ぶには十分です。ボットの対戦には、C コンパイラのある環境で `pip install .` すると数倍速くなります。
cli-finished = 終了。得点 { $scores }／順位 { $places }
cli-unfinished = 対局途中。ここまでの得点 { $scores }
cli-partial = 一部が伏せられた棋譜です。最初の「?」がある { $line } 行目の手前まで確認しました。
cli-arena = { $id }：{ $games } ゲーム、席は持ち回り、シード { $seed }
cli-bot = ボット
cli-wins = 勝率
cli-interval = 95% 区間
cli-score = 平均得点
cli-place = 平均順位
cli-slowest = 最長の思考
cli-bench = 4人戦、Python から実行、CPU 1秒あたり（{ $engine }）
cli-game = ゲーム
cli-moves = 手数
cli-games = ゲーム数
cli-playout-moves = 手数（playout 内）
cli-bot-moves = 手数（ボットの対局）
cli-clone = 複製
