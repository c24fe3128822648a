### A hint's comparison of two moves.

compared-with = Compared with “{ $name }”:
hint-gain = Gains
hint-loss = Gives up
no-counted-difference = Nothing that can be counted now tells the two apart.
equal-first = equal best
equal-to-first = equally good
equal-note = The bot cannot tell the moves marked equal apart. Take the one you prefer.
hint-number = Hint { $number }
