### Teaching Viticulture, in Japanese.

## The lesson

lesson-basics = 植樹から初出荷まで
    .about = 2年間ワイナリーを切り盛りして、植樹・収穫・醸造・出荷をひととおり体験します。
basics-story =
    舞台は昔のトスカーナ。私たちはそれぞれ、何も植わっていない畑3枚と圧搾場、小さなセラー、数人の働き手を両親から受け継ぎました。

    樹を植え、施設を建て、訪問者をもてなしながら、年を重ねてこの谷いちばんのワイナリーを目指します。
    .title = あなたのブドウ園
basics-aim =
    勝利点をいちばん多く集めた人の勝ちです。誰かが20点に届いたら、その年を最後まで遊んで終わります。だいたい7年かかります。

    お金の単位はリラです。支払いには使いますが、点数にはなりません。
    .title = 目指すは20点
basics-chain =
    大きな得点源は紫の注文カードです。この注文は、赤・白・ロゼを1本ずつ納めると5点になります。

    そこまでの道のりはいつも同じです。樹を植え、ブドウを収穫し、ワインを造り、出荷する。この4つを順にやってみましょう。
    .title = 樹、ブドウ、ワイン、注文
basics-parents =
    最初の持ち物は人によって違います。ママからは労働者2個とカードを、パパからはリラと、帽子をかぶった大きな労働者「親方」をもらいます。

    さらに、パパの贈り物か追加のリラか、どちらかを選びます。
    .title = ママとパパ
    .task = あなたは赤のプレイヤー1です。「労働者1個」をタップして、「決定」を押しましょう。
    .done = これで労働者3個と親方、そして3リラを持ってスタートです。
basics-cards =
    カードは4種類です。緑は畑に植えるブドウの樹、紫は得点になる注文。黄色の夏季訪問者と青の冬季訪問者は、1回だけ手助けをしてくれます。

    手札は秘密です。ほかの人に分かるのは、色ごとの枚数だけです。
    .title = 手札
basics-estate =
    これがあなたのワイナリーです。上の3枚の畑に樹を植えます。その下に並ぶのは、これから建てられる8つの施設です。

    収穫したブドウは圧搾場に、できたワインはセラーに置きます。マスの数字がそのブドウやワインの価値で、大きいほど上等です。画面では、名前をタップするとその人のワイナリーを見られます。
    .title = あなたのワイナリー
basics-year =
    春に手番順を決め、夏は労働者を置いて建設や植樹をします。秋には訪問者がやって来ます。冬はまた労働者を置いて、収穫・醸造・出荷をします。

    大事なのは、労働者が働けるのは年に1回だけということ。夏に使った労働者は、冬には使えません。
    .title = 1年の流れ
basics-spring =
    親（スタートプレイヤー。今年はあなたです）から時計回りに、起床計画表の空いている段を1つ選び、その段のボーナスをすぐにもらいます。

    数字の小さい早起きの人ほど、その年ずっと先に動けます。遅い段ほどボーナスは豪華で、6番は1勝利点、7番はその年だけの追加の労働者です。
    .title = 春：何時に起きる？
    .task = 今年は寝坊しましょう。7番をタップして「決定」です。
    .done = 手番は最後ですが、季節労働者が来てくれました。今年は労働者を5個置けます。
basics-tour =
    手番では、いまの季節の空いているマスに労働者を1個置き、そのアクションを行います。これを全員がパスするまで順番に繰り返します。たとえば「観光客」なら2リラもらえます。

    1マスに置けるのは1個で、年末まで埋まったままです。各アクションのマスは、2人なら1つ、3〜4人なら2つ、5〜6人なら3つです。
    .title = 夏：労働者を置く
    .task = 「観光客」の左のマスをタップして「決定」を押しましょう。
    .done = 見学料2リラが入りました。このマスは、今年はもう誰も使えません。
basics-must =
    労働者を置けるのは、実際に実行できるアクションだけです。

    手札のシラーとトレッビアーノは、どちらもブドウ棚がないと植えられません。価値3の樹には貯水タンクが、価値4の樹には両方が必要です。
    .title = 置けない場所もある
    .task = 試しに「植樹」の空いているマスをタップしてみましょう。
    .done = できないことをすると、こうして理由が表示されます。置けるマスは光っています。
