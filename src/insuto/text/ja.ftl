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
cannot-be-drawn = そのカードや出目は、この局面では出ません。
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
data-too-deep = テーブルやリストの入れ子が深すぎます。上限は { $limit } 段です。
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
record-long-move = 1 手の長さは { $most } 文字までです。
record-seat-zero = 棋譜では席を 1 から数えます。抽選は * と書きます。
record-unknown-header = 「{ $given }」というヘッダーはありません。使えるヘッダー：{ $choices }
record-header-twice = ヘッダー「{ $name }」が2回書かれています。
record-late-header = ヘッダー「{ $name }」が手の後ろにあります。ヘッダーは先頭に書いてください。
record-missing-header = ヘッダー「{ $name }」がありません。最初の手より前に書いてください。
record-not-a-number = 「{ $given }」は整数ではありません。
record-bad-json = このヘッダーは1行の JSON で書いてください：{ $cause }
record-bad-names = ヘッダー「names」には { $players } 人分の名前を JSON の配列で書いてください。
record-format = この棋譜の形式は { $given } ですが、この Insuto が読めるのは形式 { $known } です。新しい Insuto なら開けるかもしれません。
record-wrong-seat = この行は { $given } の手ですが、いまは席 { $due } の番です。
record-needs-chance = この前に「* { $example }」のような抽選の行が必要です。
record-wrong-claim = ヘッダーの { $name } は { $given } ですが、手を再生した結果は { $actual } です。
record-stops-early = ヘッダーの { $name } は { $given } ですが、棋譜はゲームの途中（{ $actual }）で終わっています。
newer-rules = この Insuto より新しいルール（第 { $given } 版）で遊ばれたゲームです。Insuto を更新してください。
newer-snapshot = この Insuto より新しい形式（第 { $given } 版）で保存されたゲームです。Insuto を更新してください。
bad-snapshot = スナップショットが壊れています：{ $cause }
snapshot-mismatch = スナップショットのゲーム、人数、またはオプションが一致しません。

## 卓

unknown-seat-kind = 席に「{ $given }」は指定できません。指定できる値：{ $choices }
names-for-seats = 席は { $seats } つですが、名前が { $names } 個あります。
name-too-long = 名前「{ $given }」が長すぎます。上限は { $limit } 文字です。
name-has-controls = 名前「{ $given }」に制御文字が含まれています。
record-for-table = この棋譜は { $id } の{ $players }人戦です。卓のゲームと人数も同じにしてください。
record-has-options = 棋譜の続きから始める卓では、オプションは棋譜のものを使います。
record-has-snapshot = スナップショットから始まる棋譜の続きは、サーバーを動かしているマシンからしか始められません。
record-partial = 一部が伏せられた棋譜からは続けられません。{ $line }行目に「?」があります。
record-at-range = 「at」は 0 から { $last }（棋譜の手数）までの数にしてください。
record-too-long = 続きから卓を立てられる棋譜は{ $limit }手までです。
unknown-table = このサーバーにその卓はありません。
unknown-token = このリンク（トークン）は、この卓のどの席のものでもありません。リンクが再発行された場合は、ホストから新しいリンクをもらってください。
token-needed = 席に着いているプレイヤーだけができる操作です。席のトークンを送ってください。
not-your-turn = あなたの手番ではありません。
host-only = これができるのは卓のホストだけです。
stale-version = 表示していた局面から、ゲームが先に進んでいます。
table-over = この卓のゲームは終了しています。
id-reused = その id は別の手で使用済みです。
nothing-to-undo = 戻せる手がまだありません。
no-undo-request = 「待った」の申し出はありません。
not-stored = いまはデータベースを使えません。何も失われていないので、もう一度試してください。
table-unreadable = この卓は保存されていますが、開けません。{ $cause }
unknown-invitation = この招待は無効です。ホストから新しい招待リンクをもらってください。
seat-taken = その席にはもうほかの人が座っています。
seat-has-no-owner = その席を受け持っている人はいません。
not-your-seat = これができるのは、その席のプレイヤーだけです。
bot-has-seat = あなたの席はボットが代打ちしています。先に席に戻ってください。
hints-off = この卓ではヒントを使えません。
thinking-failed = サーバーが処理を終えられませんでした。もう一度試してください。
chat-empty = メッセージが空です。
chat-too-long = メッセージが長すぎます。上限は{ $limit }文字です。
no-clock = この卓には持ち時間が設定されていません。
time-is-left = ボットに代わりを頼めるのは、時計が動いていて、持ち時間が切れたときだけです。
rematch-too-soon = 再戦は、このゲームが終わってから始められます。
webhooks-off = このサーバーは手番の通知を送りません。運営者が --webhook-host で許可できます。
webhook-host = このサーバーは { $given } には通知を送りません。許可されている送り先：{ $choices }
webhook-malformed = Webhook のアドレスではありません。https:// で始まり、ユーザー名を含まないアドレスを入力してください。
notice-seat = プレイヤー{ $number }
notice-turn = { $who }さん、{ $what }の手番です。 { $link }
notice-turn-named = { $who }さん、「{ $called }」の{ $what }の手番です。 { $link }

