## Set-up

evening-game = Chaos and Breaking Point
evening-houses-in-order = Die Häuser in Zugfolge
evening-name-of-house = Name von Haus { $number }
evening-move-up = { $house } nach oben
evening-remove-house = { $house } entfernen
evening-add-house = Haus hinzufügen
evening-threshold = Eindämmungs­schwelle
evening-threshold-hint = So viele Punkte dämmen eine Krise ein: siehe Regelheft oder Event. { $houses } Häuser können höchstens { $most } geben.
evening-trial-values = Keine Zahl? Unsere Probewerte sind keine Regel.
evening-per-house = { $each } je Haus
evening-more-settings = Weitere Einstellungen und Regeln
evening-starting-chaos = Chaos zu Beginn
evening-read-rules = Regeln lesen
evening-start = Partie starten

## The Chaos track

evening-track = Die Chaosleiste
evening-chaos-of = Chaos { $level } von { $full }
evening-from-breaking = noch { $left } bis zum Rat
evening-site-destroyed = Ort zerstört
evening-other-changes = Chaos anders ändern
evening-add-chaos = { $amount } Chaos hinzufügen
evening-remove-chaos = { $amount } Chaos entfernen
evening-logged = { $line }.
evening-end-counted = Der Zyklus endete mit dem Rat und ist schon gezählt.
evening-play-on = Das Chaos steht wieder auf { $reset }. Spielt weiter.
evening-turn-of = { $house } ist am Zug.
evening-what-adds-chaos = Ein zerstörter Ort bringt 1 Chaos. Normaler Kampf nur, wenn eine Regel es sagt.

## Turns

evening-cycle-ends = Zyklus endet
evening-cycle-question = Ist ein Zyklus zu Ende?
evening-whose-turn = Wer ist als Nächstes dran?
evening-next-turn = Zugbeginn für
evening-turn-begins = { $house } beginnt den Zug

## Effects

evening-in-effect = Wirkt noch: { $count }
evening-tap-to-note = Tippen, um die Orte zu notieren
evening-breach-checks = Proben am Riss aus Rat { $council }
evening-seal-passed = Versiegeln gelungen
evening-seal-failed = Versiegeln misslungen
evening-production-done = Produktionsschritt erledigt
evening-effects-of = Effekte von Rat { $council }
evening-correct-duration = Dauer korrigieren
evening-site-picked-by = Gewählter Ort: { $house }
evening-your-note = Deine Notiz

## The menu

evening-houses-and-settings = Häuser und Einstellungen
evening-settings-hint = Jede Änderung kommt ins Protokoll. Bisherige Räte bleiben, wie sie waren.
evening-correct-council = Rat korrigieren
evening-finish = Partie beenden
evening-show-on-tv = Auf dem TV zeigen
evening-miscounted = Chaos verzählt
evening-call-off-why = Wurde ein Ort oder anderes Chaos aus Versehen gezählt, hätte dieser Rat nicht beginnen dürfen. Seine Zusagen entfallen, und das Chaos sinkt um 1.
evening-call-off = Diesen Rat absagen
evening-unqueue-why = Wurde ein Ort oder anderes Chaos aus Versehen gezählt, tagt der Rat trotzdem, und das vorgemerkte Chaos sinkt um 1.
evening-unqueue = 1 vorgemerktes Chaos entfernen

## The review

evening-review = Prüfung
evening-review-hint = Haben das alle so gesagt? Tippe zum Korrigieren auf ein Haus.
evening-review-hint-late = Die Zeit ist um. Tippe auf ein Haus, um zu korrigieren oder rechtzeitig Gesagtes nachzutragen.
evening-enough = Genug
evening-short =
    { $needed ->
        [one] { $needed } fehlt
       *[other] { $needed } fehlen
    }
evening-correct-pledges =
    { $points ->
        [one] Zusagen von { $house } korrigieren: { $points } Punkt
       *[other] Zusagen von { $house } korrigieren: { $points } Punkte
    }
evening-back-to-pledging = Weiter zusagen
evening-sector-or-threshold = Sektor, Schwelle
evening-resolve = Abhandeln
evening-pledges-of = Zusagen von { $house }
evening-add-gift = Hinzufügen: { $house } +{ $points } { $source }
evening-or-special = Oder eine Karte, deren Text Punkte nennt
evening-in-time = Der Sand läuft noch, eine neue Zusage kommt also rechtzeitig.
evening-late = Trage nur nach, was rechtzeitig gesagt wurde. Das Protokoll vermerkt den Nachtrag.
evening-points-so-far =
    { $points ->
        [one] Bisher { $points } Punkt
       *[other] Bisher { $points } Punkte
    }
evening-note-on-special = Notiz zur Sonderkarte (+{ $points }) von { $house }
evening-compass-showed = Der Kompass zeigte
evening-drops = Streicht: { $pledges }
evening-council-kept =
    { $count ->
        [one] Rat { $number } bleibt erhalten, mit { $count } Zusage und { $time } Restzeit.
       *[other] Rat { $number } bleibt erhalten, mit { $count } Zusagen und { $time } Restzeit.
    }
evening-kept-carries-on = Er geht weiter, sobald dieser abgehandelt ist.
evening-kept-for-later = Beim nächsten Breaking Point kannst du ihn zurückholen.

## The verdict

evening-verdict-contained = eingedämmt
evening-verdict-severe = schwer
evening-failed-by = Gescheitert: { $total } von { $threshold } Punkten, { $needed } zu wenig.
evening-contained-with =
    { $left ->
        [0] { $total } von { $threshold } Punkten, mit dem letzten Sandkorn.
        [one] { $total } von { $threshold } Punkten, { $left } Sekunde vor Schluss.
       *[other] { $total } von { $threshold } Punkten, { $left } Sekunden vor Schluss.
    }
evening-correct-pledge = Zusage korrigieren
evening-to-rewards = Zahlen und belohnen
evening-to-pay = Zusagen zahlen
evening-to-board = Zum Spielplan
evening-flip = Sanduhr drehen
evening-back-to-game = Zurück zur Partie

## The chores

evening-pay-and-choose = Zahlen, dann Belohnung wählen
evening-pay = Zahlt trotzdem. Es gibt keine Belohnung.
evening-reward-of = Belohnung für { $house }
evening-on-board = Auf dem Spielplan, für jedes Haus
evening-nothing-to-pick = Kann ein Haus nichts wählen?
evening-resets = Das Chaos fällt auf { $reset }.
evening-add-meanwhile = Füge Chaos hinzu, das inzwischen entstanden ist.
evening-then-fills = Dann füllen die { $waiting } vorgemerkten die Leiste, und sofort tagt der nächste Rat.
evening-then-rises = Dann steigt es um { $waiting } (vorgemerkt) auf { $after }.
evening-between-cycles = Diese Krise lag zwischen zwei Zyklen

## The end

evening-finished = Beendet
evening-sand-still = Der Sand ruht
evening-summary =
    { $met ->
        [0] Das Chaos brach nie aus, und kein Rat musste tagen.
        [one] { $met } Rat hat getagt. Eingedämmt: { $contained }. Schwer: { $severe }.
       *[other] { $met } Räte haben getagt. Eingedämmt: { $contained }. Schwer: { $severe }.
    }
evening-council-outcome = Rat { $number }: { $outcome }
evening-not-over = Doch weiterspielen
evening-read-chronicle = Chronik lesen
