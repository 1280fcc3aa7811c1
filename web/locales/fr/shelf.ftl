## Where a fleet comes in

shelf-title = Flottes
shelf-title-for-side = Une flotte pour { $side }
shelf-build = Construire une flotte
shelf-build-how = Vaisseau par vaisseau, avec vos cartes
shelf-paste-it = À coller depuis Utopia, Space Dock ou vos notes.
shelf-played = Jouées sur cet appareil
shelf-list-or-link = Liste de flotte ou lien
shelf-check = Vérifier
shelf-which-of-file = Quelle flotte de ce fichier ?
shelf-one-unreadable = L’une est illisible. { $reason }

## My fleets

shelf-my-fleets = Mes flottes
shelf-unopened = Impossible à ouvrir
shelf-deleted = Supprimée. Touchez pour la rétablir

## What is checked

shelf-limits = Il n’y a pas de base de cartes ici. Les coûts viennent de votre liste ; les emplacements d’amélioration et les pénalités de faction ne sont pas vérifiés.
shelf-what-is-restricted = Qu’est-ce qui est interdit ?
shelf-restricted-title = Ce qui est interdit
shelf-checked-for = Vérifiée pour { $event }
shelf-rule-sp = Au plus { $max } SP.
shelf-rule-base = Aucun vaisseau à socle surdimensionné.
shelf-rule-play-area = Aucune amélioration qui retire un vaisseau de la zone de jeu.
shelf-rule-maneuver = Aucune amélioration qui change la manœuvre d’un ennemi.
shelf-other-cards = Autres cartes qui semblent enfreindre ces règles
shelf-barred = Interdites
shelf-format-warns = Simple avertissement, sauf si un événement les impose.

## One fleet

shelf-check-title = Vérification
shelf-missing = Impossible d’ouvrir cette flotte
shelf-missing-elsewhere = Elle n’est pas sur cet appareil. Demandez son lien ou son code.
shelf-check-a-fleet = Vérifier une flotte
shelf-delete = Supprimer
shelf-rename = Renommer
shelf-details = Cette flotte
shelf-fleet-name = Nom de la flotte
shelf-stated-total = Total que les cartes doivent donner
shelf-no-total = Aucun

## Its verdict

shelf-of-limit = sur { $max } SP
shelf-ships =
    { $count ->
        [one] { $count } vaisseau
       *[other] { $count } vaisseaux
    }
shelf-what-was-checked = La limite de SP et les cartes interdites du scénario ont été vérifiées.
shelf-notes-below =
    { $count ->
        [one] Avec { $count } remarque ci-dessous.
       *[other] Avec { $count } remarques ci-dessous.
    }
shelf-questions-open =
    { $count ->
        [one] { $count } question reste ouverte.
       *[other] { $count } questions restent ouvertes.
    }
shelf-questions-below =
    { $count ->
        [one] Ou répondez vous-même à { $count } question ci-dessous.
       *[other] Ou répondez vous-même à { $count } questions ci-dessous.
    }
shelf-problems =
    { $count ->
        [one] { $count } problème. Elle reste jouable en partie amicale.
       *[other] { $count } problèmes. Elle reste jouable en partie amicale.
    }

## Its findings

shelf-findings = Résultat de la vérification
shelf-level-illegal = Non conforme :
shelf-level-question = Question :
shelf-level-note = Remarque :
shelf-on-ship = sur { $ship }
shelf-ask-organiser = { $reason } Demandez à l’organisateur.
shelf-answer-for = Réponse pour : { $subject }
shelf-make-card = En faire une carte
shelf-enter-sp = Saisir les SP de { $card }
shelf-another-cost = Autre coût
shelf-correct-it = Corriger

## Its cards

shelf-ship-itself = Le vaisseau seul
shelf-add-card = Ajouter une carte
shelf-add-card-to = Ajouter une carte à { $ship }
shelf-add-title = Ajouter à la flotte
shelf-add-where = Où va-t-elle ?
shelf-add-it = Ajouter
shelf-first-ship = Commencez par un vaisseau. Son capitaine et ses améliorations suivront.
shelf-skill-field = Talent
shelf-bonus-field = Bonus
shelf-suggestions = Suggestions
shelf-suggestions-come = Les cartes de vos flottes précédentes apparaissent ici, et les cartes interdites au fil de la saisie.
shelf-correct-title = Corriger cette carte
shelf-card-role = De quoi s’agit-il ?
shelf-card-note = Extension ou remarque
shelf-card-printing = Quelle édition est-ce ?
shelf-card-total = Total avec ses cartes
shelf-card-cost-means = Les SP sont le prix de cette seule carte. Un vaisseau ou une ressource prend les cartes qui le suivent.
shelf-remove-card = Retirer
shelf-remove-with-cards = Retirer avec ses cartes

