### 実物を前に読み上げる台本の画面。本文は各ゲームの `teaching/script` フォルダーにあります。

at-real-table = 実物の卓で
    .about = 箱を開けて遊ぶときの道具です。スマホでも紙でも使えます。
on-screen-learning = 画面で覚える
script-link = インスト台本
    .about = マップ・人数・ルールに合わせた説明を、そのまま読み上げられます。
script-present = スライドで見せる
    .about = 台本を1項目ずつ、みんなに見える画面に映します。
script-of = { $title }のインスト台本
script-none = このゲームには台本がありません。
script-part-goal = ゲームの目的
script-part-board = ボードとコマ
script-part-setup = 準備
script-part-round = ゲームの流れ
script-part-end = ゲームの終わり
script-full = 完全版
script-short = 短縮版
script-contents = 目次
script-minutes = { $minutes }分
script-in-all = 合計
script-point = ☞ 指さし
script-can-wait = 後回しOK
script-left = 後で説明すること：
script-later = 出てきたときに
    .help = 先にゲームを始めて、その場面が来たら読んでください。
script-footnotes = 脚注（読み上げません）
script-all-hidden = すべての項目が非表示になっています。
script-option-off = { $option }：なし
script-option-set = { $option }：{ $choice }

## スライド

script-resume = スライドの続きから
script-to-text = 台本
script-slides = スライド
script-previous = 前へ

## 台本の編集

script-edit = 編集
    .help = チェックを外すと非表示になり、矢印で順番を変えられます。変更はその場でこの端末に保存されます。
script-done = 完了
script-yours = 編集した内容：
script-count-hidden = 非表示{ $count }件
script-count-moved = 移動{ $count }件
script-count-notes = メモ{ $count }件
script-count-house = ハウスルール{ $count }件
script-up = 上へ移す：{ $title }
script-down = 下へ移す：{ $title }
script-moved = 「{ $heading }」の{ $number }番目に移しました。
script-note = メモ
    .label = 自分用のメモ
script-house-rule = ハウスルール
    .name = 見出し
    .text = 読み上げる内容
script-add-house-rule = ハウスルールを足す
script-change = 編集
script-saved-as-typed = 入力するとすぐ保存されます（{ $used }／{ $limit }文字）。
script-place = 台本の中の位置
script-first-in = 「{ $heading }」の最初
script-after = 「{ $title }」の次
script-delete = 削除
script-deleted = 削除しました。
script-undo = 元に戻す
script-orphans = 台本からなくなった項目へのメモ
script-versions = 以前の版
    .help = ほかの人の台本を取り込んだときや、元の台本に戻したときは、それまでの編集がここに残ります。
script-use-version = この版を使う
script-delete-version = この版を完全に削除しますか？
script-reset = 元の台本に戻す

## 共有

script-share = 共有・読み込み
    .label = この台本へのリンク
    .help = 編集した内容とメモ、選んだマップ・人数・ルールが入っています。
script-download = ファイルに保存
script-open = ファイルを開く…
script-received = 共有された台本です。
    .help = スライドで見せたり編集したりするには、この端末に取り込んでください。
    .over-own = あなたの編集はそのままです。この台本を取り込んでも、「編集」の「以前の版」に残ります。
script-take = この台本を取り込む
script-decline = 自分の台本に戻る
script-unknown = Insuto で保存した台本（UTF-8 の JSON）ではありません。
script-newer = 新しい版の Insuto で保存された台本です。更新してから、もう一度開いてください。
script-other-game = 別のゲーム（{ $other }）の台本です。そのゲームの台本から開いてください。
script-damaged = 台本が壊れています。「{ $key }」を読めません。
script-too-many = 「{ $key }」が{ $limit }件を超えているため、この台本は開きませんでした。
script-text-too-long = 「{ $key }」に{ $limit }文字を超える文があるため、この台本は開きませんでした。
script-too-large = 台本としては大きすぎるため、開きませんでした。
script-too-long-for-link = 編集した内容が多く、リンクに入りきりません。ファイルに保存してください。
