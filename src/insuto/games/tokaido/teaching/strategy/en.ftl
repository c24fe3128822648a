### Tokaido's strategy lesson, and the names of the habits that a study compares.

lesson-strategy = How to win
    .about = The five things that most set winners apart, among bots and among people.
strategy-study =
    We counted twelve habits in four-player games, some between bots and some between people. These five made the widest gaps in both together.

    { strategy-caution }
    .title = What do winners do?
strategy-stops = Nearly every stop scores or pays. While you are still last, a short step costs you nothing, because you move again.
    .title = 1. Take more stops
    .task = Take all three spaces behind your rivals, one after another.
    .done = 7 points before anyone else could move. Going straight to the spring would have scored 3.
strategy-achievements = Four achievements are settled at the end, at 3 points each, and a tie pays in full. Count your rivals’ cards, and take the stop that draws you level.
    .title = 2. Chase achievements
    .task = Player 2 has one encounter and you have none. Take the stop that ties for Chatterbox.
    .done = If it ends like this, you both score 3. One card can be worth that much on top of its own gift.
strategy-sets = The fourth card of a set scores 7, and the first only 1. Come to a village with coins, and spend them on the kinds that you lack.
    .title = 3. Finish your souvenir sets
    .task = You have a small object, food and clothing. Buy only the card that finishes the set.
    .done = 7 points for 2 coins, and you still have 4 for supper. The other two would each have scored 1.
strategy-meals = A meal is 6 points for 3 coins at most, and a missed one cannot be made up. Before each move, ask where tonight’s coins will come from.
    .title = 4. Eat at every inn
    .task = You have no coins, and there is one farm before the inn. Make sure of it.
    .done = You gave up 1 point at the mountain, but player 2 could have taken the farm next. Now you can pay for any dish.
strategy-springs = A hot spring scores 2 or 3 for no coins, and counts towards Bather. The first card of a panorama scores only 1.
    .title = 5. Take the hot springs
    .task = Player 2 moves next, whichever you choose. Take the better of the paddy and the spring.
    .done = 3 points for you, and 1 for player 2. Skip a space only like this, for a better one that a rival would take.
strategy-play =
    Take short steps, chase achievements, finish your sets, eat every night and take the springs.

    Finishing panoramas made little difference in these games. Here is a new journey to try it on.
    .title = Try it out

habit-stops = Stops made
habit-achievements = Achievements won at the end
habit-sets = Full sets of souvenirs
habit-meals = Meals eaten
habit-springs = Hot springs visited
habit-shopping = Villages visited with 4 coins or more
habit-farms = Farms visited
habit-encounters = Encounter spaces visited
habit-donations = Coins donated
habit-panoramas-begun = Panoramas begun
habit-panoramas = Panoramas finished
habit-unspent = Coins left at the end
