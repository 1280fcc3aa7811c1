## The event

form-event-name = Event name
form-note = Note to players
form-date = Date and time
form-place = Place

## The mission's settings

form-minutes = Time limit in minutes
form-no-limit = No limit
form-base = Fleet Point base
form-base-hint = Fleet Points are the base, less the opponent's surviving SP, plus { $bonus } for each token.
form-destroyed-tokens = Destroyed ships' tokens still count
form-tie-at-zero = If no ship has a token, Captain Skill and Initiative decide

## The council's settings

form-drop-overflow = Drop Chaos past { $max }, instead of keeping it for after the council
form-ban-from-now = A ban on Accords starts at once, not with the next cycle

## Rulings on fleets

form-enforce-format = Enforce the suggested tournament format
form-allowed = Cards that are allowed
form-barred = Cards that are barred
form-rulings-hint = Your rulings count before the app's list of restricted cards. Put commas between cards, and quotation marks around a name that has one.

## A game that took over the last one's event

form-carried-over = This game keeps the settings of { $event }.
form-leave-event = Leave the event
