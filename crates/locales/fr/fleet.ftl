## What a card is

fleet-role-ship = Vaisseau
fleet-role-captain = Capitaine
fleet-role-admiral = Amiral
fleet-role-upgrade = Amélioration
fleet-role-assigned-resource = Ressource sur ce vaisseau
fleet-role-resource = Ressource
fleet-role-other-cost = Autre coût

## Where a list came from. Utopia and Space Dock are fleet builders, and their menus are in English.

fleet-source-typed = Liste saisie
fleet-source-utopia = Export Utopia
fleet-source-space-dock = Export Space Dock
fleet-source-space-dock-file = Fichier Space Dock
fleet-other-in-file = Autre flotte dans ce fichier : { $name }
fleet-other-in-file-unreadable = Une autre flotte de ce fichier est illisible.

## The tournament format

fleet-format-ships = Au moins { $least } vaisseaux et au plus 1 ressource.
fleet-format-costs = Au plus { $limit } SP par vaisseau. Celui qui coûte à lui seul { $large } ou plus peut à la place prendre un capitaine, un amiral et { $most } SP d’améliorations.

## Why a text cannot be read as a fleet

fleet-empty = La liste est vide. Collez une flotte ou choisissez un fichier.
fleet-too-large = C’est trop volumineux pour une liste de flotte : { $kilobytes } Ko de texte au maximum.
fleet-not-text = Ce n’est pas une liste de flotte : ce n’est pas du texte brut. Utilisez l’export texte ou un fichier Space Dock.
fleet-is-document = Ce n’est pas une liste de flotte, mais une page web ou un document mis en forme. Copiez la liste qu’il contient et collez-la.
fleet-is-saved-game = Ce n’est pas une liste de flotte, mais une sauvegarde. Importez-la dans l’Historique.
fleet-is-unreadable-save = Ce n’est pas une liste de flotte. { $cause }
fleet-is-other-json = Ce n’est pas une liste de flotte : c’est du JSON, mais sans vaisseau Space Dock.
fleet-file-has-none = Ce n’est pas une liste de flotte : le fichier ne contient aucune flotte.
fleet-no-ship-found = Ce n’est pas une liste de flotte : aucun vaisseau trouvé. Mettez chaque vaisseau sur une ligne, avec ses cartes en dessous.
fleet-too-many-unread = Ce n’est pas une liste de flotte : plus de { $most } lignes ne nomment aucune carte.
fleet-json-cut-off = Cela ressemble à un fichier Space Dock, mais son JSON est tronqué.
fleet-json-broken = Cela ressemble à un fichier Space Dock, mais son JSON est incorrect à la ligne { $line }.
fleet-ids-in-utopia-link = Le lien de partage d’Utopia ne contient que des identifiants de cartes, sans noms ni coûts. Dans Utopia, copiez le texte de « Traditional Export » et collez-le.
fleet-ids-in-tabletop-export = L’export d’Utopia pour Tabletop Simulator ne contient que des identifiants de cartes, sans noms ni coûts. Dans Utopia, copiez le texte de « Traditional Export » et collez-le.
fleet-ids-in-utopia-file = Ce fichier ne contient que des identifiants de cartes, sans noms ni coûts. Dans Utopia, copiez le texte de « Traditional Export » et collez-le.
fleet-ids-in-space-dock-file = Ce fichier ne contient que des identifiants de cartes, sans noms ni coûts. Dans Space Dock, copiez la flotte sous forme de texte et collez-la.

## What every fleet holds to

fleet-needs-ship = Une flotte doit avoir au moins un vaisseau.
fleet-too-many-ships = La liste compte { $ships } vaisseaux, et le maximum est de { $most }.
fleet-too-many-cards = La liste compte plus de { $most } cartes, le maximum qui puisse être lu.
fleet-too-many-lines = Une liste de flotte compte au plus { $most } lignes.
fleet-card-needs-ship = La première carte n’appartient à aucun vaisseau.
fleet-card-needs-name = Une carte doit avoir un nom.
fleet-ruling-both-ways = { $card } ne peut pas être à la fois autorisée et interdite.
fleet-ruling-misspelt = Aucune carte restreinte ne s’appelle { $card }. Pour autoriser { $name }, écrivez ce nom.
fleet-no-such-line = Cette ligne n’est pas dans la liste.
fleet-no-such-card = Cette carte n’est pas dans la liste.

## Links

fleet-link-too-long = Cette flotte est trop longue pour un lien. Exportez-la dans un fichier.
fleet-link-holds-other = Le lien contient autre chose qu’une flotte.
fleet-link-newer = Le lien vient d’une version plus récente. Mettez l’appli à jour pour l’ouvrir.
fleet-player-has-none = Ce lien de joueur contient un nom, mais pas de flotte.
fleet-player-empty = Un code de joueur doit contenir un nom ou une flotte, et celui-ci n’a ni l’un ni l’autre.

## Corrections, in the log and on Undo. $name is a card's.

fleet-log-named = Flotte nommée { $title }
fleet-log-unnamed = Nom retiré
fleet-log-kept = Gardée dans Mes flottes
fleet-log-total = Total indiqué fixé à { $total } SP
fleet-log-total-removed = Total indiqué retiré
fleet-log-added = Ajout : { $name }
fleet-log-removed = Retrait : { $name }
fleet-log-cost = { $name } coûte { $cost } SP
fleet-log-skill =
    { $is_bonus ->
        [yes] { $name } ajoute { $skill } au Talent
       *[no] { $name } a un Talent de { $skill }
    }
fleet-log-printing = { $name } : { $printing }
fleet-log-look-alike = { $name } n’est pas une carte restreinte
fleet-log-confirmed = Confirmation : { $name }
fleet-log-card-renamed = { $name } devient { $new_name }
fleet-log-corrected = Correction : { $name }
fleet-log-dismissed = Ligne { $text } écartée
