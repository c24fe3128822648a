## Searching the rule reference

ask-a-question = Ask in your own words
questions = Questions
search-loading = Loading…
search-again = Try again
search-results = Results
results-found =
    { $count ->
        [one] 1 result
       *[other] { $count } results, the best first
    }
no-results = Nothing was found for “{ $query }”. Try other words, or the name of a piece.
only-with = Only with “{ $option }”
only-without = Only without “{ $option }”
only-under = Only for { $option }: { $choice }
only-for-players =
    { $count ->
        [one] For 1 player
       *[other] For { $count } players
    }
