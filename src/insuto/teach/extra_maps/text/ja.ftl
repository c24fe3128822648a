### 追加マップのファイルの誤り

label-game = ゲーム
label-map = マップ
label-players = 人数
label-rounds = ラウンド数
part-script = 基本ゲームの台本
part-aid = 基本ゲームの早見表
part-setup = 基本ゲームの準備

extra-no-folder = 追加マップのフォルダー { $path } を読めません：{ $why }
extra-no-file = { $path } に en.txt も ja.txt もありません。マップごとにフォルダーを作り、どちらか、または両方を入れてください。
extra-file-name = { $path } は読み込まれません。日本語なら ja.txt、英語なら en.txt という名前にするか、フォルダーの外へ移してください。
extra-too-many-maps = { $path } のマップが{ $most }個を超えています。
extra-language-twice = 同じ言語のファイルが、フォルダーにもう1つあります。1つだけ残してください。
extra-files-differ = ゲーム、人数、ラウンド数は、英語と日本語のファイルで同じにしてください。
extra-too-long = ファイルが{ $most }文字を超えています。
extra-too-many = 台本、早見表、準備の項目が、合わせて{ $most }個を超えています。
extra-missing = ファイルの先頭に「{ $label }：」で始まる行が必要です。
extra-nothing = 項目が1つもありません。「# 台本」「# 早見表」「# 準備」のどれかの下に書いてください。
extra-unknown-line = { $line }行目：「{ $given }」を読み取れません。最初の「#」より上の行は、「ゲーム：」「マップ：」「人数：」「ラウンド数：」「変更点：」「クレジット：」のどれかで始めます。
extra-unknown-part = { $line }行目：「{ $given }」という区分はありません。区分は「# 台本」「# 早見表」「# 準備」です。項目の見出しは ## で始めます。
extra-heading-astray = { $line }行目：見出し「{ $given }」は、「# 台本」か「# 早見表」の下に置いてください。
extra-no-title = { $line }行目：## の後に見出しを書いてください。
extra-no-heading = { $line }行目：「{ $given }」の上に、## で始まる見出しが必要です。
extra-twice = { $line }行目：「{ $given }：」はすでに書かれています。
extra-no-value = { $line }行目：「{ $given }：」の後に何も書かれていません。
extra-misspelt = { $line }行目：「{ $given }：」は「{ $meant }：」の誤りではありませんか。本文であれば、別の言葉にするかコロンを外してください。
extra-empty = { $line }行目：「{ $given }」の下に本文がありません。
extra-section-too-long = { $line }行目：「{ $given }」が{ $most }文字を超えています。2つに分けてください。
extra-heading-twice = { $line }行目：「{ $given }」は、この区分ですでに使われています。
extra-two-places = { $line }行目：「{ $given }」には、「次の項目：」「前の項目：」「置き換え：」のうち1つだけを書いてください。
extra-unknown-name = { $line }行目：{ $part }に「{ $given }」という項目はありません。近いものは { $choices } です。
extra-ambiguous = { $line }行目：「{ $given }」に当てはまる項目が複数あります（{ $choices }）。もう少し長く書いてください。
extra-unknown-game = { $line }行目：「{ $given }」は、マップを追加できるゲームではありません。次のどれかを書いてください：{ $choices }
extra-bad-players = { $line }行目：「{ $given }」は、1から{ $most }までの人数として読めません。「2」「3-5」「3, 4, 6」のように書いてください。
extra-bad-rounds = { $line }行目：「{ $given }」には、{ $most }以下のラウンド数を1つ、または人数（{ $choices }）の順に1つずつ書いてください。

## 読み込んだ内容

where-script = 台本
where-aid = 早見表
where-setup = 準備
extra-summary = { $name }（人数：{ $players }／ラウンド数：{ $rounds }）
extra-adds = { $where }に追加：{ $heading }
extra-leaves-out = { $where }から省略：{ $heading }
