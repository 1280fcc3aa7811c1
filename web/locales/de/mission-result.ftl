## The verdict

result-title = Ergebnis
result-wins = { $player } gewinnt
result-unsettled = Noch offen
result-lacks-sp = Die Ergebniskarte zeigt Flottenpunkte, sobald die SP beider Seiten eingegeben sind.
result-needs-winner = Für eine Ergebniskarte muss erst der Sieg feststehen.
result-needs-skills = Hier entscheidet der Captain-Skill. Bestätigt erst die Skills.
result-our-ruling = Unsere Auslegung

## The ways on

result-story = Geschichte und Bild
result-rematch = Revanche
result-rematch-which = Diese Werte haben sich in der Partie geändert. Mit welchem beginnt jedes Schiff?
result-rematch-begin = Vorbereiten
result-score-another = Nächste Wertung
result-not-over = Doch noch spielen
result-back-to-ships = Zu den Schiffen
result-play-on = Weiterspielen
result-restore-why = Es geht weiter, sobald beide Seiten ein Schiff haben. Welches wurde versehentlich als zerstört markiert?
result-restore = { $ship } zurückholen

## What the result asks

result-ask-sp = Wie viele SP sind übrig?
result-ask-sp-how = Gib unten die SP jedes Schiffs ein, mit allen seinen Karten.
result-host-enters = Das wird auf dem Handy des Gastgebers eingegeben.
result-ask-skill = Welcher Captain-Skill?
result-ask-confirm = Sind das die Skills am Ende?
result-confirm = Skills bestätigen
result-skills = Captain-Skill am Ende
result-skill-down = { $name }: Skill senken
result-skill-up = { $name }: Skill erhöhen
result-skills-how = Zähle den Bonus eines Admirals mit. Fehlt der Captain oder ist er deaktiviert, ist der Skill 1.
result-skills-ruling = Je Seite zählt nur der beste Captain im Gleichstand, mit seinem Skill am Ende.
result-ask-volley = Hat die letzte Salve mehr zerstört?
result-died-too = Auch { $ship } zerstört
result-volley-ruling = Mit dem letzten Schiff endet die Mission sofort, doch Schiffe mit gleichem Skill feuern noch zurück.
result-roll-off = Stechen
result-stations = Battle Stations von { $player }
result-roll-how = Eine Seite wirft fünf Angriffswürfel, die andere fünf Verteidigungswürfel. Nur Battle Stations zählen.
result-roll-again = Neu würfeln
result-roll-ruling = Würfelt mit echten Würfeln, bei Gleichstand noch einmal.

## Each side's ships and Fleet Points

result-tokens = { $tokens } Marker
result-sum = Für die Flottenpunkte von { $player } zählt, was { $enemy } noch hat:
result-corrections = Ressource und Korrekturen
result-resource = { $player }: SP der Ressource
result-no-resource = Keine
result-surviving = { $player }: übrige SP insgesamt
result-surviving-hint = Gib die Gesamtzahl an, wenn Karten anders verloren gingen oder es so schneller geht. Sie ersetzt die Summe.
result-override = Für { $player } wurden insgesamt { $sp } übrige SP eingegeben. Das ersetzt die Summe der Schiffe.
result-use-sum = Summe nehmen
result-use-sum-of = Summe nehmen: Schiffe von { $player }

## The objectives

result-objectives = Die Ziele
result-objective-passed = ohne Sieger
result-objective-decides = entscheidet
result-objective-unreached = nicht nötig
result-objectives-ruling = Geht die Liste durch, bis ein Ziel einen Sieger ergibt.

## The result card

result-card = Ergebniskarte
result-card-code = Code der Ergebniskarte
result-no-points = Nicht berechnet
result-no-proof = Eine Meldung, kein Beweis: So eine Karte kann jeder schreiben.
result-text = Text
result-copy-text = Text kopieren
result-to-desk = Im Turnierbüro eintragen
result-send = Als Text oder Link senden
result-from-card = Das andere Handy hat gezählt, darum steht hier nur das Ergebnis.
result-did-you-play = Hast du mitgespielt? Tippe auf deine Seite, um die Partie zu behalten.
result-in-record = Diese Partie steht in deiner Bilanz.
result-wrong-player = Ich bin nicht { $player }
result-show-opponent = Lass deinen Gegner das für seine Bilanz scannen.
result-show-desk = Zeig das im Turnierbüro. Dein Gegner kann es für seine Bilanz auch scannen.
