## The heading

event-unreadable = Dieser Link kann keine Partie starten
event-go-home = Zur Startseite
event-council-eyebrow = Der Rat der Häuser
event-minutes =
    { $minutes ->
        [one] 1 Minute
       *[other] { $minutes } Minuten
    }
event-no-time-limit = Ohne Zeitlimit
event-threshold = Schwelle { $threshold }
event-add-to-calendar = In den Kalender
event-from-organiser = Von der Turnierleitung

## A player's seat in a round

event-tap-your-name = Tippe auf deinen Namen
event-name-missing = Nicht dabei? Ein großes Event hat mehrere Codes. Scanne deinen oder frag im Turnierbüro.
event-table = Tisch { $table }
event-bye = Du hast das Freilos
event-against = gegen { $name }
event-you-fly = Du fliegst { $fleet }.
event-you-are = Du bist { $name }
event-not-me = Das bin ich nicht

## The way to the table

event-get-ready = Partie vorbereiten
event-start = Partie starten
event-scan-result = Ergebniskarte scannen
event-take-result = Scanne am Ende seine Ergebniskarte, dann steht die Partie in deiner Bilanz.
event-show-code = Meinen Code zeigen
event-lend-fleet = Vor dem Start scannt er deinen Code und hat so deinen Namen und deine Flotte.
event-opponent-scores = Mein Gegner zählt
event-join-opponent = Er tippt auf Einladen, und du scannst den Code. Du bringst deine Flotte mit, siehst dasselbe Spielfeld und bekommst das Ergebnis.
event-scan-invitation = Einladung scannen
event-without-signal = Ohne Empfang
event-i-score = Ich zähle
event-check-in = Check-in-Code
event-your-game = Deine Partie bei diesem Event
event-return = Zurück zu deiner Partie
event-go-on-shared-clock = Weiter mit der Uhr der Runde
event-go-on-own-clock = Weiter mit eigener Uhr
event-see-result = Ergebnis ansehen
event-new-game-instead = Stattdessen neue Partie
event-another-game = Eine andere Partie läuft
event-another-game-waits = Spielst du die Partie des Events, wartet diese im Verlauf.
event-go-on = Diese weiterspielen

## Fleets

event-your-fleet = Deine Flotte
event-fleet-unknown = Ist sie hier zulässig?
event-fleet-paste = Einmal bauen oder einfügen, dann ist sie in jedem Spiel dabei.
event-fleet-check = Prüfen
event-fleet-open = Öffnen
event-fleet-change = Wechseln
event-restrictions = Was fliegen darf
event-fleet-limit = Höchstens { $limit } SP und kein Schiff auf einer übergroßen Base.
event-barred-upgrades = Kein Upgrade, das ein Schiff vom Spielfeld nimmt oder ein gegnerisches Manöver ändert.
event-ruling = { $ruling }.

## The rules

event-how-to-play = So wird gespielt
event-all-rules = Alle Regeln
event-anomalies = Die Anomalien, der Reihe nach
event-station = Station
event-derelict = Wrack
event-asteroids = Asteroiden
event-debris = Trümmer
event-settings = Einstellungen dieses Events
event-colophon = Ein inoffizieller Schiedsrichter für das Handy auf deinem Tisch. Er braucht kein Konto und, einmal geladen, keinen Empfang.
