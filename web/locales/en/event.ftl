### The page that an event's link or a round's code opens. For many guests it is the first that they see of the app.

## The heading

event-unreadable = This link cannot start a game
event-go-home = Home
# Beside a picture: at most 25 letters.
event-council-eyebrow = A council of rival Houses
event-minutes =
    { $minutes ->
        [one] 1 minute
       *[other] { $minutes } minutes
    }
event-no-time-limit = No time limit
event-threshold = Containment threshold { $threshold }
event-add-to-calendar = Add to calendar
event-from-organiser = From the organiser

## A player's seat in a round

event-tap-your-name = Tap your name
event-name-missing = Not here? A large event has several codes. Scan yours, or ask the desk.
# These two are in very large letters.
event-table = Table { $table }
event-bye = You have the bye
event-against = against { $name }
event-you-fly = You fly { $fleet }.
event-you-are = You are { $name }
event-not-me = That's not me

## The way to the table

event-get-ready = Get ready to play
event-start = Start the game
event-scan-result = Scan the result card
event-take-result = At the end, scan their result card to have the game in your record.
event-show-code = Show my code
event-lend-fleet = Before you start, they scan your code for your name and fleet.
event-opponent-scores = My opponent keeps score
event-join-opponent = They tap Invite, and you scan that code. You bring your fleet, see the same board and get the result.
event-scan-invitation = Scan their invitation
event-without-signal = With no signal
event-i-score = I keep score
event-check-in = Check-in code
event-your-game = Your game at this event
event-return = Return to this event's game
event-go-on-shared-clock = Continue with the round's clock
event-go-on-own-clock = Continue with its own clock
event-see-result = See how it ended
event-new-game-instead = Start a new game instead
event-another-game = Another game is live
event-another-game-waits = If you play the event's game, this one waits in History.
event-go-on = Continue that game

## Fleets

event-your-fleet = Your fleet
event-fleet-unknown = Is it legal here?
event-fleet-paste = Build or paste it once, and it comes to every game.
event-fleet-check = Check it
event-fleet-open = Open it
event-fleet-change = Change
event-restrictions = Fleet rules
event-fleet-limit = At most { $limit } SP, and no ship on an oversized base.
event-barred-upgrades = No upgrade that takes a ship off the play area, or changes an enemy's maneuver.
# Ends a line such as "Barred: Warp Jump".
event-ruling = { $ruling }.

## The rules

event-how-to-play = How it is played
event-all-rules = All the rules
event-anomalies = The anomalies, in order
# These four stand side by side: at most 10 letters.
event-station = Station
event-derelict = Derelict
event-asteroids = Asteroids
event-debris = Debris
event-settings = This event's settings
# Under the app's name.
event-colophon = An unofficial referee for the phone on your table. It needs no account, and no signal once it has loaded.
