## The hourglass

# The small heading over the time. At most 20 letters.
sitting-paused = Paused
sitting-time-up = Time is up
# 30 or 10.
sitting-last-seconds = Last { $seconds } seconds
sitting-crisis = { $sector } crisis
sitting-council = Council { $number }
sitting-council-in-sector = Council { $number } · { $sector }
sitting-so-far = { $total } of { $threshold }
# The points that are still missing. The number comes last, and is drawn large. At most 6 letters before it.
sitting-need = Need { $needed }
# At most 10 letters.
sitting-contained = Contained
# Each stands before what that outcome would bring.
sitting-if-failed = Fail:
sitting-if-contained = Contain:
# Stands before the condition on a position or a card.
sitting-condition-on = { $source }:

## The break and the compass

sitting-breaking-point = Breaking Point
sitting-breaking-point-again = Breaking Point again
sitting-first-break = Play stops. Activate the Distortion marker, then read the compass.
sitting-later-break = Every House may give afresh. Activate the Distortion marker, then read the compass.
sitting-break-at-once = The Chaos that was waiting has filled the track. Every House may give afresh. Read the compass anew.
sitting-compass-group = The compass
# Stands before the pledges that would not count in another sector.
sitting-drops =
    { $count ->
        [one] Drops { $count } pledge:
       *[other] Drops { $count } pledges:
    }
sitting-undone =
    { $count ->
        [one] Undo took away a council on { $sector }, with { $count } pledge and { $time } of sand.
       *[other] Undo took away a council on { $sector }, with { $count } pledges and { $time } of sand.
    }
sitting-bring-back = Bring it back

## A House's row

sitting-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
sitting-points-of = { $total } of { $most } points
sitting-pledges =
    { $given ->
        [0] { $house } pledges { $source }
       *[other] { $house } pledges { $source }, { $given } given
    }
sitting-gives-special =
    { $points ->
        [one] { $house } gives a special card worth { $points } point
       *[other] { $house } gives a special card worth { $points } points
    }
# $gift is such as "+1 Order".
sitting-remove-gift = Remove { $house } { $gift }
sitting-nothing-given = Nothing given
sitting-more-for = More for { $house }
sitting-less-for = Back to pledging for { $house }

## The judge's remark, which has one line of at most 55 letters

sitting-tap-true-sector = Tap the sector that the compass really shows.
sitting-tap-sector = Tap the sector that the compass shows.
sitting-read-compass-late = The sand has run out. Read the compass.
sitting-tap-to-remove = Tap the pledge to remove.
sitting-tap-review = Pledging has stopped. Tap Review.
sitting-out-of-touch = Out of touch: { $houses }.
sitting-tap-card-points = Tap the points that the card's own text gives.
sitting-reward-for-a-point = Any House with a point earns a reward.
sitting-needs-every-house = Containment needs more from every House.
# 3 or more.
sitting-needs-houses = Containment needs more from { $count } of the Houses.
# One or two names, of up to 13 letters each.
sitting-hangs-on = Containment hangs on { $houses }.
sitting-chaos-waits = { $queued } Chaos is waiting until this council is over.
sitting-tap-gifts = Tap what a House gives, up to { $cap } points each.

## The table's buttons, of at most 9 letters. A name for screen readers holds the word on the button.

sitting-special = Special
sitting-remove-pledge = Remove pledge
sitting-compass = Compass
sitting-more = More
sitting-less = Done
sitting-list = List
sitting-seats = Seats
sitting-chaos = Chaos
sitting-more-chaos =
    { $queued ->
        [0] + Chaos
       *[other] + Chaos ({ $queued } waiting)
    }
sitting-less-chaos = − Chaos
# These two share a place, of at most 8 letters.
sitting-pause = Pause
sitting-resume = Resume
sitting-review = Review
