## The desk's scanner

checkin-title = Pointage
checkin-no-desk = Ce navigateur ne gère aucun événement. Montrez le code à l’organisateur, qui peut le scanner ou le coller.
checkin-go-to-desk = Aller à la table d’arbitrage
checkin-how = Les joueurs pointent avec Mon code, et déclarent une partie avec sa fiche de résultat.
checkin-no-camera = Collez plutôt le lien, ou saisissez le joueur ou le résultat à la main.
checkin-link = Lien du code
checkin-read = Lire
checkin-code-read = Code lu
checkin-skip-card = Ignorer cette fiche
checkin-skip-code = Ignorer ce code
checkin-arrivals = Présents : { $count } sur { $all }.
checkin-results = Résultats de la ronde { $round } : { $count } sur { $all }.
checkin-all-results = Tous les résultats de la ronde { $round } sont arrivés.

## Above the name on a player's code

checkin-listed = Sur la liste
checkin-unlisted = Pas encore sur la liste
checkin-already = A déjà pointé
checkin-dropped = A abandonné
checkin-absent = A manqué sa dernière partie
checkin-nameless = Une flotte sans nom de joueur

## Checking a player in

checkin-whose-fleet = À qui est cette flotte ?
checkin-no-fleet = Son code ne contient pas de flotte. Vous pourrez en ajouter une dans Joueurs.
checkin-more-findings = { $count } de plus
checkin-all-the-same = Le pointage reste possible. Pour trancher sur une carte, touchez son nom dans Joueurs.
checkin-named = Pointer { $name }
checkin-with-fleet = Pointer avec cette flotte
checkin-replaces = Elle remplace sa flotte enregistrée : { $fleet }.
checkin-add = Ajouter et pointer { $name }
checkin-done = { $name } a pointé.
checkin-next = Suivant
checkin-somebody-else = C’est quelqu’un d’autre
checkin-add-as = Ajouter sous le nom { $name }
checkin-lookalike = La liste contient un nom proche. Demandez de qui il s’agit.
checkin-other-name = Figure sur la liste sous un autre nom
checkin-this-is = C’est { $name }
checkin-all-have-fleets = Personne sur la liste n’est sans flotte. Ajoutez d’abord son joueur, ou scannez Mon code sur son téléphone.
checkin-replace-fleet = Remplacer la flotte d’un joueur

## A result card

checkin-card-place = Ronde { $round } · Table { $table }
checkin-won = Victoire
checkin-lost = Défaite
checkin-friendly = Est-ce leur partie de la ronde { $round } ?
checkin-friendly-hint = La fiche n’indique pas de ronde : elle peut venir d’une partie amicale. Demandez aux joueurs.
checkin-no-points = La table n’a pas saisi de points de flotte. Demandez-les aux joueurs.
checkin-counted = Table { $table } enregistrée : { $winner } a gagné.

## A card that does not fit. $cause is a sentence that says why.

checkin-unchanged = { $cause } Rien n’a été modifié.
checkin-outdated = Cette fiche est périmée : elle date de la ronde { $round }, et c’est la ronde { $latest }. { $cause } Rien n’a été modifié.
checkin-card-is-right = C’est cette fiche qui est juste
checkin-which-game = { $cause } De quelle partie s’agit-il ?
checkin-guess = { $winner } bat { $loser }
checkin-other-guesses = Une autre table en cours, ou un autre vainqueur
checkin-another-table = Choisir une autre table
