## With nothing to tell

story-title = The story
story-none = No story to tell
story-no-mission = No mission has been played on this device yet.
story-not-a-mission = That is not a mission, so it has no story.
# $cause is a whole sentence.
story-unreadable = { $cause } It is left untouched, and History can export it.

## Over the story

story-unsettled = Over, but the winner is not settled
story-awaits-skills = Over, and waiting for the Captain Skills to be confirmed
story-setting-up = This mission has not begun
story-so-far = Not finished: the story so far
story-deleted = This game was deleted. History can bring it back for a day.

## The race

story-race = The race through the universes
story-chart-described = Each ship's path through the universes. The lists below say the same in words.
# These four say what the chart's width measures.
story-scale-rounds = Round
story-scale-minutes = Minutes
story-scale-order = In the order that it happened
story-scale-position = Where each ship ended
story-how-it-went = How it went
# The unit beside a large figure.
story-fleet-points = Fleet Points
story-ships-left = Ships left: { $left } of { $all }
