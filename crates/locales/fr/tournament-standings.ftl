## Headings

tournament-standings-before = Classement avant la ronde 1
tournament-standings-during = Classement pendant la ronde { $round }
tournament-standings-after = Classement après la ronde { $round }
tournament-standings-final = Classement final
tournament-season-after =
    { $events ->
        [one] Classement de la saison après { $events } événement
       *[other] Classement de la saison après { $events } événements
    }
tournament-season-unnamed = La saison
tournament-order-by-wins = Par victoires, puis points de flotte. « = » signale une égalité.
tournament-order-by-battle-points = Par points de bataille, puis victoires, puis points de flotte. « = » signale une égalité.
tournament-order-tie-breaks = Notre départage : la partie entre deux ex æquo, puis les victoires des adversaires, puis les dés.
tournament-order-final = Les joueurs de la phase finale sont en tête. Les chiffres sont ceux des rondes précédentes.
tournament-order-best =
    { $best ->
        [one] Seul le meilleur événement de chacun compte.
       *[other] Seuls les { $best } meilleurs événements de chacun comptent.
    }
tournament-final = Finale
tournament-semi-finals = Demi-finales
tournament-quarter-finals = Quarts de finale

## A line of the standings as text, for a chat

tournament-standing =
    { $tied ->
        [yes] { $rank } (ex æquo). { $name } : { $facts }
       *[no] { $rank }. { $name } : { $facts }
    }
tournament-battle-points =
    { $points ->
        [one] { $points } point de bataille
       *[other] { $points } points de bataille
    }
tournament-fleet-points =
    { $points ->
        [one] { $points } point de flotte
       *[other] { $points } points de flotte
    }
tournament-standing-dropped = abandon
tournament-standing-absent = absence
tournament-won-their-game = Duel direct gagné
tournament-lost-their-game = Duel direct perdu
tournament-opponent-wins = Victoires adverses : { $wins }
tournament-by-roll-off = Aux dés
tournament-won-final = Finale gagnée
tournament-reached-final = Finaliste
tournament-reached-semi-finals = Demi-finaliste
tournament-reached-quarter-finals = Quart de finaliste

## Refusals

tournament-link-too-long = Ces { $names } noms demandent un lien de { $length } caractères, pour un maximum de { $most }. Exportez plutôt le CSV.
tournament-link-empty = Le lien ne contient aucun classement. Il a peut-être été tronqué.
tournament-link-foreign = Le lien est entier, mais ce qu’il contient n’est pas un classement.
tournament-link-disordered = Le classement du lien est dans le désordre : il a donc été modifié après coup.
tournament-link-most-players = Un lien classe au plus { $most } joueurs.
tournament-season-most-players = Une saison classe au plus { $most } joueurs.
tournament-season-most-events = Une saison compte au plus { $most } événements.
