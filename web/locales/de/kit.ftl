## The menu

kit-log = Protokoll
kit-hand-over = Übergeben
kit-out-of-touch = Keine Verbindung
kit-in-touch = Verbunden
kit-invitation-ended = Die Einladung ist beendet. Hier geht die Partie weiter.
kit-invite = Einladen
kit-game-not-over = Diese Partie ist nicht zu Ende. Beginnt ihr eine andere, wartet sie im Verlauf, wo ihr sie fortsetzen könnt.
kit-begin-another = Andere Partie beginnen
kit-keep-playing = Weiterspielen
kit-face-to-face = Gegenüber sitzen
kit-mute = Alarme stumm
kit-theme = Farben
kit-theme-auto = Auto
kit-theme-light = Hell
kit-theme-dark = Dunkel
kit-no-wake-lock = Dieser Browser kann den Bildschirm nicht eingeschaltet lassen. Schalte die automatische Sperre aus.
kit-device-note = { $offline }. Bei gesperrtem Handy ertönt kein Alarm.

## Undo and the log

kit-redo = Wiederholen
kit-step = { $verb }: { $line }
kit-log-empty = Noch ist nichts passiert.
kit-log-newer = Neuere
kit-log-older = Ältere

## A game that is not the live one

kit-not-live = Nicht die laufende Partie
kit-only-looking =
    { $slot ->
       *[mission] Du schaust nur. Das ist nicht deine laufende Partie.
        [desk] Du schaust nur. Das ist nicht dein laufendes Event.
    }
kit-make-live = Zurückholen
kit-play-on = Weiterspielen
kit-deleted = Das wurde gelöscht.
kit-bring-back = Wiederherstellen
kit-not-on-device = Diese Partie ist nicht auf diesem Gerät.
kit-no-answer = Der Speicher antwortet nicht, also kann Gespeichertes hier fehlen. Diese Seite versucht es weiter.
kit-game-waits = Der Speicher antwortet nicht. Die Partie öffnet sich von selbst, sobald er es tut.
kit-new-game-anyway = Neue beginnen
kit-unreadable = Deine letzte Partie lässt sich nicht öffnen
kit-stays-in-history = Sie bleibt unverändert im Verlauf.
kit-export-it = Exportieren

## Two tabs

kit-sheet-closed = Die Partie wurde in einem anderen Tab oder auf einem anderen Handy geändert. Was offen war, wurde geschlossen.
kit-more-did-not-count = { $first } Auch anderes zählt nicht: siehe Protokoll.

## An event's clock

kit-shared-clock = Um { $time } ist die Zeit um. Ändert die Turnierleitung das, scanne den neuen Code.
kit-shared-clock-paused = Die Rundenuhr steht bei { $left }. Scanne den Code erneut, wenn es weitergeht.

## Fields and files

kit-field-refused = { $cause } Nichts wurde geändert.
kit-field-unsaved = Deine Eingabe ist noch nicht gespeichert.
kit-save-it = Speichern
kit-choose-file = Datei wählen
kit-file-unreadable = Die Datei ließ sich nicht lesen. Wähle sie noch einmal.
kit-copied = Kopiert
kit-not-copied = Der Browser kopiert nicht. Markiere den Text selbst.
kit-not-shared = Der Browser teilt von hier aus nicht. Kopiere es stattdessen.
