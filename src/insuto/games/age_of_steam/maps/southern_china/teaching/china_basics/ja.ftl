### 中国南部で覚える蒸気の時代。マップによらない説明は、ほかのレッスンの文を使います。

lesson-china-basics = はじめての鉄道経営：中国南部
    .about = 中国南部マップで、ルールを一から覚えます。ほかのレッスンは要りません。
china-basics-story =
    中国南部の都市には、運び手を待つ商品が山積みです。私たちはそれぞれ鉄道会社を興します。線路はすべて借金で敷き、支払いが滞った会社は破産します。

    この国では、鉄道は人民のものです。会社が持てる路線は4本だけで、それを超えた分は国のものになります。
    .title = { basics-story.title }
china-basics-aim = { basics-aim }
    .title = { basics-aim.title }
china-basics-cities =
    色のついたヘクスが都市で、その上の小さな四角が商品です。商品は誰のものでもありません。色ごとに印の形も違います。

    商品の行き先は、商品と同じ色の別の都市です。南寧にある青の商品は、線路さえあれば青の都市の広州に届けられます。
    .title = { basics-cities.title }
china-basics-towns = { basics-towns }
    .title = { basics-towns.title }
china-basics-round =
    毎ラウンドの流れは同じです。まず準備として、株式を発行し、プレイ順を競り、アクションを1つずつ選びます。

    次に線路を敷き、商品を運びます。最後に決算をして、新しい商品が出てきます。3人なら10ラウンド、4人なら8、5人なら7です。これから第3ラウンドの途中までやってみましょう。
    .title = { basics-round.title }
china-basics-shares = { basics-shares }
    .title = { basics-shares.title }
    .task = { basics-shares.task }
    .done = { basics-shares.done }
china-basics-bid = { basics-bid }
    .title = { basics-bid.title }
    .task = { basics-bid.task }
    .done = { basics-bid.done }
china-basics-pay = { basics-pay }
    .title = { basics-pay.title }
    .task = { basics-pay.task }
    .done = { basics-pay.done }
china-basics-support =
    新しいプレイ順で、6つのアクションから1つずつ選びます。無料で、早い者勝ちです。

    「サポート」では支援トークンを1個もらえます。好きなときに使ってタイルを1枚増やしたり輸送を延ばしたりでき、残せば3点です。ほかのアクションは、出てきたときに説明します。
    .title = { basics-action.title }
    .task = 「サポート」を選んでください。
    .done = トークンが1個になりました。プレイヤー2は最初に商品を運べる「先に輸送」、プレイヤー3は「競りのパス」を選びました。
china-basics-tile =
    線路敷設では、1人3枚までタイルを置きます。平地は$2、河川は$3、山岳は$4です。最初の1枚は都市から出します。

    都市にはタイルを置かず、6辺のどこからでも線路がつながります。広州から、梧州を通って南寧まで敷いてみましょう。
    .title = { basics-tile.title }
    .task = 枠のついたヘクスをタップし、緩いカーブを選び、左の梧州に向くよう回転して決定してください。
    .done = 河川なので$3です。あなたの線路は赤で、番号の1がつきます。
china-basics-connect = { basics-connect }
    .title = { basics-connect.title }
    .task = { basics-connect.task }
    .done = { basics-connect.done }
china-basics-town = { basics-town }
    .title = { basics-town.title }
    .task = 梧州をタップし、まっすぐ通り抜ける$3のタイルを選んで決定してください。
    .done = 広州–梧州が最初のリンクです。線路2マスで2点になります。
china-basics-fourth = { southern-china-fourth }
    .title = { southern-china-fourth.title }
    .task = 南寧まではあと2枚ですが、敷設は残り1回です。トークンを4回目の敷設に使ってください。
    .done = { southern-china-fourth.done }
china-basics-two-stops =
    自分の路線には1本ずつディスクを置きます。ディスクは4枚だけで、町をはさむとリンク2本なので2枚使います。

    同じ区間にほかの人が別のリンクを敷くこともできますが、近道はすぐ埋まり、枚数の少ないタイルはなくなります。
    .title = ディスクは4枚
    .task = 手早い敷き方もあります。梧州、南寧の順にタップし、いちばん安い敷き方で決定してください。
    .done = 合計$10でリンク2本です。回数を使い切ると手番が終わります。途中でやめるなら「敷設を終える」です。
china-basics-too-far = { basics-too-far }
    .title = { basics-too-far.title }
    .task = 南寧の青の商品を広州へ運べるか、タップして試してください。
    .done = { basics-too-far.done }
