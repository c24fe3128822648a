### Questions about Viticulture and the words that find its rules, in Japanese.

## What the rules lack

answer-trading =
    できません。リラ、カード、ブドウ、ワインを受け渡すのは、訪問者カードに指示があるときだけです。
    .question = ほかの人と交換したり、何かをあげたりできますか？
    .rules = VT-4
answer-loans =
    できません。払えるのは、いま持っているリラだけです。
    .question = 借金やツケはできますか？
    .rules = VT-4
answer-supply =
    ほかの物で代用します。銀行のリラにもマーカーにも、所持金にも上限はありません。
    .question = コインやガラスのマーカーが足りなくなったら？
    .rules = VT-4
answer-wages =
    要りません。労働者にも施設にも、維持費はありません。
    .question = 労働者の給料や食料、施設の維持費は要りますか？
    .rules = VT-73 VT-74
answer-leftovers =
    なりません。終了時の得点計算はありません。リラ、ワイン、ブドウは、同点のときに比べるだけです。
    .question = 残ったお金やワイン、施設は最後に点になりますか？
    .rules = VT-1 VT-2
answer-unfilled-orders =
    ありません。注文に期限はなく、手札に残っても減点されません。
    .question = 出荷できなかった注文にペナルティはありますか？
    .rules = VT-59 VT-1
answer-sell-wine =
    できません。売れるのはブドウと空の畑だけです。ワインは、注文や一部の訪問者に使います。
    .question = ワインを売ってお金にできますか？
    .rules = VT-46 VT-59
answer-spoiling =
    腐りません。価値9や、先へ進めないマスで止まったまま、いつまでも置いておけます。
    .question = ブドウやワインは腐りますか？
    .rules = VT-71
answer-sell-structure =
    できません。建てた施設は、ゲームの終わりまで残ります。
    .question = 施設を売ったり壊したりできますか？
    .rules = VT-43 VT-46
answer-more-fields =
    買えません。できるのは、自分が売った畑を買い戻すことだけです。
    .question = 4枚目の畑や、ほかの人の畑を買えますか？
    .rules = VT-12 VT-47
answer-free-discard =
    捨てられません。捨てるのは、年末に手札を7枚にするときと、訪問者の指示があるときだけです。
    .question = 要らないカードやマーカーを自由に捨てられますか？
    .rules = VT-75 VT-4
answer-bumping =
    置けません。置かれた労働者は年末まで動きません。満員のアクションには親方を使います。
    .question = ほかの人の労働者を押しのけて置けますか？
    .rules = VT-33 VT-37

## The questions that tables ask most

answer-game-end =
    { $players ->
        [1] { rule-VT-301 }
       *[other] 誰かが20点に届いた年の年末に終わります。そのとき勝利点がいちばん多い人の勝ちです。
    }
    .question = ゲームはいつ終わり、誰が勝ちますか？
    .rules = VT-1 VT-77 VT-301
answer-tie =
    { $players ->
        [1] オートマの勝ちです。勝つには、点数で上回る必要があります。
       *[other] リラの多い人です。それも同じならワインの価値の合計、次にブドウの価値の合計を比べます。比べるのは、最後の熟成と追加収入の後です。
    }
    .question = 同点のときは誰の勝ちですか？
    .rules = VT-2
answer-past-25 =
    できます。勝利点に上限はないので、そのまま数え続けます。
    .question = 勝利点表の25点を超えて得点できますか？
    .rules = VT-3
answer-negative =
    払えます。−5点まで下がれます。それより下になる支払いはできません。
    .question = 0点のときに勝利点を払えますか？
    .rules = VT-3
answer-drop-below =
    それでも、その年が最終年です。
    .question = 20点に届いた人が、また20点を下回ったら？
    .rules = VT-1 VT-427
answer-hand-limit =
    年の途中は何枚でも持てます。年末に、4色の合計が7枚になるまで捨てます。
    .question = 手札は何枚まで持てますか？
    .rules = VT-75 VT-9
answer-starting =
    ママから労働者2個とカードを、パパから親方とリラをもらいます。さらに、パパの贈り物か追加のリラを選びます。
    .question = 最初の所持金や労働者はいくつですか？
    .rules = VT-15 VT-16 VT-11
answer-same-row =
    選べません。1つの段に置けるニワトリは1個です。
    .question = 起床計画表で、ほかの人と同じ段を選べますか？
    .rules = VT-22
answer-who-first =
    夏も冬も、起床計画表でいちばん小さい数字を選んだ人です。親は、段を最初に選べるだけです。
    .question = 労働者を最初に置くのは誰ですか？
    .rules = VT-24 VT-22 VT-76
answer-token-direction =
    右隣、つまり反時計回りです。起床計画表の段を選ぶ順は時計回りです。
    .question = 親マーカーはどちらに回しますか？
    .rules = VT-76 VT-22
answer-workers-back =
    使えません。戻るのは年末です。冬に使えるのは、夏に残した労働者だけです。
    .question = 夏に置いた労働者は、冬にも使えますか？
    .rules = VT-32 VT-73
answer-after-pass =
    その季節には置けません。夏にパスしても、冬はまた参加します。
    .question = パスした後で、また労働者を置けますか？
    .rules = VT-31
