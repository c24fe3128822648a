title = ピッグ
tagline = 度胸が続くかぎりサイコロを振りましょう。
credit = 伝統ゲーム
option-rounds = ラウンド数
option-rounds-help = 各プレイヤーの手番の回数です。
option-rounds-3 = 3回
option-rounds-5 = 5回

step-dare = もう一度振るか、やめるかを選びます
field-pot = この手番の点
field-turns_left = 残りの手番
move-roll = もう一度振る
move-hold = やめる
event-rolled = { $seat }は{ $face }を出しました。
event-lost = { $seat }は1を出し、{ $points }点を失いました。
event-held = { $seat }はやめて{ $points }点を得ました。

heading-play = 遊び方
rule-PG-1 = 手番はサイコロを振って始めます。2〜6ならこの手番の点に加えます。1ならその点を失い、手番が終わります。
rule-PG-2 = 1以外が出たら、もう一度振るか、やめるかを選びます。やめると、この手番の点を得て手番が終わります。
rule-PG-3 = 最後のラウンドが終わったとき、得点が最も高い人の勝ちです。
