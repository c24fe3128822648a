option-map-fenland = フェンランド
option-map-fenland-help = 3人用。コストの高い湿地がある小さなマップで、5ラウンド遊びます。
terrain-marsh = 湿地
marsh-one-path = 湿地に敷ける線路は1つだけです。

rule-AS-5 = 5ラウンド遊びます。

heading-fenland = フェンランドだけのルール
rule-FN-1 = フェンランドは3人用の架空のマップで、5ラウンド遊びます。
rule-FN-2 = 湿地の最初のタイルは$5です。
rule-FN-3 = 湿地に置けるのは単路線タイルだけです。
