## Each effect's title and rule

effect-picks = Gewählte Orte sind inaktiv
effect-picks-rule = Für { $houses } ist das gewählte Bauwerk oder der gewählte Produktionsort inaktiv.
effect-structures = Bauwerke ruhen
effect-structures-rule = Jedes von Spielern errichtete Bauwerk ist inaktiv, ebenso Routen, Waylines und Bewegung, die auf Bauwerke angewiesen ist.
effect-no-yield = Produktionsausfall
effect-no-yield-rule = Nur in diesem Schritt wirft für { $houses } je ein gewählter Produktionsort nichts ab.
effect-surcharge = Accords kosten mehr
effect-surcharge-rule =
    Nur wer vorschlägt, zahlt: 1 Influence mehr für jeden neuen Accord. { $surcharges ->
        [one] Aktive Accords bleiben.
       *[other] Aktive Accords bleiben. Diese Kosten addieren sich: insgesamt { $surcharges }.
    }
effect-ban = Keine neuen Accords
effect-ban-rule = Kein neuer Accord kann geschlossen werden. Normaler Handel und normale Diplomatie bringen kein passives Influence.
effect-war = Open War
effect-war-rule =
    In jedem Zug eines Hauses erhält der erste Angriff, der trifft, +1 Waffenschaden vor Armor; ein Fehlschlag verbraucht das nicht. { $wars ->
        [one] Jede Figur, die in Open War Downed wird, beginnt mit Med Flag 2.
       *[other] Jede Figur, die in Open War Downed wird, beginnt mit Med Flag 2. Open War wirkt nicht mehrfach.
    }
effect-breach = Riss, Radius { $radius }
effect-insight = Insight { $insight }
effect-breach-rule =
    Darin erfordern Sonderbewegung, Reveal und Relic-Aktivierung Insight { $insight }, sonst entfallen sie. Eine angrenzende Figur versiegelt mit einem Command und Insight { $insight }. { $severe ->
        [yes] Jede misslungene Probe kostet 1 Wunde.
       *[no] Ein Fehlschlag kostet keine Wunde.
    }
effect-pick-of = { $house }: { $site }

## When it ends

effect-until-this-cycle = Bis zum Ende dieses Zyklus
effect-until-next-cycle = Bis zum Ende des nächsten Zyklus
effect-during-next-cycle = Beginnt mit dem nächsten Zyklus und endet mit ihm
effect-until-turn = Bis der nächste Zug dieses Hauses beginnt
effect-at-production = Im nächsten Produktionsschritt wählen
effect-until-sealed = Bis er versiegelt ist: { $passed } von { $needed }

## Correcting how far it has run

effect-still-holds-for = { $title }: gilt noch für
effect-no-seal = Keine Versiegelung gelungen
effect-one-seal = Eine Versiegelung gelungen
effect-closed = Geschlossen
effect-over = Vorbei

## Refusals

effect-none-waits-on-cycle = Kein Effekt wartet auf das Ende eines Zyklus.
effect-none-waits-on-production = Kein Effekt wartet auf einen Produktionsschritt.
effect-none-waits-on-turn = Kein Effekt wartet auf den Zug dieses Hauses.
effect-no-open-breach = Von Rat { $council } ist kein Riss offen.
effect-not-of-outcome = Der Ausgang „{ $outcome }“ hinterlässt keinen solchen Effekt.
effect-too-many = Eine Partie fasst höchstens { $most } Effekte.
effect-number-cycles = Zahl der Zyklen eines Effekts
cycle-ask-after-council = Der letzte Rat tagte zwischen zwei Zyklen. Welcher Zyklus ist zu Ende?
cycle-the-councils = Der vor dem Rat: Seitdem war niemand dran
cycle-the-next = Der nächste: Seitdem war jedes Haus dran
cycle-ask-at-council = Ein Zyklusende ist schon gezählt. War seitdem jedes Haus dran?
cycle-same-end = Nein, es ist dasselbe Ende
cycle-new-end = Ja, ein weiterer Zyklus ist zu Ende
cycle-ask-before-turn = { $house } ist am Zug. Hat ein neuer Zyklus begonnen?
cycle-same-cycle = Nein, es ist noch derselbe Zyklus
cycle-new-cycle = Ja, der letzte ist zu Ende
