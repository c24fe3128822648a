### The player aid and the set-up checklist of Tinners’ Trail, in English.

aid-round =
    {"[dice]"} Prices: roll for tin, then copper
    {"[miner]"} Developments: clear and refill
    {"[time]"} Actions: until all have passed
    {"[ore]"} Sale: all dug ore
    {"[investment-cube]"} Invest: in the new turn order
    {"[dig]"} Prospect: 1st and 2nd; not in round 4
    .title = A round (there are four)
    .layout = steps
    .wide = yes
aid-actions =
    Action | Time | Effect
    {"[auction]"} Build a mine | 2 | Auction an area with no mine
    {"[dig]"} Dig | 1 | Take ore up to the capacity, pay cubes × water, then water +1
    {"[miner]"} Miner | 1 | Capacity +1
    {"[port]"} Port | 2 | Capacity +1, water −1. Coast only
    {"[train]"} Train | 2 | Capacity +1, water −2, and water −1 in every neighbour
    {"[adit]"} Adit | 3 | Tin +1, copper +1 and water −1 on both sides of a border
    {"[pumps]"} Steam pumps | 1 | Take a stack. Water −1 for each pump, now, in any areas
    {"[pasties]"} Pasties | 1 | Gain £1
    {"[pass]"} Pass | 0 | Take the first free turn-order box
    .title = Actions (10 time a round; an area’s capacity starts at 2)
    .layout = grid
    .wide = yes
aid-turn =
    Whoever has spent the least time acts
    In one column, whoever got there first
    At 0, by turn order. Nobody may go past 10
    .title = Whose turn?
aid-auction =
    Open at £1 or more. Clockwise, raise or drop out
    To bid: not passed, at time 8 or less, a mine left
    Only the winner pays and spends 2 time
    Empty area: pay, then roll for its contents
    .title = Auctions
aid-prices =
    {"[TT-19]"}
    +1 in round 1, and −1 in round 4
    −1 after its highest price, and +1 after its lowest
    .title = Prices: three dice for each ore
aid-empty =
    Each adit: tin +1, copper +1, water −1
    Water −1 for a port, and −2 for a train
    Water −1 for each neighbour’s train
    .title = Rolling for an empty area
aid-offer =
    Round | 1 | 2 | 3 | 4
    Miners | 2 | 2 | 3 | 3
    Ports | 2 | 2 | 2 | 2
    Trains | 0 | 0 | 1 | 2
    Adits | 1 | 1 | 1 | 1
    Pump stacks | { stacks-1 } | { stacks-2 } | { stacks-3 } | { stacks-4 }
    .title = Developments on offer
    .layout = grid
stacks-1 = { figure-stack-1 }
stacks-2 = { stacks-1 }·{ figure-stack-2 }
stacks-3 = { stacks-2 }·{ figure-stack-3 }
stacks-4 = { stacks-3 }·{ figure-stack-4 }
aid-invest =
    {"[investment-strip]"}
    One box a turn, in this round’s column
    Once you pass, you invest no more this round
    Two cubes to a box; 12 cubes each for the game
    .title = Investing
aid-end =
    After round 4, the most points invested win
    Ties: money, then ore in your mines, then turn order
    .title = The end
aid-source =
    { $data ->
        [reconstructed] Prices, pumps and investments are partly our reconstruction. If your board differs, follow it.
       *[corrected] The prices, pump stacks and investments are from your corrected board.
    }
    .title = These figures
aid-forgotten =
    Add 1 water after every dig, however much you took
    Ore brings no money until everyone has passed
    An opener who is outbid acts again
    The other { $players ->
        [3] two
       *[other] three
    } passed? You get one more action
    One miner, port and train to an area; one adit to a border
    Ports, trains and adits drain only when placed
    .title = Often forgotten
    .layout = forgotten
    .wide = yes

## Setting up the box

setup-colours = Each of the { $players } players takes a colour: 3 discs, 6 mines and 12 investment cubes.
setup-spare =
    { $players ->
        [3] Put the fourth colour back in the box. No rule changes with three.
       *[other] { "" }
    }
setup-order = Draw a turn order at random, and put one disc each in the first { $players } turn-order boxes.
setup-money = Put one disc each on £15 on the money track. Keep the third in front of you, to show your colour.
setup-ore = Put the printed tin (white) and copper (orange) in each of the { figure-stocked } areas that show ore.
setup-roll = Roll the three dice for each of those areas, and add the tin, copper and water (blue) that they show. Leave the { figure-empty } pickaxe areas empty.
setup-supply = Keep the other cubes, the miners, ports, trains, adits and steam pumps, and the auction pawn beside the board.
setup-prices = Roll the three dice for tin’s price, adding 1, and mark it with a white cube. Do the same for copper with an orange cube.
setup-display = Put 2 miners, 2 ports, 1 adit and the first stack of steam pumps ({ figure-stack-1 }) on the development display. The first player in turn order begins.
