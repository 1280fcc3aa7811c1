## The names of numbers, for a message about their range

tournament-player-number = Numéro du joueur
tournament-set-up-time = Temps de mise en place
tournament-battle-score = Points de bataille
tournament-best-events = Le nombre d’événements comptés

## Refusals: the event

tournament-unchanged = Rien n’a été modifié.
tournament-finished = L’événement est terminé. Rouvrez-le d’abord.
tournament-not-finished = L’événement n’est pas terminé.
tournament-keeps-id = Un événement garde son identifiant.
tournament-no-time-limit = Cet événement n’a pas de limite de temps.
tournament-extra-needs-clock = Le chrono de la ronde n’a pas démarré.
tournament-most-players = Un événement compte au plus { $most } joueurs.
tournament-most-entries = Un événement compte au plus { $most } inscriptions, joueurs retirés compris.
tournament-most-roll-offs = Un événement compte au plus { $most } départages aux dés.
tournament-most-rounds = Un événement compte au plus { $most } rondes.
tournament-most-tables = Un événement compte au plus { $most } tables.

## Refusals: players

tournament-needs-name = Il faut un nom au joueur.
tournament-duplicate = { $name } figure déjà sur la liste. Ajoutez une initiale pour distinguer les deux joueurs.
tournament-no-such-player = Il n’y a pas de joueur numéro { $id } dans cet événement.
tournament-list-too-large = La liste dépasse { $kilobytes } Ko, le maximum lisible.
tournament-already-checked-in = { $name } a déjà pointé.
tournament-has-checked-in = { $name } a pointé.
tournament-not-checked-in = { $name } n’a pas pointé.
tournament-all-checked-in = Tout le monde a pointé.
tournament-has-dropped = { $name } a abandonné.
tournament-is-absent = { $name } n’est pas là, et ne jouera qu’à son retour.
tournament-not-dropped = { $name } n’a pas abandonné.
tournament-was-paired = { $name } figure déjà dans des appariements, et ne peut plus qu’abandonner.
tournament-table-taken = La table { $table } est déjà réservée à { $name }.
tournament-no-fleet = Ce joueur n’a pas de flotte à corriger.

## Refusals: rounds

tournament-too-few = Il faut au moins 2 joueurs pour une ronde.
tournament-too-few-present = Il faut au moins 2 joueurs présents pour une ronde. Indiquez qui est de retour, ou terminez l’événement.
tournament-no-rounds = Aucune ronde n’a été jouée.
tournament-not-paired = La ronde { $round } n’est pas appariée.
tournament-already-paired = La ronde { $round } est déjà appariée.
tournament-not-next = La prochaine ronde est la { $next }, pas la { $round }.
tournament-pairing-missing = Il manque les appariements d’une ronde.
tournament-already-shown = Les appariements de la ronde { $round } sont déjà affichés.
tournament-absent-paired = { $name } n’est pas là. Réappariez, ou notez son retour.
tournament-round-over = La ronde { $round } est terminée.
tournament-round-played = La ronde { $round } a été jouée. Ses résultats peuvent être corrigés, mais pas ses appariements.
tournament-waiting-for =
    { $count ->
        [one] La ronde { $round } attend la table { $tables }.
       *[other] La ronde { $round } attend les tables { $tables }.
    }
tournament-waiting-for-many = La ronde { $round } attend { $count } tables.
tournament-has-results =
    { $results ->
        [one] La ronde { $round } a déjà { $results } résultat. Échangez plutôt des joueurs, ou effacez ce qui a été saisi.
       *[other] La ronde { $round } a déjà { $results } résultats. Échangez plutôt des joueurs, ou effacez ce qui a été saisi.
    }
