### Score sheets and calculators. Each game words its own fields, in `teaching/score_sheet`.

sheet-title = Score sheet
    .about = Enter what lies on the real table, and get the points and the places.
sheet-players = Players
sheet-none = —
sheet-take-back = Take back the last one
sheet-piece = { $label }: { $count } so far. Add one
sheet-result = Result
sheet-empty = The result appears here as you fill in the form.
sheet-waiting = Adding up…
sheet-waiting-for-rules = The rules are loading on this device. Keep entering, and the sums will follow.
sheet-retrying = The sums cannot be fetched. Your entries are kept, and it is being tried again.
sheet-refused = The sums could not be worked out.
sheet-impossible = Something entered is impossible:
    .short = Something entered is impossible.
sheet-provisional = Still to enter:
    .short = More to enter
sheet-not-final = Not final yet
sheet-new = New sheet
    .warning = Clear the entries? The players and their names stay.
    .confirm = Clear the entries
sheet-restore = Bring back the previous sheet

## Faults and ties, for any game.

sheet-not-a-number = “{ $given }” is not a whole number.
sheet-not-listed = “{ $given }” is not one of the choices.
sheet-out-of-range = Enter a number from { $least } to { $most }.
sheet-tie-open = { $seat } are level. Next to compare: { $breaker }.
sheet-tie-broken = { $seat } are level, and are placed by { $breaker }.
sheet-tie-shared = { $seat } are level with nothing left to compare, and share the place.

bg-stats = Send to BG Stats
    .help = This link hands the names and the result to the BG Stats app.
