### マップの選択

map-players = { $least }〜{ $most }人用
map-players-listed = { $counts }人用
map-unplayable = 台本と早見表のみ
map-unplayable-note = このマップには台本と早見表がありますが、画面上では遊べません。ルール一覧、得点計算、レッスンに、このマップのルールは含まれていません。
map-get-file = { $title }を編集用にダウンロード
