### The list of lessons, the learner's progress, and the way between a lesson and its questions.

lessons-for-newcomers = New to the game
lessons-for-players = Played before
lessons-for-variants = More ways to play
first-lesson = Learn from the beginning
    .begun = Go on with the lesson
lesson-finished = Finished
lesson-begun = Begun. Tap to go on.
to-questions =
    Check yourself: { $count ->
        [one] 1 question
       *[other] { $count } questions
    }
back-to-questions = Back to the questions
see-step = Read again: { $step }
quiz-perfect = You got every one.
quiz-missed = What you missed will come back on the Learn page tomorrow, and twice more after that.
questions-due =
    { $count ->
        [one] 1 question to try again
       *[other] { $count } questions to try again
    }
    .about = From those that you missed on an earlier day.
no-questions = There are no questions to ask here just now.

## What every game's refresher and strategy lesson share

refresher-name = Refresher
    .about = For someone who has played before: the rules again, in brief.
chapter-reminders = Reminders
chapter-habits = What winners do
strategy-caution = Each table shows how often players won who did more, or less, than their game’s average. 25% is par, and the small figures are 95% intervals. These are correlations, not proof: a player who is already ahead can do more of many things.
findings-more = Wins if more
findings-less = Wins if less
sample-bots = { $games } bot games
sample-people = { $games } people’s games
