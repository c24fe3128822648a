### A study's report.

study = Balance study
colon = { ": " }
on = on
off = off
own-file = own file
published-rules = The published rules
mixed-rules = The games’ options vary. These are the commonest.
sample-bots = Bots: { $bots }
sample-records = Records: { $folder }
sample-size = Games: { $games }. Players: { $players }.
forfeits = Left out because a bot forfeited: { $count }

usual-figure = as usual
arms = The arms side by side
about-arms = The baseline’s means, and how far each arm is from them. The intervals are widened so that, for each measure, all { $count } hold together with 95% confidence.
baseline = Baseline
clear-differences = Clear differences

standing-out = What stands out
advantages = Win rates clearly above or below the average
no-advantage = None. Every advantage is within noise, or needs more games to be sure of.
compared = Clear differences of { $letter } from A
no-difference = None. Every difference is within noise, or needs more games to be sure of.
more = and { $count } more
show = Show all { $count }

facet-scores = Scores
facet-source = Sources of points
facet-length = Length
facet-bot = Bot
facet-seat = Seat
facet-order = Starting order
facet-traveller = Traveller
facet-stop = Stop visited
facet-encounter = Encounter
facet-action = Action
facet-opening = First round’s action
facet-area = Area of a mine
facet-mama = Mama
facet-papa = Papa
facet-row = Wake-up row
facet-structure = Structure built
facet-card = Visitor card played
facet-more = More than the table’s average
facet-less = Less than the table’s average
nth-seat = Seat { $number }
nth-row = Row { $number }
nth-order =
    { $number ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $number }th
    }

about-scores = Every player’s final score, and how close the games were.
about-source = The points that a player takes from each source, on average.
about-length = How many decisions a game takes, all players together. Plainly forced moves are not counted.
about-facet = How often its player went on to win. The dashed line is the average.
measure-score = Mean score
measure-best = Top score
measure-margin = Lead over the runner-up
measure-spread = Lead over the last
measure-decisions = Decisions
measure-rounds = Rounds
distribution = Standard deviation { $deviation }. Nine in ten lie from { $low } to { $high }, and all from { $least } to { $most }.
correlation = Correlation of { $letter }’s win rates with A’s: { $value }

win-rate = Win rate, 95% interval
mean = Mean, 95% interval
lead = Points ahead
times = Times
from-average = Against the average
from-first = Against A
verdict-clear-up = higher
verdict-clear-down = lower
verdict-perhaps-up = perhaps higher
verdict-perhaps-down = perhaps lower
verdict-noise = within noise
verdict-few = too few games

method = How to read this
method-intervals = Each line in a plot is a 95% interval. It allows for what is shared within a game, and among games with the same luck. A shared win is split. “Points ahead” is measured from the mean score of the same game. Win rates differ by percentage points.
method-verdicts = A difference is “within noise” if its 95% interval includes zero. In a long table some rows stray further by luck alone, so “higher” and “lower” must also pass a test made stricter for the number of rows (Bonferroni’s). Those in between are marked “perhaps”.
method-cause = What players choose goes with winning without always causing it: whoever is ahead can afford more. Something done three times in a game counts three times.
method-paired = A and B were played in pairs with the same luck, which makes their differences more exact.
method-arms = Each of the { $count } arms was played with the same luck as A, which makes its differences more exact. More comparisons give luck more chances, so each interval and verdict against A also allows for the number of arms (Bonferroni’s correction).
method-figures = The bots see the changed figures, but their habits were tuned on the usual game. They may not make the most of a large change.
method-bots = Bots’ games show what these bots make of the rules. People may find otherwise.
skipped = Files left out: { $count }
made = Made by Insuto { $version } with seed { $seed }.
