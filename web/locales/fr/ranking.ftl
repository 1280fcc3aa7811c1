## The table of standings

ranking-rank = Rang
ranking-player = Joueur
ranking-battle-points = Points de bataille
ranking-won-lost = V–D
ranking-fleet-points = Points de flotte
ranking-dropped = Abandon
ranking-events =
    { $count ->
        [one] { $count } événement
       *[other] { $count } événements
    }

## The podium

ranking-podium = Podium
ranking-leader = En tête
ranking-winner = Vainqueur
ranking-tied-first = 1re place ex æquo
ranking-second =
    { $tied ->
        [yes] 2e place ex æquo
       *[no] 2e place
    }
ranking-third =
    { $tied ->
        [yes] 3e place ex æquo
       *[no] 3e place
    }
ranking-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
ranking-battle-points-won =
    { $count ->
        [one] { $count } point de bataille
       *[other] { $count } points de bataille
    }
ranking-wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
ranking-fleet-points-won =
    { $count ->
        [one] { $count } point de flotte
       *[other] { $count } points de flotte
    }

## The page that a standings link opens

ranking-rounds =
    { $count ->
        [one] { $count } ronde
       *[other] { $count } rondes
    }
ranking-what-counts = Ce qui compte
ranking-season-adds-up = Tous les résultats de ces événements s’additionnent, et une exemption vaut une victoire.
ranking-is-a-report = Ces résultats viennent de la personne qui a créé le lien, tels qu’ils étaient alors. Ils ne sont ni mis à jour ni enregistrés sur votre appareil.
ranking-unreadable = Impossible d’afficher ce classement
ranking-open-app = Ouvrir Chaos Companion
