## Set-up

evening-game = Chaos and Breaking Point
evening-houses-in-order = The Houses, in turn order
evening-name-of-house = Name of House { $number }
evening-move-up = Move { $house } up
evening-remove-house = Remove { $house }
evening-add-house = Add a House
evening-threshold = Containment threshold
# There are always 2 Houses or more.
evening-threshold-hint = The points that contain a crisis: see your rulebook or event. { $houses } Houses can give at most { $most }.
evening-trial-values = No number? These trial values are ours, not a rule.
evening-per-house = { $each } per House
evening-more-settings = More settings, and the rules
evening-starting-chaos = Starting Chaos
evening-read-rules = Read the rules
evening-start = Start game

## The Chaos track

evening-track = The Chaos track
evening-chaos-of = Chaos { $level } of { $full }
# Inside the dial: how much more Chaos starts a council. At most 18 letters.
evening-from-breaking = { $left } from breaking
evening-site-destroyed = Site destroyed
evening-other-changes = Other changes to Chaos
evening-add-chaos = Add { $amount } Chaos
evening-remove-chaos = Remove { $amount } Chaos
# A line of the log, as a remark.
evening-logged = { $line }.
evening-end-counted = The cycle ended with the council, and is counted.
evening-play-on = Chaos is back at { $reset }. Play on.
evening-turn-of = It is { $house }'s turn.
evening-what-adds-chaos = A destroyed site adds 1 Chaos. Ordinary combat adds none, unless a rule says so.

## Turns

evening-cycle-ends = Cycle ends
evening-cycle-question = Has a cycle ended?
evening-whose-turn = Whose turn is next?
evening-next-turn = Begin the turn of
evening-turn-begins = { $house }'s turn begins

## Effects

evening-in-effect = Still in effect: { $count }
evening-tap-to-note = Tap to note the sites
evening-breach-checks = Checks at the Breach of council { $council }
evening-seal-passed = Seal passed
evening-seal-failed = Seal failed
evening-production-done = Production step done
evening-effects-of = Effects of council { $council }
evening-correct-duration = Correct how long it lasts
evening-site-picked-by = Site picked by { $house }
evening-your-note = Your note

## The menu

evening-houses-and-settings = Houses and settings
evening-settings-hint = Every change goes in the log. Councils that have met stay as they were.
evening-correct-council = Correct a council
evening-finish = Finish game
evening-show-on-tv = Show on a TV
evening-miscounted = Miscounted Chaos
evening-call-off-why = If a site or other Chaos was counted by mistake, then this council should not have begun. Its pledges go, and Chaos goes back by one.
evening-call-off = Call off this council
evening-unqueue-why = If a site or other Chaos was counted by mistake, the council still meets, and 1 comes off the Chaos that is waiting for its end.
evening-unqueue = Remove 1 waiting Chaos

## The review

evening-review = Review
# These two share a place, of two lines on a phone.
evening-review-hint = Is this what everyone said? Tap a House to correct it.
evening-review-hint-late = Time is up. Tap a House to correct it, or to add a pledge that was spoken in time.
evening-enough = Enough
evening-short = { $needed } short
evening-correct-pledges =
    { $points ->
        [one] Correct the pledges of { $house }: { $points } point
       *[other] Correct the pledges of { $house }: { $points } points
    }
evening-back-to-pledging = Back to pledging
evening-sector-or-threshold = Sector or threshold
evening-resolve = Resolve
evening-pledges-of = Pledges of { $house }
# $source is what is pledged, such as "Order".
evening-add-gift = Add { $house } +{ $points } { $source }
evening-or-special = Or a card whose own text gives
evening-in-time = There is still sand, so a new pledge is in time.
evening-late = Add only what was spoken in time. The log marks it as entered late.
evening-points-so-far =
    { $points ->
        [one] { $points } point so far
       *[other] { $points } points so far
    }
evening-note-on-special = Note on { $house }'s special card worth { $points }
evening-compass-showed = The compass showed
evening-drops = Drops { $pledges }
evening-council-kept =
    { $count ->
        [one] Council { $number } is kept, with { $count } pledge and { $time } of sand.
       *[other] Council { $number } is kept, with { $count } pledges and { $time } of sand.
    }
evening-kept-carries-on = It carries on when you resolve this one.
evening-kept-for-later = You can bring it back at the next Breaking Point.

## The verdict

# Each follows the sector's name, in very large letters.
evening-verdict-contained = contained
evening-verdict-severe = Severe
evening-failed-by = Containment failed: { $total } of { $threshold } points, { $needed } short.
evening-contained-with =
    { $left ->
        [0] { $total } of { $threshold } points, as the sand ran out.
        [one] { $total } of { $threshold } points, with { $left } second left.
       *[other] { $total } of { $threshold } points, with { $left } seconds left.
    }
evening-correct-pledge = Correct a pledge
evening-to-rewards = Pay and reward
evening-to-pay = Pay the pledges
evening-to-board = To the board
evening-flip = Flip the hourglass
evening-back-to-game = Back to the game

## The chores

evening-pay-and-choose = Pay, then choose a reward
evening-pay = Pay all the same. There is no reward.
evening-reward-of = { $house }'s reward
evening-on-board = On the board, for every House
evening-nothing-to-pick = Does a House have nothing to pick?
evening-resets = Chaos resets to { $reset }.
evening-add-meanwhile = Add any Chaos that came about meanwhile.
# $waiting is 3 or more.
evening-then-fills = Then the { $waiting } waiting will fill the track, and another council meets at once.
evening-then-rises = Then the { $waiting } waiting will take it to { $after }.
evening-between-cycles = This crisis fell between cycles

## The end

evening-finished = Finished
evening-sand-still = The sand is still
evening-summary =
    { $met ->
        [0] There was no Breaking Point, so no council met.
        [one] { $met } council met. Contained: { $contained }. Severe: { $severe }.
       *[other] { $met } councils met. Contained: { $contained }. Severe: { $severe }.
    }
evening-council-outcome = Council { $number }: { $outcome }
evening-not-over = Not over? Play on
evening-read-chronicle = Read the chronicle
