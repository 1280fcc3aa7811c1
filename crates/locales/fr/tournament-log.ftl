## Players, in the desk's log and on Undo

tournament-log-entered = Inscription de { $name }
tournament-log-entered-many =
    { $count ->
        [one] { $count } joueur inscrit
       *[other] { $count } joueurs inscrits
    }
tournament-log-checked-in = Pointage de { $name }
tournament-log-checked-in-with-fleet = Pointage de { $name }, avec sa flotte
tournament-log-checked-out = Pointage de { $name } annulé
tournament-log-left-out = Retrait de { $name } pour absence
tournament-log-left-out-many =
    { $count ->
        [one] { $count } absent retiré
       *[other] { $count } absents retirés
    }
tournament-log-fixed-table = { $name } joue toujours à la table { $table }
tournament-log-any-table = { $name } peut jouer à toute table
tournament-log-group = { $name } est dans le groupe { $group }
tournament-log-no-group = { $name } n’est dans aucun groupe
tournament-log-renamed = { $old } devient { $new }
tournament-log-removed = Retrait de { $name }
tournament-log-dropped = { $name } abandonne
tournament-log-dropped-with-bye = { $name } abandonne et perd son exemption
tournament-log-reinstated = Retour de { $name }
tournament-log-back = { $name } est de retour

## Fleets

tournament-log-fleet-attached = Flotte de { $name } ajoutée
tournament-log-fleet-taken-off = Flotte de { $name } retirée
tournament-log-fleet-corrected = Flotte de { $name } : { $change }
tournament-log-card-allowed = Carte { $card } autorisée pour tous
tournament-log-card-barred = Carte { $card } interdite pour tous

## Rounds

tournament-log-paired = Ronde { $round } appariée
tournament-log-paired-again = Ronde { $round } appariée de nouveau
tournament-log-cancelled = Ronde { $round } annulée
tournament-log-swapped = { $one } et { $other } échangent leurs places
tournament-log-swapped-without-bye = { $one } et { $other } échangent leurs places, et personne n’est exempt
tournament-log-joined = { $name } rejoint la ronde { $round }
tournament-log-shown = Appariements de la ronde { $round } affichés
tournament-log-announced =
    { $minutes ->
        [one] La ronde { $round } commence dans { $minutes } minute
       *[other] La ronde { $round } commence dans { $minutes } minutes
    }
tournament-log-clock-started = Chrono de la ronde { $round } lancé
tournament-log-extra-time = Ronde { $round } : { $minutes } min de plus pour { $one } et { $other }
tournament-log-no-extra-time = Ronde { $round } : pas de temps en plus pour { $one } et { $other }
tournament-log-noted = Ronde { $round } : note sur { $one } et { $other } modifiée
tournament-log-result = Ronde { $round } : { $result }
tournament-log-result-without-bye = Ronde { $round } : { $result }, et personne n’est exempt dans la ronde en cours
tournament-log-corrected = Ronde { $round } corrigée : { $result }
tournament-log-cleared = Ronde { $round } : résultat entre { $one } et { $other } effacé
tournament-log-finished = Événement terminé
tournament-log-roll-off = { $name } l’emporte aux dés
tournament-log-roll-off-taken-back = Départage aux dés annulé
tournament-log-prize =
    { $picked ->
        [yes] { $name } a choisi un lot
       *[no] { $name } n’a pas choisi de lot
    }
tournament-log-reopened = Événement rouvert

## A table's result, with no full stop. Other messages take it as $result.

tournament-outcome = { $winner } bat { $loser } par { $winner_points } points de flotte à { $loser_points }
tournament-no-show =
    { $points ->
        [one] En l’absence de { $loser }, { $winner } gagne avec { $points } point de flotte
       *[other] En l’absence de { $loser }, { $winner } gagne avec { $points } points de flotte
    }
tournament-concession =
    { $points ->
        [one] { $loser } a concédé, donc { $winner } gagne avec { $points } point de flotte
       *[other] { $loser } a concédé, donc { $winner } gagne avec { $points } points de flotte
    }
tournament-both-absent = { $one } et { $other } manquaient à l’appel, donc les deux perdent

## Settings. The log lists those that changed.

tournament-plan-name = Nom { $name }
tournament-plan-note = Note { $note }
tournament-plan-date = Date { $date }
tournament-plan-no-date = Pas de date
tournament-plan-place = Lieu { $place }
tournament-plan-rounds =
    { $rounds ->
        [one] { $rounds } ronde
       *[other] { $rounds } rondes
    }
tournament-plan-suggested-rounds = Autant de rondes que conseillé
tournament-plan-tie-breaks =
    { $used ->
        [yes] Les égalités sont départagées
       *[no] Les ex æquo partagent leur rang
    }
tournament-plan-final = Phase finale pour les { $top } premiers
tournament-plan-no-final = Pas de phase finale
tournament-plan-set-up =
    { $minutes ->
        [one] { $minutes } minute de mise en place
       *[other] { $minutes } minutes de mise en place
    }
tournament-plan-pairings =
    { $checked ->
        [yes] Appariements vérifiés avant affichage
       *[no] Appariements affichés aussitôt
    }
tournament-plan-no-fleet-rules = Pas de règles de flotte propres à l’événement
tournament-plan-bye =
    { $points ->
        [one] Une exemption vaut une victoire avec { $points } point de flotte
       *[other] Une exemption vaut une victoire avec { $points } points de flotte
    }
tournament-plan-battle-points = Points de bataille : { $win } par victoire, { $loss } par défaite
tournament-plan-no-battle-points = Pas de points de bataille
