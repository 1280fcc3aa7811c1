## The link maker

organise-title = Créer un lien d’événement
organise-headline = Un lien pour toutes les tables
organise-why = Il ouvre une partie prête, avec le nom et les réglages de votre événement.
organise-game = Jeu
organise-mission = La mission
organise-council = Le conseil
organise-event = Événement
organise-settings = Réglages
organise-rulings = Décisions sur les flottes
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
organise-end-time-means = Avec une heure de fin, toutes les tables partagent un chrono, et le lien expire ensuite.
organise-use-desk = Appariements et classement : la table d’arbitrage
organise-threshold = Seuil
organise-own-threshold = Selon la table
organise-chaos = Chaos de départ
organise-houses = Maisons dans l’ordre du tour, avec des virgules
organise-scan = Scannez pour ouvrir cette table. Sans compte, et sans réseau une fois la page chargée.
