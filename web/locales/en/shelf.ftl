## Where a fleet comes in

shelf-title = Fleets
# $side is "Red" or "Blue".
shelf-title-for-side = A fleet for { $side }
shelf-build = Build a fleet
shelf-build-how = Ship by ship, from the cards in front of you
shelf-paste-it = Paste it from Utopia, Space Dock or your notes.
shelf-played = Played on this device
shelf-list-or-link = Fleet list or link
shelf-check = Check fleet
shelf-which-of-file = Which fleet in this file?
shelf-one-unreadable = One cannot be read. { $reason }

## My fleets

shelf-my-fleets = My fleets
shelf-unopened = It cannot be opened
shelf-deleted = Deleted. Tap to bring it back

## What is checked

shelf-limits = There is no card database here. Costs come from your list, and upgrade slots and faction penalties are not checked.
shelf-what-is-restricted = What is restricted?
shelf-restricted-title = What is restricted
shelf-checked-for = Checked for { $event }
shelf-rule-sp = At most { $max } SP.
shelf-rule-base = No ship with an oversized base.
shelf-rule-play-area = No upgrade that takes a ship off the play area.
shelf-rule-maneuver = No upgrade that changes an enemy's maneuver.
shelf-other-cards = Other cards that seem to break these rules
shelf-barred = Barred
shelf-format-warns = These only give a warning, unless an event enforces them.

## One fleet

shelf-check-title = Fleet check
shelf-missing = This fleet cannot be opened
shelf-missing-elsewhere = It is not kept on this device. Ask for its share link or its code.
shelf-check-a-fleet = Check a fleet
shelf-delete = Delete
shelf-rename = Rename
shelf-details = This fleet
shelf-fleet-name = Fleet name
shelf-stated-total = Total to check the cards against
shelf-no-total = None

## Its verdict

# Under the fleet's cost, inside a small ring.
shelf-of-limit = of { $max } SP
shelf-ships =
    { $count ->
        [one] { $count } ship
       *[other] { $count } ships
    }
shelf-what-was-checked = Checked against the scenario's SP limit and restricted cards.
shelf-notes-below =
    { $count ->
        [one] With { $count } note below.
       *[other] With { $count } notes below.
    }
shelf-questions-open =
    { $count ->
        [one] { $count } question still open.
       *[other] { $count } questions still open.
    }
# Under the heading "Ask your organiser".
shelf-questions-below =
    { $count ->
        [one] Or answer { $count } question below yourself.
       *[other] Or answer { $count } questions below yourself.
    }
shelf-problems =
    { $count ->
        [one] { $count } problem. It can still be played casually.
       *[other] { $count } problems. It can still be played casually.
    }

## Its findings

shelf-findings = What the check found
# These three are spoken before a finding.
shelf-level-illegal = Illegal:
shelf-level-question = Question:
shelf-level-note = Note:
# A caption after a card's name.
shelf-on-ship = on { $ship }
shelf-ask-organiser = { $reason } Ask your organiser.
shelf-answer-for = Answer for { $subject }
shelf-make-card = Make it a card
shelf-enter-sp = Enter SP for { $card }
shelf-another-cost = Another cost
shelf-correct-it = Correct it

## Its cards

shelf-ship-itself = The ship itself
shelf-add-card = Add a card
shelf-add-card-to = Add a card to { $ship }
shelf-add-title = Add to the fleet
shelf-add-where = Where does it go?
shelf-add-it = Add it
shelf-first-ship = Begin with a ship. Its captain and upgrades come next.
shelf-skill-field = Skill
shelf-bonus-field = Bonus
shelf-suggestions = Suggestions
shelf-suggestions-come = Cards from your earlier fleets appear here, and restricted ones as you type.
shelf-correct-title = Correct this card
shelf-card-role = What is it?
shelf-card-note = Expansion or remark
shelf-card-printing = Which printing is it?
shelf-card-total = Total with its cards
shelf-card-cost-means = SP is what was paid for this card alone. A ship or a resource takes the cards below it.
shelf-remove-card = Remove it
shelf-remove-with-cards = Remove it with its cards

## Captain Skill

shelf-captain-skill = Captain Skill
shelf-final-skill = Final Captain Skill
shelf-skill-bonus = Skill bonus
# $skill is a number, "?" or such as "7 + ?".
shelf-skill = Skill { $skill }
shelf-skill-added = +{ $skill } Skill
shelf-skill-of-ship = Skill { $skill } of { $ship }
shelf-skill-title = Skill of { $ship }
shelf-skill-can-wait = No list gives this. It only breaks ties, so it can wait.
shelf-skill-of-admiral = What Skill does Admiral { $name } add on { $ship }?
shelf-skill-of-card = What Skill does { $name } add on { $ship }?
shelf-skill-of-drones = How many Drone Tokens does { $name } start with on { $ship }?
shelf-skill-how = Include the bonus of an admiral, a Fleet Captain or a Fleet Commander. A Borg captain's Skill is its Drone Tokens, and a ship with no captain has 1.

## How the list was read

shelf-lines-unread =
    { $count ->
        [one] { $count } line gave no card, and added nothing to the total.
       *[other] { $count } lines gave no card, and added nothing to the total.
    }
shelf-lines-see = See how each line was read
shelf-lines-title = How it was read
shelf-lines-as-given = Your list as it came in, before any corrections. To change a card, tap it on its ship.
shelf-lines-no-card = Lines that gave no card
shelf-line-dismiss = Dismiss
# A button's spoken name: its label, then the line of the list.
shelf-line-action = { $action }: { $line }
shelf-line-card = Card
shelf-line-total = A total, not counted again
shelf-line-fleet-total = The fleet's total
shelf-line-fleet-name = The fleet's name
shelf-line-heading = A heading
shelf-line-continued = Part of the line above
shelf-line-remark = A remark, not counted
shelf-line-question = Not counted, so you were asked

## Sharing

shelf-share-title = Share this fleet
shelf-share-code = QR code of this fleet
shelf-share-how = Scan it with the table's phone. The whole fleet is in the code, so it needs no signal.
shelf-share-too-long = This fleet is too long for a QR code. Send its link.

## Playing it

shelf-play = Play it
shelf-which-side = Which side?
shelf-play-casually = You can play it casually. Its side stays marked as illegal.
# $side is "Red" or "Blue".
shelf-use-for = Use for { $side }
shelf-use-for-player = Use for { $side } ({ $name })
shelf-replaces =
    { $count ->
        [one] Replaces { $count } ship, led by { $ship }
       *[other] Replaces { $count } ships, led by { $ship }
    }
shelf-side-empty = No fleet yet
shelf-begins-mission = Begins a new mission
# $status is such as "Round 2".
shelf-joins-live = It joins your live mission: { $status }. Undo there takes it back.
shelf-live-waits = If a new mission begins, the one in play ({ $status }) waits in History.

## The printed build sheet

shelf-sheet = Build sheet
# $total is a number or "?".
shelf-sheet-stamp = { $verdict } · { $total } of { $max } SP
shelf-sheet-player = Player
shelf-sheet-event = Event
shelf-sheet-date = Date
shelf-sheet-not-counted = Not counted: { $line }
shelf-sheet-rounds = Battle Rounds
shelf-sheet-round = Round
shelf-sheet-opponent = Opponent
shelf-sheet-result = Result
shelf-sheet-points = Fleet Points
shelf-sheet-running-total = Running total
shelf-sheet-initials = Initials
# The initials of win, loss and bye, to circle with a pen.
shelf-sheet-outcomes = W L B
shelf-sheet-caveat = An unofficial check. Costs are the player's own, and slots and faction penalties are not checked.
