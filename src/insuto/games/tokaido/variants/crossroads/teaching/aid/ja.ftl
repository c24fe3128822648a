### 「十字路」で早見表と準備のチェックリストに加わる部分と、変わる部分。

aid-turn =
    最後尾の人の番：金運は移動の前に。
    前へ進む：旅籠は素通り不可。友情で相乗り。
    行動を1つ選ぶ：健康を使えば両方。
    先頭なら：活力でもう1手番。
aid-stops =
    マス | 通常の行動 | もう1つの行動
    {"[stop-farm]"} 田畑 | 3金 | 賭場：2金で出目×2金
    {"[stop-hot_spring]"} 温泉 | 2点か3点 | 銭湯：1金で4点
    {"[stop-temple]"} 寺社 | { $temple_minimum }〜3金寄付、各1点 | お守りを1金で
    {"[stop-village]"} 村 | お土産3枚まで | 骨董品を1枚
    {"[stop-sea]"} 景観 | 順に1、2、3…点 | 桜の木：2点と1金
    {"[stop-encounter]"} 出会い | カードを1枚 | 書道作品を1金で
    {"[stop-inn]"} 旅籠 | 1〜3金の食事1品で6点
aid-sets =
    セットの何枚目か | 1 | 2 | 3 | 4 | 5
    その1枚の点 | 1 | 3 | 5 | 7 | 9
    巻物（1金） | ほかの品につき1点
    奉納品（2金） | 5つ目の種類
    名刀（3金） | 8点
aid-amulets =
    金運（Fortune）：移動の前に、出目の分のお金。
    友情（Friendship）：先客1人のマスに止まる。
    健康（Health）：両方の行動をする。
    活力（Vitality）：先頭でもう1手番。旅籠は不可。
    もてなし（Hospitality）：献立の1品が無料。
    信心（Devotion）：1枚の代金が寄付になる。
    .title = お守り（Amulet）
    .after = aid-sets
aid-calligraphy =
    先見（Foresight）：1金につき2点。
    静観（Contemplation）：完成した景観3点、桜1点。
    郷愁（Nostalgia）：骨董品2点、お土産1点。
    忍耐（Patience）：遅く着いた順に6、4、2、2、2点。
    完璧（Perfection）：偉業2点、書道作品1点。
    断食（Fasting）：抜いた食事につき3点。
    .title = 書道作品（Calligraphy）の終了時の点
    .after = aid-amulets
aid-encounters =
    侍は3点。公家は3金。職人はお土産1枚。
    巫女は銀行の1金が寄付になり、1点。
    案内人はその景観の次の1枚（完成済みなら別の景観）。
aid-travellers =
    { $initiation ->
        [true] {""}
       *[false]
            { traveller-hiroshige }（Hiroshige）3金：途中の旅籠で、好きな景観を1枚。
            { traveller-chuubei }（Chuubei）4金：途中の旅籠で、出会いを1枚。
            { traveller-kinko }（Kinko）7金：食事が1金安い。
            { traveller-yoshiyasu }（Yoshiyasu）9金：出会いを2枚から選ぶ。
            { traveller-satsuki }（Satsuki）2金：旅籠で、ランダムな1品が無料。
            { traveller-mitsukuni }（Mitsukuni）6金：温泉と偉業が、1枚につき+1点。
            { traveller-sasayakko }（Sasayakko）5金：お土産を2枚以上買うと、最も安い1枚が無料。定価分の所持金は必要。
            { traveller-hirotada }（Hirotada）8金：寺社で、銀行が寄付に1金足す。
            { traveller-umegae }（Umegae）5金：出会いのたびに1金と1点。
            { traveller-zenemon }（Zen-emon）6金：村ごとに、お土産1枚が1金。
            { traveller-jirocho }（Jirocho）5金：途中の旅籠で1金を賭けられる。
            { traveller-daigoro }（Daigoro）3金：途中の旅籠でお土産を1枚。
            { traveller-nampo }（Nampo）2金：料理の定価も得点。
            { traveller-gotozaemon }（Gotozaemon）0金：景観で1金。
            { traveller-miyataka }（Miyataka）4金：寺社で両方の行動。
            { traveller-kita }（Kita）4金：出会いで両方の行動。
    }
aid-forgotten =
    桜の木が残っていれば、完成済みの景観にも止まれる。村と寺社には1金必要。
    銭湯は温泉好き、骨董品は蒐集家、書道作品はおしゃべり好きに数える。
    お守りは買った手番には使えず、使ったら束へ。同じ料理は二度食べられない。{ $players ->
        [4] 同じマスでは後から来た人が先。
        [5] 同じマスでは後から来た人が先。
       *[other] どのマスも1人まで。
    }
    同率は全員が満点で、寄付の順位は飛ばさない。書道作品は最後に得点。十字路の説明書の現物は未確認。
setup-crossroads =
    サイコロと、6枚ずつの束5つを脇に置きます。桜の木、銭湯、骨董品は表向き、お守りと書道作品は裏向きです。{ $initiation ->
        [true] {""}
       *[false] 新しい旅人カード6枚は、元の10枚に混ぜます。
    }
    .after = setup-panoramas
