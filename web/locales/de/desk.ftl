## The frame

desk-tabs = Turnierbüro
desk-players = Spieler
desk-round-tab = Runde
desk-standings = Rangliste
desk-scan = Scannen
desk-undone = Rückgängig gemacht: { $line }.

## The menu and the sheets

desk-settings = Einstel­lungen
desk-slips = Tischzettel
desk-big-screen = Groß­anzeige
desk-event-page = Event-Seite
desk-log = Protokoll
desk-reopen = Wieder öffnen
desk-new-event = Neues Event
desk-paste-list = Liste einfügen
desk-scan-code = Code scannen
desk-paste-code = Code einfügen

## A new event

desk-title = Turnierbüro
desk-pitch = Hier leitest du den Abend
desk-pitch-more = Check-in und Ergebnisse per Kamera, Paarungen nach Schweizer System und ein Code pro Runde auf der Großanzeige. Ganz ohne Netz.
desk-create = Event anlegen
desk-earlier = Spieler übernehmen von
desk-earlier-none = Keinem früheren Event
desk-earlier-event = { $title }, { $date }
desk-earlier-hint = Stammspieler musst du nicht neu eintippen. Wer nicht kommt, ist mit einem Tippen gestrichen.
desk-earlier-count =
    { $count ->
        [one] { $count } Spieler steht dann zum Einchecken auf der Liste.
       *[other] { $count } Spieler stehen dann zum Einchecken auf der Liste.
    }

## Settings

desk-settings-reach = Wertung und Flottenregeln gelten sofort. Tische, die schon spielen, behalten ihre Einstellungen.
desk-event = Event
desk-from-link = Einstellungen aus Link laden
desk-event-link = Event-Link
desk-use-link = Laden
desk-battle-rounds = Turnierrunden
desk-tables = Tische
desk-fleets = Flotten
desk-round-count = Anzahl der Runden
desk-as-suggested = Automatisch
desk-set-up-minutes = Minuten zum Aufbau
desk-check-pairings = Paarungen vor dem Zeigen prüfen
desk-bye-points = Flottenpunkte für ein Freilos
desk-bye-hint = Unsere Auslegung: Tritt der Gegner nicht an oder gibt er auf, gewinnt man ebenfalls mit diesen Punkten.
desk-battle-points-first = Zuerst nach Kampfpunkten ordnen
desk-for-win = Für Sieg oder Freilos
desk-for-loss = Für Niederlage
desk-battle-points-hint = Offizielle Werte gibt es nicht. Lege eigene fest.

## The event's page

desk-page-intro = Poste diesen Link oder drucke seine Karte. Die Spieler sehen, was gespielt wird, und prüfen ihre Flotten nach deinen Entscheidungen.
desk-page-settings = Zeitlimit und Entscheidungen
desk-page-hint = Ein Link enthält den jetzigen Stand, poste ihn also nach jeder Änderung neu. Auch eine Partie aus einem älteren Link zählt, wenn ihre beiden Spieler gepaart sind.
desk-page-scan = Scannen, um das Event zu sehen und deine Flotte zu prüfen. Ohne Konto, und einmal geladen auch ohne Empfang.
