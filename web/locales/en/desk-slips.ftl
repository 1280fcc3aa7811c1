## On a slip, in the language for print

slip-heading = { $event } · Battle Round { $round }
slip-scan = Scan with one phone. At the end, show its result card at the desk.
# $parts is a list such as "the note and the fleets".
slip-left-out = The code has no room for { $parts }. The game opens all the same.
slip-code = QR code for table { $table }

## Around the slips and the round's code

slip-print = Print slips
slip-pair-first = Pair a round first.
slip-finished = The event is finished.
slip-unshown = The pairings are not shown yet. Check them, and then show them or start the round.
slip-round-over = This round is over.
slip-paused = The clock is paused. The round's code pauses a table's clock too, and a table's slip does not. Have the tables scan again when you go on.
slip-time-called = Time has been called, so a code begins no game. Add time first if a table has yet to play.
slip-shared-clock = A code carries the round's end time as it is now. If you change the clock, tables must scan again.
slip-own-clock =
    { $minutes ->
        [one] The round's clock is not running, so a table gets its own { $minutes } minute. Start it first to share one clock.
       *[other] The round's clock is not running, so a table gets its own { $minutes } minutes. Start it first to share one clock.
    }

## The round's code

desk-code-hint = Each player sees their own table and opponent, from a code or from the link.
desk-code-for-all = QR code for everyone
# $players is a name, or a span of the alphabet: "Ada to Gus".
desk-code-for = QR code for { $players }
desk-code-choice = This code is for
desk-link-for = Link for { $players }
desk-name-span = { $first } to { $last }
desk-chat-link = Link for a chat
desk-copy-round-link = Copy the round's link
desk-copy-this-link = Copy this link
