### ニューイングランドのよくある質問と、検索用の言葉

answer-cannot-finish = いいえ。手番の途中は未完成でもかまいませんが、残りの敷設回数、現金、タイルですべて完成できる場合に限ります。その時点で禁止するのは、ここでの裁定です。
    .question = ニューイングランドで、その手番に完成できない線路を敷けますか？
    .rules = NE-5
    .case = NE-E1
answer-no-spare-exit = いいえ。手番の終わりには、すべての出口がリンクの一部になっていなければいけません。
    .question = ニューイングランドで、町に余分な出口を作っておけますか？
    .rules = NE-5 AS-4
    .case = NE-E2
answer-nothing-to-claim = いいえ。未完成の線路が残らないので、所有者がいなくなることもありません。
    .question = ニューイングランドで、所有者のいない線路をもらえることはありますか？
    .rules = NE-5 AS-41
    .case = NE-E3
answer-first-thrice = はい。「先に敷設」もふだんどおり使えます。
    .question = ニューイングランドの「先に輸送」は、3周とも有効ですか？
    .rules = NE-6 AS-21
    .case = NE-E4
answer-duel-bankrupt = その場でゲームが終わり、もう1人の勝ちです。
    .question = ニューイングランドで、2人のうち1人が破産したらどうなりますか？
    .rules = NE-1 AS-56
    .case = NE-E5
answer-high-income = 50以上なら、いくつでも10下がります。
    .question = ニューイングランドで収入が50を大きく超えたら、いくつ下がりますか？
    .rules = AS-52 NE-7
    .case = NE-E6
answer-who-is-first = 最初に無作為に決めた人が第1・3・6・8ラウンドの、もう1人が第2・4・5・7ラウンドの先手です。「競りのパス」のアクションはありません。
    .question = 競りのない2人戦では、どちらが先手ですか？
    .rules = NE-3 NE-4

## 基本ゲームの回答のうち、異なるものと当てはまらないもの

answer-no-bids = { "" }
answer-losing-bid = { "" }
answer-rejoin = { "" }
answer-after-pass = { "" }
answer-save-pass = { "" }
answer-two-bidders = { "" }
answer-after-bankruptcy = { "" }
answer-spare-exit = { "" }
answer-rival-at-town = { "" }
answer-redirect-only = { "" }
answer-no-build = { "" }
answer-rival-urbanizes = { "" }
answer-start-again = { "" }
answer-unfinished-score = { "" }
answer-useless-action = はい。第1ラウンドの「生産」など、残っているアクションはどれでも選べます。
answer-unused-action = いいえ。1つは必ず選びますが、新都市、商品2個、4枚目のタイルは使わなくてもかまいません。「先に輸送」と「先に敷設」は必ず適用されます。
answer-dead-end = 手番の途中だけです。手番の終わりには、すべてリンクになっていなければいけません。
answer-engine-twice = いいえ、3回のうち1回だけです。上げたレベルは次の輸送から使え、そのラウンドの経費にも入ります。
answer-cash-score = 現金は$20ごとに1点です。エンジンは点になりません。
answer-tie = わかっている限りありません。同点なら勝ちを分け合います。実物のマップには、出典が省いた規定があるかもしれません。

## 検索用の言葉

words-NE-1 = ニューイングランド, 2人用マップ, 2人で遊ぶ, 2人戦, 8ラウンド
words-NE-2 = ニューイングランドの初期配置, ニューイングランドの準備, ボストン, スケネクタディ, ニューヨーク
words-NE-3 = 競りがない, 固定の手番順, 先手, 後手, 交互
words-NE-4 = 競りのパスがない, ニューイングランドのアクション
words-NE-5 = 必ず完成, 未完成は禁止, リンクを完成させる, 敷設を終えられない
words-NE-6 = 輸送3回, 3周, 3回運ぶ
words-NE-7 = 現金の得点, 20ドルで1点, ニューイングランドの得点
