## The table of standings

ranking-rank = Rang
ranking-player = Joueur
ranking-battle-points = Points de bataille
ranking-won-lost = V–D
ranking-fleet-points = Points de flotte
ranking-dropped = Abandon
ranking-absent = Absence
ranking-events =
    { $count ->
        [one] { $count } événement
       *[other] { $count } événements
    }

## The podium

ranking-podium = Podium
ranking-leader = En tête
ranking-winner = Vainqueur
ranking-tied-first = En tête ex æquo
ranking-second =
    { $tied ->
        [yes] Deuxièmes ex æquo
       *[no] Deuxième
    }
ranking-third =
    { $tied ->
        [yes] Troisièmes ex æquo
       *[no] Troisième
    }
ranking-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
ranking-battle-points-won =
    { $count ->
        [one] { $count } pt de bataille
       *[other] { $count } pts de bataille
    }
ranking-wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
ranking-fleet-points-won =
    { $count ->
        [one] { $count } pt de flotte
       *[other] { $count } pts de flotte
    }

## The page that a standings link opens

ranking-rounds =
    { $count ->
        [one] { $count } ronde
       *[other] { $count } rondes
    }
ranking-what-counts = Ce qui compte
ranking-season-adds-up = Les résultats de ces événements s’additionnent, hors phase finale, et une exemption vaut une victoire.
ranking-is-a-report = Ces résultats viennent de la personne qui a créé le lien. Ils ne sont pas mis à jour.
ranking-unreadable = Impossible d’afficher ce classement
ranking-open-app = Ouvrir Chaos Companion
