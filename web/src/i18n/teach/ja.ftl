### インストの画面。教える内容は、各ゲームの `teaching` フォルダーにあります。

learn = 遊び方を覚える
learn-game = { $title }の遊び方
begin = レッスンを始める
resume = 続きから
restart = 最初から
quiz = 確認問題
    .about = 間違えやすいルールを、短い例題で確かめます。
reference = ルールを調べる
    .about = ルール、用語、カードをまとめて検索できます。
player-aid = 早見表と準備
    .about = 実物で遊ぶときのために、1ページずつ印刷できます。
real-game = ゲームを遊ぶ
    .about = ボットや友だちと対戦します。迷ったらヒントも使えます。
print = 印刷
steps-nav = ステップ
back = 戻る
next = 次へ

## レッスン

learner = あなた
no-lesson = そのレッスンはありません。
leave-lesson = 中断
lesson-progress = レッスンの進み具合
go-to-step = ステップを選ぶ
fold = 説明を開く・閉じる
in-full = ルール
skip = 飛ばす
show-me = お手本
again = もう一度
play-easy = やさしいボットと対戦する
play-alone = 1人で遊ぶ
nothing-asked = このステップで操作することは、もうありません。「次へ」で進んでください。
chapter-story = どんなゲームか
chapter-win = 勝利条件
chapter-board = ボードの見方
chapter-round = 大まかな流れ
chapter-actions = できること
chapter-end = ゲームの終わり
mark-differs = 版による違い
mark-reconstructed = 推定・独自の裁定

## 確認問題

answer-yes = はい
answer-no = いいえ
answer-right = 正解です。
answer-wrong = 残念、不正解です。
quiz-score = { $total }問中{ $right }問正解

## ルール検索と印刷物

search = ルール・用語・カードを検索
glossary = 用語集
all-cards = コンポーネント
what-is-this = これは何？
tap-to-ask = 知りたいコマやマスをタップしてください。
aid = 早見表
handout = 卓のみんなに配る
    .label = 早見表とルールを、全員のスマホへ
    .help = QRコードを読み取ると、ここで選んだルールの早見表とルール検索が、それぞれの言語で開きます。
checklist = 準備のチェックリスト
for-players = { $count }人用

## ヒントと振り返り

hint = ヒント
    .about = あなたに見えている情報だけで考えた、ボットの予想です。
between-sentences = { "" }
thinking = ボットが考えています…
first-choice = おすすめ
points-behind =
    { $points ->
        [0] ほぼ互角
       *[other] 約{ $points }点の損
    }
review = 振り返り
    .about = 数値はボットの予想で、外れることもあります。どの判断も、その時点で本人が知っていた情報だけで評価しています。
winning-chances = 勝率の推移
chart-start = 開始
chart-end = 終了
whose-review = 振り返るプレイヤー
costliest = { $seat }の、もったいなかった判断
points-lost = 約{ $points }点の損
was-played = 実際の手
was-better = ボットならこう
see-on-board = 盤面で見る
play-on = ここから遊び直す
not-open-then = その手は、この局面では選べません。ここから遊び直すと、理由を確認できます。
