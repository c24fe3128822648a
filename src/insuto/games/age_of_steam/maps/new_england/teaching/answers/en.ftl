### Questions that tables ask about New England, and the words that they search by.

answer-cannot-finish = No. Track may be unfinished in the middle of your turn, but only while the builds, cash and tiles that you have left could finish it all. Refusing the tile at once is our ruling.
    .question = In New England, may I lay a tile for a link that I cannot finish this turn?
    .rules = NE-5
    .case = NE-E1
answer-no-spare-exit = No. Every exit must be part of a link by the end of your turn.
    .question = In New England, may a town tile have a spare exit?
    .rules = NE-5 AS-4
    .case = NE-E2
answer-nothing-to-claim = No. Nobody ends a turn with unfinished track, so none lapses.
    .question = Is there ever unowned track to claim in New England?
    .rules = NE-5 AS-41
    .case = NE-E3
answer-first-thrice = Yes. First Build works as usual too.
    .question = Does First Move apply to all three move turns in New England?
    .rules = NE-6 AS-21
    .case = NE-E4
answer-duel-bankrupt = The game ends at once, and the other wins.
    .question = What happens if one of the two players goes bankrupt in New England?
    .rules = NE-1 AS-56
    .case = NE-E5
answer-high-income = Yes, it can. Any income of 50 or more falls by 10.
    .question = Can income go far above 50 in New England, and how far does it fall?
    .rules = AS-52 NE-7
    .case = NE-E6
answer-who-is-first = Chance picks who is first in rounds 1, 3, 6 and 8. The other is first in rounds 2, 4, 5 and 7. There is no Turn Order action.
    .question = Who goes first in the two-player game, with no auction?
    .rules = NE-3 NE-4

## The base game’s answers, where they differ or do not apply

answer-no-bids = { "" }
answer-losing-bid = { "" }
answer-rejoin = { "" }
answer-after-pass = { "" }
answer-save-pass = { "" }
answer-two-bidders = { "" }
answer-after-bankruptcy = { "" }
answer-spare-exit = { "" }
answer-rival-at-town = { "" }
answer-redirect-only = { "" }
answer-no-build = { "" }
answer-rival-urbanizes = { "" }
answer-start-again = { "" }
answer-unfinished-score = { "" }
answer-useless-action = Yes. You may take any action that is still free, such as Production in round 1.
answer-unused-action = No. You must choose one, but the new city, the two cubes and the extra tile are all optional. First Move and First Build always apply.
answer-dead-end = Only in the middle of your turn. By its end, all your track must be part of a link.
answer-engine-twice = No, on only one of your three turns. You can ship at the new level straight after, and you pay for it in this round’s expenses.
answer-cash-score = Cash is, at 1 point for each full $20. Your engine is not.
answer-tie = None that we know of: tied players share the win. The printed map may have one that our source leaves out.

## Search words

words-NE-1 = New England, two-player map, 2 players, duel, eight rounds, John Bohrer
words-NE-2 = starting goods in New England, setup for New England, Boston, Schenectady, New York
words-NE-3 = no auction, fixed player order, alternate first player, order in New England
words-NE-4 = no Turn Order action, actions in New England, six actions
words-NE-5 = whole links only, must complete the link, no unfinished track, cannot finish building
words-NE-6 = three move turns, three deliveries, three passes, ship three times
words-NE-7 = points for cash, $20 a point, New England scoring
