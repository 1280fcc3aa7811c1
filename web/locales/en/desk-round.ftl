## The round

desk-battle-round = Battle Round { $round }
# Follows "Battle Round 2", in smaller letters.
desk-of-rounds = of { $last }
desk-rounds = Rounds
# Before a row of numbers.
desk-pick-round = Battle Round
desk-round = Round { $round }
desk-results-in =
    { $all ->
        [one] { $done } of { $all } result in
       *[other] { $done } of { $all } results in
    }
desk-unshown = Only you can see these pairings. Check them, then start the round.
desk-unpaired = Nobody is paired yet
desk-too-few = Add at least 2 players first.
# $length is a sentence: "3 rounds planned."
desk-first-draw = The first Battle Round is drawn at random. { $length }
desk-rounds-planned =
    { $count ->
        [one] { $count } round planned.
       *[other] { $count } rounds planned.
    }
desk-rounds-suggested =
    { $count ->
        [one] { $count } round suggested.
       *[other] { $count } rounds suggested.
    }
desk-then-final = Then a final for the top { $top }.
desk-rounds-outgrown =
    { $count ->
        [one] { $count } round, as at the start. With the latecomers, { $suggested } are suggested: you can change it in Settings.
       *[other] { $count } rounds, as at the start. With the latecomers, { $suggested } are suggested: you can change it in Settings.
    }
desk-add-players = Add players
desk-correct-unplayed = Tap a table to correct its result. Round { $round } keeps its pairings, unless you pair it again before it is played.
desk-correct-played = Tap a table to correct its result. The pairings stay as they were played.
desk-round-complete = Round { $round } is complete
desk-joins-next =
    { $count ->
        [one] { $names } joins the next round.
       *[other] { $names } join the next round.
    }

## The next step

# These share a row with Undo: at most two short lines.
desk-pair = Pair round { $round }
desk-pair-stage = Pair: { $stage }
desk-start-in = Start in { $minutes } min
desk-scan-card = Scan a result
desk-finish = Finish event
desk-finish-early = Finish early
desk-roll-off-for = Level at rank { $rank }. Who won the roll-off?
desk-roll-offs = Roll-offs
desk-roll-off-take-back = Take back the roll-off won by { $names }
desk-prize-order = Order for picking prizes
desk-picks-next = Next to pick: { $names }
desk-all-picked = Everyone has picked.

## Tools

desk-round-code = Round's code
desk-paste-card = Paste a result
desk-swap = Swap players
desk-pair-again = Pair again
desk-cancel-round = Cancel round
desk-same-games = The same games came out: they fit the standings best. Swap players to change them.
desk-pair-again-means = The players can already see these pairings, and may have begun. After a new draw, anyone who scanned the round's code must scan it again.
desk-pair-again-confirm = Pair round { $round } again
desk-cancel-means = The players can already see these pairings, and may have begun. Cancelling takes back the tables and the clock.
desk-cancel-confirm = Cancel round { $round }
desk-keep-pairings = Keep these pairings

## The clock

desk-no-limit = No time limit
# $time is a time of day, here and below.
desk-no-limit-from = From { $time }, with no time limit
desk-not-started = Not started
desk-time-called = Time is called
desk-paused = Paused
desk-setting-up = Set up · starts at { $time }
desk-ends-at = Ends at { $time }
# $left is minutes and seconds until the round starts.
desk-starts-in = in { $left }
desk-show-pairings = Show pairings
desk-start-clock = Start clock
desk-start-now = Start now
desk-wait-more = Wait { $minutes } min more
desk-pause = Pause
desk-resume = Resume
desk-add-time = +{ $minutes } min
desk-take-back-time = Take back the { $minutes } min added
desk-scan-again = Phones must scan again
desk-clock-changed = The clock changed at { $time }. They keep the old one until they do.
desk-all-scanned = Everyone has scanned
desk-judge-tools = Extra time and note
desk-no-extra-now = No extra time can be given. { $cause }
desk-take-back-extra = Take back the extra time
desk-extra-until = +{ $minutes } min, until { $time }
desk-no-extra = no extra time
desk-table-scans-again = Table { $table } must scan again for its new clock ({ $extra }).
desk-show-table-code = Show table { $table } its code
desk-tables-scanned = They have scanned
desk-note = Note, which players never see
desk-note-on = Note, which players never see, on table { $table } in round { $round }

## The tables

desk-find-table = Find a player's table
# The tables that have no result yet.
desk-waiting = Waiting
# $text comes with its quotation marks.
desk-nobody-found = Nobody in this round has { $text } in their name.
desk-first-tables = The first { $shown } of { $all } tables.
# Above a table's number, and in its place: at most 7 letters.
desk-table-stub = Table
desk-bye-stub = Bye
desk-bye = Bye
# The player has had a bye before.
desk-bye-again = Another bye
# The two have played each other before.
desk-rematch = Rematch
desk-table-code = Table { $table }'s code
desk-conceded = Conceded
desk-fixed-here = Fixed here
desk-fixed-elsewhere = Not at their table
# Spoken between a name and its Fleet Points.
desk-won-with = won with
# Spoken after a table's players.
desk-enter-result = Enter the result.
desk-correct-spoken = Correct the result.

## Swapping players

desk-swap-hint = Tap the two players who change places.
desk-swap-with = Who changes places with { $name }?
desk-find-player = Find a player
desk-no-place = No place
# $text comes with its quotation marks.
desk-swap-nobody = Nobody who can still change places has { $text } in their name.

## Loose ends

desk-not-checked-in =
    { $count ->
        [one] { $names } is paired, but has not checked in.
       *[other] { $names } are paired, but have not checked in.
    }
# Four or more.
desk-many-not-checked-in = { $count } players are paired, but have not checked in.
desk-back-to-check-in = Back to check-in
desk-both-away = Neither { $gone } nor { $other } is here to play at table { $table }.
desk-one-dropped = { $gone } has dropped, so { $other } has no opponent at table { $table }.
desk-one-absent = { $gone } is absent, so { $other } has no opponent at table { $table }.
desk-pair-without = Pair without them
desk-both-lose = Both lose
desk-seat-there = Seat { $name } there
desk-count-no-show = Count as a no-show
desk-latecomer = { $name } is not in this round.
desk-give-bye = Give the bye
desk-pair-with = Pair with { $name }
desk-no-show = { $name } did not show up, and is not paired until they are back.
desk-is-back = { $name } is back
desk-drop = Drop

## A result

desk-result-title = Round { $round }, table { $table }
desk-winner = Winner
desk-points-of = { $name }'s Fleet Points
# $result is a sentence with no final stop, here and below: "Ada beat Bo, with 150 Fleet Points to 90".
desk-result-preview = { $result }.
desk-on-record = On record: { $result }.
desk-came-in = A result came in for this table meanwhile: { $result }.
desk-had-entered = You had entered: { $result }.
desk-change-that = Change that result
desk-keep-that = Keep that result
desk-confirm-result = Confirm result
desk-correct-result = Correct the result
desk-clear-result = Clear the result
desk-not-played = Not played out?
# Each of these two stands under a player's name.
desk-did-not-show = did not show up
desk-did-concede = conceded
desk-both-absent = Both are absent
desk-forfeit-ruling = Our ruling, since no official rule was found: whoever stays wins with the { $points } Fleet Points of a bye, and the other loses with none. If both are absent, both lose.
