## Players, in the desk's log and on Undo

tournament-log-entered = { $name } entered
tournament-log-entered-many =
    { $count ->
        [one] { $count } player entered
       *[other] { $count } players entered
    }
tournament-log-checked-in = { $name } checked in
tournament-log-checked-in-with-fleet = { $name } checked in with a fleet
tournament-log-checked-out = { $name }'s check-in taken back
tournament-log-left-out = { $name } left out
tournament-log-left-out-many =
    { $count ->
        [one] { $count } player left out
       *[other] { $count } players left out
    }
tournament-log-fixed-table = { $name } fixed to table { $table }
tournament-log-any-table = { $name } may sit at any table
tournament-log-group = { $name } is in the group { $group }
tournament-log-no-group = { $name } is in no group
tournament-log-renamed = { $old } renamed { $new }
tournament-log-removed = { $name } removed
tournament-log-dropped = { $name } dropped
tournament-log-dropped-with-bye = { $name } dropped, and gave up the bye
tournament-log-reinstated = { $name } reinstated
tournament-log-back = { $name } is back

## Fleets

tournament-log-fleet-attached = { $name }'s fleet attached
tournament-log-fleet-taken-off = { $name }'s fleet taken off
# $change is a line of the fleet's own log.
tournament-log-fleet-corrected = { $name }'s fleet: { $change }
tournament-log-card-allowed = { $card } allowed for everyone
tournament-log-card-barred = { $card } barred for everyone

## Rounds

tournament-log-paired = Round { $round } paired
tournament-log-paired-again = Round { $round } paired again
tournament-log-cancelled = Round { $round } cancelled
tournament-log-swapped = { $one } and { $other } swapped
tournament-log-swapped-without-bye = { $one } and { $other } swapped, and nobody has the bye
tournament-log-joined = { $name } joined round { $round }
tournament-log-shown = Round { $round }'s pairings shown
tournament-log-announced =
    { $minutes ->
        [one] Round { $round } starts in { $minutes } minute
       *[other] Round { $round } starts in { $minutes } minutes
    }
tournament-log-clock-started = Round { $round }'s clock started
tournament-log-extra-time = Round { $round }: { $minutes } min extra for { $one } and { $other }
tournament-log-no-extra-time = Round { $round }: no extra time for { $one } and { $other }
tournament-log-noted = Round { $round }: note on { $one } and { $other } changed
tournament-log-result = Round { $round }: { $result }
tournament-log-result-without-bye = Round { $round }: { $result }, and nobody has the bye in the round in play
tournament-log-corrected = Round { $round } corrected: { $result }
tournament-log-cleared = Round { $round }: result of { $one } and { $other } cleared
tournament-log-finished = Event finished
tournament-log-roll-off = { $name } won the roll-off
tournament-log-roll-off-taken-back = Roll-off taken back
tournament-log-prize =
    { $picked ->
        [yes] { $name } picked a prize
       *[no] { $name } has not picked a prize
    }
tournament-log-reopened = Event reopened

## A table's result, with no full stop. Other messages take it as $result.

tournament-outcome = { $winner } beat { $loser }, with { $winner_points } Fleet Points to { $loser_points }
tournament-no-show =
    { $points ->
        [one] { $loser } did not show up, so { $winner } wins with { $points } Fleet Point
       *[other] { $loser } did not show up, so { $winner } wins with { $points } Fleet Points
    }
tournament-concession =
    { $points ->
        [one] { $loser } conceded, so { $winner } wins with { $points } Fleet Point
       *[other] { $loser } conceded, so { $winner } wins with { $points } Fleet Points
    }
tournament-both-absent = { $one } and { $other } were both absent, so both lose

## Settings. The log lists those that changed.

tournament-plan-name = Name { $name }
tournament-plan-note = Note { $note }
tournament-plan-date = Date { $date }
tournament-plan-no-date = No date
tournament-plan-place = Place { $place }
tournament-plan-rounds =
    { $rounds ->
        [one] { $rounds } Battle Round
       *[other] { $rounds } Battle Rounds
    }
tournament-plan-suggested-rounds = As many Battle Rounds as suggested
tournament-plan-tie-breaks =
    { $used ->
        [yes] Ties are broken
       *[no] Level players share a rank
    }
tournament-plan-final = A final for the top { $top }
tournament-plan-no-final = No final
tournament-plan-set-up =
    { $minutes ->
        [one] { $minutes } minute to set up
       *[other] { $minutes } minutes to set up
    }
tournament-plan-pairings =
    { $checked ->
        [yes] Pairings are checked before they show
       *[no] Pairings show at once
    }
tournament-plan-no-fleet-rules = No fleet rules of the event's own
tournament-plan-bye =
    { $points ->
        [one] A bye is a win with { $points } Fleet Point
       *[other] A bye is a win with { $points } Fleet Points
    }
tournament-plan-battle-points = Battle Points: { $win } for a win, { $loss } for a loss
tournament-plan-no-battle-points = No Battle Points
