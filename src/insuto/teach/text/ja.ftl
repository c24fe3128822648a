### レッスンと振り返りの断り文句。

no-coach = { $id } には、レッスン、ヒント、振り返りがありません。
unknown-lesson = 「{ $given }」というレッスンはありません。レッスン：{ $choices }。
unknown-step = このレッスンに「{ $given }」というステップはありません。
other-move = ルール上はできますが、ここでは別の手を練習します。もう一度試すか、「お手本」を押してください。
review-unfinished = 振り返れるのは、終わったゲームだけです。
not-a-decision = この棋譜の{ $at }手目の後は、プレイヤーが手を選ぶ局面ではありません。

## script.toml の誤り

script-not-toml = 台本をTOMLとして読めません：{ $cause }
script-bad-key = 台本の { $place } に、使えないキー「{ $given }」があります。使えるキー：{ $choices }。
script-bad-type =
    台本の { $place } は、{ $wanted ->
        [list] 角かっこで囲んだリスト
        [table] テーブル
       *[text] 引用符で囲んだ文字列
    }にしてください。
script-bad-id = 台本の { $place } がないか、64文字以内の英数字とハイフンになっていません。
script-no-passage = マップの台本の { $place } にある「{ $given }」は、基本の台本の項目ではありません。項目は次のとおりです：{ $choices }
script-id-twice = 台本に「{ $given }」という項目が2つあります。
script-part-twice = 台本の { $place } が、前に出た章「{ $given }」に戻っています。同じ章の項目は続けて書いてください。
script-bad-value = 台本の { $place } には、次のうち1つ以上を並べてください：{ $choices }。
no-score-sheet = { $id } には得点計算シートがありません。
no-calculator = { $id } に「{ $given }」という計算ツールはありません。
no-such-field = このフォームに「{ $given }」という欄はありません。あるのは { $choices } です。
too-many-entries = 「{ $name }」の欄の入力が多すぎます。{ $most }個までです。
