## The mission's rules. A translation must keep every figure and condition.

page-mission-lead = Un scénario à deux joueurs pour Star Trek: Attack Wing (WizKids, 2017).
page-mission-aim = Faites passer vos vaisseaux par quatre anomalies, dans l’ordre. Chacune donne un jeton au vaisseau et l’envoie dans un autre univers. Amenez plus de vaisseaux à quatre jetons que votre adversaire.
page-to-setup = Mise en place et restrictions

## Anomalies

page-anomalies = Volez dans cet ordre
page-space-station = Station spatiale (Space Station)
page-derelict-ship = Épave (Derelict Ship)
page-asteroid-field = Champ d’asté­roïdes (Asteroid Field)
page-debris = Débris (Debris)
page-own-order = Chaque vaisseau suit cet ordre pour son propre compte.
page-touching = Un vaisseau qui touche sa prochaine anomalie gagne aussitôt <strong>un jeton de mission</strong>. L’effleurer suffit, même avec le seul gabarit de manœuvre.
page-too-early = Toucher une anomalie trop tôt, ou de nouveau, ne fait rien.
page-early-spoils-nothing = Un contact prématuré n’invalide pas le bon contact, plus tard.
page-two-in-one-move = Si un même mouvement en touche deux, prenez-les dans l’ordre du trajet. Les deux peuvent compter.

## Universes

page-universes = Combattez dans votre univers
page-tokens-are-universe = Le nombre de jetons d’un vaisseau, de 0 à 4, est son univers. Il ne peut affecter <strong>que les vaisseaux qui en ont le même nombre</strong>.
page-friends-too = Il en va de même pour les vaisseaux alliés.
page-mines = Les mines et autres jetons qu’un effet laisse sur le plateau prennent le nombre que leur vaisseau avait alors, même 0. Ils n’affectent que les vaisseaux qui ont ce nombre.
page-mines-keep = Ils gardent ce nombre quand leur vaisseau progresse ou est détruit.
page-stand-ins = Les 24 jetons ne sont que le contenu de la boîte, et les mines y puisent aussi. S’il en manque, prenez des substituts.
page-left-open = Le scénario ne traite ni des collisions entre univers, ni des verrouillages de cible déjà en place, et ne dit pas si les anomalies sont des obstacles. Les réglages de votre événement donnent les réponses de l’organisateur. À défaut, demandez-lui.

## The end

page-the-end = La fin
page-ends-when = La mission se termine si un vaisseau a <strong>quatre jetons à la fin d’un tour</strong>, si un joueur n’a plus de vaisseau, ou à la limite de temps.
page-fourth-mid-round = Un quatrième jeton en cours de tour ne termine encore rien. D’autres vaisseaux peuvent le rattraper, et ce vaisseau peut encore être détruit.
page-last-ship = La perte du dernier vaisseau termine la mission sans finir le tour. Les vaisseaux de même Talent tirent en même temps : l’autre flotte peut donc tomber aussi.
page-time-limit = La limite de temps. Aucune n’est imprimée. L’application propose 60 minutes, toute autre durée, ou aucune limite.
page-time-called = Quand le temps est écoulé, terminez le tour.

## Who wins

page-who-wins = Qui gagne
page-objective-four-tokens = <strong>Le camp qui a le plus de vaisseaux à quatre jetons.</strong> À nombre égal, le meilleur Talent du capitaine (Captain Skill) parmi ces vaisseaux, puis l’Initiative.
page-objective-most-tokens = <strong>Le camp dont le meilleur vaisseau a le plus de jetons.</strong> Si les deux camps ont un tel vaisseau, le meilleur Talent du capitaine parmi ces vaisseaux, puis l’Initiative. En avoir plusieurs à ce nombre n’apporte rien.
page-objective-destroyed = <strong>Le camp qui a détruit toute la flotte ennemie.</strong>
page-objective-fleet-points = <strong>Le camp qui a le plus de points de flotte.</strong> À égalité, lancez cinq dés d’attaque contre cinq dés de défense, et ne comptez que les faces Battle Stations.
page-objectives-rank = Descendez cette liste, et arrêtez-vous au premier objectif qui désigne un vainqueur.
page-tie-needs-one = Une égalité sur l’objectif 1 demande au moins un vaisseau à quatre jetons par camp.
page-best-captain = Parmi les vaisseaux à égalité, seul le meilleur capitaine de chaque camp compte, avec le Talent qu’il a à la fin.
page-both-destroyed = Si les deux flottes sont détruites, l’objectif 3 ne désigne personne.
page-real-dice = Lancez de vrais dés, et relancez en cas d’égalité.
page-skill-changes = Un vaisseau sans capitaine, ou dont le capitaine est désactivé, a un Talent de 1. Un amiral ajoute au Talent, et celui d’un capitaine borg est son nombre de Drone Tokens.
page-destroyed-tokens = Les jetons des vaisseaux détruits ne comptent pas, sauf si vous choisissez de les compter pour la fin, les objectifs et le bonus.
page-tied-at-zero = Si aucun vaisseau qui compte n’a de jeton, le plus grand nombre de jetons ne décide rien et l’on passe à l’objectif suivant. Vous pouvez aussi considérer les vaisseaux à égalité à zéro.

