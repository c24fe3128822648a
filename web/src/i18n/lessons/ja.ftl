### レッスンの一覧、学習の進み具合、レッスンと確認問題の行き来。

lessons-for-newcomers = はじめての人に
lessons-for-players = 遊んだことがある人に
lessons-for-variants = ほかの遊び方
first-lesson = レッスンで一から覚える
    .begun = レッスンを再開する
lesson-finished = 修了
lesson-begun = 途中です。タップで続きから。
to-questions = 確認問題へ（{ $count }問）
back-to-questions = 確認問題に戻る
see-step = 読み直す：{ $step }
quiz-perfect = 全問正解です。
quiz-missed = 間違えた問題は、明日「遊び方」のページにまた出ます。その後も、日を空けて2回出ます。
questions-due = 復習する問題が{ $count }問あります
    .about = 前に間違えた問題に、もう一度挑戦しましょう。
no-questions = いま出題できる問題はありません。

## どのゲームのおさらいと戦略レッスンにも共通の文

refresher-name = おさらい
    .about = 久しぶりに遊ぶ人向けに、ルールの要点だけを振り返ります。
chapter-reminders = おさらい
chapter-habits = 勝者の特徴
strategy-caution = この後の表は、卓の平均より多い人と少ない人の勝率です。互角なら25%で、小さい数字は95%信頼区間です。これは相関であって、勝因の証明ではありません。優勢な人ほど、多くのことができるからです。
findings-more = 多い人の勝率
findings-less = 少ない人の勝率
sample-bots = ボット戦{ $games }局
sample-people = 対人戦{ $games }局
