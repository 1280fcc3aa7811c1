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

desk-title = Table d’arbitrage
desk-pitch = Dirigez la soirée d’ici
desk-pitch-more = Pointage et résultats par caméra, appariements suisses et un code par ronde sur le grand écran. Sans réseau.
desk-create = Créer l’événement
desk-earlier = Reprendre les joueurs de
desk-earlier-none = Aucun événement passé
desk-earlier-event = { $title }, { $date }
desk-earlier-hint = Inutile de ressaisir les habitués. Ceux qui ne viennent pas sont retirés d’un geste.
desk-earlier-count =
    { $count ->
        [one] { $count } joueur sera sur la liste, prêt à être pointé.
       *[other] { $count } joueurs seront sur la liste, prêts à être pointés.
    }

## Settings

desk-settings-reach = Le décompte et les règles de flotte s’appliquent aussitôt. Les tables déjà lancées gardent leurs réglages.
desk-event = Événement
desk-from-link = Reprendre les réglages d’un lien
desk-event-link = Lien d’événement
desk-use-link = Utiliser
desk-battle-rounds = Rondes
desk-tables = Tables
desk-fleets = Flottes
desk-round-count = Nombre de rondes
desk-as-suggested = Conseillé
desk-set-up-minutes = Minutes de mise en place
desk-check-pairings = Vérifier les appariements avant de les afficher
desk-bye-points = Points de flotte d’un exempt
desk-bye-hint = Notre lecture : si l’adversaire est absent ou concède, on gagne aussi avec ces points.
desk-battle-points-first = Classer d’abord aux points de bataille
desk-for-win = Victoire ou exempt
desk-for-loss = Défaite
desk-battle-points-hint = Il n’y a pas de valeurs officielles. Fixez les vôtres.

## The event's page

desk-page-intro = Publiez ce lien ou imprimez sa fiche. Les joueurs voient ce qui se joue et vérifient leur flotte selon vos décisions.
desk-page-settings = Durée et décisions
desk-page-hint = Un lien contient l’événement tel qu’il est : republiez-le après un changement. Une partie lancée d’un lien plus ancien compte aussi, si ses deux joueurs sont appariés.
desk-page-scan = Scannez pour voir l’événement et vérifier votre flotte. Sans compte, et sans réseau une fois la page chargée.