basics-build =
    建設では、リラを払って施設を1つ建てます。施設はゲームの終わりまで使えます。

    どのアクションも、二重丸の2つ目のマスには、書いてあるボーナスが付きます。建設なら1リラ引きです。2人プレイではボーナスマスを使いません。
    .title = 建設とボーナスマス
    .task = 「建設」の「＋1リラ」のマスに置いて決定し、続いてブドウ棚を選びましょう。
    .done = 2リラのブドウ棚が1リラで建ちました。1つあれば、どの畑の樹にも使えます。
basics-plant =
    植樹では、手札の樹を1枚畑に植えます。植えた樹はずっと残り、毎年実をつけます。ボーナスマスなら2枚植えられます。

    1枚の畑に植えられるのは、樹の価値の合計が畑の数字（5・6・7）になるまでです。黒と白は混ぜてかまいません。
    .title = 植樹
    .task = 「植樹」の「＋1枚」のマスに置き、2枚の樹を1枚ずつ畑5に植えましょう。
    .done = 黒2と白2で合計4です。この畑は合計5まで植えられます。価値1の樹なら、もう1枚入ります。
basics-pass =
    この季節はもう十分と思ったらパスします。その季節の手番はもう来ませんが、残した労働者は冬に使えます。

    することのない労働者は、市場で1リラを稼げます。市場は夏も冬も使え、何個でも置けます。
    .title = 冬の分を残す
    .task = 残りは労働者1個と親方です。冬に取っておくため、「パス」を押して決定しましょう。
    .done = 全員がパスしたので、夏は終わりです。
basics-fall =
    秋には労働者を置きません。手番順に、訪問者カードを1枚ずつ引きます。

    夏と冬のどちらを引くかは自由です。冬季訪問者はこの後すぐ使えますが、夏季訪問者の出番は来年です。
    .title = 秋：訪問者が来る
    .task = 夏季訪問者を引きましょう。
    .done = 「職人」が手札に入りました。来年の夏に働いてもらいましょう。
basics-grande =
    冬も進め方は夏と同じで、別の6つのアクションを使います。収穫したいところですが、早起きの2人にマスを取られてしまいました。

    そこで親方の出番です。親方はふつうに空きマスに置けるうえ、満員のアクションも使えます。ただし、その場合ボーナスはありません。
    .title = 冬と親方
    .task = 「収穫」に出ている「親方」の丸をタップして決定しましょう。
    .done = 樹のある畑は1枚だけなので、その畑を収穫しました。親方を空きマスに置くときは、決定の前に「親方」を選びます。
basics-grapes =
    収穫では畑を1枚選びます。その畑の黒の合計が黒ブドウ1個に、白の合計が白ブドウ1個になります。今回は黒2と白2です。

    樹は畑に残ります。1マスに置けるブドウは1個なので、埋まっていたら、それより下の空きマスに置きます。
    .title = 収穫で採れるもの
basics-train =
    労働者が増えれば、できることも増えます。4リラで1個訓練でき、働くのは翌年からです。

    上限は親方を含めて6個です。早く増やすほど長く働いてくれます。
    .title = 労働者を増やす
    .task = 「労働者訓練」の左のマスに置きましょう。
    .done = これで労働者を使い切りました。置く労働者がなければ自動的にパスになります。
basics-ageing =
    冬に全員がパスすると年末です。ブドウとワインはすべて熟成して、価値が1上がります。価値2だったブドウが3になりました。傷むことはありません。

    労働者は全員戻ります。手札が8枚以上の人は7枚になるまで捨てます。最後に、親が反時計回りに、右隣の人へ移ります。
    .title = 年末
basics-draw =
    カードは補充が必要です。夏の「ブドウの樹購入」で樹を、冬の「受注」で注文を1枚引けます。どちらも無料で、ボーナスマスなら2枚です。

    起床計画表の2・3・5番なら、労働者を使わずに樹・注文・訪問者が手に入ります。
    .title = カードを増やす
    .task = 2年目の春です。今度は早起きして、2番を選びましょう。
    .done = メルローを引きました。貯水タンクが必要な黒3の樹です。今年はあなたが最初に動きます。
