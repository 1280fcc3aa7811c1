## With nothing to tell

chronicle-title = Die Chronik
chronicle-unreadable = Diese Partie lässt sich nicht öffnen
chronicle-look-in-history = Im Verlauf suchen
chronicle-elsewhere = Diese Partie ist nicht auf diesem Gerät
chronicle-elsewhere-why = Partien bleiben auf dem Gerät, auf dem sie gespielt wurden. Gelöschte sind nach einem Tag endgültig weg.
chronicle-no-game = Es läuft keine Partie
chronicle-purpose = Sobald ein Rat getagt hat, steht hier, wer was gegeben hat.
chronicle-set-up = Partie vorbereiten
chronicle-ended-calm = Die Partie endete ohne eine Krise.
chronicle-first-sitting = Der erste Rat tagt gerade. Er erscheint hier, sobald er abgehandelt ist.
chronicle-none-yet = Jeder abgehandelte Rat erscheint hier, samt den Beiträgen aller Häuser.

## The evening

chronicle-next-sitting = Rat { $number } tagt gerade. Er erscheint hier, sobald er abgehandelt ist.
chronicle-totals = Was jedes Haus gab
chronicle-points-unit =
    { $points ->
        [one] Punkt
       *[other] Punkte
    }
chronicle-back-to-game = Zurück zur Partie
chronicle-open-game = Partie öffnen
chronicle-more = Mehr
chronicle-how-to-correct = Um einen Rat zu korrigieren, öffne die Partie und mach sie zur laufenden.

## One council

chronicle-council = Rat { $number }
chronicle-seal =
    { $contained ->
        [yes] Eingedämmt
       *[no] Schwer
    }
chronicle-gave-nothing = Ohne Beitrag:
chronicle-correct = Rat { $number } korrigieren

## Passing it on

chronicle-copy-as-text = Text kopieren
chronicle-export-csv = CSV-Export
chronicle-copy = Kopieren
chronicle-share-picture = Bild teilen
chronicle-save-picture = Bild speichern
chronicle-picture-not-made = Der Browser konnte das Bild nicht erstellen. Schließ ein paar andere Tabs und versuch es noch einmal.
chronicle-picture-not-shared = Der Browser erlaubt das Teilen hier nicht. Speichere das Bild stattdessen.
chronicle-picture-described = { $headline }. { $houses }.
chronicle-house-gave =
    { $points ->
        [one] { $house } gab { $points } Punkt
       *[other] { $house } gab { $points } Punkte
    }
chronicle-game-so-far = Zwischenstand
chronicle-last-shown = Die letzten { $count } Sitzungen
