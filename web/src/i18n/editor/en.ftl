### Correcting a game's board from the real box.

editor = Correct the board
    .about = Enter the map, dice and prices of your own box.
    .help = Our board is a reconstruction. Enter what your box shows, and the script, the player aid, the rule reference, the score sheet and new tables will use it. Each change is kept on this device.
editor-save = Save as a file
editor-load = Load a file…
editor-use-ours = Go back to our board
editor-take-back = Bring back the previous board
editor-refused = That file was not loaded, and nothing has changed. { $cause }
editor-ours = Our board is in use.
editor-in-use = Saved. Your board is in use.
editor-checking = Checking…
editor-faulty = Your changes are kept, and will be used once this is mended.
editor-unchecked = Your changes are kept, but could not be checked yet. { $cause }
board-ours = The figures are from our reconstruction of the board.
board-corrected = The figures are from your corrected board.
board-draft = Its latest changes are not in use yet.
corrected-board = Your corrected board
    .about = The board that you entered on this device.
