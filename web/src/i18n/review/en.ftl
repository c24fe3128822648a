## A review's account of the result. `rival` is the winner or, for a winner, the next best.

review-round = Round { $round }
    .within = in round { $round }
    .axis = Round
review-year = Year { $round }
    .within = in year { $round }
    .axis = Year
review-day = Day { $round }
    .within = on day { $round }
    .axis = Day
review-game =
    .within = during the game
review-verdict-won = { $seat } won, with { $points } against { $rival }’s { $theirs }.
review-verdict-won-tie = { $seat } won on the tie-break, level with { $rival } on { $points }.
review-verdict-shared = { $seat } shared the win with { $rival }, on { $points }.
review-verdict-survived = { $seat } won with { $points }, as the only one not to go bankrupt.
review-verdict-lost = { $seat } came { $position } of { $players }, with { $points } against { $rival }’s { $theirs }.
review-verdict-last = { $seat } came last, with { $points } against { $rival }’s { $theirs }.
review-verdict-lost-tie = { $seat } was level with { $rival } on { $points }, and lost on the tie-break.
review-verdict-bankrupt = { $seat } went bankrupt { $when }. { $rival } won with { $theirs }.
review-verdict-all-bankrupt = { $seat } went bankrupt { $when }, and nobody won.
review-verdict-solo-won = { $seat } beat the Automa, with { $points } against { $theirs }.
review-verdict-solo-tied = { $seat } was level with the Automa on { $points } { $when }, and a tie loses.
review-verdict-solo-lost = { $seat } lost to the Automa { $when }, with { $points } against { $theirs }.
review-verdict-alone = { $seat } finished with { $points }.
review-sources = Where the points came from
review-automa = Automa
review-difference = Difference
review-gain = “{ $source }” ({ $gain })
review-gained = { $seat } gained most in { $gains }.
review-sources-bankrupt = Bankruptcy scores nothing, whatever had been built.
review-sources-solo = The Automa earns no points. Its score is a target, which must be passed.
review-turn = When the game turned
review-turn-won = { $seat } pulled clear of { $rival } for good { $when }. { $seat }’s chance of winning went from { $before }% to { $after }%.
    .overtook = { $seat } came from behind { $when } and passed { $rival } for good. { $seat }’s chance of winning went from { $before }% to { $after }%.
    .always = { $seat } was well ahead of { $rival } all along.
review-turn-lost = { $rival } pulled clear of { $seat } for good { $when }. { $seat }’s chance of winning went from { $before }% to { $after }%.
    .overtook = { $rival } came from behind { $when } and passed { $seat } for good. { $seat }’s chance of winning went from { $before }% to { $after }%.
    .always = { $rival } was well ahead of { $seat } all along.
review-turn-solo-won = The win came within reach { $when }. Its chance went from { $before }% to { $after }%.
    .always = A win was likely all along.
review-turn-solo-lost = The win slipped away { $when }. Its chance went from { $before }% to { $after }%.
    .always = A win was unlikely all along.
review-turn-never = It never did: the game was level at the very end.
review-turn-no-winner = Nobody’s lead lasted, since everyone went bankrupt.
review-turn-mark = Turned here

## A review's account of the decisions

review-checking = A longer search is checking the costliest decisions…
review-not-chosen =
    { $count ->
        [one] One move is
       *[other] { $count } moves are
    } left out, made by a lesson, by a bot or before this player took over.
review-nothing-judged = { $seat } made no choices of their own in this game, so there is nothing to judge.
review-faultless = A win, and the bot found no clear mistake. Well played!
review-no-mistake = The bot found no clear mistake in any single move. Small choices and luck add up, so look at where the points came from.
review-cost =
    { $count ->
        [one] This decision cost
       *[other] Together these cost
    } about { $points } pts.
    .behind =
        { $count ->
            [one] This decision cost
           *[other] Together these cost
        } about { $points } pts, in a game lost by { $gap }.
review-practise =
    { $count ->
        [one] Try it again
       *[other] Try these again
    }
    .kept = Kept on this device, to be asked again on later days.
    .about = This also keeps them on this device, to be asked again on later days.

## Practising mistakes

practice = Practise my mistakes
    .about = A review keeps your costliest decisions if a second, longer search agrees. A miss comes back the next day. A right answer comes back after three days and then after a week.
practice-due =
    { $count ->
        [one] One position from your games is
       *[other] { $count } positions from your games are
    } due.
practice-next = The next position is due on { $day }.
practice-none = Nothing is kept yet. Finish a game and choose “Review my game”.
practice-all-learnt = You have learnt every position that is kept.
practice-loading = Setting up the position…
practice-number = Position { $number } of { $count }
practice-task = You lost points here. Make a better move on the board.
practice-show = Show the answer
practice-best = Right: that is the bot’s choice.
practice-as-good = Right: that is about as good as the bot’s choice.
practice-worse = Not quite: that is about { $points } pts worse.
practice-again = That is what you played, and it is about { $points } pts worse.
practice-shown = This is the bot’s choice.
practice-yours = Your answer
practice-played = Played in the game
practice-returns = Comes back on { $day }.
practice-learnt = Learnt. It will not come back.
practice-remove = Remove
    .sure = Remove this position from your practice?
practice-leave = Leave
practice-score = { $right } of { $count } right at the first try
practice-go-on = Go on with those
practice-all = Practise all { $count } now
