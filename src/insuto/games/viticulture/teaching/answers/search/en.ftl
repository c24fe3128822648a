### What only the search reads. A line of `synonyms` has the phrases for one meaning.

synonyms =
    worker, meeple, labourer, employee, staff, helper, guys, dude, farmhand
    grande, big worker, large worker, big meeple, big guy, large meeple, foreman, boss, giant, fat, big one, big dude
    temporary worker, temp, grey worker, gray worker, grey meeple, gray meeple, seasonal worker, neutral worker, extra worker, grey guy, gray guy
    train, hire, recruit, new worker, more workers, another worker, buy a worker, employ, additional worker
    wake up, wakeup, rooster, chicken, cockerel, alarm, get up, morning, wake
    row, slot, time, position
    year, round
    fall, autumn
    year end, end of the year, end of year, end of the round, end of round, cleanup, clean up, upkeep, year ends, between years
    vine, green card, vine card, grapevine, seed, seedling, varietal, variety
    order, contract, purple card, wine order, customer, request
    fill, fulfil, fulfill, deliver, complete, ship, satisfy, hand in, turn in
    visitor, guest, event card, action card, helper card
    summer visitor, yellow card, yellow, summer card
    winter visitor, blue card, blue, winter card
    field, plot, land, vineyard, farmland, acre, patch
    plant, sow, grow, replant
    uproot, dig up, pull up, rip out, remove a vine, unplant, pull out, take out, remove vines, replace a vine
    harvest, pick, reap, gather, crop, picking
    crush pad, crushpad, press, vat, basket, grape storage
    make wine, making wine, made wine, winemaking, ferment, crush, brew, bottle, produce wine, into wine, vinify, create wine
    blush, rose, pink, rosado
    sparkling, champagne, bubbly, prosecco, fizz, spumante, bubbles, cava
    recipe, ingredients, blend, mix, combine, made of, made from
    age, ageing, aging, aged, mature, older, ripen, get better
    spoil, rot, go bad, go off, expire, decay, vinegar
    cellar, basement, wine storage, cave
    medium, middle, mid, second cellar
    large, big, third cellar
    residual, residuals, income, royalty, recurring, passive, annual payment, yearly money, dividend, salary, annuity, every year
    structure, building, improvement, facility, upgrade
    trellis, lattice, arbor, frame, fence
    irrigation, water tower, water tank, watering, sprinkler
    yoke, ox, oxen, horse, plough, plow, private space, personal space
    cottage, house, guest house, cabin, hut, lodge
    windmill, mill, wind mill
    tasting room, tasting, wine bar
    tour, tourist, sightseeing
    parents, mama, papa, mom, mum, dad, mother, father, mamma, momma, inheritance
    automa, bot, ai, solo, automaton, dummy, robot, computer
