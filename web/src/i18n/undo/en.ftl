undo-wanted = { $seat } would like to take this back:
undo-later =
    { $count ->
        [0] No other move goes with it.
        [one] The 1 move made since goes with it.
       *[other] The { $count } moves made since go with it.
    }
undo-why = Something has been seen or played since, so the others must agree. Anything drawn will come out the same again.
    .ended = The game would go on. Its end has opened all its secrets, such as hands of cards, and anyone may have looked.
note-undo-free = { $seat } took back a move.
note-undo-lapsed = The undo that { $seat } asked for has lapsed, and nothing was taken back.
move-not-made = Your last move was not made. { $why }
    .left = The page was left before it was sent.
