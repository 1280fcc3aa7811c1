## The round

desk-battle-round = Ronde { $round }
desk-of-rounds = sur { $last }
desk-rounds = Rondes
desk-pick-round = Ronde
desk-round = Ronde { $round }
desk-results-in = Résultats reçus : { $done } sur { $all }
desk-unshown = Ces appariements ne sont visibles que de vous. Vérifiez-les, puis lancez la ronde.
desk-unpaired = Pas encore d’appariements
desk-too-few = Ajoutez d’abord au moins 2 joueurs.
desk-first-draw = La première ronde est tirée au sort. { $length }
desk-rounds-planned =
    { $count ->
        [one] { $count } ronde prévue.
       *[other] { $count } rondes prévues.
    }
desk-rounds-suggested =
    { $count ->
        [one] { $count } ronde conseillée.
       *[other] { $count } rondes conseillées.
    }
desk-then-final = Puis une phase finale pour les { $top } premiers.
desk-rounds-outgrown =
    { $count ->
        [one] { $count } ronde, comme au début. Avec les retardataires, { $suggested } sont conseillées : vous pouvez le changer dans les réglages.
       *[other] { $count } rondes, comme au début. Avec les retardataires, { $suggested } sont conseillées : vous pouvez le changer dans les réglages.
    }
desk-add-players = Ajouter des joueurs
desk-correct-unplayed = Touchez une table pour corriger son résultat. La ronde { $round } garde ses appariements, sauf si vous les refaites avant qu’elle soit jouée.
desk-correct-played = Touchez une table pour corriger son résultat. Les appariements restent tels qu’ils ont été joués.
desk-round-complete = La ronde { $round } est terminée
desk-joins-next =
    { $count ->
        [one] { $names } jouera dès la prochaine ronde.
       *[other] { $names } joueront dès la prochaine ronde.
    }

## The next step

desk-pair = Apparier la ronde { $round }
desk-pair-stage = Apparier : { $stage }
desk-start-in = Lancer dans { $minutes } min
desk-scan-card = Scanner un résultat
desk-finish = Terminer l’événement
desk-finish-early = Terminer plus tôt
desk-roll-off-for = Égalité au rang { $rank }. Qui l’emporte aux dés ?
desk-roll-offs = Départages aux dés
desk-roll-off-take-back = Annuler le départage gagné par { $names }
desk-prize-order = Ordre du choix des lots
desk-picks-next = Au tour de : { $names }
desk-all-picked = Tout le monde a choisi.

## Tools

desk-round-code = Code de la ronde
desk-paste-card = Coller un résultat
desk-swap = Échanger des joueurs
desk-pair-again = Réapparier
desk-cancel-round = Annuler la ronde
desk-same-games = Les mêmes parties sont sorties : ce sont les plus fidèles au classement. Échangez des joueurs pour les changer.
desk-pair-again-means = Les joueurs voient déjà ces appariements, et ont peut-être commencé. Après un nouveau tirage, ceux qui ont scanné le code de la ronde doivent le scanner de nouveau.
desk-pair-again-confirm = Réapparier la ronde { $round }
desk-cancel-means = Les joueurs voient déjà ces appariements, et ont peut-être commencé. Annuler retire les tables et le chrono.
desk-cancel-confirm = Annuler la ronde { $round }
desk-keep-pairings = Garder ces appariements

## The clock