basics-sell =
    リラが足りなければ、空の畑を数字と同じ額で売れます。同じアクションで、同じ額で買い戻すこともできます。

    畑の代わりに、ブドウを好きなだけ売ることもできます。1個につき、価値1〜3は1リラ、4〜6は2リラ、7以上は3リラです。ワインは売れません。
    .title = 畑やブドウを売る
    .task = 「販売・畑売買」の「＋1点」のマスに置き、畑7を売りましょう。
    .done = 7リラと、ボーナスで初めての1点が入りました。畑はたいてい2枚で足ります。
basics-visitor =
    訪問者を使うにも労働者が要ります。黄色のカードは夏の「夏季訪問者」、青のカードは冬の「冬季訪問者」に置いて使い、効果を実行したら捨てます。

    訪問者の効果はボードのアクションより強いことが多く、同じアクションのマスが埋まっていても使えます。得点になるカードや、全員に呼びかけるカードもあります。
    .title = 訪問者を使う
    .task = 「夏季訪問者」の左のマスに置いて職人を使います。建設を選び、中規模セラーを建てましょう。
    .done = 4リラの中規模セラーが3リラで建ちました。注文のロゼを造るのに必要です。
basics-structures =
    ブドウ棚、貯水タンク、中規模セラーはもう出てきました。大規模セラーは中規模の後に建てます。宿泊施設があると、秋の訪問者が2枚になります。画面では、絵をタップすると説明が出ます。

    風車があると植樹で1点、試飲室があるとワインを持って観光客を迎えたときに1点が入ります。どちらも年に1回までです。農耕馬は夏も冬も使える自分専用のマスで、収穫するか、植えた樹を手札に戻せます。
    .title = 8つの施設
basics-harvest =
    2年目の冬まで進めました。残してあるのは労働者2個と親方。収穫、醸造、出荷にちょうど足ります。

    樹のある畑は、植え直さなくても毎年1回ずつ収穫できます。
    .title = 今年も実りました
    .task = 「収穫」の左のマスに置きましょう。
    .done = 去年から熟成した価値3の2個に、価値2の2個が加わり、ブドウは4個になりました。
basics-wine =
    醸造では、ブドウを使ってワインを2本まで造ります。ボーナスマスなら3本です。使ったブドウはなくなります。

    黒ブドウ1個で同じ価値の赤ワイン、白ブドウ1個で白ワインになります。同じ色のブドウ2個を足すことはできません。
    .title = 赤ワインと白ワイン
    .task = 「醸造」の「＋1本」のマスに置きます。黒2のブドウをタップして決定し、白2も同じようにしましょう。
    .done = 赤2と白2がセラーに入りました。もう1本造れます。
basics-blush =
    ブドウを混ぜると、価値を合計した上級ワインになります。黒1個と白1個ならロゼ。合計4以上で、中規模セラーが必要です。

    { $sparkling_recipe ->
        [japanese_text] 黒1個と白2個
       *[published] 黒2個と白1個
    }ならスパークリング。合計7以上で、大規模セラーが必要です。
    .title = ロゼとスパークリング
    .task = 残りのブドウを2個ともタップして決定しましょう。
    .done = 黒3と白3で、価値6のロゼができました。
basics-cellar =
    ワインの価値にはセラーによる上限があります。最初は3、中規模で6、大規模で9です。もっと良いブドウを使っても上限の価値にしかならず、熟成もそこで止まります。

    ブドウと同じく1マスに1本です。埋まっていたら、それより下の空きマスに置きます。
    .title = セラーの上限
basics-order =
    出荷では、注文に描かれたボトル1本ごとに、同じ種類でその価値以上のワインを1本出します。価値は合計ではなく1本ずつ比べ、すべて一度に出します。

    この注文は赤2・白2・ロゼ5です。ロゼは6なので足りています。
    .title = 出荷
    .task = 「出荷」の「＋1点」のマスに親方を置き、注文を選びましょう。
    .done = 注文の5点とボーナスの1点です。植樹から出荷までやり遂げました。
