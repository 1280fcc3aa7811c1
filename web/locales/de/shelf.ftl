## Where a fleet comes in

shelf-title = Flotten
shelf-title-for-side = Eine Flotte für { $side }
shelf-build = Flotte bauen
shelf-build-how = Schiff für Schiff, mit den Karten vor dir
shelf-paste-it = Aus Utopia, Space Dock oder deinen Notizen einfügen.
shelf-played = Auf diesem Gerät gespielt
shelf-list-or-link = Flottenliste oder Link
shelf-check = Flotte prüfen
shelf-which-of-file = Welche Flotte aus dieser Datei?
shelf-one-unreadable = Eine ist nicht lesbar. { $reason }

## My fleets

shelf-my-fleets = Meine Flotten
shelf-unopened = Lässt sich nicht öffnen
shelf-deleted = Gelöscht. Tippen holt sie zurück

## What is checked

shelf-limits = Hier gibt es keine Kartendatenbank. Die Kosten stammen aus deiner Liste. Upgrade-Plätze und Fraktionsaufschläge werden nicht geprüft.
shelf-what-is-restricted = Was ist verboten?
shelf-restricted-title = Was verboten ist
shelf-checked-for = Geprüft für { $event }
shelf-rule-sp = Höchstens { $max } SP.
shelf-rule-base = Kein Schiff mit übergroßer Base.
shelf-rule-play-area = Kein Upgrade, das ein Schiff vom Spielfeld nimmt.
shelf-rule-maneuver = Kein Upgrade, das ein gegnerisches Manöver ändert.
shelf-other-cards = Weitere Karten, die wohl dagegen verstoßen
shelf-barred = Verboten
shelf-format-warns = Das gibt nur einen Hinweis, außer ein Event schreibt es vor.

## One fleet

shelf-check-title = Flottenprüfung
shelf-missing = Diese Flotte lässt sich nicht öffnen
shelf-missing-elsewhere = Sie ist nicht auf diesem Gerät. Frag nach ihrem Link oder Code.
shelf-check-a-fleet = Eine Flotte prüfen
shelf-delete = Löschen
shelf-rename = Umbenennen
shelf-details = Diese Flotte
shelf-fleet-name = Name der Flotte
shelf-stated-total = Summe, die die Karten ergeben sollen
shelf-no-total = Keine

## Its verdict

shelf-of-limit = von { $max } SP
shelf-ships =
    { $count ->
        [one] { $count } Schiff
       *[other] { $count } Schiffe
    }
shelf-what-was-checked = Geprüft wurden das SP-Limit und die verbotenen Karten des Szenarios.
shelf-notes-below =
    { $count ->
        [one] Mit { $count } Hinweis, siehe unten.
       *[other] Mit { $count } Hinweisen, siehe unten.
    }
shelf-questions-open =
    { $count ->
        [one] { $count } Frage ist noch offen.
       *[other] { $count } Fragen sind noch offen.
    }
shelf-questions-below =
    { $count ->
        [one] Oder beantworte unten { $count } Frage selbst.
       *[other] Oder beantworte unten { $count } Fragen selbst.
    }
shelf-problems =
    { $count ->
        [one] { $count } Verstoß. Für ein Freundschaftsspiel geht sie trotzdem.
       *[other] { $count } Verstöße. Für ein Freundschaftsspiel geht sie trotzdem.
    }

## Its findings

shelf-findings = Was die Prüfung ergab
shelf-level-illegal = Unzulässig:
shelf-level-question = Frage:
shelf-level-note = Hinweis:
shelf-on-ship = auf { $ship }
shelf-ask-organiser = { $reason } Frag die Turnierleitung.
shelf-answer-for = Antwort zu: { $subject }
shelf-make-card = Zur Karte machen
shelf-enter-sp = SP für { $card } eingeben
shelf-another-cost = Andere Kosten
shelf-correct-it = Korrigieren

## Its cards

shelf-ship-itself = Das Schiff selbst
shelf-add-card = Karte hinzufügen
shelf-add-card-to = Karte hinzufügen: { $ship }
shelf-add-title = Zur Flotte hinzufügen
shelf-add-where = Wohin gehört sie?
shelf-add-it = Hinzufügen
shelf-first-ship = Beginne mit einem Schiff. Captain und Upgrades folgen danach.
shelf-skill-field = Skill
shelf-bonus-field = Bonus
shelf-suggestions = Vorschläge
shelf-suggestions-come = Hier erscheinen Karten deiner früheren Flotten, beim Tippen auch verbotene.
shelf-correct-title = Karte korrigieren
shelf-card-role = Was ist es?
shelf-card-note = Set oder Notiz
shelf-card-printing = Welche Ausgabe ist es?
shelf-card-total = Summe mit Karten
shelf-card-cost-means = SP ist der Preis dieser Karte allein. Zu einem Schiff oder einer Ressource gehören die Karten darunter.
shelf-remove-card = Entfernen
shelf-remove-with-cards = Samt Karten entfernen

