## The hourglass

sitting-paused = En pause
sitting-time-up = Temps écoulé
sitting-last-seconds = Plus que { $seconds } s
sitting-crisis = Crise { $sector }
sitting-council = Conseil { $number }
sitting-council-in-sector = Conseil { $number } · { $sector }
sitting-so-far = { $total } sur { $threshold }
sitting-need = Encore { $needed }
sitting-contained = Contenue
sitting-if-failed = Échec :
sitting-if-contained = Succès :
sitting-condition-on = { $source } :

## The break and the compass

sitting-breaking-point = Breaking Point
sitting-breaking-point-again = Nouveau Breaking Point
sitting-first-break = Le jeu s’arrête. Activez le marqueur Distortion, puis lisez la boussole.
sitting-later-break = Chaque Maison peut redonner. Activez le marqueur Distortion, puis lisez la boussole.
sitting-break-at-once = Le Chaos en attente a rempli la piste. Chaque Maison peut redonner. Relisez la boussole.
sitting-compass-group = La boussole
sitting-drops =
    { $count ->
        [one] Annule { $count } promesse :
       *[other] Annule { $count } promesses :
    }
sitting-undone =
    { $count ->
        [one] Un conseil sur { $sector } a été annulé, avec { $count } promesse et { $time } de sable.
       *[other] Un conseil sur { $sector } a été annulé, avec { $count } promesses et { $time } de sable.
    }
sitting-bring-back = Le rétablir

## A House's row

sitting-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
sitting-points-of = Points : { $total } sur { $most }
sitting-pledges =
    { $given ->
        [0] { $house } promet { $source }
       *[other] { $house } promet { $source }, déjà { $given }
    }
sitting-gives-special =
    { $points ->
        [one] { $house } donne une carte spéciale valant { $points } point
       *[other] { $house } donne une carte spéciale valant { $points } points
    }
sitting-remove-gift = Retirer : { $house } { $gift }
sitting-nothing-given = Rien de promis
sitting-more-for = Plus d’options pour { $house }
sitting-less-for = Retour aux promesses pour { $house }

## The judge's remark, which has one line of at most 55 letters

sitting-tap-true-sector = Touchez le vrai secteur de la boussole.
sitting-tap-sector = Touchez le secteur qu’indique la boussole.
sitting-read-compass-late = Le sablier est vide. Lisez la boussole.
sitting-tap-to-remove = Touchez la promesse à retirer.
sitting-tap-review = Fin des promesses. Touchez « Vérifier ».
sitting-out-of-touch = Hors contact : { $houses }.
sitting-tap-card-points = Touchez les points qu’indique le texte de la carte.
sitting-reward-for-a-point = Toute Maison qui a donné un point est récompensée.
sitting-needs-every-house = Pour la contenir, chaque Maison doit donner plus.
sitting-needs-houses = Pour la contenir, { $count } Maisons doivent donner plus.
sitting-hangs-on = Tout repose sur { $houses }.
sitting-chaos-waits = { $queued } Chaos en attente jusqu’à la fin du conseil.
sitting-tap-gifts = Touchez ce que donne une Maison, { $cap } points au plus.

## The table's buttons, of at most 9 letters. A name for screen readers holds the word on the button.

sitting-special = Spéciale
sitting-remove-pledge = Retirer une promesse
sitting-compass = Boussole
sitting-more = Plus
sitting-less = Fermer
sitting-list = Liste
sitting-seats = Places
sitting-chaos = Chaos
sitting-more-chaos =
    { $queued ->
        [0] + Chaos
       *[other] + Chaos ({ $queued } en attente)
    }
sitting-less-chaos = − Chaos
sitting-pause = Pause
sitting-resume = Relancer
sitting-review = Vérifier
