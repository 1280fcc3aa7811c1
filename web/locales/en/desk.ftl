## The frame

# The name of the row of tabs, for screen readers.
desk-tabs = Desk
# Three tabs share a phone's width.
desk-players = Players
desk-round-tab = Round
desk-standings = Standings
desk-scan = Scan
# $line is a line of the log.
desk-undone = Undone: { $line }.

## The menu and the sheets

desk-settings = Settings
desk-slips = Table slips
desk-big-screen = Big screen
desk-event-page = Event page
desk-log = Log
desk-reopen = Reopen
desk-new-event = New event
desk-paste-list = Paste a list
desk-scan-code = Scan a code
desk-paste-code = Paste a code

## A new event

desk-create = Open the desk
# The label of a list of earlier events.
desk-earlier = Start with the players of
desk-earlier-none = No earlier event
desk-earlier-event = { $title }, { $date }
desk-earlier-count =
    { $count ->
        [one] { $count } player will be on the list, ready to check in.
       *[other] { $count } players will be on the list, ready to check in.
    }

## Settings

desk-settings-reach = Scoring and fleet rules apply at once. Tables that have started keep their settings.
desk-from-link = Take the settings from a link
desk-event-link = Event link
desk-use-link = Use
desk-game-settings = Time limit and scoring
desk-questions = What the scenario leaves open
desk-questions-hint = Players see each answer as your ruling. Without one, they ask you.
desk-ask-bump = Do ships in different universes bump?
desk-ask-keep-locks = Does a target lock stay when the two ships are no longer in one universe?
desk-ask-obstacles = Are anomalies obstacles?
desk-yes = Yes
desk-no = No
desk-ask-me = No ruling
desk-rulings = Fleet rulings
desk-battle-rounds = Rounds and standings
desk-tables = Tables
desk-round-count = Number of rounds
# In an empty field, half a phone wide.
desk-as-suggested = As suggested
desk-set-up-minutes = Minutes to set up
desk-check-pairings = Check pairings before they show
desk-winner-settings = Ties and a final
desk-winner-ours = No official rule was found for these, so they are ours.
desk-final = Knock-out final
desk-no-final = None
desk-top = Top { $top }
desk-final-hint = It follows the last round, with the best seed against the lowest. It always uses the tie-breaks.
desk-tie-breaks = Break ties
desk-bye-points = Fleet Points for a bye
desk-bye-hint = Our ruling: a player whose opponent does not show up, or concedes, wins with these too.
desk-battle-points-first = Rank by Battle Points first
desk-for-win = For a win or a bye
desk-for-loss = For a loss
desk-battle-points-hint = There are no official values. Set your own.

## The event's page

desk-page-hint = A link holds the event as it is now, so share it again after a change.
# Printed on the event's card.
desk-page-scan = Scan to see the event and check your fleet. It needs no account, and no signal once it has loaded.
