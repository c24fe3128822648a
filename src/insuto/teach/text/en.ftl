### Refusals of lessons and reviews.

no-coach = { $id } has no lessons, hints or reviews.
unknown-lesson = There is no lesson called “{ $given }”. The lessons are: { $choices }.
unknown-step = This lesson has no step called “{ $given }”.
other-move = The rules allow that, but this step asks for something else. Try again, or choose “Show me”.
review-unfinished = Only a game that has ended can be reviewed.
