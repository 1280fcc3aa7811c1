## The play screen

mission-end-round = Fin du tour
mission-end = Fin de mission
score-fleet-points = Points de flotte
score-fleet-points-short = PF
score-quick = Score rapide
score-quick-how = Touchez le nombre de jetons de chaque vaisseau à la fin. S’il a été détruit, touchez son nom.
score-quick-finish = Calculer

## The board

board-round = Tour { $round }
board-column = { $anomaly ->
    [home] Départ
    [station] Station
    [derelict] Épave
    [asteroids] Astéro.
   *[debris] Débris
}
ship-destroyed = Détruit
board-passes = { $name } franchit { $anomaly ->
    [station] la Station spatiale
    [derelict] l’Épave
    [asteroids] le Champ d’astéroïdes
   *[debris] les Débris
}
board-holds = { $name } a { $tokens ->
    [one] { $tokens } jeton
   *[other] { $tokens } jetons
}. Montrer ce qu’il peut affecter
board-ends-with = { $name } finit avec { $tokens ->
    [one] { $tokens } jeton
   *[other] { $tokens } jetons
}

## The remark under the board

board-first-tip = Touchez + dès que le socle ou le gabarit touche l’anomalie suivante.
board-tip = On n’affecte que sa propre colonne. Touchez un nom pour miner ou détruire.
board-supply-over = C’est { $over } de plus que les { $supply } jetons. Prenez des substituts.
board-reach-and-repeat = { $reach } Refranchir { $anomaly ->
    [station] la Station
    [derelict] l’Épave
    [asteroids] les Astéroïdes
   *[debris] les Débris
} ne change rien.
board-reach-in-last-round = La mission se termine avec ce tour. { $reach }
mission-last-by-tokens = { $ship } a quatre jetons : la mission se termine avec ce tour.
mission-last-by-time = Le temps est écoulé : la mission se termine avec ce tour.
mission-clock-waits = Le chrono de l’événement démarre dans { $minutes } min. Vous pouvez déjà jouer.

## The order of play

board-moves = Bouge
board-fires = Tire
board-tokens = Jetons
board-order-enter = Saisir les Talents
board-order-tied = ex æquo
board-order-tied-initiative = ex æquo, a l’Initiative
board-targets = peut tirer sur { $names }
board-target-count = peut tirer sur { $count } vaisseaux
board-no-target = aucun ennemi dans son univers
ship-skills = Talent du capitaine
ship-skill-of = Talent du capitaine : { $ship }
ship-skills-how = Comptez le bonus d’un amiral. Sans capitaine, ou s’il est désactivé, le Talent est de 1. Un changement vaut dès la phase suivante.
ship-skills-order = À Talent égal, l’Initiative tire en premier, et un vaisseau détruit à son propre Talent riposte quand même. Nous n’avons pas pu vérifier qui bouge en premier : ces vaisseaux sont donc ex æquo. À vous de juger portée et arcs de tir.

## The race's sheet

race-title = La course
race-winner-now = Si le temps s’arrêtait là, { $player } gagnerait : { $reason }
race-open-now = Si le temps s’arrêtait là : { $reason }
race-points = { $player } : { $total } points de flotte
race-set-skill = Saisir les Talents
race-enter-sp = Saisir les SP des vaisseaux
race-ruling = Notre lecture : les objectifs comptent dans l’ordre imprimé. D’abord le plus de vaisseaux à quatre jetons, puis le vaisseau qui a le plus de jetons, puis la destruction de l’ennemi, puis les points de flotte.

## A ship's sheet

ship-captain = Capitaine
ship-drop = Larguer { $name }
ship-drop-mines = Larguer des mines
ship-drop-other = Larguer un autre jeton
ship-drop-it = Larguer
ship-destroy = Détruire
ship-restore = Remettre en jeu
ship-captain-disabled = Capitaine désactivé
ship-captain-back = Capitaine de retour : Talent { $skill }
ship-drone-spent = Drone dépensé
ship-edit = Modifier son nom ou ses SP
ship-take-back = Reprendre un jeton donné par erreur
ship-taken-back = Jeton repris
ship-now-holds = { $ship } a maintenant { $tokens ->
    [one] { $tokens } jeton
   *[other] { $tokens } jetons
}.

## Board tokens

board-stranded = { $ship } avait ce jeton en larguant « { $name } », qui reste donc dans la colonne { $universe }.
board-move-stranded = Déplacer « { $name } » en colonne { $universe }
board-leave = Laisser le plateau tel quel
board-token-ruling = Notre lecture : il reste dans l’univers où il a été largué, même si son vaisseau avance ou est détruit.
board-token-remove = Retirer du plateau
board-token-move = Mauvais univers ? Le déplacer vers

## The clock

mission-clock = Chrono de la partie
mission-clock-button = Chrono
mission-clock-none = Sans limite
mission-clock-pause = Pause
mission-clock-resume = Reprendre
mission-clock-take-back = Retirer l’ajout de { $minutes } min
mission-clock-nothing-added = Retirer le temps ajouté
mission-clock-change = Modifier la durée
mission-clock-ruling = Notre lecture : quand le temps est écoulé, finissez le tour en cours. Compter les tours est facultatif.

## The menu

mission-settings = Réglages
mission-settings-logged = Chaque changement est noté au journal.
mission-checklist = Mise en place
mission-finish = Terminer
mission-correct-round = Corriger le tour
mission-round-back = Un tour de moins
mission-round-on = Un tour de plus
mission-round-limit = Impossible d’aller plus loin dans ce sens.
mission-round-hint = Seul le numéro change. Jetons, mines et chrono restent tels quels.
