## Getting ready

ready-title = Nouvelle mission
ready-start = Commencer
ready-settings = Réglages : { $settings }

## Players and fleets

ready-players = Joueurs et flottes
ready-edit = Modifier
ready-side = { $side ->
    [red] Camp rouge
   *[blue] Camp bleu
}
ready-name = { $side ->
    [red] Nom du joueur rouge
   *[blue] Nom du joueur bleu
}
ready-scan = Scanner un code
ready-import = Importer la flotte
ready-fleet = Flotte
ready-ships = { $count ->
    [one] { $count } vaisseau
   *[other] { $count } vaisseaux
}
ready-ship-fewer = Un vaisseau de moins
ready-ship-more = Un vaisseau de plus
ready-name-ships = Les nommer
ready-ship = { $side }, vaisseau { $place }
ready-play-as = Je suis { $name }
ready-use-fleet = Utiliser ma flotte
ready-you = Vous
ready-me = C’est moi

## The anomalies

ready-anomalies = Placer les anomalies
ready-step-centre = Posez une Station spatiale au centre, face visible.
ready-step-deal = Mélangez les quatre autres jetons d’objectif face cachée et prenez-en deux chacun, sans regarder.
ready-step-place = Placez-les tour à tour face cachée, l’Initiative d’abord : aucun à portée 2 d’un bord ou d’un jeton.
ready-step-turn = Retournez-les et retirez la seconde Station spatiale.
ready-step-deploy = Déployez vos vaisseaux comme d’habitude.
ready-zone = Portée 2 depuis le bord

## The sheet of ships and players

mission-fleets = Vaisseaux et joueurs
mission-ask-initiative = Qui a l’Initiative ?
mission-initiative = Initiative
mission-illegal-fleet = Flotte non conforme
mission-over-limit = Plus de { $limit } SP
mission-player = Joueur
mission-resource = Ressource (SP)
ship-caption = Vaisseau
ship-skill-caption = Talent
ship-sp-caption = SP
ship-add = Ajouter un vaisseau
ship-sp-hint = Les SP d’un vaisseau incluent toutes ses cartes, et la ressource qui lui est attribuée.

## The same sheet, for screen readers

mission-player-of = { $side ->
    [red] Joueur rouge
   *[blue] Joueur bleu
}
mission-resource-of = { $side } : ressource (SP)
ship-name-of = { $side } : nom du vaisseau { $place }
ship-skill-field = { $ship } : Talent du capitaine
ship-sp-field = { $ship } : SP
ship-remove = Retirer { $ship }
