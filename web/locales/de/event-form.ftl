## The event

form-event-name = Name des Events
form-note = Hinweis für die Spieler
form-date = Datum und Uhrzeit
form-place = Ort

## The mission's settings

form-minutes = Zeitlimit in Minuten
form-no-limit = Kein Limit
form-base = Flottenpunkte-Basis
form-base-hint = Flottenpunkte sind die Basis minus die übrigen SP des Gegners, plus { $bonus } je Marker.
form-destroyed-tokens = Marker zerstörter Schiffe zählen weiter
form-tie-at-zero = Hat kein Schiff einen Marker, entscheiden Captain-Skill und Initiative

## The council's settings

form-drop-overflow = Chaos über { $max } verfällt, statt für nach dem Rat vorgemerkt zu werden
form-ban-from-now = Ein Accord-Verbot gilt sofort, nicht erst im nächsten Zyklus

## Rulings on fleets

form-enforce-format = Empfohlenes Turnierformat vorschreiben
form-allowed = Erlaubte Karten
form-barred = Verbotene Karten
form-rulings-hint = Deine Entscheidungen gehen der Verbotsliste der App vor. Trenne Karten mit Kommas, und setze einen Namen mit Komma in Anführungszeichen.

## A game that took over the last one's event

form-carried-over = Diese Partie übernimmt die Einstellungen von { $event }.
form-leave-event = Event verlassen
