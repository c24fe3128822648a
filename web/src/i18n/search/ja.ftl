## ルールの検索

ask-a-question = ふだんの言葉で質問できます
questions = よくある質問
search-loading = 読み込んでいます…
search-again = もう一度試す
search-results = 検索結果
results-found = { $count }件（近い順）
no-results = 「{ $query }」は見つかりませんでした。別の言い方や、コマの名前で試してください。
only-with = 「{ $option }」を使う場合
only-without = 「{ $option }」を使わない場合
only-under = { $option }が「{ $choice }」の場合
only-for-players = { $count }人の場合
