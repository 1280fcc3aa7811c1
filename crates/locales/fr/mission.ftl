## Names on the board

board-anomaly = { $anomaly ->
    [station] Station spatiale
    [derelict] Épave
    [asteroids] Champ d’astéroïdes
   *[debris] Débris
}
board-universe = { $anomaly ->
    [home] Départ
    [station] Station
    [derelict] Épave
    [asteroids] Astéroïdes
   *[debris] Débris
}
board-token = Jeton de plateau
board-mines = Mines

## Who can affect whom

board-affects = { $name } : peut affecter { $ships }.
board-affects-none = { $name } : n’affecte aucun vaisseau, car aucun autre n’a { $tokens ->
    [one] { $tokens } jeton
   *[other] { $tokens } jetons
}.
board-affects-many = { $name } : peut affecter les { $count } vaisseaux de sa colonne.
board-threats = Menace : { $tokens }.
board-many-threats = { $count } sortes de jetons de plateau peuvent l’affecter.
board-other-universe = { $piece } a { $here ->
    [one] { $here } jeton
   *[other] { $here } jetons
} et { $target } en a { $there } : ils sont dans des univers différents.

## Refusals in play

mission-has-begun = La mission a déjà commencé.
mission-has-not-begun = La mission n’a pas commencé.
mission-is-over = La mission est terminée. Reprenez la partie pour changer cela.
mission-is-reported = L’autre téléphone a tenu le score. Corrigez-y la partie, puis scannez de nouveau sa fiche.
mission-is-not-over = La mission n’est pas terminée.
mission-no-ship-left = { $player } n’a plus de vaisseau. Remettez-en un en jeu pour continuer.
mission-fleet-size = Un camp a de 1 à { $most } vaisseaux, pas { $count }.
mission-doubt-skill = Talent du capitaine : { $ship }
mission-doubt-cost = SP : { $ship }
ship-passed-already = { $ship } a déjà franchi { $anomaly ->
    [station] la Station spatiale
    [derelict] l’Épave
    [asteroids] le Champ d’astéroïdes
   *[debris] les Débris
}. Y repasser ne change rien.
ship-too-early = Trop tôt : { $ship } doit d’abord franchir { $anomaly ->
    [station] la Station spatiale
    [derelict] l’Épave
    [asteroids] le Champ d’astéroïdes
   *[debris] les Débris
}. Rien ne change.
ship-cannot-skip = Un vaisseau ne peut pas sauter une anomalie.
ship-earns-one-by-one = En jeu, un vaisseau gagne ses jetons un par un.
ship-has-no-token = { $ship } n’a aucun jeton.
ship-is-destroyed = Le vaisseau { $ship } est détruit.
ship-is-not-destroyed = Le vaisseau { $ship } n’est pas détruit.
ship-is-last = { $ship } est le dernier vaisseau de son camp. S’il a été abattu, touchez son nom, puis « Détruire ».
score-skill-at-the-end = Le Talent se confirme à la fin.
score-no-roll-off = Les dés ne départagent qu’une mission terminée à égalité de points de flotte.
score-takes-only-the-end = Un score rapide ne prend que la position finale.

## Refusals of a file, a link or a program

ship-unknown = Le camp { $side } n’a pas de vaisseau { $ship }.
board-no-such-token = Aucun jeton de plateau n’a l’identifiant { $id }.
board-is-full = Le plateau contient au plus { $most } jetons.
mission-too-many-mines = Une partie contient au plus { $most } cartes de mines par camp.
mission-too-many-cards = Une partie contient au plus { $most } cartes par camp.
result-too-large = Le résultat d’une partie tient en { $most } octets au plus.
score-no-sides = La position n’a pas de `sides`.
mission-link-no-limit = La valeur est « none », mais le lien donne aussi une heure de fin.
mission-link-verdict = Il faut « legal », « illegal » ou « ask », et non { $given }.
mission-link-ship = Il faut un nom, ou « nom,Talent,SP », et non { $given }.
mission-link-mine = Il faut un numéro de vaisseau et une carte, et non { $given }.
result-not-a-card = Ce n’est pas le lien d’une fiche de résultat : il manque « { $key } ». Utilisez le code de la fiche, ou « Copier le lien ».

## What a number is, as the subject of text-out-of-range

mission-a-side = Camp
mission-an-anomaly = Anomalie
mission-a-round = Tour
mission-a-token-count = Nombre de jetons
mission-a-time-limit = Durée en minutes
ship-skill = Talent du capitaine
ship-sp = SP
ship-a-number = Numéro du vaisseau
score-an-objective = Objectif
score-a-total = Points de flotte
score-a-roll = Nombre de faces Battle Stations

## Settings

mission-no-limit = Sans limite de temps
mission-limit = Durée : { $minutes } min
mission-base = Points de flotte : { $base } moins les SP survivants de l’ennemi, plus { $bonus } par jeton
mission-destroyed-tokens = { $counted ->
    [yes] Les jetons des vaisseaux détruits comptent
   *[no] Les jetons des vaisseaux détruits ne comptent pas
}
mission-zero = { $tied ->
    [yes] Si aucun vaisseau n’a de jeton, le Talent du capitaine et l’Initiative décident
   *[no] Si aucun vaisseau n’a de jeton et que les deux flottes survivent, les points de flotte décident
}
mission-bump = { $answer ->
    [yes] Décision de l’organisateur : les vaisseaux d’univers différents entrent en collision
    [no] Décision de l’organisateur : les vaisseaux d’univers différents n’entrent pas en collision
   *[open] Collisions entre univers : demandez à l’organisateur
}
mission-keep-locks = { $answer ->
    [yes] Décision de l’organisateur : un verrouillage de cible reste quand les deux vaisseaux ne sont plus dans le même univers
    [no] Décision de l’organisateur : un verrouillage de cible est retiré quand les deux vaisseaux ne sont plus dans le même univers
   *[open] Verrouillages de cible en place entre univers : demandez à l’organisateur
}
mission-obstacles = { $answer ->
    [yes] Décision de l’organisateur : les anomalies sont des obstacles
    [no] Décision de l’organisateur : les anomalies ne sont pas des obstacles
   *[open] Anomalies comme obstacles : demandez à l’organisateur
}
mission-short-limit = { $minutes } min
mission-short-base = points de flotte sur { $base }
mission-short-destroyed = les détruits comptent
mission-short-zero = sans jeton, le Talent décide

## The rules on a table card

mission-brief-order = Touchez les anomalies dans l’ordre : { $anomalies }. Chacune donne un jeton au vaisseau.
mission-brief-reach = Un vaisseau ou une mine n’affecte que les vaisseaux qui ont autant de jetons.
mission-brief-end = La partie s’arrête si un vaisseau en a quatre à la fin d’un tour, si une flotte est détruite, ou au temps.
mission-brief-winner = Pour gagner : le plus de vaisseaux à quatre jetons ; puis le vaisseau qui a le plus de jetons ; puis la destruction de l’ennemi ; puis les points de flotte.
mission-brief-bonus = Victoire ou défaite, chaque jeton sur vos vaisseaux ajoute { $bonus } points de flotte.
