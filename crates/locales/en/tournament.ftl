## The names of numbers, for a message about their range

tournament-player-number = A player's number
tournament-set-up-time = Set-up time
tournament-battle-score = A Battle Point value
tournament-best-events = The number of events that count

## Refusals: the event

tournament-unchanged = Nothing was changed.
tournament-finished = The event is finished. Reopen it first.
tournament-not-finished = The event is not finished.
tournament-keeps-id = An event keeps its id.
tournament-no-time-limit = This event has no time limit.
tournament-extra-needs-clock = The round's clock has not started.
tournament-most-players = An event holds at most { $most } players.
tournament-most-entries = An event holds at most { $most } entries, removed players included.
tournament-most-roll-offs = An event holds at most { $most } roll-offs.
tournament-most-rounds = An event has at most { $most } rounds.
tournament-most-tables = An event has at most { $most } tables.

## Refusals: players

tournament-needs-name = A player needs a name.
tournament-duplicate = { $name } is already entered. Add an initial to tell two players apart.
tournament-no-such-player = There is no player number { $id } in this event.
tournament-list-too-large = The list is larger than { $kilobytes } KB, the most that can be read.
tournament-already-checked-in = { $name } has already checked in.
tournament-has-checked-in = { $name } has checked in.
tournament-not-checked-in = { $name } has not checked in.
tournament-all-checked-in = Everyone has checked in.
tournament-has-dropped = { $name } has dropped.
tournament-is-absent = { $name } is absent, and is not paired until they are back.
tournament-not-dropped = { $name } has not dropped.
tournament-was-paired = { $name } has been paired. Drop them instead.
tournament-table-taken = { $name } is already fixed to table { $table }.
tournament-no-fleet = The player has no fleet to correct.

## Refusals: rounds

tournament-too-few = A round needs at least 2 players.
tournament-too-few-present = A round needs at least 2 players who are here. Say who is back, or finish the event.
tournament-no-rounds = No round has been played.
tournament-not-paired = Round { $round } has not been paired.
tournament-already-paired = Round { $round } is already paired.
tournament-not-next = Round { $next } is next, not round { $round }.
tournament-pairing-missing = A round's pairing is missing.
tournament-already-shown = Round { $round }'s pairings are already shown.
tournament-absent-paired = { $name } is absent. Pair again, or say that they are back.
tournament-round-over = Round { $round } is over.
tournament-round-played = Round { $round } was played. Its results can be corrected, and its pairings stay.
# $tables is a list of $count numbers.
tournament-waiting-for =
    { $count ->
        [one] Round { $round } is waiting for table { $tables }.
       *[other] Round { $round } is waiting for tables { $tables }.
    }
# More than five.
tournament-waiting-for-many = Round { $round } is waiting for { $count } tables.
tournament-has-results =
    { $results ->
        [one] Round { $round } already has { $results } result. Swap players instead, or clear what was entered.
       *[other] Round { $round } already has { $results } results. Swap players instead, or clear what was entered.
    }
tournament-seated-twice = { $name } already has a place in round { $round }.
tournament-seeds = Round { $round } must list at most { $most } finalists, each once.
tournament-final-is-seeded = In the final, the standings decide who plays whom.
tournament-final-too-few = Fewer than 2 players are left for the final.
tournament-final-went-on = Round { $next } was drawn from this result. To change who won, clear and cancel the later rounds first.
tournament-cut-is-tied = Players are level for the last place in the final. Enter their roll-off first.
tournament-no-such-tie = These players have no tie to settle now.
tournament-swap-same = Choose two different players.
tournament-swap-unseated = Neither player has a place in round { $round }.
tournament-swap-played = Table { $table } already has a result.
tournament-swap-opponents = Both players are at table { $table }.

## Refusals: results

tournament-no-result = Table { $table } has no result.
tournament-nothing-to-correct = Table { $table } has no result to correct.
tournament-already-counted = This result is already counted: { $result }.
tournament-contradiction = Round { $round }, table { $table } already has another result: { $result }.
tournament-result-of-others = The result at table { $table } of round { $round } is of other players.
tournament-forfeit-elsewhere = Only a player at the table can be absent from it, or concede.
tournament-paired-elsewhere = { $name } and { $expected } are not paired in round { $round }: { $name } is with { $opponent } at table { $table }.
tournament-paired-nowhere = { $name } and { $expected } are not paired in round { $round }: { $name } has no table in it.
# A warning. $points are the Fleet Points that were entered.
tournament-doubtful-points = Check the { $points }: a whole fleet destroyed and all { $tokens } tokens give only { $most }.

## Result cards

tournament-card-met-twice = This card names no round, and its players met in round { $first } and in round { $later }.
tournament-card-fits-several = The names on this card fit several players.
tournament-card-stranger = This card names { $name }, who is not in this event.
tournament-card-repaired = This card is out of date: its pairing has changed. { $cause }
tournament-card-no-event = This game was not begun from this event's page or codes.
tournament-card-other-event = This card is for another event, { $event }.
tournament-card-namesake-event = This card is for another event, of the same name.
tournament-card-too-early = No round has been paired, so this game was no part of one.
tournament-card-unpaired-round = This card is for round { $round }, which has not been paired.

## Codes that the desk cannot use

tournament-code-empty = Paste a link here first.
# $what is one of the next six sentences.
tournament-code-foreign = { $what } The desk takes a player's code, a fleet's code or a result card.
tournament-code-unknown = { $text } is nothing that the desk knows.
tournament-code-no-fleet = This link opens Fleets, and holds no fleet.
tournament-code-of-event = This is an event's or a table's code, which players scan to begin a game.
tournament-code-of-round = This is a round's code, which players scan to find their table.
tournament-code-of-handover = This code hands a game over to another phone.
tournament-code-of-standings = This is a link to an event's standings.
tournament-code-bad-card = This result card cannot be read. { $cause }
tournament-code-bad-player = This player's code cannot be read. { $cause }
tournament-code-bad-fleet = This fleet's code cannot be read. { $cause }

## What a result that is entered by hand still lacks.

tournament-say-winner = Say who won.
tournament-say-points = Enter both players' Fleet Points.

## What a slip's code leaves out. A list of these follows "The code has no room for".

tournament-slip-note = the note
tournament-slip-rulings = the rulings on cards
tournament-slip-fleets = the fleets
