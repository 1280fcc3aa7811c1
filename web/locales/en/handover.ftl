## Handing a game over

handover-no-game = There is no game to hand over.
handover-code = Hand-over code
handover-scan = Scan this with the other phone, and play on there.
handover-clock-goes-on = Open it there at once, or pause the clock first.
handover-too-large = This game is too large for a code. Send the link.
handover-code-without-log = The other phone gets the game as it stands, but cannot undo earlier play.
handover-link-without-log = The link has the game as it stands, so earlier play cannot be undone there.
handover-other-ways = No camera at hand?
handover-export = Export as a file
handover-open-app = Open the full app
handover-to-app = Continue this game in the full app
handover-done = The other phone has it
handover-gone = The game goes on there, and has left this phone. History can bring it back for a day.
handover-take-back = Play on here after all

## Taking a game over

handover-take-title = Take over a game
# Under a clock's digits.
handover-time-left = Time left
handover-position-only = This is the game as it stands. Earlier play cannot be undone here.
handover-live-waits = If this phone has a live game of the same kind, that one waits in History.
handover-accept = Play on here
handover-taken-already = This phone has the game already, and keeps all that has happened since.
handover-replaces = It takes the place of this phone's earlier position. History can bring that back for a day.
handover-apart = This game has gone on in different ways on the two phones. This is how it stands here.
handover-take-anyway = Use the other phone's position
handover-go-on = Continue that game