answer-same-action =
    使えます。空きマスがあれば別の労働者を置けます。満員なら親方だけが使えます。
    .question = 同じアクションを1年に2回使えますか？
    .rules = VT-34 VT-37
answer-bonus-first =
    いいえ。その人数で使える空きマスなら、いきなりボーナスマスに置いてもかまいません。
    .question = マスは左から順に埋めるのですか？
    .rules = VT-34 VT-35
answer-two-player-bonus =
    ありません。使うのは左のマスだけで、ボーナスは中央のマスにあります。
    .question = 2人プレイでもボーナスはありますか？
    .rules = VT-35 VT-33
answer-just-block =
    置けません。アクションは必ず行います。省いてよいのはボーナスのほうです。
    .question = アクションをせず、邪魔やボーナスのためだけに置けますか？
    .rules = VT-36
answer-grande-bonus =
    ボーナスマスに置いたときはもらえます。満員のアクションに置いたときはもらえません。
    .question = 親方はボーナスをもらえますか？
    .rules = VT-37 VT-35
answer-two-grandes =
    入れます。ゲームボードのアクションなら、ほかの親方がいても使えます。
    .question = 満員のアクションに、親方が何個も入れますか？
    .rules = VT-37
answer-trainee =
    使えません。働くのは翌年からです。すぐに使えるのは、家庭教師で訓練したときだけです。
    .question = 訓練した労働者は、その年のうちに使えますか？
    .rules = VT-54 VT-91
answer-most-workers =
    親方を含めて6個までです。季節労働者は別に数えます。
    .question = 労働者は何人まで増やせますか？
    .rules = VT-7
answer-one-trellis =
    いいえ。1つ建てればどの畑の樹にも使え、なくなりません。
    .question = ブドウ棚や貯水タンクは、畑ごとに必要ですか？
    .rules = VT-44 VT-61 VT-62
answer-mixed-field =
    植えられます。色も品種も自由です。価値の合計は、畑の数字までです。
    .question = 同じ畑に黒と白の樹を混ぜて植えられますか？
    .rules = VT-45
answer-remove-vine =
    農耕馬で手札に戻すか、樹を引き抜く訪問者を使います。上から植え直すことはできません。
    .question = 植えた樹を取り除いたり、植え替えたりするには？
    .rules = VT-49 VT-93
answer-sell-planted =
    売れません。売れるのは空の畑だけです。値段は畑の数字と同じで、買い戻すときも同じ額です。
    .question = 樹が植わっている畑を売れますか？
    .rules = VT-47
answer-sell-both =
    売れません。ブドウを売る、畑を1枚売る、畑を1枚買い戻す、のどれか1つです。
    .question = 1回でブドウと畑の両方を売れますか？
    .rules = VT-47 VT-46
answer-vines-stay =
    なくなりません。畑に残り、毎年収穫できます。
    .question = 収穫すると樹はなくなりますか？
    .rules = VT-51
answer-grapes-per-field =
    多くて2個です。その畑の黒の合計が黒ブドウ1個に、白の合計が白ブドウ1個になります。
    .question = 1回の収穫でブドウはいくつ採れますか？
    .rules = VT-51
answer-harvest-twice =
    できません。農耕馬や訪問者を使っても、各畑は年に1回です。
    .question = 同じ畑を1年に2回収穫できますか？
    .rules = VT-52
answer-harvest-new =
    できます。その年にまだ収穫していない畑なら、植えたばかりでもかまいません。
    .question = 植えた年のうちに収穫できますか？
    .rules = VT-52 VT-44
answer-slot-taken =
    それより下で、いちばん近い空きマスに置きます。空きがなければ、ブドウは失われ、ワインは造れません。
    .question = ブドウやワインを置くマスが埋まっていたら？
    .rules = VT-53 VT-58 VT-6
answer-two-reds =
    造れません。赤ワインと白ワインは、ブドウちょうど1個から造ります。
    .question = 黒ブドウ2個を足して、高い赤ワインを造れますか？
    .rules = VT-57
answer-blush =
    合計4以上になる黒ブドウ1個と白ブドウ1個で造ります。中規模セラーが必要です。
    .question = ロゼはどうやって造りますか？
    .rules = VT-57 VT-67 VT-58
answer-sparkling =
    合計7以上になる{ $sparkling_recipe ->
        [japanese_text] 黒ブドウ1個と白ブドウ2個
       *[published] 黒ブドウ2個と白ブドウ1個
    }で造ります。大規模セラーが必要です。
    .question = スパークリングはどうやって造りますか？
    .rules = VT-57 VT-68 VT-58
answer-good-grape =
    できます。ただしワインの価値は、セラーの上限（3・6・9）までです。
    .question = セラーの上限より高いブドウでも醸造できますか？
    .rules = VT-58
answer-mixed-wines =
    造れます。種類は自由で2本まで、ボーナスがあれば3本までです。
    .question = 1回の醸造で、違う種類のワインを造れますか？
    .rules = VT-56
answer-better-wine =
    同じ種類ならできます。差額やおまけはありません。
    .question = 注文より価値の高いワインで出荷できますか？
    .rules = VT-59
