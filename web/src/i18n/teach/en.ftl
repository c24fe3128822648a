### The teaching pages. What they teach is in each game's `teaching` folder.

learn = Learn to play
learn-game = Learn { $title }
begin = Start the lesson
resume = Go on where I left off
restart = Start again
quiz = Check yourself
    .about = Small positions on the rules that people get wrong.
reference = Rule reference
    .about = Every rule, term and card, with a search.
player-aid = Player aid and set-up
    .about = One page each to print, for a group with the real box.
real-game = Play a game
    .about = Against bots or with friends. Hints are there if you want them.
print = Print
steps-nav = Steps
back = Back
next = Next

## A lesson

learner = Player 1 (you)
no-lesson = There is no such lesson.
leave-lesson = Leave
lesson-progress = How far the lesson has come
go-to-step = Go to a step
fold = Show or hide the text
in-full = Rule
skip = Skip
show-me = Show me
again = Again
play-easy = Play against easy bots
play-alone = Play alone
nothing-asked = There is nothing more to do in this step. Choose “Next” when you are ready.
chapter-story = The story
chapter-win = How you win
chapter-board = The board
chapter-round = A round in outline
chapter-actions = Each action
chapter-end = The end
mark-differs = Versions differ.
mark-reconstructed = Reconstructed.

## Questions

answer-yes = Yes
answer-no = No
answer-right = Right!
answer-wrong = Not quite.
quiz-score = { $right } of { $total } right

## The reference and the sheets

search = Search the rules, terms and cards
glossary = Glossary
all-cards = Components
what-is-this = What is this?
tap-to-ask = Tap any piece or space to learn what it is.
aid = Player aid
handout = Hand out to the table
    .label = The aid and the rules, on everyone’s phone
    .help = Each person scans this, and gets the aid and the reference for the rules chosen here, in their own language.
checklist = Set-up checklist
for-players =
    { $count ->
        [one] 1 player
       *[other] { $count } players
    }

## Hints and reviews

hint = Hint
    .about = A bot’s estimates, from what you can see.
between-sentences = { " " }
thinking = The bot is thinking…
first-choice = first choice
points-behind =
    { $points ->
        [0] about as good
       *[other] about { $points } pts worse
    }
review = Review
    .about = The figures are a bot’s estimates, and it can be wrong. Each decision is judged only on what the player knew then.
winning-chances = Chances of winning
chart-start = Start
chart-end = End
whose-review = Whose decisions to review
costliest = The costliest decisions of { $seat }
points-lost = about { $points } pts lost
was-played = Played
was-better = The bot’s choice
see-on-board = See it on the board
play-on = Play on from here
not-open-then = That move was not open then. Play on from here to be told why.
