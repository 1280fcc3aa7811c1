## The list of councils

amend-none-met = Noch hat kein Rat getagt.
amend-councils = Bisherige Räte
amend-record = Eintrag korrigieren
amend-effects = Effekte korrigieren
amend-of-council = { $button }: Rat { $number }

## A council's record

amend-title = Rat { $council } korrigieren
amend-sand-left = Rat { $number } hat noch { $time }.
amend-add-pledge = Neue Zusage: { $house }
amend-standing = { $total } von { $threshold } Punkten: { $outcome }
amend-was = Bisher: { $outcome }. Diese Effekte entfallen.
amend-save = Korrektur speichern

## A council's effects

amend-nothing-lingers = Davon wirkt nichts nach.
amend-courses-hint = Ist das der aktuelle Stand? Tippe, um ihn zu ändern.