basics-residual =
    出荷するとお得意様ができて、追加収入が上がります。いまの注文で、毎年2リラになりました。

    これからは毎年の年末に、その額を受け取ります。上限は5リラです。
    .title = 毎年の追加収入
basics-finish =
    続きをボットに最後まで遊ばせました。誰かが20点に届いてもその年の終わりまで続くので、先に届いた人が逆転されることもあります。

    同点ならリラの多い人の勝ちです。残ったワイン、ブドウ、カードは点になりません。訪問者も大きな得点源です。逆に点を払うカードもあり、−5点まで下がれます。
    .title = ゲームの終わり
basics-play =
    ここからは新しいゲームです。最初の2年で樹を植え、労働者を1〜2個増やし、中規模セラーを建てるのがおすすめです。注文は早めに引いて、それに合わせてワインを造りましょう。

    冬の労働者を残し、親方はどうしても必要なアクションに取っておきます。点の多くは終盤に入るので、出遅れても大丈夫。迷ったら「ヒント」を、分からないものは「?」を押してからタップしてください。
    .title = さあ、本番です
lesson-solo = 1人で遊ぶ
    .about = 基本を覚えた人向け。オートマを相手に7年間の勝負です。
solo-aim =
    1人プレイはちょうど7年間です。オートマの20点を上回れば勝ち、同点は負けです。

    オートマはワイナリーを持たず、邪魔をしてくるだけです。訪問者カードの「相手」にも数えません。
    .title = 20点を超えよう
solo-spring =
    起床計画表の各段は、ゲーム中に1回ずつしか選べません。どの年にどのボーナスをもらうかを考えましょう。

    毎年春には、ボーナストークンも1個もらえます。
    .title = 各段は1回ずつ
    .task = 4番を選びましょう。
    .done = 1リラとトークンを得ました。夏になり、オートマが動きます。
solo-blocked =
    どのアクションもマスは1つです。夏と冬の初めにカードを引き、オートマの労働者がアクションを3つまでふさぎます。

    親方なら、ふさがれたアクションも使えます。
    .title = オートマの妨害
    .task = 「植樹」の「親方」の丸をタップし、サンジョヴェーゼを畑5に植えましょう。
    .done = 親方を使えるのは年に1回だけです。使いどころを見極めましょう。
solo-token =
    ボーナスマスはありません。代わりに、労働者を置くときにトークンを使うと、そのアクションのボーナスを得られます。

    使えるのは1手番に1個で、残りは翌年以降に持ち越せます。
    .title = ボーナストークン
    .task = 冬になりました。「受注」をタップし、「トークン」にチェックを入れて決定しましょう。
    .done = トークンのおかげで、注文を2枚引けました。
solo-play =
    これから遊ぶのは「ふつう」です。新しい卓では、8年目や持ち点のあるやさしい設定や、妨害の多いむずかしい設定も選べます。

    攻撃的なオートマが相手なら、毎年の年末にリードしていなければなりません。
    .title = 7年間の勝負

## Questions

question-first = 今年の親はあなた（プレイヤー1）で、席は時計回りに1、2、3です。来年の春、最初に起床順を選ぶのは誰でしょう？
    .why = 親は右隣へ、つまり起床計画表の段を選ぶ順とは逆回りに移ります。
    .choice = { $seat }
question-grande = 「観光客」は2マスとも埋まっています。ボーナスは1リラです。ここで親方を使うと、何リラもらえるでしょう？
    .why = 親方は満員のアクションも使えますが、ボーナスをもらえるのはボーナスマスに置いたときだけです。
question-trainee = いま労働者を訓練しました。親方以外の労働者はすべて置いてあります。新しい労働者で収穫できるでしょうか？
    .why = 訓練した労働者が働くのは翌年からです。いま収穫できるのは親方だけです。
question-harvest = 畑5にはメルロー（黒3）とサンジョヴェーゼ（黒1）があります。収穫で採れるいちばん良いブドウの価値はいくつでしょう？
    .why = 同じ色の樹は合計して1個のブドウになります。3と1の2個ではなく、黒4が1個です。
question-cap = 価値4の黒ブドウがあり、セラーは建てていません。できる赤ワインの価値はいくつでしょう？
    .why = 小規模セラーでは、ワインの価値は3までしか上がりません。中規模セラーがあれば4のままでした。
