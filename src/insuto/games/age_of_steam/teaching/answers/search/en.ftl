### What only the search reads. A line of `synonyms` has the phrases for one meaning.

synonyms =
    share, stock, loan, borrow, bond, equity, debt, issue, raise money, raise cash, more money
    expenses, upkeep, maintenance, interest, dividend, running cost, operating cost, bills, overhead, wages
    income, revenue, earnings, profit, payout, earn
    income reduction, tax, taxes, taxation, income drop, income fall, income go down, reduce income, high income, catch up, income cut, knocked back
    engine, locomotive, loco, train, link level, range, engine level, train level, horsepower
    track, rail, railway, railroad, line, tile, road
    link, connection, route, line, connect, join, joined, attach, hook up, merge
    goods, cube, cargo, freight, commodity, resource, good, product, load
    deliver, delivery, ship, shipping, shipment, transport, haul, move goods, move a cube, move cubes, carry, send, moving goods, run a cube
    how far, distance, how many links, length, range, longer, shortest, detour, long way
    build, lay, laid, construct, place track, put down
    hex, hexagon, space, terrain
    plain, plains, flat, grass, clear, open ground, field, grassland
    river, stream, bridge
    mountain, hill, tunnel, mountainous
    water, lake, sea, ocean, coast
    town, village, dot, small city, white circle, whistle stop
    urbanize, urbanization, new city, town into a city, town to a city, upgrade a town, urb, town to city, make a city
    production, produce, add cubes, add goods, restock
    goods growth, growth, new goods, new cubes, more cubes, cubes appear, spawn, replenish, refill, cubes come
    display, chart, goods board, production board, growth chart, column
    simple, straight, curve, basic tile, single track, bend
    complex, crossing, cross, crossover, coexist, side by side, intersect, intersection, overpass, double track, parallel, two tracks
    replace, replacement, upgrade, overbuild, build over, swap, overlay, on top of, change a tile
    redirect, reroute, rotate, change direction, reorient, divert, turn a tile, another way, repoint
    unfinished, dangling, stub, dead end, loose end, open end, incomplete, section, spur, unconnected
    unowned, abandoned, ownerless, lapse, orphan, lose ownership, neutral, unclaimed, lose my track, no owner
    extend, continue, lengthen, add to, carry on, build on
    loop, circle, circular, same city, back to itself, round trip
    through, pass through, via, go past, bypass, skip, transit
    exit, spoke, leg, branch, entrance
    blocked, impassable, black line, thick line, black border, wall, barrier
    edge, off the map, off the board, off map, outside
    nationalize, nationalization, state, government, state track, public track, give up a link, surrender, confiscate, state owned
    disc, disk, ownership marker, owner marker, ownership token, ownership disc, marker
    support, subsidy, aid, grant, support token, assistance, favor, favour
    special link, ferry, interurban, intercity, sea link, boat, sea route, city to city
    hong kong, hongkong, hk
    guangzhou, canton
    close, closed, closing, shut, handover, stop accepting, no longer accept
    southern china, china, south china, chinese
    rust belt, rustbelt, base map, base game, basic map, standard map, america, usa
    first move, move first, ship first, deliver first
    first build, build first
