## The list of councils

amend-none-met = No council has met yet.
amend-councils = Councils that have met
amend-record = Correct the record
amend-effects = Correct the effects
# For screen readers. $button is one of the two above.
amend-of-council = { $button } of council { $number }

## A council's record

amend-title = Correct council { $council }
amend-sand-left = Council { $number } has { $time } left.
amend-add-pledge = Add a pledge for { $house }
amend-standing = { $total } of { $threshold } points: { $outcome }
amend-was = It was { $outcome }, whose effects will go.
amend-save = Save the correction

## A council's effects

amend-nothing-lingers = Nothing lingers from it.
amend-courses-hint = Is this how things stand today? Tap to change it.
