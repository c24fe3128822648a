### What has happened at a table, and whose turn it is.

recap = The last moves
recap-begin = Step through the last moves
recap-earlier = Earlier
recap-later = Later
recap-done = Back to the game
log-unfold = Show dice and bookkeeping
log-fold = Hide dice and bookkeeping
turn-line-you = You
turn-line-yours = Your turn
turn-line-won = You win!
turn-line-lost = You lose this time.
