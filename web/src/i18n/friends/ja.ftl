## Names

name-with-number = { $name }（{ $number }）
table-name = 卓の名前
    .example = 省略可（例：金曜ゲーム会）
    .save = 変更
note-named = ホストが卓の名前を「{ $text }」にしました。
note-unnamed = ホストが卓の名前を消しました。

## Chat

hide-chat = チャットを観戦者に見せない
    .help = 卓のアドレスを知っている人は、誰でも観戦できます。
chat-is-hidden = この卓のチャットは、観戦者には表示されません。
note-chat-hidden = ホストがチャットを観戦者に見せない設定にしました。
note-chat-shown = ここから先のチャットは、観戦者も読めます。

## A seat’s key

banner-dismiss = このお知らせを消す
keep-link = 席に戻れるよう、自分専用のリンクを控えておきましょう。
    .show = 表示
    .title = 自分専用のリンクを控える
    .why = この席があなたのものだと覚えているのは、このブラウザだけです。LINE などのアプリ内ブラウザと普段のブラウザは別物で、Safari は1週間ほどで忘れることがあります。リンクをメモに貼るか、自分宛てに送っておいてください。
    .care = 開いた人は誰でもあなたの席で遊べます。グループのチャットには貼らないでください。
only-watching = 観戦中です。
    .help = 自分の席に戻るには
way-back = 自分の席に戻るには
    .why = このブラウザには、この卓の席の鍵がありません。参加者の方は、次のどれかで戻れます。
    .link = 控えておいた自分専用のリンクを、ここで開く。
    .browser = 参加したときのブラウザやアプリで卓を開く。「卓」メニューの「端末」に自分専用のリンクがあります。
    .host = ホストに頼んで、「卓」メニューの「参加者」から席のリンクを再発行してもらう。
    .as-host = ホストのリンクは、サーバーの運営者が再発行できます。
seat-gained = この端末に{ $seat }の席も加わりました。
    .drop = 外す
seat-drop = この端末から外す
seat-drop-warning = この端末では{ $seat }の席を操作できなくなります。席のリンクはそのまま使え、ホストが再発行することもできます。

## The home page

listed-seat-lost = 席のリンクは無効です
listed-rematch = 再戦
bots-wait-for-you = 開くと続きが始まります

## Records

record-hides-cards = 一部の札が伏せられた棋譜です。観戦者から見た様子を表示します。
record-stops-at = 一部の札が伏せられた棋譜です。{ $line }行目の手前までを表示します。