answer-part-order =
    できません。描かれた1本ごとに別のワインを用意し、全部を一度に出します。
    .question = 注文の一部だけ納めたり、ワイン2本を足したりできますか？
    .rules = VT-59
answer-order-money =
    もらえません。その数字の分だけ追加収入が上がり、毎年の年末に受け取ります。
    .question = 注文カードのリラは、すぐにもらえますか？
    .rules = VT-60 VT-74
answer-residual-reset =
    戻りません。ボトルマーカーはそのままで、毎年もらえます。上限は5リラです。
    .question = 追加収入は、受け取ったら0に戻りますか？
    .rules = VT-5 VT-74
answer-grapes-age =
    必要ありません。ブドウは圧搾場で9まで進みます。3や6で止まるのはワインだけです。
    .question = ブドウの熟成にもセラーが必要ですか？
    .rules = VT-72 VT-71
answer-skip-medium =
    建てられません。訪問者を使うときも、中規模セラーが先です。
    .question = 中規模セラーを飛ばして大規模を建てられますか？
    .rules = VT-68
answer-visitor-worker =
    要ります。カードと同じ季節の訪問者アクションに置きます。カードの効果には、別の労働者も空きマスも要りません。
    .question = 訪問者カードを使うのに労働者は要りますか？
    .rules = VT-40 VT-55 VT-81
answer-cottage-cards =
    引けます。1枚ずつでもかまいません。どちらを引くかは、見る前に2枚とも決めます。
    .question = 宿泊施設があれば、同じ色の訪問者を2枚引けますか？
    .rules = VT-26 VT-64
answer-windmill-each =
    入りません。どの方法で何枚植えても、年に1点までです。
    .question = 風車は、植えるたびに点が入りますか？
    .rules = VT-65
answer-empty-deck =
    引く必要が出たときに、捨て札を混ぜて山札にします。捨て札もなければ引けません。
    .question = 山札がなくなったら？
    .rules = VT-8
answer-hidden-money =
    隠せません。秘密なのは手札の中身だけです。
    .question = 所持金や手札の枚数を隠してもいいですか？
    .rules = VT-353 VT-352 VT-351

## Edge cases

answer-no-room =
    できます。ブドウは失われ、畑は収穫済みになります。
    .question = ブドウの置き場がなくても収穫できますか？
    .rules = VT-401 VT-53
    .case = VT-401
answer-overfull =
    価値9のブドウが1個採れます。9が埋まっていれば、下の空きマスに置きます。
    .question = 畑の1色の合計が10以上になったら？
    .rules = VT-402 VT-127 VT-51
    .case = VT-402
answer-sell-harvested =
    売れます。空であればかまいません。
    .question = 今年収穫してから空にした畑を売れますか？
    .rules = VT-403 VT-47
    .case = VT-403
answer-plant-harvested =
    植えられます。ただし、次に収穫できるのは翌年です。
    .question = 今年収穫した畑に植えられますか？
    .rules = VT-404 VT-52
    .case = VT-404
answer-last-field =
    空なら売れます。
    .question = 最後の1枚の畑も売れますか？
    .rules = VT-405 VT-47
    .case = VT-405
answer-small-grapes =
    合計しません。値段は1個ずつ決まります。価値1・2・3の3個なら3リラです。
    .question = まとめて売るブドウは、価値を合計しますか？
    .rules = VT-406 VT-46
    .case = VT-406
answer-lira-short =
    できます。先にボーナスの1リラを受け取ってから払います。
    .question = 1リラ足りなくても、ボーナスマスで建設や訓練ができますか？
    .rules = VT-407 VT-43 VT-54
    .case = VT-407
answer-deny-bonus =
    置けます。アクションさえ行えば、相手に使わせないためでもかまいません。
    .question = ボーナスを使えないのに、ボーナスマスに置けますか？
    .rules = VT-408 VT-35
    .case = VT-408
answer-reward-only =
    もらえません。植え付け人には植えるか引き抜く樹が、収穫人には収穫できる畑が必要です。
    .question = 植え付け人や収穫人で、報酬だけもらえますか？
    .rules = VT-109 VT-212 VT-84
    .case = VT-409
answer-swap-structure =
    入れ替えられます。確かめるのは、2枚の畑の容量だけです。
    .question = 造園家で、必要な施設を持っていない樹も入れ替えられますか？
    .rules = VT-111
    .case = VT-410
answer-both-cellars =
    建てられます。中規模、大規模の順に建てます。
    .question = 石工で、中規模と大規模のセラーを一度に建てられますか？
    .rules = VT-136 VT-68
    .case = VT-411
answer-one-left =
    使えません。必ず2つ建てます。これは独自の裁定です。
    .question = 未建設の施設が1つだけでも、石工を使えますか？
    .rules = VT-136 VT-83
    .case = VT-412
answer-later-wines =
    なりません。数えるのは、そのカードで造ったワインだけです。
    .question = 瓶詰め職人や監督官の後で造ったワインも点になりますか？
    .rules = VT-226 VT-222
    .case = VT-413
