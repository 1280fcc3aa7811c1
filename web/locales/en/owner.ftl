## My code

owner-title = My code
owner-whose-phone = Whose phone is this?
owner-why = Give your name and usual fleet once. Your code appears here, and you join each mission in one tap.
owner-how-to-show = Let your opponent or the organiser scan it. It holds your name and whole fleet, so it needs no signal.
owner-code = QR code of your name and fleet
owner-code-too-long = Your fleet is too long for a QR code. Send it as a link.
owner-send-link = Send it as a link
owner-name = Your name
owner-other-names = Your other names
owner-other-names-count = Games under these names count in your record too.
owner-not-me = { $name } is not me
owner-forget = Forget me
owner-forget-title = Forget you?
owner-forget-means = This device forgets your names and which fleet is your usual one. Your fleets and games stay in History.
owner-forget-confirm = Yes, forget me

## The usual fleet

owner-usual-fleet = Your usual fleet
# Ends a line such as "Meets the limits · 3 ships · 93 SP · Your usual".
owner-usual-mark = Your choice
# A fleet with no name goes by its first ship.
owner-untitled-fleet = { $ship } fleet
owner-choose-fleet = Choose your fleet
owner-none-chosen = None yet
owner-no-fleets = You have no fleet on this device yet.
owner-add-fleet = Add or edit a fleet
owner-no-usual-fleet = No usual fleet
owner-make-usual = Make it my usual fleet
owner-fleet-for = Your fleet for { $event }
owner-fly-at-event = Make it my fleet for this event
owner-code-for = Show my code for
owner-other-games = Other games
owner-keep-fleet = Keep it in My fleets

## The usual fleet, on an event's page

owner-legal-at-event = Meets this event's limits
owner-line-legal = Your fleet meets the limits
owner-line-illegal = Your fleet is illegal here
owner-line-ask = Your fleet has an open question
owner-line-unchecked = Check your fleet for this event
# $verdict is such as "Illegal", and $reason a sentence.
owner-ruling = { $verdict }. { $reason }
owner-ruling-on-card = { $verdict }: { $card }. { $reason }

## Another player's code

owner-guest-title = A player's code
owner-guest-unreadable = This code cannot be read
owner-guest-scan-again = Scan a code
owner-guest-unnamed = An unnamed player
owner-guest-namesake = You go by this name too, so they will play as { $name }.
owner-guest-no-fleet = Their code has no fleet. You can add one before the game starts.
owner-guest-whole-check = See the whole check
owner-guest-check-in = Check them in at the desk
owner-guest-play = Play against them
# $side is "Red" or "Blue", here and below.
owner-guest-takes-over = They take over { $side } in your live mission. Undo there takes it back.
owner-guest-joins = They join your live mission as { $side }.
owner-guest-displaces = They play { $side } in a new mission. The one in play waits in History.
owner-guest-begins = They play { $side } in a new mission.