## サーバー

malformed = リクエストの { $place } が正しくありません：{ $cause }
http-refusal = リクエストを受け付けられません：{ $cause }
request-too-large = 大きすぎます。上限は { $limit } バイトです。
request-too-slow = リクエストが{ $limit }秒以内に届きませんでした。もう一度試してください。
server-stopping = サーバーは停止するところです。再開してからもう一度試してください。
foreign-host = このサーバーは「{ $given }」という名前では応答しません。運営者が --allow-host か --public-url で許可できます。
foreign-origin = 「{ $given }」のページからは、このサーバーを利用できません。
bad-greeting = 最初のメッセージは token と after を持つ JSON にしてください。
port-busy = ポート { $port } は使用中です（別の Insuto かもしれません）。そのプログラムを止めるか、--port で別のポートを指定してください。
cannot-listen = { $address } で待ち受けできません：{ $cause }
database-kind = データベースには SQLite のファイルか postgresql:// のアドレスを指定してください。{ $given } は使えません。
database-unwritable = データベース { $path } に書き込めません：{ $cause }。--db で別のファイルを指定してください。
database-foreign = データベース { $path } は別のプログラムのものなので、変更していません。--db で別のファイルを指定してください。
database-newer = データベース { $path } は新しい Insuto で作られたものなので、変更していません。Insuto を更新してください。
database-url = データベースのアドレスが正しくありません。postgresql://USER:PASSWORD@HOST/NAME の形で書いてください。
database-needs-extra = PostgreSQL を使うには追加のインストールが必要です。Insuto のフォルダーで実行してください：pip install ".[postgresql]"
database-in-use = { $path } はすでに別の Insuto が使っています。そちらを使うか、--db で別のファイルを指定してください。複数のサーバーで共有できるのは PostgreSQL だけです。
database-missing = { $path } に Insuto のデータベースはありません。--db で指定してください。
database-unreadable = データベース { $path } を読めません：{ $cause }
database-failed = データベース { $path } を使えません：{ $cause }
database-corrupt = データベース { $path } は壊れています：{ $cause }。ファイルは残したまま、insuto restore でバックアップを新しいデータベースに復元してください。
database-damaged = サーバーのデータベースが壊れています。管理者がバックアップから復元する必要があります。
database-refuses-writes = データベースに書き込めないため、手を進められません。原因はサーバーのログにあります。
database-foreign-log = { $log } は以前 { $path } にあったデータベースのもので、いまあるファイルを壊してしまいます。元のデータベースを戻すか、-wal ファイルを別の場所へ移してください。
database-encoding = データベース { $path } の文字コードは { $encoding } なので、保存できない名前やチャットがあります。ENCODING 'UTF8' で作り直してください。卓は insuto backup と insuto restore で移せます。
bad-proxy = 「{ $given }」はプロキシの IP アドレスでもネットワークでもありません。10.0.0.5 や 10.0.0.0/24 のように書いてください。
bad-friends-address = 「{ $given }」は IP アドレスでもマシンの名前でもありません。192.168.1.5 のように、ポートを付けずに書いてください。
friends-address-unused = --friends-address は同じネットワークの友だちのための指定です。--host 0.0.0.0 が必要で、--public-url とは併用できません。
backup-exists = { $path } はすでにあるため、そのままにしました。バックアップには新しい名前を付けてください。
restore-not-empty = { $path } にはすでに卓があるため、そのままにしました。新しいデータベースに復元してください。
bad-public-url = 「{ $given }」は公開用のアドレスではありません。https://games.example.org/ のように書いてください。
password-needed = このサーバーで卓を立てるにはパスワードが必要です。
password-wrong = パスワードが違います。
password-empty = パスワードが空です。
unknown-limit = 「{ $given }」という上限はありません。指定できる上限：{ $choices }
bad-limit = 上限 { $name } には 0 より大きい数（秒数以外は整数）を指定してください。「{ $given }」は使えません。
past-requests-per-minute = リクエストが多すぎます。上限は1分あたり{ $limit }回です。{ $wait }秒後にもう一度試してください。
past-chat-per-minute = メッセージが多すぎます。上限は1分あたり{ $limit }件です。{ $wait }秒後にもう一度試してください。
past-passwords-per-minute = パスワードの間違いが続きました。{ $wait }秒後にもう一度試してください。
past-bot-seconds-per-minute = ボットの思考時間（1分あたり{ $limit }秒）を使い切りました。{ $wait }秒後にもう一度試してください。
past-tables-per-client = プレイ中の卓とこの1日に立てた卓が、上限の{ $limit }卓に達しました。先にどれかを削除してください。
past-sockets = サーバーが満員です。同時に接続できるのは{ $limit }ページまでです。
past-sockets-per-client = 同じアドレスから開いているページが多すぎます。上限は{ $limit }です。
past-work-seconds-per-minute = リクエストの処理時間（1分あたり{ $limit }秒）を使い切りました。{ $wait }秒後にもう一度試してください。
past-jobs = サーバーが混み合っていて、すでに{ $limit }件が処理を待っています。少ししてからもう一度試してください。
past-jobs-per-client = 同じアドレスからのリクエストがすでに{ $limit }件、処理を待っています。終わってからもう一度試してください。