desk-no-limit = Sans limite de temps
desk-no-limit-from = À partir de { $time }, sans limite de temps
desk-not-started = Pas lancé
desk-time-called = Temps écoulé
desk-paused = En pause
desk-setting-up = Mise en place · début à { $time }
desk-ends-at = Fin à { $time }
desk-starts-in = dans { $left }
desk-show-pairings = Afficher les tables
desk-start-clock = Lancer le chrono
desk-start-now = Lancer
desk-wait-more = Attendre { $minutes } min
desk-pause = Pause
desk-resume = Reprendre
desk-add-time = +{ $minutes } min
desk-take-back-time = Retirer les { $minutes } min ajoutées
desk-scan-again = Les téléphones doivent rescanner
desk-clock-changed = Le chrono a changé à { $time }. D’ici là, ils gardent l’ancien.
desk-all-scanned = Tout le monde a scanné
desk-judge-tools = Temps en plus et note
desk-no-extra-now = Impossible de donner du temps en plus. { $cause }
desk-take-back-extra = Retirer le temps en plus
desk-extra-until = +{ $minutes } min, jusqu’à { $time }
desk-no-extra = pas de temps en plus
desk-table-scans-again = La table { $table } doit rescanner pour son nouveau chrono ({ $extra }).
desk-show-table-code = Montrer son code à la table { $table }
desk-tables-scanned = C’est scanné
desk-note = Note, que les joueurs ne voient jamais
desk-note-on = Note, que les joueurs ne voient jamais, sur la table { $table } à la ronde { $round }

## The tables

desk-find-table = Chercher la table d’un joueur
desk-waiting = En attente
desk-nobody-found = Personne dans cette ronde n’a { $text } dans son nom.
desk-first-tables = Les { $shown } premières tables sur { $all }.
desk-table-stub = Table
desk-bye-stub = Exempt
desk-bye = Exempt
desk-bye-again = À nouveau
desk-rematch = Déjà joué
desk-table-code = Code de la table { $table }
desk-conceded = A concédé
desk-fixed-here = Table fixe
desk-fixed-elsewhere = Pas à sa table
desk-won-with = a gagné avec
desk-enter-result = Saisir le résultat.
desk-correct-spoken = Corriger le résultat.

## Swapping players

desk-swap-hint = Touchez les deux joueurs qui échangent leurs places.
desk-swap-with = Qui échange sa place avec { $name } ?
desk-find-player = Chercher un joueur
desk-no-place = Sans place
desk-swap-nobody = Aucun joueur encore déplaçable n’a { $text } dans son nom.

## Loose ends

desk-not-checked-in =
    { $count ->
        [one] { $names } figure dans les appariements sans avoir pointé.
       *[other] { $names } figurent dans les appariements sans avoir pointé.
    }
desk-many-not-checked-in = { $count } joueurs figurent dans les appariements sans avoir pointé.
desk-back-to-check-in = Revenir au pointage
desk-both-away = Ni { $gone } ni { $other } ne sont là pour jouer à la table { $table }.
desk-one-dropped = { $gone } a abandonné : { $other } n’a plus d’adversaire à la table { $table }.
desk-one-absent = { $gone } n’est pas là : { $other } n’a pas d’adversaire à la table { $table }.
desk-pair-without = Réapparier
desk-both-lose = Double défaite
desk-seat-there = Y placer { $name }
desk-count-no-show = Compter comme une absence
desk-latecomer = { $name } n’est pas dans cette ronde.
desk-give-bye = Exempter
desk-pair-with = Apparier avec { $name }
desk-no-show = { $name } n’était pas là, et ne jouera qu’à son retour.
desk-is-back = { $name } est de retour
desk-drop = Noter l’abandon

## A result

desk-result-title = Ronde { $round }, table { $table }
desk-winner = Vainqueur
desk-points-of = Points de flotte : { $name }
desk-result-preview = { $result }.
desk-on-record = Enregistré : { $result }.
desk-came-in = Un résultat est arrivé entre-temps pour cette table : { $result }.
desk-had-entered = Vous aviez saisi : { $result }.
desk-change-that = Modifier ce résultat
desk-keep-that = Garder ce résultat
desk-confirm-result = Confirmer le résultat
desk-correct-result = Corriger le résultat
desk-clear-result = Effacer le résultat
desk-not-played = Pas jouée jusqu’au bout ?
desk-did-not-show = n’était pas là
desk-did-concede = a concédé
desk-both-absent = Les deux sont absents
desk-forfeit-ruling = Notre lecture, faute de règle officielle trouvée : qui reste gagne avec les { $points } points de flotte d’un exempt, et l’autre perd avec 0. Si les deux sont absents, les deux perdent.