tournament-seated-twice = { $name } a déjà une place dans la ronde { $round }.
tournament-seeds = La ronde { $round } doit citer au plus { $most } finalistes, une fois chacun.
tournament-final-is-seeded = En phase finale, le classement décide qui affronte qui.
tournament-final-too-few = Il reste moins de 2 joueurs pour la phase finale.
tournament-final-went-on = La ronde { $next } découle de ce résultat. Pour changer le vainqueur, effacez et annulez d’abord les rondes suivantes.
tournament-cut-is-tied = Il y a égalité pour la dernière place en phase finale. Saisissez d’abord le départage aux dés.
tournament-no-such-tie = Ces joueurs n’ont pas d’égalité à départager pour l’instant.
tournament-swap-same = Choisissez deux joueurs différents.
tournament-swap-unseated = Aucun des deux n’a de place dans la ronde { $round }.
tournament-swap-played = La table { $table } a déjà un résultat.
tournament-swap-opponents = Les deux joueurs sont à la table { $table }.

## Refusals: results

tournament-no-result = La table { $table } n’a pas de résultat.
tournament-nothing-to-correct = La table { $table } n’a pas de résultat à corriger.
tournament-already-counted = Ce résultat est déjà compté : { $result }.
tournament-contradiction = La table { $table } de la ronde { $round } a déjà un autre résultat : { $result }.
tournament-result-of-others = Le résultat de la table { $table }, ronde { $round }, concerne d’autres joueurs.
tournament-forfeit-elsewhere = Seul un joueur de la table peut y être absent, ou concéder.
tournament-paired-elsewhere = { $name } et { $expected } ne s’affrontent pas à la ronde { $round } : { $name } joue contre { $opponent } à la table { $table }.
tournament-paired-nowhere = { $name } et { $expected } ne s’affrontent pas à la ronde { $round } : { $name } n’y a pas de table.
tournament-doubtful-points = Vérifiez les { $points } points : une flotte entière détruite et les { $tokens } jetons n’en donnent que { $most }.

## Result cards

tournament-card-met-twice = Cette fiche n’indique pas de ronde, et ses joueurs se sont affrontés aux rondes { $first } et { $later }.
tournament-card-fits-several = Les noms de cette fiche correspondent à plusieurs joueurs.
tournament-card-stranger = Cette fiche cite { $name }, qui ne participe pas à cet événement.
tournament-card-repaired = Cette fiche est périmée : son appariement a changé. { $cause }
tournament-card-no-event = Cette partie n’a pas été lancée depuis la page ou les codes de cet événement.
tournament-card-other-event = Cette fiche concerne un autre événement, { $event }.
tournament-card-namesake-event = Cette fiche concerne un autre événement, du même nom.
tournament-card-too-early = Aucune ronde n’est appariée : cette partie ne compte donc pour aucune.
tournament-card-unpaired-round = Cette fiche concerne la ronde { $round }, qui n’est pas appariée.

## Codes that the desk cannot use

tournament-code-empty = Collez d’abord un lien ici.
tournament-code-foreign = { $what } La table d’arbitrage accepte un code de joueur, un code de flotte ou une fiche de résultat.
tournament-code-unknown = { $text } n’est pas un code connu.
tournament-code-no-fleet = Ce lien ouvre Flottes, mais ne contient aucune flotte.
tournament-code-of-event = C’est le code d’un événement ou d’une table, que les joueurs scannent pour lancer une partie.
tournament-code-of-round = C’est le code d’une ronde, que les joueurs scannent pour trouver leur table.
tournament-code-of-handover = Ce code transfère une partie vers un autre téléphone.
tournament-code-of-standings = C’est un lien vers le classement d’un événement.
tournament-code-bad-card = Cette fiche de résultat est illisible. { $cause }
tournament-code-bad-player = Ce code de joueur est illisible. { $cause }
tournament-code-bad-fleet = Ce code de flotte est illisible. { $cause }

## What a result that is entered by hand still lacks.

tournament-say-winner = Indiquez qui a gagné.
tournament-say-points = Saisissez les points de flotte des deux joueurs.

## What a slip's code leaves out. A list of these follows "The code has no room for".

tournament-slip-note = la note
tournament-slip-rulings = les décisions sur les cartes
tournament-slip-fleets = les flottes
