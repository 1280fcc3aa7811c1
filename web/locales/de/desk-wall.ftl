## The big screen's heading

wall-players = { $count } Spieler
wall-soon = Gleich geht’s los
wall-next = Als Nächstes
wall-done-of = { $done } von { $all }
wall-results-in = Ergebnisse da

## Before the first round

wall-welcome = Willkommen! Checke ein, dann erscheint hier dein Name.
wall-scan-event = Zur Event-Seite scannen
wall-scan-event-more = Dort stehen die Regeln und dein Check-in-Code.
wall-checked-in = Eingecheckt

## A round

wall-scan-game = Scannen und losspielen
wall-scan-if-no-table = Nur wenn dein Handy keinen Tisch zeigt.
wall-scan-again = Neu scannen für die neue Uhr
wall-clock-changed = Sie wurde um { $time } geändert.
wall-extra-table = Tisch { $table }: { $extra }
wall-extra-scan = Zeigt dein Handy sie nicht, scanne erneut.
wall-tables = Tische { $first } bis { $last }
wall-versus = vs.
wall-bye-wins = Zählt als Sieg
wall-won = Gewonnen
wall-lost = Verloren

## Controls

wall-show = Anzeigen
wall-pairings = Paarungen
wall-pages = Seiten
wall-page = Seite { $page } von { $count }
wall-ranks = Plätze { $first } bis { $last }
wall-previous = Vorige Seite
wall-hold = Auf dieser Seite bleiben
wall-following = Nächste Seite
wall-full-screen = Vollbild