answer-five-and-temporary =
    数えません。5個なので、まだ訓練でき、教授の2点はもらえません。
    .question = 労働者5個と季節労働者で、6個と数えますか？
    .rules = VT-414 VT-7 VT-213
    .case = VT-414
answer-own-six =
    数えません。数えるのは、労働者が6個の相手だけです。
    .question = 無資格の教師で、労働者が6個の自分も数えますか？
    .rules = VT-207
    .case = VT-415
answer-dry-tour =
    できません。ただし、その年の1回分は残るので、後でワインがあれば得点できます。
    .question = ワインがなくても、試飲室で得点できますか？
    .rules = VT-416 VT-66
    .case = VT-416
answer-late-windmill =
    できません。建てた後に植えれば、同じ年でも得点します。
    .question = 風車を建てる前に植えた樹で、得点できますか？
    .rules = VT-417 VT-65
    .case = VT-417
answer-new-cottage =
    使えます。夏に建てれば、その年の秋から2枚引けます。
    .question = 宿泊施設は、建てた年から使えますか？
    .rules = VT-418 VT-64
    .case = VT-418
answer-new-cellar =
    進みません。次の年末から、また1マスずつ熟成します。
    .question = セラーを建てたら、止まっていたワインはすぐ進みますか？
    .rules = VT-419 VT-72
    .case = VT-419
answer-no-visitors =
    もう一方の訪問者を引きます。どちらもなければ引きません。
    .question = 秋や起床計画表の5番で、訪問者の山札も捨て札もなかったら？
    .rules = VT-420 VT-8
    .case = VT-420
answer-caravan-short =
    残りの山札から1枚ずつめくり、2枚まで手札に加えます。
    .question = 隊商で、山札も捨て札もない種類があったら？
    .rules = VT-237 VT-8
    .case = VT-421
answer-one-pile =
    使えません。カードのある捨て札置き場が2つ必要です。
    .question = 捨て札の山が1つしかなくても、宿屋の主人を使えますか？
    .rules = VT-219
    .case = VT-422
answer-plan-fails =
    アクションは行えず、労働者はそのマスに残ります。
    .question = 計画立案者で予約した訓練が、冬にできなくなっていたら？
    .rules = VT-96 VT-129
    .case = VT-423
answer-passed-speaker =
    できます。パスした人も、訪問者の呼びかけには応じられます。
    .question = パスした後でも、招待講演者で訓練できますか？
    .rules = VT-238 VT-90
    .case = VT-424
answer-motivator-empty =
    使い切ってからまだ手番が来ていなければ、使えます。手番が来るまでは、パスしたことになりません。
    .question = 労働者を使い切った後、激励者で戻した親方を使えますか？
    .rules = VT-99 VT-225 VT-31
    .case = VT-425
answer-queen-two =
    ただ1人の相手が、右隣の人になります。
    .question = 2人プレイでは、女王の対象は誰ですか？
    .rules = VT-211
    .case = VT-426
answer-early-twenty =
    終わりません。冬と年末まで続けるので、逆転もあります。
    .question = 誰かが20点に届いたら、すぐに終わりですか？
    .rules = VT-427 VT-1
    .case = VT-427
answer-no-twenty =
    { $players ->
        [1] { rule-VT-301 }
       *[other] 年数の制限はないので、届くまで続けます。たいていは6〜10年で終わります。
    }
    .question = 誰も20点に届かなければ、何年目まで続きますか？
    .rules = VT-428 VT-1
    .case = VT-428

## Playing alone

answer-automa-scores =
    しません。マスをふさぐだけです。親方なら、そのアクションも使えます。
    .question = オートマは、ふさいだアクションを実行しますか？
    .rules = VT-306 VT-301
answer-solo-bonus =
    労働者を置くときに、ボーナストークンを1個使います。1手番に1個までです。毎年春に1個もらえ、持ち越せます。
    .question = 1人プレイでボーナスをもらうには？
    .rules = VT-307 VT-305

## Search words, which are never shown

