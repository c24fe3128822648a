### Questions that tables ask about Ireland, and the words that they search by.

answer-sea-link-first = Yes to both. Your first tile, whenever you lay it, must still be a simple one that leaves a city.
    .question = Can I buy a sea link in Ireland with no track nearby, or as my first build?
    .rules = IE-6 AS-31
    .case = IE-E1
answer-sea-link-each = Yes, by different players. Each may buy one in a turn, and Engineer does not allow a second.
    .question = Can two sea links be bought in one round in Ireland?
    .rules = IE-7
    .case = IE-E2
answer-red-in-ireland = Overseas, by a sea link that someone has bought. Scotland and Wales take red and blue, and the two English cities take yellow.
    .question = Where do red, blue and yellow cubes go in Ireland?
    .rules = IE-5 IE-6
    .case = IE-E3
answer-through-wales = Yes, between Dundalk and Dublin, unless it is red or blue. Wales is the only overseas city with two links.
    .question = Can a cube pass through Wales?
    .rules = IE-5 AS-47
    .case = IE-E4
answer-from-overseas = Yes, as usual. It must travel, so a red one in Scotland has to go to Wales.
    .question = Can I ship a cube that starts in Scotland, Wales or England?
    .rules = IE-5 AS-47
    .case = IE-E5
answer-must-improve = No. You may ship on either turn or both. The engine still stops at 6.
    .question = Must I improve my engine twice if I take Locomotive in Ireland?
    .rules = IE-11
    .case = IE-E6
answer-which-cube = Any one on a city, brown and overseas cities included, but none from the display. You may decline. The city itself stays.
    .question = Which cube can Deurbanization take, and must I use it?
    .rules = IE-10
    .case = IE-E7
answer-bankrupt-sea-link = No. Anyone may still use it, but it pays nobody.
    .question = Can a bankrupt player’s sea link be bought again?
    .rules = IE-6 AS-51
    .case = IE-E8
answer-blocked-city = No. Valentia, Bantry, Ballybunion and Westport each have such a side, and must be reached by another.
    .question = Can track reach a city in Ireland across a black line?
    .rules = IE-8 AS-30
    .case = IE-E9

## The base game’s answers, where they differ or do not apply

answer-city-loop = { "" }
answer-rival-urbanizes = { "" }
answer-unused-action = No. You must choose one, but taking a cube, the two new cubes, the pass and the extra tile are all optional. First Move and First Build always apply.
answer-engine-twice =
    { $locomotive ->
        [temporary] No, on only one of them.
       *[other] Only if you took Locomotive.
    } You pay for each new level in this round’s expenses.
answer-locomotive-and-engine =
    { $locomotive ->
        [temporary] Yes, once. Locomotive adds one link to that, for this round only.
       *[other] Yes, and on both move turns. Locomotive itself does not raise it.
    }
answer-production-box = In any empty boxes of the eight columns in use, even with gaps above or below, and both may go in one column. They never go straight on to a city.

## Search words

words-IE-1 = Ireland, Irish map, rounds in Ireland, one round fewer, Martin Wallace
words-IE-2 = starting goods in Ireland, setup for Ireland, Rosslare, Waterford
words-IE-3 = display in Ireland, eight columns, dark 3 to 6, unused columns
words-IE-4 = brown city, colourless city, city with no colour, takes nothing, Sligo, Athlone
words-IE-5 = overseas city, Scotland, Wales, England, Britain, red and blue city, two-colour city
words-IE-6 = sea link, Irish Sea, ferry to Wales, $6 ferry, Belfast, Dublin, Dundalk, Cork
words-IE-7 = one sea link a turn, two sea links, second sea link
words-IE-8 = blocked edges in Ireland, black lines in Ireland, Valentia, Bantry, Westport
words-IE-9 = no Urbanization, no new cities, urbanize in Ireland
words-IE-10 = Deurbanization, deurbanisation, deurbanize, remove a cube, take a cube off a city
words-IE-11 = Locomotive in Ireland, improve twice, two engine upgrades
