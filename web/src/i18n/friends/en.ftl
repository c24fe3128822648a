## Names

name-with-number = { $name } ({ $number })
table-name = Table name
    .example = Optional, such as “Friday club”
    .save = Rename
note-named = The host named the table “{ $text }”.
note-unnamed = The host removed the table’s name.

## Chat

hide-chat = Hide the chat from spectators
    .help = Anyone who has the table’s address can watch the game.
chat-is-hidden = The host has hidden the chat from spectators.
note-chat-hidden = The host hid the chat from spectators.
note-chat-shown = Spectators can read the chat from here on.

## A seat’s key

banner-dismiss = Hide this notice
keep-link = Keep your private link, in case this browser forgets your seat.
    .show = Show it
    .title = Keep your private link
    .why = Only this browser knows that the seat is yours. A browser inside a chat app does not share that with your usual one, and Safari may forget it after a week. Copy the link into your notes, or send it to yourself.
    .care = Whoever opens it can play your seat, so keep it out of the group’s chat.
only-watching = You are watching.
    .help = Get my seat back
way-back = Getting your seat back
    .why = This browser has no key to a seat at this table. If one is yours, do any of these.
    .link = Open your private link here, if you kept it.
    .browser = Open the table in the browser or chat app in which you joined. Your private link is there, under Table and then Devices.
    .host = Ask the host to reissue your seat’s link, under Table and then Players.
    .as-host = If you are the host, the server’s operator can reissue yours.
seat-gained = This device now plays for { $seat } too.
    .drop = Remove
seat-drop = Remove from this device
seat-drop-warning = This device will no longer play for { $seat }. The seat’s link goes on working, and the host can reissue it.

## The home page

listed-seat-lost = Your link is no longer valid
listed-rematch = Rematch
bots-wait-for-you = Open to go on

## Records

record-hides-cards = This record hides some cards, so it is shown as a spectator saw it.
record-stops-at = This record hides some cards, and can be followed only up to line { $line }.