question-wall = 価値3の赤ワインと価値3の白ブドウがあり、セラーは建てていません。年末の後、ワインの価値はいくつでしょう？
    .why = 中規模セラーがないと、ワインは3より上に熟成しません。ブドウにはこの制限がないので、白ブドウは4になりました。
    .choice =
        { $value ->
            [r4] 4
           *[r3] 3
        }
question-sparkling = 大規模セラーがあります。黒2・黒3・白2からスパークリングを造れるでしょうか？
    .why =
        { $sparkling_recipe ->
            [japanese_text] 日本語インスト版のルールでは、材料は黒1個と白2個です。黒2・白2・白3なら造れます。
           *[published] 材料は黒2個と白1個で、合計も必要な7に届いています。
        }
question-stand-in = 注文は赤2・白2・ロゼ5で、合計9です。手元には赤3・白3・ロゼ4があり、合計10です。出荷できるでしょうか？
    .why = ワインは1本ずつ条件を満たす必要があります。赤と白は足りていますが、ロゼはあと1年の熟成が必要です。

## Where the sources differ, and what we had to decide

differs-VT-21 = 日本語インスト版には、労働者を夏と秋に置くと書いた箇所があります。ほかの箇所から、冬の書き間違いと分かります。
differs-VT-47 = 日本語インスト版は、ブドウ販売と畑売買を並べて書いています。製品版では、労働者1個でできるのはどちらか一方です。
differs-VT-53 = 日本語インスト版では「1マス下」です。製品版では、空きマスが見つかるまで下がります。
differs-VT-57 = スパークリングの材料は、製品版では黒2個と白1個、日本語インスト版では黒1個と白2個です。
differs-VT-59 = 日本語インスト版は、カードにあるワインを払うとだけ書いています。製品版では、より価値の高いワインでもかまいません。
differs-VT-301 = 日本語インスト版には1人プレイの説明がありません。
reconstructed-VT-2 = それでも同じなら勝利を分け合う、という点は独自の裁定です。
reconstructed-VT-4 = 取引や譲渡ができないという点は独自の裁定です。
reconstructed-VT-8 = 混ぜ直すタイミングと、捨て札もない場合の扱いは独自の裁定です。
reconstructed-VT-17 = 順番に選び、全員そろってから公開する点は独自の裁定です。
reconstructed-VT-36 = カードを引くアクションには引けるカードが必要、という点は独自の裁定です。
reconstructed-VT-52 = 収穫済みになるのは樹ではなく畑、という点は独自の裁定です。
reconstructed-VT-53 = 複数の畑を収穫する順番を選べる点は独自の裁定です。
reconstructed-VT-58 = わざと低いマスを選べないという点は独自の裁定です。
reconstructed-VT-75 = 手番順に捨てる点は独自の裁定です。
reconstructed-VT-81 = 各訪問者の補足の多くは、この共通ルールから導いた独自の裁定です。訪問者の日本語名も独自の訳で、日本語版の製品とは異なります。
reconstructed-VT-82 = 捨て札にするタイミングは独自の裁定です。
reconstructed-VT-83 = カードが足りず引ききれなくても実行したとみなす点は独自の裁定です。
reconstructed-VT-85 = 最後まで実行できなくなる選択を禁じる点は独自の裁定です。
reconstructed-VT-89 = 測量士と建築家については独自の裁定です。
reconstructed-VT-90 = 答える順番は独自の裁定です。
reconstructed-VT-95 = 順番に伏せて差し出す手順は独自の裁定です。
reconstructed-VT-96 = 置く時点では実行できなくてもよく、冬に実行できなければ何も起きない点は独自の裁定です。
reconstructed-VT-97 = 訓練中の労働者を戻せない点は独自の裁定です。
reconstructed-VT-98 = ボーナスの2枚目の訪問者をその後に使える点は独自の裁定です。
reconstructed-VT-99 = このカードを使った親方自身も戻せる点は独自の裁定です。
reconstructed-VT-100 = 農耕馬と市場を選べない点は独自の裁定です。
reconstructed-VT-136 = 未建設の施設が1つだけだと使えない点は独自の裁定です。
reconstructed-VT-237 = カードのない山札を飛ばす点は独自の裁定です。
reconstructed-VT-303 = オートマを相手に数えない点は独自の裁定です。
reconstructed-VT-307 = ふさがれたアクションの親方もトークンを使える点は独自の裁定です。
reconstructed-VT-308 = トークンを得られない点は独自の裁定です。
reconstructed-VT-309 = オートマがそのマスを飛ばす点は独自の裁定です。
reconstructed-VT-311 = カードの途中で6個に達したとき、どのアクションをふさぐかは独自の裁定です。
reconstructed-VT-354 = 捨て札をすべて確認できる点は独自の裁定です。
reconstructed-VT-355 = 独自の裁定です。
reconstructed-VT-356 = 独自の裁定です。
reconstructed-VT-404 = 独自の裁定です。
reconstructed-VT-405 = 独自の裁定です。
reconstructed-VT-416 = 独自の裁定です。
reconstructed-VT-420 = 独自の裁定です。
reconstructed-VT-428 = この上限はアプリ独自の安全策です。

