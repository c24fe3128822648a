### The list of lessons, the learner's progress, and the way between a lesson and its questions.

lessons-for-newcomers = New to the game
lessons-for-players = Played before
lessons-for-variants = More ways to play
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