china-basics-engine = { basics-engine }
    .title = { basics-engine.title }
    .task = { basics-engine.task }
    .done = エンジンが2になりました。ほかの2人の番が済み、2回目の手番です。
china-basics-deliver =
    これで青の商品を、南寧から梧州経由で広州へ運べます。通ったリンク1本ごとに、所有者の収入が1増えます。

    この場で現金はもらえません。収入は、このラウンドから毎ラウンド受け取る金額です。届けた商品は袋に戻ります。
    .title = { basics-deliver.title }
    .task = 南寧の青の商品をタップし、経路を確かめて決定してください。
    .done = { basics-deliver.done }
china-basics-accounts =
    2周したら決算です。収入と同じ額の現金を受け取り、経費として株式1株とエンジン1レベルにつき$1を払います。

    プレイヤー1は現金$7に収入$2を足し、4株とエンジン2で$6を払ったので、残りは$3です。序盤はどの会社も赤字です。
    .title = { basics-accounts.title }
china-basics-growth =
    ラウンドの最後に商品が増えます。商品ディスプレイの白側と黒側で、それぞれ人数分のダイスを振り、出目の列のいちばん上の商品を同じ数字の都市へ移します。

    いつ来るかはダイス次第ですが、何が来るかは見えています。今は1が出て、南寧にまた黒が来ました。長沙と香港には、5と6のどちらでも来ます。
    .title = { basics-growth.title }
china-basics-budget =
    経費を払いきれないと、不足$1ごとに収入が1下がります。それで収入が0を下回ると破産し、ゲームから抜けます。

    ラウンドの途中では借りられないので、先に計算しましょう。第2ラウンドのプレイヤー1は現金$3、収入2、経費$6で、何も敷かなくても$1足りません。
    .title = { basics-budget.title }
    .task = 「+2」をタップし、枠の中の見込みが「残り$7」に変わるのを見てから決定してください。
    .done = { basics-budget.done }
china-basics-drop = { basics-drop }
    .title = { basics-drop.title }
    .task = { basics-drop.task }
    .done = プレイヤー2が$1で入札し、プレイヤー3はパスの後で降りました。2人は「サポート」と「生産」を選びました。
china-basics-other-actions = { basics-other-actions }
    .title = { basics-other-actions.title }
    .task = { basics-other-actions.task }
    .done = 今回はほかの2人の敷設の手番が先でした。あなたの番です。
china-basics-new-city =
    「都市化」を選んだ人は、{ $urbanize_timing ->
        [any_time] 敷設の手番中いつでも
       *[other] 線路を敷く前に
    }、8枚の新都市から1枚を好きな町に置けます。無料で、敷設の回数にも数えません。

    つまり行き先を自分で作れます。広州には紫の商品があるのに、近くに紫の都市がありません。町のタイルは取り除きますが、リンクは新都市につながったままです。
    .title = { basics-new-city.title }
    .task = 「都市化する」、梧州、紫の「F」の順にタップして決定してください。
    .done = 梧州が紫の都市になりました。黒側で2が出ると、ディスプレイのF列から商品が来ます。
china-basics-ferry = { southern-china-ferry }
    .title = { southern-china-ferry.title }
    .task = 枠のついた$8の印（広州–香港のフェリー）をタップして決定してください。
    .done =
        フェリーはあなたのものです。ディスクは3枚目です。{ $special_link_limit ->
            [player] このラウンド、あなたはもう特別なリンクを買えません。
           *[other] このラウンドは、もう誰も特別なリンクを買えません。
        }
china-basics-longer = { basics-longer }
    .title = { basics-longer.title }
    .task = 敷設は終わりました。南寧から香港まではリンク3本です。エンジンを3に上げてください。
    .done = 見込みは$2不足ですが、次の輸送で埋まります。
china-basics-hong-kong = { southern-china-hong-kong }
    .title = { southern-china-hong-kong.title }
    .task = 南寧の黒の商品を香港へ運んでください。
    .done = リンク3本で、収入は5になりました。決算後の現金は$1です。
china-basics-production =
    「生産」を選んだ人は、ダイスを振る直前に袋から商品を2個引き、ディスプレイの好きな空きマスに置けます。

    ディスプレイを補充する方法はこれだけなので、終盤は商品が少なくなります。プレイヤー3は、深圳と厦門の列に補充しました。
    .title = { basics-production.title }