## Glossary

term-vp = 勝利点
    .meaning = 勝敗を決める点数。誰かが20点に届いた年が最終年です。
    .rule = VT-1
term-money = リラ
    .meaning = 施設、労働者、一部の訪問者に払うお金。同点のときの決め手にもなります。
    .rule = VT-4
term-year = 年（ラウンド）
    .meaning = 春、夏、秋、冬、年末のひとめぐり。
    .rule = VT-21
term-first-player = 親
    .meaning = 起床計画表の段を最初に選ぶ人。毎年、右隣に移ります。
    .rule = VT-76
term-wake-up = 起床計画表
    .meaning = その年の手番順を決める7つの段。遅い段ほどボーナスが豪華です。
    .rule = VT-23
term-worker = 労働者
    .meaning = 夏か冬に、年1回アクションを行うコマ。
    .rule = VT-30
term-grande = 親方
    .meaning = 満員のアクションも使える、大きな労働者。
    .rule = VT-37
term-temporary = 季節労働者
    .meaning = 起床計画表の7番でもらえる、その年だけの労働者。
    .rule = VT-25
term-bonus = ボーナスマス
    .meaning = おまけが付く中央のマス。3人以上で使います。
    .rule = VT-35
term-pass = パス
    .meaning = その季節の手番を終えること。夏に残した労働者は冬に使えます。
    .rule = VT-31
term-parents = ママとパパ
    .meaning = 最初の労働者、カード、リラを決める2枚のカード。
    .rule = VT-14
term-hand = 手札
    .meaning = 自分だけが見られるカード。年末に8枚以上あれば、7枚になるまで捨てます。
    .rule = VT-75
term-vine = ブドウの樹
    .meaning = 緑のカード。植えると、その畑で採れるブドウの価値が、樹の数字の分だけ高くなります。
    .rule = VT-19
term-field = 畑
    .meaning = 価値の合計が畑の数字になるまで、樹を植えられます。
    .rule = VT-45
term-uproot = 引き抜く
    .meaning = 農耕馬や訪問者で、植えた樹を手札に戻すこと。
    .rule = VT-49
term-grape = ブドウ
    .meaning = 黒と白があり、価値は1〜9。収穫で得て、ワインの材料にします。
    .rule = VT-51
term-crush-pad = 圧搾場
    .meaning = ブドウを置いて熟成させる場所。1マスに1個です。
    .rule = VT-53
term-wine = 赤ワイン・白ワイン
    .meaning = 黒ブドウ1個で赤、白ブドウ1個で白。価値はブドウと同じです。
    .rule = VT-57
term-blush = ロゼワイン
    .meaning = 黒と白のブドウ1個ずつで造る、価値4以上のワイン。中規模セラーが必要です。
    .rule = VT-57
term-sparkling = スパークリングワイン
    .meaning = ブドウ3個で造る、価値7以上のワイン。大規模セラーが必要です。
    .rule = VT-57
term-cellar = セラー
    .meaning = ワインを置いて熟成させる場所。1マスに1本で、価値の上限は規模により3・6・9です。
    .rule = VT-58
