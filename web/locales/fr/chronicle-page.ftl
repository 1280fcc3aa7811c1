## With nothing to tell

chronicle-title = La chronique
chronicle-unreadable = Impossible d’ouvrir cette partie
chronicle-look-in-history = Chercher dans l’Historique
chronicle-elsewhere = Cette partie n’est pas sur cet appareil
chronicle-elsewhere-why = Les parties restent sur l’appareil où elles ont été jouées. Une partie supprimée disparaît pour de bon après un jour.
chronicle-no-game = Aucune partie en cours
chronicle-purpose = Dès qu’un conseil a siégé, cette page raconte qui a donné quoi.
chronicle-set-up = Préparer une partie
chronicle-ended-calm = La partie s’est terminée sans aucune crise.
chronicle-first-sitting = Le premier conseil siège. Il apparaîtra ici une fois résolu.
chronicle-none-yet = Chaque conseil apparaît ici une fois résolu, avec ce que chacun a donné.

## The evening

chronicle-next-sitting = Le conseil { $number } siège. Il apparaîtra ici une fois résolu.
chronicle-totals = Ce que chaque Maison a donné
chronicle-points-unit =
    { $points ->
        [one] point
       *[other] points
    }
chronicle-back-to-game = Retour à la partie
chronicle-open-game = Ouvrir la partie
chronicle-more = Plus
chronicle-how-to-correct = Pour corriger un conseil, ouvrez la partie et faites-en la partie en cours.

## One council

chronicle-council = Conseil { $number }
chronicle-seal =
    { $contained ->
        [yes] Contenue
       *[no] Grave
    }
chronicle-gave-nothing = Sans contribution :
chronicle-correct = Corriger le conseil { $number }

## Passing it on

chronicle-copy-as-text = Copier le texte
chronicle-export-csv = Exporter en CSV
chronicle-copy = Copier
chronicle-share-picture = Partager l’image
chronicle-save-picture = Enregistrer l’image
chronicle-picture-not-made = Le navigateur n’a pas pu créer l’image. Fermez d’autres onglets, puis réessayez.
chronicle-picture-not-shared = Le navigateur refuse de partager d’ici. Enregistrez plutôt l’image.
chronicle-picture-described = { $headline }. { $houses }.
chronicle-house-gave =
    { $points ->
        [one] { $house } a donné { $points } point
       *[other] { $house } a donné { $points } points
    }
chronicle-game-so-far = Partie en cours
chronicle-last-shown = Les { $count } derniers conseils