## Captain Skill

shelf-captain-skill = Captain-Skill
shelf-final-skill = Captain-Skill gesamt
shelf-skill-bonus = Skill-Bonus
shelf-skill = Skill { $skill }
shelf-skill-added = +{ $skill } Skill
shelf-skill-of-ship = Skill { $skill } von { $ship }
shelf-skill-title = Skill von { $ship }
shelf-skill-can-wait = Das steht in keiner Liste. Es entscheidet nur bei Gleichstand, kann also warten.
shelf-skill-of-admiral = Wie viel Skill gibt Admiral { $name } auf { $ship } dazu?
shelf-skill-of-card = Wie viel Skill gibt { $name } auf { $ship } dazu?
shelf-skill-of-drones = Mit wie vielen Drone Tokens beginnt { $name } auf { $ship }?
shelf-skill-how = Zähle den Bonus von Admiral, Fleet Captain oder Fleet Commander mit. Der Skill eines Borg-Captains ist die Zahl seiner Drone Tokens. Ein Schiff ohne Captain hat 1.

## How the list was read

shelf-lines-unread =
    { $count ->
        [one] { $count } Zeile ergab keine Karte und zählt nicht zur Summe.
       *[other] { $count } Zeilen ergaben keine Karte und zählen nicht zur Summe.
    }
shelf-lines-see = So wurde jede Zeile gelesen
shelf-lines-title = So wurde sie gelesen
shelf-lines-as-given = Deine Liste, wie sie ankam, vor allen Korrekturen. Um eine Karte zu ändern, tippe sie bei ihrem Schiff an.
shelf-lines-no-card = Zeilen ohne Karte
shelf-line-dismiss = Verwerfen
shelf-line-action = { $action }: { $line }
shelf-line-card = Karte
shelf-line-total = Eine Summe, nicht doppelt gezählt
shelf-line-fleet-total = Die Summe der Flotte
shelf-line-fleet-name = Der Name der Flotte
shelf-line-heading = Eine Überschrift
shelf-line-continued = Teil der Zeile darüber
shelf-line-remark = Eine Notiz, nicht gezählt
shelf-line-question = Nicht gezählt, daher die Rückfrage

## Sharing

shelf-share-title = Flotte teilen
shelf-share-code = QR-Code dieser Flotte
shelf-share-how = Scanne ihn mit dem Handy am Tisch. Die ganze Flotte steckt im Code, er braucht also keinen Empfang.
shelf-share-too-long = Diese Flotte ist zu lang für einen QR-Code. Sende ihren Link.

## Playing it

shelf-play = Spielen
shelf-which-side = Welche Seite?
shelf-play-casually = Für ein Freundschaftsspiel geht sie. Ihre Seite bleibt als unzulässig markiert.
shelf-use-for = Für { $side } nehmen
shelf-use-for-player = Für { $side } nehmen ({ $name })
shelf-replaces =
    { $count ->
        [one] Ersetzt { $count } Schiff: { $ship }
       *[other] Ersetzt { $count } Schiffe, darunter { $ship }
    }
shelf-side-empty = Noch keine Flotte
shelf-begins-mission = Beginnt eine neue Mission
shelf-joins-live = Sie kommt in deine laufende Mission ({ $status }). Das lässt sich dort rückgängig machen.
shelf-live-waits = Beginnt eine neue Mission, wartet die laufende ({ $status }) im Verlauf.

## The printed build sheet

shelf-sheet = Flottenbogen
shelf-sheet-stamp = { $verdict } · { $total } von { $max } SP
shelf-sheet-player = Spieler
shelf-sheet-event = Event
shelf-sheet-date = Datum
shelf-sheet-not-counted = Nicht gezählt: { $line }
shelf-sheet-rounds = Turnierrunden
shelf-sheet-round = Runde
shelf-sheet-opponent = Gegner
shelf-sheet-result = Ergebnis
shelf-sheet-points = Flotten­punkte
shelf-sheet-running-total = Summe
shelf-sheet-initials = Kürzel
shelf-sheet-outcomes = S N F
shelf-sheet-caveat = Eine inoffizielle Prüfung. Die Kosten sind eigene Angaben. Upgrade-Plätze und Fraktionsaufschläge werden nicht geprüft.