term-ageing = 熟成
    .meaning = 年末に、ブドウとワインの価値が1上がること。次のマスに空きが必要です。
    .rule = VT-71
term-order = 注文
    .meaning = 紫のカード。ワインを納めると勝利点を得て、追加収入が上がります。
    .rule = VT-59
term-residual = 追加収入
    .meaning = 毎年の年末にもらえるリラ（最大5）。出荷すると上がります。
    .rule = VT-5
term-summer = 夏季訪問者
    .meaning = 黄色のカード。同じ名前の夏のアクションで、1回だけ使えます。
    .rule = VT-40
term-winter = 冬季訪問者
    .meaning = 青のカード。同じ名前の冬のアクションで、1回だけ使えます。
    .rule = VT-55
term-structure = 施設
    .meaning = 建てるとずっと効果が続く設備。8種類を1つずつ建てられます。
    .rule = VT-43
term-trellis = { structure-trellis }
    .meaning = 価値2の樹を植えられます。貯水タンクもあれば価値4の樹も植えられます。
    .rule = VT-61
term-irrigation = { structure-irrigation }
    .meaning = 価値3の樹を植えられます。ブドウ棚もあれば価値4の樹も植えられます。
    .rule = VT-62
term-yoke = { structure-yoke }
    .meaning = { use-of-yoke }。
    .rule = VT-63
term-cottage = { structure-cottage }
    .meaning = { use-of-cottage }。
    .rule = VT-64
term-windmill = { structure-windmill }
    .meaning = { use-of-windmill }。
    .rule = VT-65
term-tasting_room = { structure-tasting_room }
    .meaning = { use-of-tasting_room }。
    .rule = VT-66
term-medium_cellar = { structure-medium_cellar }
    .meaning = 価値6までのワインを置け、ロゼを造れます。
    .rule = VT-67
term-large_cellar = { structure-large_cellar }
    .meaning = 価値9までのワインを置け、スパークリングを造れます。
    .rule = VT-68
term-automa = { automa }
    .meaning = 1人プレイの相手。カードでアクションをふさぎ、目標の点数を示します。
    .rule = VT-306
term-token = ボーナストークン
    .meaning = 1人プレイで、1個使うとアクションのボーナスを得られます。毎年春に1個もらいます。
    .rule = VT-307

## The lists of cards

guide-automa = オートマのカード
guide-vine = 収穫：{ $token }。必要な施設：{ $structure }。全{ $count }枚。
guide-plain-vine = 収穫：{ $token }。施設は不要。全{ $count }枚。
guide-order = { $points }点を得て、追加収入が{ $residual }上がります。
guide-mama = 労働者2個。{ reason-mama }
guide-papa = 親方。{ reason-papa }
guide-automa-card = オートマのカード{ $number }
guide-blocks = ふさぐアクション：{ $action }

## The labels of diagrams

guide-mama-name = ママ
guide-papa-name = パパ
guide-from-players =
    { $count ->
        [1] いつでも
       *[other] { $count }人以上
    }
guide-new-grape = 新しい4
guide-slot-taken = 空きなし
guide-on-the-right = 右隣の人

## Hints

reason-move-place = { move-place-anywhere }
reason-move-bonus = { move-place-anywhere }＋ボーナス
reason-move-choose = { $choice }
reason-move-make-one = { grape-named }から醸造
reason-move-make-blush = 黒{ $red }と白{ $white }からロゼを醸造
reason-move-make-sparkling = 黒（計{ $red }）と白（計{ $white }）からスパークリングを醸造
reason-move-spend-grape = { grape-named }を手放す
reason-move-spend-wine = { wine-named }を手放す
reason-move-sell = { grape-named }を売る
reason-move-grape = { grape-named }を得る
reason-move-age = { wine-named }を熟成
reason-move-deliver = { wine-named }を出荷
reason-move-keep = { move-keep }
reason-move-inherit-gift = { move-inherit-gift }
reason-move-inherit-lira = { move-inherit-lira }
reason-move-wake = { move-wake }
reason-move-pass = { move-pass }
reason-move-draw = { move-draw }
reason-move-play = { move-play }
reason-move-discard = { move-discard }
reason-move-give = { move-give }
reason-move-pledge = { move-pledge }
reason-move-take = { move-take }
reason-move-build = { move-build }
reason-move-plant = { move-plant }
reason-move-uproot = { move-uproot }
reason-move-swap = { move-swap }
reason-move-harvest = { move-harvest }
reason-move-sell-field = { move-sell-field }
reason-move-buy-field = { move-buy-field }
reason-move-fill = { move-fill }
reason-move-name = { move-name }
reason-move-planned-act = { move-planned-act }
reason-move-planned-lapse = { move-planned-lapse }
reason-move-recall = { move-recall }
reason-move-recall-grande = { move-recall-grande }
reason-move-done = { move-done }
reason-move-decline = { move-decline }
reason-mama =
    カード：{ $deck }。{ $lira ->
        [0] {""}
       *[other] さらに{ $lira }リラ。
    }