words-VT-1 = 勝利条件, 勝ち, 勝者, 勝敗, 目的, 終了条件, ゲーム終了, 終わり, 最終ラウンド, 最終年, 20点, 勝利点, 得点, 点数, VP, 何点で勝ち, 得点計算
words-VT-2 = 同点, タイブレーク, タイブレイク, 引き分け, 同じ点数, 同着, 並んだ, 同率
words-VT-3 = マイナス, 負の点, 0点未満, 下限, 最低点, 得点の上限, 25点, 勝利点表, 得点トラック, 減点, 点を払う, 失点
words-VT-4 = お金, 所持金, コイン, リラ, 銀行, 借金, 借りる, ローン, 交換, 交渉, 取引, 譲渡, あげる, トレード, コマ切れ
words-VT-428 = 年数制限, ラウンド数, 何ラウンド, 何年, 終わらない, 30年
words-VT-10 = 準備, セットアップ, ゲームボード, ワイナリーボード, 個人ボード, 山札, 捨札置き場, カードの種類, カードの色, 緑, 黄色, 紫, ワイン色, 青, シャッフル
words-VT-11 = 初期状態, 初期配置, 開始時, 勝利点マーカー, 円柱のコマ, 勝利点表, ボトルマーカー, 付加価値表の真ん中, 小規模セラー
words-VT-12 = 畑カード, ブドウ畑, 畑の数, 3枚の畑, 土地, 畑を増やす
words-VT-13 = 親, 親決め, スタートプレイヤー, スタP, スタピー, 最初の人, 誰から始める, ニワトリコマ
words-VT-14 = ママカード, パパカード, 両親, 相続, 配る, 初期カード
words-VT-15 = ママカード, 母, お母さん, 初期手札, 最初の手札, 最初の労働者, 初期ワーカー
words-VT-16 = パパカード, 父, お父さん, 初期資金, 最初の所持金, 贈り物, 施設かコイン, 親方コマ
words-VT-18 = ママの一覧, パパの一覧, 両親の種類, 贈り物の種類
words-VT-17 = ドラフト, 両親を選ぶ, 2枚から選ぶ, バリアント, ヴァリアント, 選択ルール
words-VT-21 = ラウンド, ゲームの進行, 流れ, フェイズ, フェーズ, 季節, 四季, 春夏秋冬, 1年
words-VT-22 = 春フェイズ, 起床計画表, 起床順, 起床時間, 起きる, ニワトリコマ, にわとり, 鶏, 同じ段, 同じ数字, 順番決め
words-VT-23 = 起床ボーナス, ボーナス効果, 春のボーナス, 早起き, 寝坊, 遅起き, 段の報酬, 5番, 6番, 7番
words-VT-24 = 手番順, プレイ順, 行動順, 順番, 先手, 後手, 誰から置く
words-VT-25 = 季節労働者コマ, 臨時労働者, 灰色のコマ, グレーのワーカー, バイト, 助っ人, 派遣, 7番
words-VT-26 = 秋フェイズ, 訪問者を引く, 訪問者の入手, 訪問者の補充, 招く, 宿泊施設
words-VT-30 = 手番, 労働者コマ, ワーカーコマ, ミープル, 配置, 置く, ワーカープレイスメント, ワカプレ, アクションゾーン, 1個ずつ
words-VT-31 = パス, 抜ける, 降りる, 復帰, ハードパス, 労働者がない, 季節の終わり, 配置をやめる
words-VT-32 = 夏フェイズ, 冬フェイズ, 冬季フェイズ, 冬に残す, 温存, 取っておく, 再利用, 夏に使った労働者, 違う季節
words-VT-33 = アクションマス, スペース, 枠, 使えるマス, マスの数, 人数, 2人, 3人, 4人, 5人, 6人, 濃い色のマス, 相乗り
words-VT-34 = 同じアクション, 2回, 連続, もう一度, 左から順番, どのマス, 2個置く
words-VT-35 = ボーナスマス, 真ん中のマス, 中央, おまけ, ボーナスは任意, 放棄, 先にボーナス, 2人戦のボーナス
words-VT-36 = 空打ち, から打ち, 空置き, ブロック, 妨害, 邪魔, 強制, 必須, 何もしない, 実行できない
words-VT-37 = 親方コマ, グランデ, 大きいワーカー, 大きいコマ, でかいコマ, 満員, 埋まっている, 空いていない, 割り込み
words-VT-38 = 農耕馬に親方, 農耕馬を2回, 馬に親方
words-VT-48 = 市場アクションゾーン, 1リラ, 1金, 荷車, 余った労働者, 置く場所がない, 何個でも, 無制限
words-VT-49 = 農耕馬アクションマス, 引き抜く, 抜く, 植え替え, 樹を戻す, 取り除く, 伐採, 夏に収穫, 専用マス
words-VT-19 = ブドウの樹カード, ぶどうの木, 葡萄, 苗, 緑のカード, 品種, 内訳, サンジョヴェーゼ, マルヴァジーア, ピノ, シラー, トレッビアーノ, メルロー, ソーヴィニヨン, カベルネ, シャルドネ
words-VT-40 = 夏季訪問者アクションゾーン, 夏の訪問者, 夏カード, 黄色のカード, 黄カード, ビジター, プレイ
words-VT-41 = ブドウの樹購入アクションゾーン, 樹を引く, 木を買う, 苗の入手, 緑を引く
words-VT-42 = 観光客アクションゾーン, ツアー, 見学, 案内, お金を稼ぐ, 金策, 2リラ, 2金
words-VT-43 = 建設アクションゾーン, 建てる, 建築, 建物, 施設, 設備, 建設費, コスト, 値段, 同じ施設を2つ
words-VT-44 = 植樹アクションゾーン, 植える, 植え付け, 作付け, 栽培, 木を植える, 植える条件
words-VT-45 = 畑の容量, 畑の上限, 価値合計, 何枚植えられる, 何本植えられる, 重ねる, 混植, 混ぜる, 畑の数字
words-VT-46 = ブドウ販売, ブドウマーカーを売却, ぶどうを売る, 換金, 売値, ブドウの値段
words-VT-47 = 畑売買, 畑を売る, 売却, 土地を売る, 買い戻し, 買い戻す, 畑の値段, 畑を裏返す
words-VT-20 = 注文カード, オーダー, 契約, 紫のカード, ワイン色のカード, 注文の見方, 注文の内訳
words-VT-50 = 受注アクションゾーン, 注文を引く, 注文の入手, オーダーを取る, 紫を引く
words-VT-51 = 収穫アクションゾーン, 摘む, 採る, 取れる, 刈り取る, 黒ブドウ, 赤ブドウ, 白ブドウ, ブドウマーカー, ブドウの価値, 合計
words-VT-52 = 2回収穫, 再収穫, 同じ畑, 年1回, 収穫済み, 二毛作
words-VT-6 = 圧搾場, ワインセラー, 保管, ガラス玉, おはじき, マーカーを重ねる, 同じ価値, 同じ数字, 1マス1個
words-VT-53 = 圧搾場が埋まっている, ブドウがかぶる, 重複, 同じ価値のブドウ, 1マス下, 価値が下がる, あふれる
words-VT-54 = 労働者訓練アクションゾーン, 雇う, 雇用, 増員, ワーカーを増やす, 人を増やす, トレーニング, 4リラ, 新しい労働者
words-VT-7 = 労働者の上限, ワーカー最大, 何人まで, 6人まで, 6個, 7人目
words-VT-55 = 冬季訪問者アクションゾーン, 冬の訪問者, 冬カード, 青いカード, 青カード, ビジター, プレイ
words-VT-56 = 醸造アクションゾーン, ワインを作る, ワイン造り, 仕込む, 加工, ワインにする, 何本
words-VT-57 = レシピ, 材料, 作り方, ブレンド, 赤ワイン, 白ワイン, ロゼワイン, ピンク, スパークリングワイン, シャンパン, 泡, 発泡, 組み合わせ, ワインの価値
words-VT-58 = ワインセラー, セラーの上限, 小規模, 価値の最大値, ワインがかぶる, ワインのマスが埋まっている, 貯蔵庫, 蔵, ワインマーカー
words-VT-59 = 出荷アクションゾーン, 納品, 配達, 注文達成, 注文をこなす, オーダー達成, 契約, 以上, ぴったり, 代用, 分納
words-VT-60 = 出荷の報酬, 注文の得点, 注文のコイン, 代金, 出荷した後, 付加価値
words-VT-5 = 付加価値表, 追加収入, ボトルマーカー, 定期収入, 収入トラック, 収入の上限, リセット, 印税
words-VT-71 = 熟成, 年末フェイズ, 寝かせる, 価値が上がる, 1マス前進, エイジング, 腐る, 劣化, 9を超える
words-VT-72 = 熟成が止まる, 熟成の上限, 3から4, 6から7, セラーがない, セラーの規模
words-VT-73 = 労働者コマを戻す, 回収, 戻る, 利用可能な労働者コマ, 片付け, ラウンド終了, 年末処理, 維持費
words-VT-74 = 追加収入, 収入をもらう, 毎年のお金, 年収, 付加価値表, 配当, 不労所得
words-VT-75 = 手札調整, 手札上限, 手札制限, ハンドリミット, 7枚, 8枚, 捨てる, 持ちすぎ
words-VT-76 = 親マーカー, 親の交代, 次の親, スタートプレイヤーの移動, スタP, 右隣, 反時計回り, 逆回り
words-VT-77 = 最終年の年末, 最後の収入, 最後の熟成, 最終ラウンドの処理
words-VT-61 = ブドウ棚, ぶどう棚, 棚, トレリス, 支柱, 柵, 格子, Trellis
words-VT-62 = 貯水タンク, 灌漑, かんがい, 給水塔, 水, 貯水槽, Irrigation
words-VT-63 = 農耕馬, 馬, 牛, くびき, ヨーク, Yoke
words-VT-64 = 宿泊施設, コテージ, 小屋, 宿, 家, 訪問者を2枚引く, Cottage
words-VT-65 = 風車, 風車小屋, 植樹で得点, Windmill
words-VT-66 = 試飲室, 試飲所, テイスティングルーム, 観光で得点, Tasting Room
words-VT-67 = 中規模セラー, 中セラー, 中型, 中規模ワインセラー, セラー拡張, Medium Cellar
words-VT-68 = 大規模セラー, 大セラー, 大型, 大規模ワインセラー, 中規模を飛ばす, Large Cellar
words-VT-69 = 値引き, 割引, 安く建てる, 無料, タダ, おつり, 定価
words-VT-81 = 訪問者カード, ビジター, カード効果, 使うタイミング, 使い捨て, 埋まっていても使える
words-VT-82 = 自分自身を数える, 使用中のカード, 使った訪問者, 捨てるタイミング
words-VT-83 = 一部だけ実行, 効果を実行できない, 訪問者の空打ち, 使える条件
words-VT-84 = まで, 最大, 0個, 最低1つ, up to
words-VT-85 = 効果の順番, 処理順, どちらが先, 解決順
words-VT-86 = 2つ選ぶ, 同じ効果を2回, 1つだけ
words-VT-87 = 両方, 1点払って両方, どちらも
words-VT-88 = 訪問者を2枚使う, 2枚目, 連続プレイ, 引いたカードをすぐ使う
words-VT-89 = 対象がない, 数えるものがない, 0枚
words-VT-90 = 全員参加, 各プレイヤー, 対戦相手, 便乗, パスした後, 答える順番
words-VT-91 = 訪問者で訓練, カードで増やした労働者, すぐ使える
words-VT-92 = ブドウをもらう, 価値1のブドウ, ブドウを買う
words-VT-93 = 引き抜いて捨てる, 樹を捨てる, 別の樹
words-VT-94 = カードの用語, アイコン, 記号, コスト, 支払い, ワインを捨てる, アップグレード
words-VT-95 = 輸入業者, インポーター, Importer, 伏せて差し出す
words-VT-96 = 計画立案者, プランナー, Planner, 予約, 先取り
words-VT-97 = プロデューサー, Producer, 労働者を回収
words-VT-98 = まとめ役, オーガナイザー, Organizer, 起床順の変更
words-VT-99 = 激励者, モチベーター, Motivator, 親方を回収, 親方を2回
words-VT-100 = 支配人, マネージャー, Manager, 冬に夏のアクション
words-VT-8 = 山札切れ, 山切れ, デッキ切れ, 山がない, リシャッフル, 混ぜ直す
words-VT-9 = 年の途中の手札, 手札の枚数, 8枚以上持つ, 手札上限
words-VT-351 = 非公開, 秘密, 手札を見せる, 山札を見る, 隠す
words-VT-352 = 手札の枚数は公開, カードの裏, 相手の手札の枚数
words-VT-353 = 公開情報, 所持金は公開, お金を隠す, 相手のお金
words-VT-354 = 捨て札を見る, 捨札置き場, 表向き, 捨て山の確認
words-VT-355 = 渡したカード, 受け渡し, 誰が見る
words-VT-356 = 断る, 辞退, ブラフ, 手札がばれる
words-VT-401 = 置き場がない収穫, 圧搾場が満杯, ブドウを失う
words-VT-402 = 価値10以上, 9を超える収穫, 容量オーバー
words-VT-403 = 収穫した畑を売る, 収穫後の売却
words-VT-404 = 収穫後に植える, 収穫済みの畑に植樹
words-VT-405 = 畑を全部売る, 最後の畑, 畑が0枚
words-VT-406 = まとめ売り, 複数のブドウ, 合計の値段
words-VT-407 = 1金足りない, お金が足りない, ボーナスのリラで払う
words-VT-408 = ボーナスつぶし, ボーナスを使わない, カット
words-VT-414 = 季節労働者を数える, 6人目, 季節労働者で7人
words-VT-416 = ワインなしの観光, セラーが空
words-VT-417 = 植えた後の風車, さかのぼる, 後から建てた風車
words-VT-418 = 建てた年の宿泊施設, 建ててすぐ
words-VT-419 = セラーを建てた直後, 熟成の再開, 止まっていたワイン
words-VT-420 = 訪問者がない, 訪問者の山札切れ
words-VT-427 = 即終了, すぐ終わる, 途中で20点, 逆転, 最後までやる
words-VT-301 = ソロ, 1人プレイ, 一人用, ひとり, オートマに勝つ, 7年, ソロの勝利条件
words-VT-302 = ソロの準備, 1人用のセットアップ, オートマの準備
words-VT-303 = ソロで抜くカード, 除外, オートマは相手か
words-VT-304 = ソロのマス, 1人で使えるマス
words-VT-305 = ソロの起床, 各段1回, 同じ段をもう一度
words-VT-306 = オートマの手番, オートマの動き, ボット, NPC, ふさぐ, 妨害
words-VT-307 = ボーナストークン, ソロのボーナス, トークンの持ち越し
words-VT-308 = ソロのまとめ役, Organizer
words-VT-309 = ソロの計画立案者, Planner
words-VT-310 = オートマの山札切れ, オートマの労働者の回収
words-VT-311 = 難易度, レベル, やさしい, むずかしい, 簡単, 難しい, ハード, イージー
words-VT-312 = 攻撃的, アグレッシブ, 毎年の目標点, ノルマ
words-VT-313 = オートマカード, オートマの山札の内訳
words-VT-101 = Surveyor, サーベイヤー, 空き畑でお金, 畑で得点
words-VT-102 = Broker, ブローカー, 仲介人, 点を買う, 点を売る
words-VT-103 = Wine Critic, ワインクリティック, 批評家, 高級ワインで得点
words-VT-104 = Blacksmith, ブラックスミス, かじや, 安く建設
words-VT-105 = Contractor, コントラクター, 請負人, 建設と植樹
words-VT-106 = Tour Guide, ガイド, 案内人, 夏に収穫
words-VT-107 = Novice Guide, 見習いガイド, 新米ガイド, 夏に醸造
words-VT-108 = Uncertified Broker, もぐりの仲買人, 無免許のブローカー, 点を買う
words-VT-109 = Planter, プランター, 植木職人, 2枚植える
words-VT-110 = Buyer, バイヤー, 買い手, ブドウを買う
words-VT-111 = Landscaper, ランドスケーパー, 庭師, 樹の入れ替え, 樹の移動
words-VT-112 = Architect, アーキテクト, 建築士, 安く建設
words-VT-113 = Uncertified Architect, もぐりの建築家, 無免許の建築士, 点で建設
words-VT-114 = Patron, パトロン, 支援者
words-VT-115 = Auctioneer, オークショニア, オークション, 手札を売る
words-VT-116 = Entertainer, エンターテイナー, 大道芸人, 芸能人
words-VT-117 = Vendor, ベンダー, 売り子, 屋台
words-VT-118 = Handyman, ハンディマン, 修理屋, 全員建設
words-VT-119 = Horticulturist, 園芸師, 園芸学者, 施設なしで植える
words-VT-120 = Peddler, ペドラー, 物売り, 手札の入れ替え
words-VT-121 = Banker, バンカー, 銀行員
words-VT-122 = Overseer, オーバーシーア, 監督者, 建設と植樹
words-VT-123 = Importer, インポーター, 輸入商
words-VT-124 = Sharecropper, 小作農, 施設なしで植える
words-VT-125 = Grower, グロワー, 栽培者, 樹が6枚
words-VT-126 = Negotiator, ネゴシエーター, 交渉役, 追加収入を上げる
words-VT-127 = Cultivator, カルティベーター, 耕作者, 容量を超えて植える
words-VT-128 = Homesteader, ホームステッダー, 開拓者, 自作農
words-VT-129 = Planner, プランナー, 計画者, 冬の予約
words-VT-130 = Agriculturist, 農業家, 農業技師, 3品種
words-VT-131 = Swindler, ペテン師, さぎし, お金を奪う
words-VT-132 = Producer, 製作者, 生産者, 労働者を戻す
words-VT-133 = Organizer, オーガナイザー, 主催者, 幹事, ニワトリを動かす
words-VT-134 = Sponsor, 出資者, 協賛者
words-VT-135 = Artisan, アルチザン, 熟練工
words-VT-136 = Stonemason, ストーンメイソン, 石屋, いしく, 2つ建てる
words-VT-137 = Volunteer Crew, ボランティア, 奉仕団, 全員植樹
words-VT-138 = Wedding Party, ウェディングパーティー, 披露宴, 花嫁, お金を配る
words-VT-201 = Merchant, マーチャント, ブドウを買う
words-VT-202 = Crusher, クラッシャー, 破砕人, ブドウ踏み
words-VT-203 = Judge, ジャッジ, 審判, ワインで得点
words-VT-204 = Oenologist, エノロジスト, ワイン学者, 2回熟成
words-VT-205 = Marketer, マーケター, 営業, 宣伝
words-VT-206 = Crush Expert, クラッシュエキスパート, 圧搾の専門家
words-VT-207 = Uncertified Teacher, もぐりの教師, 無免許の先生, 点で訓練
words-VT-208 = Teacher, ティーチャー, 先生, 安く訓練
words-VT-209 = Benefactor, ベネファクター, 恩人, 慈善家
words-VT-210 = Assessor, アセッサー, 査定官, 手札を全部捨てる
words-VT-211 = Queen, クイーン, 王妃, 右隣, 攻撃カード
words-VT-212 = Harvester, ハーベスター, 収穫者, 摘み手
words-VT-213 = Professor, プロフェッサー, 労働者6個で得点
words-VT-214 = Master Vintner, マスターヴィントナー, 醸造長, 熟成して出荷
words-VT-215 = Uncertified Oenologist, もぐりの醸造学者, 無免許のエノロジスト, 2回熟成
words-VT-216 = Promoter, プロモーター, 宣伝係
words-VT-217 = Mentor, メンター, 師匠, 全員醸造
words-VT-218 = Harvest Expert, ハーベストエキスパート, 収穫の専門家
words-VT-219 = Innkeeper, インキーパー, 宿の主人, 捨て札を拾う
words-VT-220 = Jack-of-all-trades, なんでも屋, よろず屋, 器用貧乏
words-VT-221 = Politician, ポリティシャン, 議員, マイナス点
words-VT-222 = Supervisor, スーパーバイザー, 管理者, 泡で得点
words-VT-223 = Scholar, スカラー, 研究者
words-VT-224 = Reaper, リーパー, 刈り手, 3枚収穫
words-VT-225 = Motivator, モチベーター, 応援, 親方を戻す
words-VT-226 = Bottler, ボトラー, びん詰め, ワインの種類で得点
words-VT-227 = Craftsman, クラフツマン, 工芸家, 樽職人
words-VT-228 = Exporter, エクスポーター, 輸出商
words-VT-229 = Laborer, レイバラー, 人夫, 収穫と醸造
words-VT-230 = Designer, デザイナー, 施設6つ, 冬に建設
words-VT-231 = Governess, ガヴァネス, 女家庭教師, すぐ使える労働者
words-VT-232 = Manager, マネージャー, 経営者, 夏のアクション
words-VT-233 = Zymologist, ザイモロジスト, 醗酵学者, セラーなしで醸造
words-VT-234 = Noble, ノーブル, 追加収入を点に
words-VT-235 = Governor, ガバナー, 総督, 夏季訪問者を奪う
words-VT-236 = Taster, テイスター, ソムリエ, 試飲家, 最高のワイン
words-VT-237 = Caravan, キャラバン, 4枚めくる
words-VT-238 = Guest Speaker, ゲストスピーカー, 講師, 全員訓練
