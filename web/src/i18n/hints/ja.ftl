### ヒントでの、2つの手の比較。

compared-with = 「{ $name }」と比べると：
hint-gain = 得るもの
hint-loss = 失うもの
no-counted-difference = いま数えられる違いはありません。
equal-first = おすすめ（互角）
equal-to-first = 互角
equal-note = 「互角」の手どうしの差は誤差の範囲です。好きなほうを選んでください。
hint-number = ヒント{ $number }

## ボットが試した結果。記号が多いほど、重い違いです。

in-trials = ボットが数手先まで試した平均（重い順）：
counted-now = いまの局面から数えると：
later-own = { $holding }：{ $own } 対 { $other }
later-aspect = { $aspect }
later-rival = { $seat }の{ $holding }：{ $own } 対 { $other }
later-rival-worse = { $seat }が動きにくくなる
later-rival-better = { $seat }が動きやすくなる
hint-weight = { $kind }（重さは3段階の{ $weight }）
