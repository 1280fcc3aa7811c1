## Help with the threshold

threshold-title = Help with the threshold
threshold-none-printed = The rules print no threshold. If your rulebook or event gives one, use that. If not, your own games can help you choose one to try.
threshold-houses = Houses at the table
threshold-how-many = How many Houses? A dot marks those on record.
# A button's name, for screen readers. $houses is 2 or more, here and below.
threshold-table-size =
    { $councils ->
        [one] { $houses } Houses, { $councils } council
       *[other] { $houses } Houses, { $councils } councils
    }
threshold-try = Try { $threshold } in the new game

## With nothing on record

threshold-no-councils = No councils of { $houses } Houses yet
threshold-most = Each House can give { $cap } points, so { $houses } Houses can reach { $most } at most.
threshold-could-try = You could try { $low }, { $middle } or { $high }. Those numbers are our own, not a rule.
threshold-after-first = After your first council, this page shows what other numbers would have done.
threshold-sizes-apart = Councils of other sizes are kept apart, since more Houses can give more.

## The chart

threshold-chart = What each threshold would have contained
threshold-slider = Threshold to look at
threshold-lower = Lower threshold
threshold-higher = Higher threshold
# A heading, and the line under it.
threshold-shown = Threshold { $threshold }
threshold-would-contain =
    { $councils ->
        [one] would have contained { $contained } of { $councils } crisis
       *[other] would have contained { $contained } of { $councils } crises
    }
threshold-axis = Thresholds up to { $most }, the most that the Houses can give
# These three each have a count of councils beside them.
threshold-reached = Councils that gave this much or more
threshold-untested = Met a lower threshold, and might have given more
threshold-missed = Gave less, and failed at the time too

## Notes

threshold-care = Read it with care
threshold-tables-stop = Tables stop giving once the threshold is met. Asked for more, yours might have given more, so higher numbers may be easier than they look here.
threshold-few =
    { $councils ->
        [one] With only { $councils } council to go by, this is a rough guide.
       *[other] With only { $councils } councils to go by, this is a rough guide.
    }
threshold-no-rule = These figures come from the games on this device. None of them is a rule.
threshold-still-reading = Still reading older games: { $count } to go.