## ラボ

own-bot-name = 「{ $given }」ではボットを指定できません。mybot.py:MyBot のように、ファイルとクラスを書いてください。
own-bot-fails =
    ボット { $name } を { $path } から読み込めません：
    { $cause }
own-bot-pair = 「{ $given }」は NAME=path.py:Class の形で書いてください。名前は24文字までの文字、数字、-、_ です。
own-bot-twice = { $name } という名前のボットはすでにあります。
results-format = 「{ $given }」の拡張子は .csv か .jsonl にしてください。
results-foreign = { $path } にはこの対戦以外の内容がある（{ $line }行目）ため、変更していません。再開するには、ゲーム、ボット、オプション、シード、探索量を同じにしてください。別の対戦には別のファイルを指定してください。
results-reshaped = { $path } はこの対戦の結果ですが、{ $line }行目の区切り文字、列、文字コード、改行のいずれかが変わっています。ファイルは変更していません。元に戻すか、別のファイルを指定してください。
results-damaged = { $path } の{ $line }行目が、この対戦の次のゲームになっていません。その行から後を削除して再開するか、別のファイルを指定してください。
workers-died = ワーカープロセスが繰り返し終了しました。メモリ不足かもしれません。スクリプトからは if __name__ == "__main__" の中で開始してください。
extra-missing = { $module } が必要ですが、インストールされていません。Insuto のフォルダーで実行してください：pip install ".[{ $extra }]"
cluster-lost = { $address } の Dask スケジューラーに接続できません：{ $cause }
cluster-empty = { $address } の Dask スケジューラーにワーカーがいません。「dask worker」で起動してください。
study-no-records = { $path } には、最後まで遊んだ { $id } の棋譜がありません。
study-other-game = これは { $id } の棋譜です。
study-unfinished = ゲームが終わっていないか、伏せられた部分があります。
study-from-snapshot = 棋譜がゲームの途中から始まっています。
cli-study-skipped = 除いたファイル：{ $count }件。
study-no-games = すべてのゲームが反則負けで終わったため、調べるものがありません。棋譜は { $path } にあります。
study-same-rules = --versus で何も変わりません。どちらも同じルールになります。
study-same-arm = 「{ $given }」では何も変わりません。基準と同じルールになります。
study-too-many-arms = 基準のほかに比較できる案は{ $most }個までです。値を減らすか、0..100:10 のように刻みを指定してください。
study-bad-range = 「{ $given }」は範囲として読めません。4..8 のように小さい順に書くか、10..30:5 のように刻みを付けてください。
study-figure-misspelt = { $id } に「{ $given }」というオプションや数値はありません。近い名前：{ $near }。数値の一覧は `insuto figures { $id }` で表示できます。
study-figure-unknown = { $id } に「{ $given }」というオプションや数値はありません。使えるオプション：{ $choices }。数値の一覧は `insuto figures { $id }` で表示できます。
study-figure-needs-option = 数値 { $name } は { $needs } のときだけ使われます。--option { $needs } を付けてください。
study-figure-bad-value = 数値 { $name } に「{ $given }」は使えません。{ $low }から{ $high }までの整数にしてください。通常は{ $usual }です。
study-figure-twice = 1つの案に数値 { $name } が2回指定されています。複数の値を試すには --sweep を使ってください。
study-figure-breaks-file = { $given } では、このマップやボードを遊べません。{ $cause }
figures-none = { $id } に、名前に「{ $given }」を含む数値はありません。
figures-undeclared = { $id } には、調査で変更できる数値がありません。
other-figures = このゲームは数値を変更した調査（{ $given }）でプレイされたため、通常のゲームとしては開けません。
study-bot-count = { $players }人のゲームにボットが{ $bots }体指定されています。席ごとに1体ずつか、全席分として1体を指定してください。
study-not-html = レポートの名前「{ $given }」の拡張子は .html にしてください。
unknown-render-mode = 「{ $given }」という描画モードはありません。使えるモード：{ $choices }。
unknown-encoding = 「{ $given }」というエンコーディングはありません。使えるもの：{ $choices }。
no-moves-to-describe = 手の特徴量と評価値があるのはプレイヤーの手番だけです。抽選中や終了後にはありません。
bad-batch-size = バッチのゲーム数は 1 から { $most } までです（指定された値：{ $given }）。
bad-actions = 行動はゲームごとに1つ、合わせて { $games } 個の整数で指定してください（指定された値：{ $given }）。
no-ratings-for-level = 「{ $given }」の評価値はありません。使えるレベル：{ $choices }。
no-advice = { $id } には、その評価値や予測がありません。
cli-rating = OpenSkill
cli-stopped = 中断しました。--out FILE を付けた実行は再開できます。
cli-stopped-kept = 中断しました。ここまでの結果は { $path } にあり、同じコマンドで続きから再開できます。
cli-resumed = { $path } から{ $games }ゲーム分を読み込み、続きから再開しました。
cli-forfeits = { $name } は{ $games }ゲーム中{ $count }ゲームで反則負けになりました。原因は { $path } の棋譜の末尾にあります。
cli-study-forfeits = ボットが反則負けになった{ $count }ゲームを除きました。原因は { $path } の棋譜の末尾にあります。
cli-study-arms = { $id }：各案{ $games }ゲーム。Aとの差の95%区間は、案の数（{ $count }）に応じて補正しています。
cli-arm = 案
cli-baseline = 基準
cli-arm-score = 平均点
cli-arm-margin = 2位との差
cli-arm-decisions = 判断の回数
cli-arm-clear = はっきりした差
cli-figures = 調査で変更できる { $id } の数値：{ $count }個
cli-figures-more = --option で次のいずれかを指定すると、ほかの数値も表示されます：{ $needs }
cli-figure = 数値
cli-usual = 通常
cli-least = 最小
cli-most = 最大
cli-study-written = レポートを { $path } に書きました。

