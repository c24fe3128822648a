### ヒントでの、2つの手の比較。

compared-with = 「{ $name }」と比べると：
hint-gain = 得るもの
hint-loss = 失うもの
no-counted-difference = いま数えられる違いはありません。
equal-first = おすすめ（互角）
equal-to-first = 互角
equal-note = 「互角」の手どうしの差は誤差の範囲です。好きなほうを選んでください。
hint-number = ヒント{ $number }
