## The desk's list of players

players-name = Nom du joueur
players-add = Ajouter
players-share-page = Partager la page de l’événement
players-empty = Qui joue ?
players-empty-hint = Il y a { $most } places, et les retardataires peuvent rejoindre n’importe quelle ronde.
players-count =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
players-one-more = Ajoutez-en au moins un autre.
players-not-found = Aucun nom ne contient { $text }.
players-no-fleet = Pas encore de flotte
players-always-table = Toujours table { $table }

## Check-in

players-check-in = Pointer
players-checked-in = présent
players-checked-in-of = sur { $all } au pointage
players-check-in-hint = Scannez le code d’un joueur ou cochez son nom. Toute la liste est appariée de toute façon.
players-all-here = Tout le monde est là.
players-absent-hint = Les absents ne sont pas appariés. Cochez-les à leur retour.
players-unticked-paired = Les joueurs non cochés sont appariés. Notez l’abandon des absents.
players-leave-out =
    { $count ->
        [one] Retirer l’absent
       *[other] Retirer les { $count } absents
    }
players-is-here = { $name } est là

## One player

players-fixed-table = Table fixe
players-any-table = Aucune
players-fixed-table-hint = Les appariements déjà affichés ne changent pas. Les suivants gardent cette table, s’il y en a assez.
players-keep-apart = Séparer à la ronde 1
players-group = Groupe
players-group-hint = Une option à nous : donnez le même groupe, un nom de famille par exemple, à ceux qui sont venus ensemble. Le tirage de la ronde 1 les sépare.
players-kept-from = Si possible, le tirage de la ronde 1 évite { $names }.
players-reinstate = Réintégrer
players-drop-hint = Un joueur qui abandonne reste au classement, et n’est plus apparié.
players-drop-bye-hint = Son exemption pour cette ronde est perdue en cas d’abandon avant la fin de la ronde.

## Their fleet

players-fleet = Flotte
players-fleet-placeholder = L’export d’un éditeur de flottes, une liste tapée ou le lien d’une flotte
players-attach = Ajouter la flotte
players-take-off = Retirer la flotte
players-open-in-fleets = Ouvrir dans Flottes
players-in-doubt = À trancher
players-not-checked = Les emplacements et les pénalités de faction ne sont pas vérifiés.
players-sp = { $sp } SP
players-sp-unknown = SP inconnus
players-labelled = { $label } : { $value }
players-sp-for = SP pour { $card }
players-printing-of = Édition de { $card }
players-ruling = { $card }, pour tous
players-allow = Autoriser
players-bar = Interdire
players-unread =
    { $count ->
        [one] { $count } ligne non lue comme carte
       *[other] { $count } lignes non lues comme carte
    }
players-count-line = La compter
players-count-line-on = La compter sur { $ship }
