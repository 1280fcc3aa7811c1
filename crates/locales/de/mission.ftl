## Names on the board

board-anomaly = { $anomaly ->
    [station] Raumstation
    [derelict] Schiffswrack
    [asteroids] Asteroidenfeld
   *[debris] Trümmerfeld
}
board-universe = { $anomaly ->
    [home] Start
    [station] Station
    [derelict] Wrack
    [asteroids] Asteroiden
   *[debris] Trümmer
}
board-token = Spielfeldmarker
board-mines = Minen

## Who can affect whom

board-affects = { $name }: wirkt auf { $ships } ein.
board-affects-none = { $name }: wirkt auf kein Schiff ein, denn kein anderes hat { $tokens } Marker.
board-affects-many = { $name }: wirkt auf die { $count } Schiffe derselben Spalte ein.
board-threats = Gefahr durch: { $tokens }.
board-many-threats = Gefahr durch { $count } Arten von Spielfeldmarkern.
board-other-universe = { $piece } hat { $here } Marker und { $target } hat { $there }, sie sind also in verschiedenen Universen.

## Refusals in play

mission-has-begun = Die Mission läuft schon.
mission-has-not-begun = Die Mission hat noch nicht begonnen.
mission-is-over = Die Mission ist vorbei. Spielt weiter, um das zu ändern.
mission-is-reported = Das andere Handy hat gezählt. Korrigiere die Partie dort und scanne die Karte noch einmal.
mission-is-not-over = Die Mission ist noch nicht vorbei.
mission-no-ship-left = { $player } hat kein Schiff mehr. Hol eines zurück, um weiterzuspielen.
mission-fleet-size = Eine Seite hat 1 bis { $most } Schiffe, nicht { $count }.
mission-doubt-skill = Captain-Skill von { $ship }
mission-doubt-cost = SP von { $ship }
ship-passed-already = { $ship } hat { $anomaly ->
    [station] die Raumstation
    [derelict] das Schiffswrack
    [asteroids] das Asteroidenfeld
   *[debris] das Trümmerfeld
} schon passiert. Ein zweites Mal bringt nichts.
ship-too-early = Zu früh: { $ship } braucht erst { $anomaly ->
    [station] die Raumstation
    [derelict] das Schiffswrack
    [asteroids] das Asteroidenfeld
   *[debris] das Trümmerfeld
}. Nichts ändert sich.
ship-cannot-skip = Ein Schiff kann keine Anomalie auslassen.
ship-earns-one-by-one = Im Spiel erhält ein Schiff seine Marker einzeln.
ship-has-no-token = { $ship } hat keinen Marker.
ship-is-destroyed = { $ship } ist zerstört.
ship-is-not-destroyed = { $ship } ist nicht zerstört.
ship-is-last = { $ship } ist das letzte Schiff seiner Seite. Wurde es abgeschossen, tippe auf seinen Namen und dann auf „Zerstören“.
score-skill-at-the-end = Der Skill wird am Ende bestätigt.
score-no-roll-off = Die Würfel entscheiden nur eine beendete Mission mit gleich vielen Flottenpunkten.
score-takes-only-the-end = Eine Schnellwertung erfasst nur den Endstand.

## Refusals of a file, a link or a program

ship-unknown = Seite { $side } hat kein Schiff { $ship }.
board-no-such-token = Kein Spielfeldmarker hat die ID { $id }.
board-is-full = Auf das Spielfeld passen höchstens { $most } Marker.
mission-too-many-mines = Eine Partie fasst je Seite höchstens { $most } Minenkarten.
mission-too-many-cards = Eine Partie fasst je Seite höchstens { $most } Karten.
result-too-large = Das Ergebnis einer Partie fasst höchstens { $most } Bytes.
score-no-sides = Der Position fehlt `sides`.
mission-link-no-limit = Dort steht „none“, aber der Link nennt auch eine Endzeit.
mission-link-verdict = Erlaubt ist „legal“, „illegal“ oder „ask“, nicht { $given }.
mission-link-ship = Erlaubt ist ein Name oder „Name,Skill,SP“, nicht { $given }.
mission-link-mine = Erlaubt ist die Nummer eines Schiffs mit einer Karte, nicht { $given }.
result-not-a-card = Das ist kein Link einer Ergebniskarte: „{ $key }“ fehlt. Nimm den Code der Karte oder „Link kopieren“.

## What a number is, as the subject of text-out-of-range

mission-a-side = Seite
mission-an-anomaly = Anomalie
mission-a-round = Runde
mission-a-token-count = Zahl der Marker
mission-a-time-limit = Zeitlimit in Minuten
ship-skill = Captain-Skill
ship-sp = SP
ship-a-number = Nummer des Schiffs
score-an-objective = Ziel
score-a-total = Flottenpunkte
score-a-roll = Zahl der Battle Stations

## Settings

mission-no-limit = Kein Zeitlimit
mission-limit = Zeitlimit: { $minutes } Min.
mission-base = Flottenpunkte: { $base } minus die überlebenden SP des Gegners, plus { $bonus } je Marker
mission-destroyed-tokens = { $counted ->
    [yes] Marker zerstörter Schiffe zählen
   *[no] Marker zerstörter Schiffe zählen nicht
}
mission-zero = { $tied ->
    [yes] Hat kein Schiff einen Marker, entscheiden Captain-Skill und Initiative
   *[no] Hat kein Schiff einen Marker und beide Flotten überleben, entscheiden die Flottenpunkte
}
mission-bump = { $answer ->
    [yes] Entscheidung der Turnierleitung: Schiffe in verschiedenen Universen stoßen zusammen
    [no] Entscheidung der Turnierleitung: Schiffe in verschiedenen Universen stoßen nicht zusammen
   *[open] Zusammenstöße zwischen Universen: Fragt die Turnierleitung
}
mission-keep-locks = { $answer ->
    [yes] Entscheidung der Turnierleitung: Eine Zielerfassung bleibt, wenn die beiden Schiffe nicht mehr im selben Universum sind
    [no] Entscheidung der Turnierleitung: Eine Zielerfassung wird entfernt, wenn die beiden Schiffe nicht mehr im selben Universum sind
   *[open] Bestehende Zielerfassungen zwischen Universen: Fragt die Turnierleitung
}
mission-obstacles = { $answer ->
    [yes] Entscheidung der Turnierleitung: Anomalien sind Hindernisse
    [no] Entscheidung der Turnierleitung: Anomalien sind keine Hindernisse
   *[open] Anomalien als Hindernisse: Fragt die Turnierleitung
}
mission-short-limit = { $minutes } Min.
mission-short-base = Flottenpunkte von { $base }
mission-short-destroyed = zerstörte Schiffe zählen
mission-short-zero = ohne Marker entscheidet der Skill

## The rules on a table card

mission-brief-order = Berührt die Anomalien der Reihe nach: { $anomalies }. Jede gibt dem Schiff einen Marker.
mission-brief-reach = Ein Schiff oder eine Mine wirkt nur auf Schiffe mit gleich vielen Markern ein.
mission-brief-end = Die Partie endet, wenn ein Schiff am Rundenende vier hat, eine Flotte zerstört oder die Zeit um ist.
mission-brief-winner = Es gewinnen die meisten Schiffe mit vier Markern; dann das Schiff mit den meisten Markern; dann die Zerstörung des Gegners; dann die Flottenpunkte.
mission-brief-bonus = Ob Sieg oder Niederlage: Jeder Marker auf deinen Schiffen bringt { $bonus } Flottenpunkte.