reason-papa = { $lira }リラ。さらに{ papa-offers }。
reason-visitor = { $card }：{ $text }
reason-chooses = { $card }：{ $choice }
reason-order-lost =
    これは{ $points }点の注文で、ワインは{ $count ->
        [0] そろっています
       *[other] { $count }本足りません
    }。
reason-vine-needs = { $structure }がないので、まだ植えられません。
reason-vine-lost = 価値{ $value }の樹です。畑にはすでに{ $count }枚植えてあります。
reason-builds = { $structure }を建てます（{ $use }）。
reason-builds-for-vines = { $structure }があれば、手札の{ $card }を植えられます。
reason-builds-for-orders = { $structure }は、手札の注文{ $count }枚に必要です。
reason-plants = { $card }を植えます。
reason-yields =
    畑{ $field }から毎回、{ $red ->
        [0] 白{ $white }
       *[other]
            黒{ $red }{ $white ->
                [0] {""}
               *[other] と白{ $white }
            }
    }を収穫できるようになります。
reason-emptied = 畑{ $field }が空になります。
reason-grape = { outcome-grape }が手に入ります。
reason-grape-lost = { outcome-grape-lost }。
reason-makes = { outcome-makes }ができます。
reason-ages = { $wine }ワインが価値{ $value }になります。
reason-ages-twice = ワインが最大2マス熟成します。
reason-trains = 労働者が増え、来年からは{ $count }個使えます。
reason-hires = 今年だけ、労働者が1個増えます。
reason-takes = { $card }が手札に入ります。
reason-sells-field = 空いている畑{ $field }を売ります。
reason-last-year = 20点に届き、今年が最終年になります。
reason-fills = 注文「{ $card }」を出荷して{ $points }点です。
reason-order-nearer =
    { $count ->
        [0] 注文「{ $card }」（{ $points }点）のワインがそろいます。
       *[other] 注文「{ $card }」（{ $points }点）まで、あと{ $count }本になります。
    }
reason-draws = { $deck }を{ $count }枚引きます（いまの手札には{ $held }枚）。
reason-points = 勝利点が{ $before }から{ $after }になります。
reason-lira = 所持金が{ $before }から{ $after }リラになります。
reason-residual = 追加収入が{ $before }から{ $after }リラになります。
reason-token-gained = ボーナストークンが{ $count }個になります。
reason-token-spent = ボーナストークンを使い、残りは{ $count }個です。
reason-turn-order =
    { $count ->
        [0] 今年の手番は{ $least }番目です。
       *[other] 今年の手番は{ $least }〜{ $most }番目です。
    }
reason-keeps-workers =
    { $count ->
        [0] 冬に使える労働者は残りません。
       *[other] 冬に労働者を{ $count }個残せます。
    }
reason-winter-work = いまのままで冬にできること：{ $action }
reason-idle-workers = 労働者を{ $count }個残して、今年の手番を終えます。
reason-plans = 冬の最初に行います：{ $does }
reason-grande-only = 満員なので、使えるのは親方だけです。
reason-rival = { $seat }は{ $points }点で、夏季訪問者を{ $count }枚持っています。
reason-workers-free = 今年まだ置ける労働者が{ $count }個になります。
reason-unchanged = 所持金は{ $lira }リラ、勝利点は{ $points }点のままです。
