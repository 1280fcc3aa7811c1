## Running an event

organise-title = Organiser un événement
organise-running = Votre événement
organise-back-to-desk = Retour à la table d’arbitrage
organise-last = Classement de { $event }
organise-game = Jeu
organise-mission = La mission
organise-council = Le conseil
organise-desk-means = Partagez la page avec vos joueurs. La table d’arbitrage gère ensuite le pointage, les appariements et le classement.
organise-bad-ruling = À corriger sous « { $fold } » : { $cause }
organise-replaces = Si vous ouvrez la table d’arbitrage pour cet événement, { $event } attend dans l’historique.
organise-one-round = Pour une ronde ou une table
organise-one-round-timed = Pour une ronde ou une table : avec heure de fin
organise-round = Ronde
organise-table = Table
organise-player =
    { $side ->
        [red] Joueur rouge
       *[blue] Joueur bleu
    }
organise-end-time = Heure de fin
organise-end-time-means = Toute partie lancée de ce lien finit à cette heure, et le lien expire.
organise-date-changed = La date a changé. Les agendas des joueurs doivent savoir pourquoi.
organise-moved = L’événement est déplacé
organise-another-event = C’est un autre événement
organise-threshold = Seuil
organise-own-threshold = Au choix de chaque table
organise-council-rules = Chaos et Accords
organise-houses = Maisons dans l’ordre du tour, avec des virgules
organise-scan = Scannez pour ouvrir cette table. Sans compte, et sans réseau une fois la page chargée.
