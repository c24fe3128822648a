### Questions that tables ask about Rust Belt, in Japanese.

answer-black-rust-belt = 誰かが「都市化」で黒の新都市を置くまで、行き先はありません。
    .question = 黒の商品はどこへ運べますか？
    .rules = AS-9 AS-47
    .case = E-22
    .after = answer-own-colour
