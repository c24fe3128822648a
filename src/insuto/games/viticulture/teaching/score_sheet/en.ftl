### The score sheet.

score-intro = Play the last year to its end, with ageing and residual payments. Lira, wines and grapes are asked for only in a tie.
source-vp-track = Victory point track
breaker-lira = lira
breaker-wines = the total value of their wines
breaker-grapes = the total value of their grapes
score-points = Victory points
    .help = Points past the end of the track count too.
    .range = The track goes no lower than { $least }, and this sheet no higher than { $most }.
    .early = Nobody has { $goal } points. The game ends only with the year in which someone reaches them.
score-lira = Lira
    .help = Count them after the last year's residual payment.
score-wines = Total value of wines
    .help = Add up the values in the cellar, after the last year's ageing.
    .range = A full cellar is worth { $most }, and an empty one 0.
score-grapes = Total value of grapes
    .help = Add up the values on the crush pad, after the last year's ageing.
    .range = A full crush pad is worth { $most }, and an empty one 0.
score-year = The year in which the game ended
    .not-over = You are ahead of the Automa's { $target } points, so the game goes on.
score-solo-won = You have more than the Automa's { $target } points, and win.
score-solo-lost = You need more than the Automa's { $target } points, so the Automa wins. A tie loses.
