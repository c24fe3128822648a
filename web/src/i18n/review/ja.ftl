## A review's account of the result. `rival` is the winner or, for a winner, the next best.

review-round = 第{ $round }ラウンド
    .within = 第{ $round }ラウンドに
    .axis = ラウンド
review-year = { $round }年目
    .within = { $round }年目に
    .axis = 年
review-day = { $round }日目
    .within = { $round }日目に
    .axis = 日
review-game =
    .within = ゲームの途中で
review-verdict-won = { $seat }は{ $points }点で勝ちました。2位の{ $rival }は{ $theirs }点でした。
review-verdict-won-tie = { $seat }は{ $rival }と{ $points }点で並び、同点の判定で勝ちました。
review-verdict-shared = { $seat }は{ $points }点で、{ $rival }と勝利を分け合いました。
review-verdict-survived = { $seat }はただ1人破産を免れ、{ $points }点で勝ちました。
review-verdict-lost = { $seat }は{ $points }点で{ $players }人中{ $position }でした。勝った{ $rival }は{ $theirs }点でした。
review-verdict-last = { $seat }は{ $points }点で最下位でした。勝った{ $rival }は{ $theirs }点でした。
review-verdict-lost-tie = { $seat }は{ $rival }と{ $points }点で並びましたが、同点の判定で敗れました。
review-verdict-bankrupt = { $seat }は{ $when }破産しました。勝った{ $rival }は{ $theirs }点でした。
review-verdict-all-bankrupt = { $seat }は{ $when }破産しました。勝者はいません。
review-verdict-solo-won = { $seat }は{ $points }点対{ $theirs }点でオートマに勝ちました。
review-verdict-solo-tied = { $seat }は{ $when }オートマと{ $points }点で並びました。同点は負けです。
review-verdict-solo-lost = { $seat }は{ $when }、{ $points }点対{ $theirs }点でオートマに敗れました。
review-verdict-alone = { $seat }は{ $points }点でした。
review-sources = 点差の内訳
review-automa = オートマ
review-difference = 差
review-gain = 「{ $source }」（{ $gain }）
review-gained = { $seat }が特に上回ったのは{ $gains }です。
review-sources-bankrupt = 破産すると、それまでに築いたものにかかわらず0点です。
review-sources-solo = オートマは得点を稼ぎません。その点数は、上回るべき目標です。
review-turn = 勝負の分かれ目
review-turn-won = { $when }{ $seat }が{ $rival }を引き離し、そのまま逃げ切りました。{ $seat }の勝率は{ $before }%から{ $after }%になりました。
    .overtook = { $when }、{ $seat }が{ $rival }を逆転しました。{ $seat }の勝率は{ $before }%から{ $after }%に上がりました。
    .always = { $seat }は最初から最後まで、{ $rival }より優勢でした。
review-turn-lost = { $when }{ $rival }が{ $seat }を引き離し、そのまま逃げ切りました。{ $seat }の勝率は{ $before }%から{ $after }%になりました。
    .overtook = { $when }、{ $seat }は{ $rival }に逆転されました。勝率は{ $before }%から{ $after }%に下がりました。
    .always = { $rival }は最初から最後まで、{ $seat }より優勢でした。
review-turn-solo-won = { $when }勝ちが見えました。勝率は{ $before }%から{ $after }%になりました。
    .always = 最初から最後まで優勢でした。
review-turn-solo-lost = { $when }勝ちが遠のきました。勝率は{ $before }%から{ $after }%になりました。
    .always = 最初から最後まで苦しい展開でした。
review-turn-never = 最後まで差がつきませんでした。
review-turn-no-winner = 全員が破産したため、逃げ切った人はいません。
review-turn-mark = 分かれ目

## A review's account of the decisions

review-checking = 損の大きかった判断を、より深い読みで確かめています…
review-not-chosen = レッスン中の手やボットの代打ちなど、本人が選んでいない{ $count }手は評価していません。
review-nothing-judged = このゲームには{ $seat }が自分で選んだ手がないため、評価はありません。
review-faultless = はっきりしたミスのない勝利でした。お見事です。
review-no-mistake = 1手ごとに見ると、はっきりしたミスは見つかりませんでした。小さな判断や運の積み重ねが差になります。点差の内訳を見てみましょう。
review-cost = 次の{ $count }つの判断で、約{ $points }点損をしました。
    .behind = 次の{ $count }つの判断で、約{ $points }点損をしました。最終的な点差は{ $gap }点です。
review-practise = この{ $count }局面を解き直す
    .kept = この端末に保存しました。後日また出題します。
    .about = この端末に保存され、後日また出題されます。

## Practising mistakes

practice = ミスの解き直し
    .about = 振り返りで見つかった損の大きい判断のうち、別のより深い読みでも同じ結論になったものを保存します。間違えると翌日に、正解すると3日後、さらに1週間後に出題します。
practice-due = あなたの対局から、{ $count }局面を出題します。
practice-next = 次の出題は{ $day }です。
practice-none = 保存した局面はまだありません。ゲームを終えたら「自分の手を振り返る」を選んでください。
practice-all-learnt = 保存した局面は、すべて身につきました。
practice-loading = 局面を並べています…
practice-number = 局面 { $number }／{ $count }
practice-task = ここで損をしました。もっと良い手を盤面で指してください。
practice-show = 答えを見る
practice-best = 正解です。ボットと同じ手です。
practice-as-good = 正解です。ボットの手とほぼ互角です。
practice-worse = その手は約{ $points }点の損です。
practice-again = 対局と同じ手です。約{ $points }点の損です。
practice-shown = ボットならこう指します。
practice-yours = あなたの答え
practice-played = 対局での手
practice-returns = 次は{ $day }に出題します。
practice-learnt = 身につきました。もう出題しません。
practice-remove = 削除
    .sure = この局面を解き直しから削除しますか？
practice-leave = 終了
practice-score = { $count }局面中{ $right }局面で一発正解
practice-go-on = 続けて解く
practice-all = { $count }局面すべてを今すぐ解く
