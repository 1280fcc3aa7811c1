## Help with the threshold

threshold-title = Hilfe zur Schwelle
threshold-none-printed = In den Regeln steht keine Schwelle. Nennt euer Regelheft oder Event eine, nehmt diese. Sonst helfen eure eigenen Partien, eine zum Ausprobieren zu finden.
threshold-houses = Häuser am Tisch
threshold-how-many = Wie viele Häuser? Ein Punkt heißt: schon gespielt.
threshold-table-size =
    { $councils ->
        [one] { $houses } Häuser, { $councils } Ratssitzung
       *[other] { $houses } Häuser, { $councils } Ratssitzungen
    }
threshold-try = { $threshold } in der neuen Partie ausprobieren

## With nothing on record

threshold-no-councils = Noch kein Rat mit { $houses } Häusern
threshold-most = Jedes Haus kann { $cap } Punkte geben, { $houses } Häuser erreichen also höchstens { $most }.
threshold-could-try = Ihr könntet { $low }, { $middle } oder { $high } ausprobieren. Diese Zahlen stammen von uns und sind keine Regel.
threshold-after-first = Nach eurem ersten Rat zeigt diese Seite, was andere Zahlen ergeben hätten.
threshold-sizes-apart = Räte anderer Größe zählen getrennt, denn mehr Häuser können mehr geben.

## The chart

threshold-chart = Was bei jeder Schwelle eingedämmt worden wäre
threshold-slider = Betrachtete Schwelle
threshold-lower = Niedrigere Schwelle
threshold-higher = Höhere Schwelle
threshold-shown = Schwelle { $threshold }
threshold-would-contain =
    { $councils ->
        [one] hätte { $contained } von { $councils } Krise eingedämmt
       *[other] hätte { $contained } von { $councils } Krisen eingedämmt
    }
threshold-axis = Schwellen bis { $most }: Mehr können die Häuser nicht geben
threshold-reached = Räte, die so viel oder mehr gaben
threshold-untested = Erreichten eine niedrigere Schwelle und hätten vielleicht mehr gegeben
threshold-missed = Gaben weniger und scheiterten auch damals

## Notes

threshold-care = Mit Vorsicht zu lesen
threshold-tables-stop = Ist die Schwelle erreicht, gibt meist niemand mehr etwas. Bei einer höheren hättet ihr vielleicht mehr gegeben. Höhere Zahlen können also leichter sein, als es hier aussieht.
threshold-few =
    { $councils ->
        [one] Bei nur einer Ratssitzung ist das ein grober Anhaltspunkt.
       *[other] Bei nur { $councils } Ratssitzungen ist das ein grober Anhaltspunkt.
    }
threshold-no-rule = Diese Zahlen stammen aus den Partien auf diesem Gerät. Keine davon ist eine Regel.
threshold-still-reading = Ältere Partien werden gelesen: noch { $count }.
