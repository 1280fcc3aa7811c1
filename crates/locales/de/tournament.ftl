## The names of numbers, for a message about their range

tournament-player-number = Spielernummer
tournament-set-up-time = Aufbauzeit
tournament-battle-score = Kampfpunkte
tournament-best-events = Die Zahl der gewerteten Events

## Refusals: the event

tournament-unchanged = Nichts wurde geändert.
tournament-finished = Das Event ist beendet. Öffne es zuerst wieder.
tournament-not-finished = Das Event ist nicht beendet.
tournament-keeps-id = Ein Event behält seine Kennung.
tournament-no-time-limit = Dieses Event hat kein Zeitlimit.
tournament-extra-needs-clock = Die Uhr der Runde ist noch nicht gestartet.
tournament-most-players = Ein Event hat höchstens { $most } Spieler.
tournament-most-entries = Ein Event hat höchstens { $most } Einträge, entfernte Spieler eingerechnet.
tournament-most-roll-offs = Ein Event hat höchstens { $most } Stechen.
tournament-most-rounds = Ein Event hat höchstens { $most } Runden.
tournament-most-tables = Ein Event hat höchstens { $most } Tische.

## Refusals: players

tournament-needs-name = Ein Spieler braucht einen Namen.
tournament-duplicate = { $name } ist schon eingetragen. Ergänze eine Initiale, um beide zu unterscheiden.
tournament-no-such-player = In diesem Event gibt es keinen Spieler Nummer { $id }.
tournament-list-too-large = Die Liste ist größer als { $kilobytes } KB. Mehr lässt sich nicht lesen.
tournament-already-checked-in = { $name } hat schon eingecheckt.
tournament-has-checked-in = { $name } hat eingecheckt.
tournament-not-checked-in = { $name } hat nicht eingecheckt.
tournament-all-checked-in = Alle haben eingecheckt.
tournament-has-dropped = { $name } ist ausgestiegen.
tournament-is-absent = { $name } fehlt und wird erst nach der Rückkehr wieder gepaart.
tournament-not-dropped = { $name } ist nicht ausgestiegen.
tournament-was-paired = { $name } wurde schon gepaart und kann nur noch aussteigen.
tournament-table-taken = Tisch { $table } ist schon für { $name } reserviert.
tournament-no-fleet = Für diesen Spieler ist keine Flotte hinterlegt.

## Refusals: rounds

tournament-too-few = Eine Runde braucht mindestens 2 Spieler.
tournament-too-few-present = Eine Runde braucht mindestens 2 Spieler, die da sind. Gib an, wer wieder da ist, oder beende das Event.
tournament-no-rounds = Es wurde noch keine Runde gespielt.
tournament-not-paired = Runde { $round } ist noch nicht gepaart.
tournament-already-paired = Runde { $round } ist schon gepaart.
tournament-not-next = Als Nächstes kommt Runde { $next }, nicht Runde { $round }.
tournament-pairing-missing = Die Paarungen einer Runde fehlen.
tournament-already-shown = Die Paarungen von Runde { $round } werden schon gezeigt.
tournament-absent-paired = { $name } fehlt. Paare neu, oder trage die Rückkehr ein.
tournament-round-over = Runde { $round } ist vorbei.
tournament-round-played = Runde { $round } ist gespielt. Ergebnisse lassen sich korrigieren, die Paarungen bleiben.
tournament-waiting-for =
    { $count ->
        [one] Runde { $round } wartet auf Tisch { $tables }.
       *[other] Runde { $round } wartet auf die Tische { $tables }.
    }
tournament-waiting-for-many = Runde { $round } wartet auf { $count } Tische.
tournament-has-results =
    { $results ->
        [one] Runde { $round } hat schon { $results } Ergebnis. Tausche stattdessen Spieler, oder lösche die Eingaben.
       *[other] Runde { $round } hat schon { $results } Ergebnisse. Tausche stattdessen Spieler, oder lösche die Eingaben.
    }