china-basics-price = { southern-china-price }
    .title = { southern-china-price.title }
    .task = 第3ラウンドになり、また株式を発行しました。広州、深圳の順にタップし、$5のカーブで決定してください。
    .done = タイル1枚のリンクができました。これでディスクは4枚とも使っています。
china-basics-cross =
    敷設の1回分で、元の線路をすべて残したままタイルを交換できます。町の出口もこうして、$3で増やします。

    他人の線路にはつなげませんが、交換すれば$3で横切れ、$2で並んで通れます。地形は関係ありません。元の線路は相手のまま、足した線路は自分のものです。
    .title = { basics-cross.title }
    .task = 枠のついたヘクスをタップし、梧州から青の線路をまっすぐ横切る$3のタイルを選んで決定してください。
    .done = 南へ向かう5本目の路線を敷き始めました。ディスクを数えるのは、手番を終えるときです。
china-basics-section =
    都市や町に届いていないものは「未完成の線路」です。商品は通れず得点にもなりませんが、ディスクは必要で、残せるのは1つだけです。

    敷設の手番ごとに1枚は延ばさないと所有者がいなくなり、続きを敷いた人のものになります。先端のタイルは$2で向きを変えられますが、延ばしたことにはなりません。
    .title = { basics-section.title }
    .task = 「敷設を終える」を押して決定してください。
    .done = 路線が5本でディスクは4枚。リンクを1本手放さなければなりません。
china-basics-nationalise = { southern-china-nationalise }
    .title = { southern-china-nationalise.title }
    .task = 南寧と梧州の間のリンクを手放してください。
    .done = { southern-china-nationalise.done }
china-basics-barred = { southern-china-barred }
    .title = { southern-china-barred.title }
    .task = 南寧に残った黒の商品を香港へ運べるか、試してください。
    .done = 最初のリンクが国有になったので、運べません。手放すリンクの選び方が裏目に出ました。
china-basics-boost = { southern-china-boost }
    .title = { southern-china-boost.title }
    .task = { southern-china-boost.task }
    .done = { southern-china-boost.done }
china-basics-toll =
    商品は、断りなく誰のリンクでも通れます。ただし収入が増えるのは各リンクの所有者です。他人が自分のリンクを使えば、自分の収入が増えます。

    国有の線路も誰でも使えます。運ぶ距離にはリンク1本と数えますが、誰の収入も増えません。
    .title = 他人のリンクと国有の線路
    .task = 南寧の赤の商品をタップし、厦門への経路を選んで決定してください。
    .done = リンク4本のうち、国有の1本は誰にも入らず、2本はあなた、最後の1本はプレイヤー3の収入です。
china-basics-reduction = { basics-reduction }
    .title = { basics-reduction.title }
china-basics-final =
    赤線のついた最後の2ラウンドは、香港が閉鎖されて何も受け入れません。商品の出発と通過はできます。

    最後の決算の後、収入1と残ったトークン1個につき3点を数え、株式1株につき3点を引き、自分のリンクの線路1マスにつき1点を足します。現金は0点で、同点なら勝ちを分け合います。
    .title = ゲームの終わり
china-basics-play =
    ルールは以上です。株式を発行する前に敷きたい線路を決め、その代金と経費に足りるだけ借りましょう。運べる商品が2個ある場所に敷くのが基本です。

    手放したリンクはトークンになるので、国有化を恐れる必要はありません。ただし香港への道は残しましょう。では、新しいゲームです。
    .title = 経営を始めよう

## Questions

question-china-half-price = { question-half-price }
    .why = { question-half-price.why }
    .choice = { question-half-price.choice }
question-china-far-city = あなたの線路は広州の近くにしかありません。次のタイルを、遠く離れた厦門の隣に置けますか？
    .why = { question-far-city.why }
question-china-short = 現金$2、収入2、株式4株、エンジン2で、もう何も運びません。決算の後、収入はどうなりますか？
    .why = 現金$2と収入$2に対して経費は$6です。不足の$2で収入は0になります。破産するのは0を下回ったときだけです。
    .choice = { question-short.choice }
question-china-new-link = このラウンドに広州–深圳を敷き、ディスクが1枚足りません。このリンクを国有化できますか？
    .why = 手放すリンクは、前からある3本の中から選びます。
question-china-compensation = 河川のタイル1枚、$3で敷いた広州–梧州を国有化します。トークンのほかに、いくらもらえますか？
    .why = { question-compensation.why }
    .choice = { question-compensation.choice }
question-china-leaving = フェリーが国有になりました。香港の黄の商品を、そのフェリーで広州へ渡し、深圳まで運べますか？
    .why = { question-leaving.why }