## Captain Skill

shelf-captain-skill = Talent du capitaine
shelf-final-skill = Talent final du capitaine
shelf-skill-bonus = Bonus de Talent
shelf-skill = Talent { $skill }
shelf-skill-added = +{ $skill } Talent
shelf-skill-of-ship = Talent { $skill } de { $ship }
shelf-skill-title = Talent de { $ship }
shelf-skill-can-wait = Aucune liste ne l’indique. Cela ne sert qu’à départager, et peut donc attendre.
shelf-skill-of-admiral = Combien de Talent l’amiral { $name } ajoute-t-il sur { $ship } ?
shelf-skill-of-card = Quel bonus de Talent donne { $name } sur { $ship } ?
shelf-skill-of-drones = Avec combien de Drone Tokens commence { $name } sur { $ship } ?
shelf-skill-how = Comptez le bonus d’un amiral, d’un Fleet Captain ou d’un Fleet Commander. Le Talent d’un capitaine borg est son nombre de Drone Tokens, et un vaisseau sans capitaine a 1.

## How the list was read

shelf-lines-unread =
    { $count ->
        [one] { $count } ligne n’a donné aucune carte, et ne compte pas dans le total.
       *[other] { $count } lignes n’ont donné aucune carte, et ne comptent pas dans le total.
    }
shelf-lines-see = Voir la lecture de chaque ligne
shelf-lines-title = Lecture de la liste
shelf-lines-as-given = Votre liste telle qu’elle est arrivée, avant toute correction. Pour changer une carte, touchez-la sur son vaisseau.
shelf-lines-no-card = Lignes sans carte
shelf-line-dismiss = Ignorer
shelf-line-action = { $action } : { $line }
shelf-line-card = Carte
shelf-line-total = Un total, non recompté
shelf-line-fleet-total = Le total de la flotte
shelf-line-fleet-name = Le nom de la flotte
shelf-line-heading = Un titre
shelf-line-continued = Suite de la ligne précédente
shelf-line-remark = Une remarque, non comptée
shelf-line-question = Non comptée, d’où la question

## Sharing

shelf-share-title = Partager cette flotte
shelf-share-code = Code QR de cette flotte
shelf-share-how = Scannez-le avec le téléphone de la table. Toute la flotte est dans le code : pas besoin de réseau.
shelf-share-too-long = Cette flotte est trop longue pour un code QR. Envoyez son lien.

## Playing it

shelf-play = Jouer
shelf-which-side = Quel camp ?
shelf-play-casually = Elle est jouable en partie amicale. Son camp reste marqué non conforme.
shelf-use-for = Choisir pour { $side }
shelf-use-for-player = Choisir pour { $side } ({ $name })
shelf-replaces =
    { $count ->
        [one] Remplace { $count } vaisseau : { $ship }
       *[other] Remplace { $count } vaisseaux, dont { $ship }
    }
shelf-side-empty = Pas encore de flotte
shelf-begins-mission = Lance une nouvelle mission
shelf-joins-live = Elle rejoint votre mission en cours ({ $status }). Vous pourrez l’y annuler.
shelf-live-waits = Si une nouvelle mission commence, celle en cours ({ $status }) attend dans l’Historique.

## The printed build sheet

shelf-sheet = Feuille de flotte
shelf-sheet-stamp = { $verdict } · { $total } sur { $max } SP
shelf-sheet-player = Joueur
shelf-sheet-event = Événement
shelf-sheet-date = Date
shelf-sheet-not-counted = Non compté : { $line }
shelf-sheet-rounds = Rondes
shelf-sheet-round = Ronde
shelf-sheet-opponent = Adversaire
shelf-sheet-result = Résultat
shelf-sheet-points = Points de flotte
shelf-sheet-running-total = Cumul
shelf-sheet-initials = Initiales
shelf-sheet-outcomes = V D E
shelf-sheet-caveat = Vérification non officielle. Les coûts sont ceux du joueur ; les emplacements et les pénalités de faction ne sont pas vérifiés.
