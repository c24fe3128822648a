### A hint's comparison of two moves.

compared-with = Compared with “{ $name }”:
hint-gain = Gains
hint-loss = Gives up
no-counted-difference = Nothing that can be counted now tells the two apart.
equal-first = equal best
equal-to-first = equally good
equal-note = The bot cannot tell the moves marked equal apart. Take the one you prefer.
hint-number = Hint { $number }

## What the bot's trials show. More signs mean that a difference counts for more.

in-trials = Over the next few turns of the bot’s trials, on average (weightiest first):
counted-now = Counted from the position:
later-own = { $holding }: { $own } against { $other }
later-aspect = { $aspect }
later-rival = For { $seat } · { $holding }: { $own } against { $other }
later-rival-worse = Leaves { $seat } worse placed
later-rival-better = Leaves { $seat } better placed
hint-weight = { $kind }, weight { $weight } of 3
