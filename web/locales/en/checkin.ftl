## The desk's scanner

checkin-title = Check-in
checkin-no-desk = This browser has no event at its desk. Show the code to the organiser, who can scan or paste it.
checkin-go-to-desk = Go to the desk
checkin-how = Players check in with My code on their phone, and report a game with its result card.
checkin-no-camera = Paste the link instead, or enter the player or the result by hand.
checkin-link = Link from a code
checkin-read = Read
# Spoken.
checkin-code-read = A code was read
checkin-skip-card = Skip this card
checkin-skip-code = Skip this code
checkin-arrivals = { $count } of { $all } checked in.
checkin-results =
    { $all ->
        [one] Round { $round } has { $count } of its { $all } result.
       *[other] Round { $round } has { $count } of its { $all } results.
    }
checkin-all-results = Every result of round { $round } is in.

## Above the name on a player's code

checkin-listed = On the list
checkin-unlisted = Not on the list yet
checkin-already = Checked in already
checkin-dropped = Dropped earlier
checkin-absent = Missed their last game
checkin-nameless = A fleet with no name

## Checking a player in

checkin-whose-fleet = Whose fleet is this?
checkin-no-fleet = Their code has no fleet. You can attach one later, under Players.
checkin-more-findings = { $count } more
checkin-all-the-same = They can check in all the same. To rule on a card, tap them under Players.
checkin-named = Check in { $name }
checkin-with-fleet = Check in with this fleet
# $fleet is its size: "3 ships · 128 SP".
checkin-replaces = It takes the place of their fleet at the desk: { $fleet }.
checkin-add = Add and check in { $name }
checkin-done = { $name } is checked in.
checkin-next = Next
checkin-somebody-else = This is somebody else
checkin-add-as = Add as { $name }
checkin-lookalike = The list has a name like theirs. Ask who they are.
checkin-other-name = They are on the list under another name
checkin-this-is = This is { $name }
checkin-all-have-fleets = Nobody on the list is without a fleet. Add its player first, or scan My code on their phone.
checkin-replace-fleet = Replace a player's fleet

## A result card

checkin-card-place = Battle Round { $round } · Table { $table }
# Under each player's points.
checkin-won = Won
checkin-lost = Lost
checkin-friendly = Was this their round { $round } game?
checkin-friendly-hint = The card names no round, so it could be from a friendly game. Ask the players.
checkin-no-points = The table entered no Fleet Points. Ask the players for them.
checkin-counted = Table { $table } is in: { $winner } won.

## A card that does not fit. $cause is a sentence that says why.

checkin-unchanged = { $cause } Nothing was changed.
checkin-outdated = This card is out of date: it is from round { $round }, and this is round { $latest }. { $cause } Nothing was changed.
checkin-card-is-right = This card is the right one
checkin-which-game = { $cause } Which game was it?
checkin-guess = { $winner } beat { $loser }
checkin-other-guesses = Another open table, or another winner
checkin-another-table = Choose another table
