## The frame

desk-tabs = Table d’arbitrage
desk-players = Joueurs
desk-round-tab = Ronde
desk-standings = Classement
desk-scan = Scanner
desk-undone = Annulé : { $line }.

## The menu and the sheets

desk-settings = Réglages
desk-slips = Feuilles de table
desk-big-screen = Grand écran
desk-event-page = Page de l’événement
desk-log = Journal
desk-reopen = Rouvrir
desk-new-event = Nouvel événement
desk-paste-list = Coller une liste
desk-scan-code = Scanner un code
desk-paste-code = Coller un code

## A new event

desk-create = Ouvrir l’arbitrage
desk-earlier = Reprendre les joueurs de
desk-earlier-none = Aucun événement passé
desk-earlier-event = { $title }, { $date }
desk-earlier-count =
    { $count ->
        [one] { $count } joueur sera sur la liste, prêt à être pointé.
       *[other] { $count } joueurs seront sur la liste, prêts à être pointés.
    }

## Settings

desk-settings-reach = Le décompte et les règles de flotte s’appliquent aussitôt. Les tables déjà lancées gardent leurs réglages.
desk-from-link = Reprendre les réglages d’un lien
desk-event-link = Lien d’événement
desk-use-link = Utiliser
desk-game-settings = Durée et score
desk-questions = Ce que le scénario ne dit pas
desk-questions-hint = Les joueurs voient chaque réponse comme votre décision. Sans réponse, ils vous demandent.
desk-ask-bump = Les vaisseaux d’univers différents entrent-ils en collision ?
desk-ask-keep-locks = Un verrouillage de cible reste-t-il quand les deux vaisseaux ne sont plus dans le même univers ?
desk-ask-obstacles = Les anomalies sont-elles des obstacles ?
desk-yes = Oui
desk-no = Non
desk-ask-me = Sans réponse
desk-rulings = Décisions sur les flottes
desk-battle-rounds = Rondes et classement
desk-tables = Tables
desk-round-count = Nombre de rondes
desk-as-suggested = Conseillé
desk-set-up-minutes = Minutes de mise en place
desk-check-pairings = Vérifier les appariements avant de les afficher
desk-winner-settings = Égalités et phase finale
desk-winner-ours = Aucune règle officielle n’a été trouvée : celles-ci sont les nôtres.
desk-final = Phase finale à élimination
desk-no-final = Aucune
desk-top = Top { $top }
desk-final-hint = Elle suit la dernière ronde : le mieux classé affronte le moins bien classé. Les égalités sont toujours départagées.
desk-tie-breaks = Départager les égalités
desk-bye-points = Points de flotte d’un exempt
desk-bye-hint = Notre lecture : si l’adversaire est absent ou concède, on gagne aussi avec ces points.
desk-battle-points-first = Classer d’abord aux points de bataille
desk-for-win = Victoire ou exempt
desk-for-loss = Défaite
desk-battle-points-hint = Il n’y a pas de valeurs officielles. Fixez les vôtres.

## The event's page

desk-page-hint = Un lien contient l’événement tel qu’il est : repartagez-le après un changement.
desk-page-scan = Scannez pour voir l’événement et vérifier votre flotte. Sans compte, et sans réseau une fois la page chargée.