tournament-seated-twice = { $name } hat in Runde { $round } schon einen Platz.
tournament-seeds = Runde { $round } darf höchstens { $most } Finalisten nennen, jeden einmal.
tournament-final-is-seeded = In der Endrunde bestimmt die Rangliste, wer gegen wen spielt.
tournament-final-too-few = Für die Endrunde sind weniger als 2 Spieler übrig.
tournament-final-went-on = Runde { $next } beruht auf diesem Ergebnis. Um den Sieger zu ändern, lösche erst die späteren Ergebnisse und Runden.
tournament-cut-is-tied = Um den letzten Platz der Endrunde herrscht Gleichstand. Trage erst das Stechen ein.
tournament-no-such-tie = Diese Spieler haben jetzt keinen Gleichstand zu klären.
tournament-swap-same = Wähle zwei verschiedene Spieler.
tournament-swap-unseated = Keiner der beiden hat einen Platz in Runde { $round }.
tournament-swap-played = Tisch { $table } hat schon ein Ergebnis.
tournament-swap-opponents = Beide sitzen an Tisch { $table }.

## Refusals: results

tournament-no-result = Tisch { $table } hat kein Ergebnis.
tournament-nothing-to-correct = Tisch { $table } hat kein Ergebnis zum Korrigieren.
tournament-already-counted = Dieses Ergebnis zählt schon: { $result }.
tournament-contradiction = Runde { $round }, Tisch { $table } hat schon ein anderes Ergebnis: { $result }.
tournament-result-of-others = Das Ergebnis an Tisch { $table } in Runde { $round } gehört zu anderen Spielern.
tournament-forfeit-elsewhere = Nur wer zu diesem Tisch gehört, kann dort fehlen oder aufgeben.
tournament-paired-elsewhere = { $name } und { $expected } spielen in Runde { $round } nicht gegeneinander: { $name } spielt an Tisch { $table } gegen { $opponent }.
tournament-paired-nowhere = { $name } und { $expected } spielen in Runde { $round } nicht gegeneinander: { $name } hat darin keinen Tisch.
tournament-doubtful-points = Prüfe die { $points }: Eine ganze zerstörte Flotte und alle { $tokens } Marker ergeben nur { $most }.

## Result cards

tournament-card-met-twice = Diese Karte nennt keine Runde, und ihre Spieler trafen sich in Runde { $first } und in Runde { $later }.
tournament-card-fits-several = Die Namen auf dieser Karte passen zu mehreren Spielern.
tournament-card-stranger = Diese Karte nennt { $name }, doch so heißt in diesem Event niemand.
tournament-card-repaired = Diese Karte ist veraltet: Ihre Paarung hat sich geändert. { $cause }
tournament-card-no-event = Diese Partie wurde nicht über die Seite oder die Codes dieses Events begonnen.
tournament-card-other-event = Diese Karte gehört zu einem anderen Event: { $event }.
tournament-card-namesake-event = Diese Karte gehört zu einem anderen Event mit demselben Namen.
tournament-card-too-early = Es ist noch keine Runde gepaart, also gehört diese Partie zu keiner.
tournament-card-unpaired-round = Diese Karte gehört zu Runde { $round }, die noch nicht gepaart ist.

## Codes that the desk cannot use

tournament-code-empty = Füge hier zuerst einen Link ein.
tournament-code-foreign = { $what } Das Turnierbüro liest Spielercodes, Flottencodes und Ergebniskarten.
tournament-code-unknown = { $text } ist kein bekannter Code.
tournament-code-no-fleet = Dieser Link öffnet „Flotten“, enthält aber keine Flotte.
tournament-code-of-event = Das ist der Code eines Events oder Tisches. Spieler beginnen damit eine Partie.
tournament-code-of-round = Das ist der Code einer Runde. Spieler finden damit ihren Tisch.
tournament-code-of-handover = Dieser Code übergibt eine Partie an ein anderes Handy.
tournament-code-of-standings = Das ist ein Link zur Rangliste eines Events.
tournament-code-bad-card = Diese Ergebniskarte ist nicht lesbar. { $cause }
tournament-code-bad-player = Dieser Spielercode ist nicht lesbar. { $cause }
tournament-code-bad-fleet = Dieser Flottencode ist nicht lesbar. { $cause }

## What a result that is entered by hand still lacks.

tournament-say-winner = Wähle, wer gewonnen hat.
tournament-say-points = Trage die Flottenpunkte beider Spieler ein.

## What a slip's code leaves out. A list of these follows "The code has no room for".

tournament-slip-note = den Hinweis
tournament-slip-rulings = die Entscheidungen zu Karten
tournament-slip-fleets = die Flotten
