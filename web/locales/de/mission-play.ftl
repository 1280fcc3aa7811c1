## The play screen

mission-end-round = Runde beenden
mission-end = Mission beenden
score-fleet-points = Flottenpunkte
score-fleet-points-short = FP
score-quick = Schnellwertung
score-quick-how = Tippe an, wie viele Marker jedes Schiff am Ende hatte. Wurde es zerstört, tippe auf seinen Namen.
score-quick-finish = Werten

## The board

board-round = Runde { $round }
board-column = { $anomaly ->
    [home] Start
    [station] Station
    [derelict] Wrack
    [asteroids] Asteroid
   *[debris] Trümmer
}
ship-destroyed = Zerstört
board-passes = { $name } passiert { $anomaly ->
    [station] die Raumstation
    [derelict] das Schiffswrack
    [asteroids] das Asteroidenfeld
   *[debris] das Trümmerfeld
}
board-holds = { $name } hat { $tokens } Marker. Zeigen, worauf es einwirken kann
board-ends-with = { $name } hat am Ende { $tokens } Marker

## The remark under the board

board-first-tip = Tippe auf +, sobald Base oder Schablone die nächste Anomalie berührt.
board-tip = Nur Schiffe einer Spalte wirken aufeinander ein. Minen legen, zerstören: Namen antippen.
board-supply-over = Das übersteigt die { $supply } Marker um { $over }. Nehmt Ersatz.
board-reach-and-repeat = { $reach } Noch einmal { $anomaly ->
    [station] die Station
    [derelict] das Wrack
    [asteroids] die Asteroiden
   *[debris] die Trümmer
} zu passieren, bringt nichts.
board-reach-in-last-round = Die Mission endet mit dieser Runde. { $reach }
mission-last-by-tokens = { $ship } hat vier Marker: Die Mission endet mit dieser Runde.
mission-last-by-time = Die Zeit ist um: Die Mission endet mit dieser Runde.
mission-clock-waits = Die Uhr des Events startet in { $minutes } Min. Ihr könnt schon spielen.

## The order of play

board-moves = Zieht
board-fires = Feuert
board-tokens = Marker
board-order-enter = Skills eingeben
board-order-tied = gleichauf
board-order-tied-initiative = gleichauf, hat die Initiative
board-targets = Ziel: { $names }
board-target-count = { $count } mögliche Ziele
board-no-target = kein Gegner im Universum
ship-skills = Captain-Skill
ship-skill-of = Captain-Skill von { $ship }
ship-skills-how = Zähle den Bonus eines Admirals mit. Fehlt der Captain oder ist er deaktiviert, ist der Skill 1. Eine Änderung gilt ab der nächsten Phase.
ship-skills-order = Bei gleichem Skill feuert zuerst, wer die Initiative hat, und ein bei seinem eigenen Skill zerstörtes Schiff feuert noch zurück. Wer zuerst zieht, konnten wir nicht belegen, daher stehen diese Schiffe gleichauf. Reichweite und Feuerwinkel beurteilt ihr selbst.

## The race's sheet

race-title = Das Rennen
race-winner-now = Wäre die Zeit jetzt um, würde { $player } gewinnen: { $reason }
race-open-now = Wäre die Zeit jetzt um: { $reason }
race-points = { $player }: { $total } Flottenpunkte
race-set-skill = Captain-Skill eingeben
race-enter-sp = SP der Schiffe eingeben
race-ruling = Unsere Auslegung: Die Ziele gelten in der gedruckten Reihenfolge. Erst zählen die meisten Schiffe mit vier Markern, dann das Schiff mit den meisten Markern, dann die Zerstörung des Gegners, dann die Flottenpunkte.

## A ship's sheet

ship-captain = Captain
ship-drop = { $name } legen
ship-drop-mines = Minen legen
ship-drop-other = Anderen Marker legen
ship-drop-it = Legen
ship-destroy = Zerstören
ship-restore = Zurückholen
ship-captain-disabled = Captain deaktiviert
ship-captain-back = Captain ist zurück: Skill { $skill }
ship-drone-spent = Drohne verbraucht
ship-edit = Name oder SP ändern
ship-take-back = Irrtümlichen Marker zurücknehmen
ship-taken-back = Marker zurückgenommen
ship-now-holds = { $ship } hat jetzt { $tokens } Marker.

## Board tokens

board-stranded = { $ship } hatte diesen Marker, als es „{ $name }“ legte. Das liegt daher noch in der Spalte „{ $universe }“.
board-move-stranded = „{ $name }“ nach „{ $universe }“ verschieben
board-leave = Alles liegen lassen
board-token-ruling = Unsere Auslegung: Der Marker bleibt in dem Universum, in dem er gelegt wurde, auch wenn sein Schiff weiterfliegt oder zerstört wird.
board-token-remove = Vom Spielfeld nehmen
board-token-move = Im falschen Universum? Verschieben nach

## The clock

mission-clock = Uhr
mission-clock-button = Uhr
mission-clock-none = Ohne Limit
mission-clock-pause = Anhalten
mission-clock-resume = Fortsetzen
mission-clock-take-back = { $minutes } Min. wieder abziehen
mission-clock-nothing-added = Zusatzzeit wieder abziehen
mission-clock-change = Zeitlimit ändern
mission-clock-ruling = Unsere Auslegung: Ist die Zeit um, spielt ihr die laufende Runde zu Ende. Runden zu zählen ist freiwillig.

## The menu

mission-settings = Einstellungen
mission-settings-logged = Jede Änderung kommt ins Protokoll.
mission-checklist = Aufbau
mission-finish = Jetzt beenden
mission-correct-round = Runde korrigieren
mission-round-back = Eine Runde zurück
mission-round-on = Eine Runde vor
mission-round-limit = Weiter geht es in diese Richtung nicht.
mission-round-hint = Nur die Zahl ändert sich. Marker, Minen und die Uhr bleiben, wie sie sind.