## コマンドライン

cli-serving =
    Insuto を { $address } で開きました。
    ゲームは { $path } に保存されます。Ctrl-C で終了します。
cli-no-table = このビルドにはブラウザ用の画面がなく、HTTP API だけが使えます。INSUTO_SKIP_WEB を外してインストールし直してください。
cli-for-friends = 友だちは { $address } から開けます
cli-other-addresses = 開けないときは { $addresses } を試し、開けたアドレスを --friends-address に指定してください。
cli-no-network = このコンピューターはネットワークにつながっていないようです。友だちはまだ接続できません。
cli-no-tables = 卓はありません。
cli-playing = プレイ中
cli-over = 終了
cli-closed = 途中で終了
cli-host-link =
    ホストの古いリンクは無効になりました。次のリンクを開いてください（サーバーのアドレスが違う場合は読み替えてください）。
    { $link }
cli-deleted = 卓 { $id } を削除しました。
cli-backed-up = { $path } に保存しました。
cli-restored = { $path } に{ $count }卓を復元しました。
cli-opens = 開けます
cli-opens-from-snapshot = スナップショットから開けます（それより前の手は再生できません）
cli-checked = { $count }卓のうち{ $sound }卓を開けます。
cli-interpreted = ルールはコンパイルされていない Python で動いています。遊ぶには十分です。ボットの対戦には、C コンパイラのある環境で `pip install .` すると数倍速くなります。
cli-finished = 終了。得点 { $scores }／順位 { $places }
cli-unfinished = ゲームの途中。ここまでの得点 { $scores }
cli-partial = 一部が伏せられた棋譜です。最初の「?」がある { $line } 行目の手前まで確認しました。
cli-arena = { $id }：{ $games } ゲーム、席は持ち回り、シード { $seed }
cli-bot = ボット
cli-wins = 勝率
cli-interval = 95% 区間
cli-score = 平均得点
cli-slowest = 最長の思考
cli-bench = 4人戦、Python から実行、CPU 1秒あたり（{ $engine }）
cli-game = ゲーム
cli-moves = 手数
cli-games = ゲーム数
cli-playout-moves = 手数（playout 内）
cli-bot-moves = 手数（ボットの対局）
cli-clone = 複製
cli-mid-game-playout = 中盤から
cli-state-size = 局面の大きさ
cli-peers = Catanatron に対する速さの倍率。プレイアウトは OpenSpiel の hearts に対する倍率（9回の中央値）
no-judgement = { $id } には、学習できる評価関数がありません。
nothing-to-learn = { $id } では手を選ぶ場面が一度もなかったため、学習できることがありません。
bad-checkpoint = { $path } は `insuto train` が書いた途中経過のファイルではありません。ファイルは変更していません。
other-checkpoint = { $path } は、ゲーム・シード・人数・オプション・各種サイズのいずれかが違う学習のものです。同じ値を指定するか、別のファイル名にしてください。
training-stopped = 中断しました。--checkpoint FILE を付けた学習は、続きから再開できます。
master-only = { $flag } は `--level master` のときだけ使えます。
