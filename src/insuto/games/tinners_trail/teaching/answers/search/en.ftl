### What only the search reads. A line of `synonyms` has the phrases for one meaning.

synonyms =
    dig, dug, digging, extract, extraction, excavate, mine ore, mining ore, mine tin, mine copper, mine cubes, to mine, i mine, harvest, produce, take ore, take cubes
    ore, mineral, metal, resource, tin, copper, goods
    cube, block, ore
    tin, white
    copper, orange, bronze
    water, flood, flooding, wet, blue, seep, seepage, waterlogged, leak
    drain, drainage, remove water, pump out, dry, dewater, reduce water, get rid of water, less water, bail
    area, region, territory, zone, district, province, land, plot, county, parish
    mine, shaft, pit, colliery
    capacity, how many cubes, how much ore, output, yield, throughput, mining limit, dig limit, dig more, cubes per
    development, improvement, upgrade, building, technology, tech, infrastructure, facility, equipment
    miner, worker, labourer, laborer, meeple, digger, man
    port, harbour, harbor, ship, boat, dock, wharf
    train, railway, railroad, rail, locomotive, station
    adit, tunnel, drift, gallery, passage, drainage tunnel, stick
    pump, steam pump, steam engine, engine
    pasty, pasties, pastie, pastry, pie, snack, food, bake
    coast, coastal, sea, shore, seaside, ocean, inland, landlocked
    border, boundary, edge, between two areas
    time, time point, action point, ap, hour, clock, month, time track, tp
    invest, investment, investor, buy points, buy victory points, buy vp, buying points, convert money, money into points, money to points, shares, stocks
    prospect, prospecting, survey, explore, exploration, scout, discover, test dig, reveal, seed
    price, market, rate, sell for, going rate, market value
    modifier, adjust, adjustment, modify, plus one, minus one, correction
    empty area, unexplored, unknown, blank area, unprospected, unsurveyed, no cubes, blind, gamble
    worked out, mined out, exhausted, depleted, no ore, out of ore, empty mine
    open, opener, start an auction, started the auction, initiate, nominate, put up, auctioneer, call an auction