## Fleet Points

page-fleet-points = Points de flotte
page-base-minus = Prenez un chiffre de base, et retirez les points d’escadron (SP) qui restent dans la flotte ennemie, sans descendre sous 0.
page-base-setting = La base est de 130, sauf si vous la changez. La feuille de 2016 indique 120, mais des événements ont utilisé 130.
page-what-survives = Un vaisseau survivant compte avec toutes ses cartes, même celles défaussées pour leur propre capacité. Une ressource survit autant que sa flotte ou, si elle est assignée à une carte, autant que cette carte.
page-token-bonus = Vainqueur et perdant ajoutent chacun <strong>10 par jeton de mission</strong> sur leurs vaisseaux. Les jetons sur les mines n’ajoutent rien.
page-bonus-first = Ajoutez ce bonus avant de comparer pour l’objectif 4.
page-bye = Une exemption vaut une victoire avec 60 points de flotte. Les joueurs sont classés aux points de bataille si l’événement en utilise, puis aux victoires, puis aux points de flotte.
page-tie-breaks = De nous, non officiel : deux joueurs encore à égalité sont classés par leur partie commune. Viennent ensuite le total des victoires de leurs adversaires, puis les dés.
page-final = De nous, non officiel : les 2, 4 ou 8 premiers peuvent jouer une phase finale à élimination, le mieux classé contre le moins bien classé. Ils passent devant les autres.

## Mistakes. These are no rules, and the bold words must match the app's screens.

page-mistakes = En cas de fausse manipulation
page-mistakes-undo = <strong>Annuler</strong> reprend la dernière action. Voici comment corriger une erreur plus ancienne sans toucher à la suite.
page-mistakes-ship = Pour un jeton, ou un vaisseau noté détruit, touchez le nom du vaisseau. Pour une mine, touchez son nom.
page-mistakes-clock = Pour le tour ou le temps ajouté, touchez le chrono.
page-mistakes-ended = Si la mission s’est terminée trop tôt, touchez <strong>Pas fini ? Reprendre</strong> sous le résultat. Le chrono a continué de tourner.

## The set-up's diagram

page-diagram = La Station spatiale est au centre. Les trois autres anomalies sont au-delà de la portée 2 de chaque bord et les unes des autres.
page-diagram-edges = Au-delà de la portée 2 des bords
page-diagram-apart = Au-delà de la portée 2 entre elles
page-diagram-station = Station
page-diagram-derelict = Épave
page-diagram-asteroids = Astéroïdes
page-diagram-debris = Débris
page-diagram-caption = Une disposition possible, pas à l’échelle. Une nouvelle mission reprend ces étapes sous forme de liste à cocher.

## The set-up

page-steps = Pas à pas
page-components = Il vous faut les 24 jetons de mission et les cinq jetons d’objectif : deux Stations spatiales (Space Station), un Champ d’astéroïdes (Asteroid Field), des Débris (Debris) et une Épave (Derelict Ship).
page-step-centre = Posez une Station spatiale au centre, face visible.
page-step-deal = Mélangez les quatre autres face cachée, et distribuez-en deux à chacun, sans regarder.
page-step-place = Placez-les face cachée à tour de rôle, en commençant par le joueur qui a l’Initiative. Chacun doit être au-delà de la portée 2 des bords et des autres jetons.
page-step-reveal = Retournez-les, et retirez la Station spatiale qui s’y trouve. Celle du centre reste : il y a donc quatre jetons.
page-step-deploy = Déployez vos vaisseaux comme dans toute partie à deux.
page-initiative = C’est vous qui dites qui a l’Initiative. La règle du jeu à ce sujet a changé en 2017 : l’application ne la calcule donc pas.

## Build restrictions

page-restrictions = Restrictions de flotte
page-most-sp = <strong>130 SP</strong> au plus.
page-no-oversized = Aucun vaisseau sur un socle surdimensionné.
page-no-leaving = Aucune amélioration qui retire un vaisseau de la zone de jeu, comme Warp Jump.
page-no-steering = Aucune amélioration qui modifie la manœuvre d’un ennemi, comme Lure, Thought Maker ou Faked Messages.
page-suggested-format = Le format conseillé : au moins 3 vaisseaux, au plus 1 ressource, et au plus 50 SP par vaisseau avec toutes ses cartes. Un vaisseau qui coûte à lui seul 43 ou plus peut à la place prendre jusqu’à 8 SP d’améliorations, plus un capitaine et un amiral. Ce sont des avertissements, sauf si votre événement les impose.
page-check-fleet = Vérifier une flotte
