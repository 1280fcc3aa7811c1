## Headings

tournament-standings-before = Rangliste vor Runde 1
tournament-standings-during = Zwischenstand in Runde { $round }
tournament-standings-after = Rangliste nach Runde { $round }
tournament-standings-final = Endstand
tournament-season-after =
    { $events ->
        [one] Saisontabelle nach { $events } Event
       *[other] Saisontabelle nach { $events } Events
    }
tournament-season-unnamed = Die Saison
tournament-order-by-wins = Nach Siegen, dann Flottenpunkten. „=“ heißt Gleichstand.
tournament-order-by-battle-points = Nach Kampfpunkten, dann Siegen, dann Flottenpunkten. „=“ heißt Gleichstand.
tournament-order-tie-breaks = Unsere Regel bei Gleichstand: das Spiel zweier Gleichplatzierter gegeneinander, dann die Siege der Gegner, dann ein Stechen.
tournament-order-final = Wer in der Endrunde spielt, steht vorn. Die Zahlen stammen aus den Runden davor.
tournament-order-best =
    { $best ->
        [one] Pro Spieler zählt nur das beste Event.
       *[other] Pro Spieler zählen nur die besten { $best } Events.
    }
tournament-final = Finale
tournament-semi-finals = Halbfinale
tournament-quarter-finals = Viertelfinale

## A line of the standings as text, for a chat

tournament-standing =
    { $tied ->
        [yes] { $rank }. (geteilt) { $name }: { $facts }
       *[no] { $rank }. { $name }: { $facts }
    }
tournament-battle-points =
    { $points ->
        [one] { $points } Kampfpunkt
       *[other] { $points } Kampfpunkte
    }
tournament-fleet-points =
    { $points ->
        [one] { $points } Flottenpunkt
       *[other] { $points } Flottenpunkte
    }
tournament-standing-dropped = ausgestiegen
tournament-standing-absent = fehlt
tournament-won-their-game = Direktes Duell gewonnen
tournament-lost-their-game = Direktes Duell verloren
tournament-opponent-wins = Siege der Gegner: { $wins }
tournament-by-roll-off = Durch Stechen
tournament-won-final = Finale gewonnen
tournament-reached-final = Im Finale
tournament-reached-semi-finals = Im Halbfinale
tournament-reached-quarter-finals = Im Viertelfinale

## Refusals

tournament-link-too-long = Diese { $names } Namen brauchen einen Link mit { $length } Zeichen, möglich sind { $most }. Exportiere stattdessen die CSV.
tournament-link-empty = Der Link enthält keine Rangliste. Vielleicht wurde er abgeschnitten.
tournament-link-foreign = Der Link ist vollständig, aber sein Inhalt ist keine Rangliste.
tournament-link-disordered = Die Reihenfolge im Link stimmt nicht, er wurde also nachträglich verändert.
tournament-link-most-players = Ein Link fasst höchstens { $most } Spieler.
tournament-season-most-players = Eine Saison fasst höchstens { $most } Spieler.
tournament-season-most-events = Eine Saison hat höchstens { $most } Events.
