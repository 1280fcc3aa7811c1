## Set-up

evening-game = Chaos and Breaking Point
evening-houses-in-order = Les Maisons, dans l’ordre du tour
evening-name-of-house = Nom de la Maison { $number }
evening-move-up = Monter { $house }
evening-remove-house = Retirer { $house }
evening-add-house = Ajouter une Maison
evening-threshold = Seuil pour contenir
evening-threshold-hint = Les points qui contiennent une crise : voyez vos règles ou l’événement. { $houses } Maisons peuvent en donner { $most } au plus.
evening-trial-values = À défaut, nos valeurs d’essai (pas une règle) :
evening-per-house = { $each } par Maison
evening-more-settings = Autres réglages et règles
evening-starting-chaos = Chaos de départ
evening-read-rules = Lire les règles
evening-start = Commencer

## The Chaos track

evening-track = La piste de Chaos
evening-chaos-of = Chaos { $level } sur { $full }
evening-from-breaking = conseil dans { $left }
evening-site-destroyed = Site détruit
evening-other-changes = Autres changements de Chaos
evening-add-chaos = Ajouter { $amount } Chaos
evening-remove-chaos = Retirer { $amount } Chaos
evening-logged = { $line }.
evening-end-counted = Le cycle a pris fin avec le conseil. Il est compté.
evening-play-on = Le Chaos revient à { $reset }. Le jeu reprend.
evening-turn-of = { $house } joue son tour.
evening-what-adds-chaos = Un site détruit ajoute 1 Chaos. Un combat ordinaire, non, sauf si une règle le dit.

## Turns

evening-cycle-ends = Fin du cycle
evening-cycle-question = Un cycle a-t-il pris fin ?
evening-whose-turn = À qui le tour ?
evening-next-turn = Début du tour :
evening-turn-begins = { $house } commence son tour

## Effects

evening-in-effect = Encore en vigueur : { $count }
evening-tap-to-note = Touchez pour noter les sites
evening-breach-checks = Tests à la Brèche du conseil { $council }
evening-seal-passed = Scellement réussi
evening-seal-failed = Scellement raté
evening-production-done = Étape de production terminée
evening-effects-of = Effets du conseil { $council }
evening-correct-duration = Corriger la durée
evening-site-picked-by = Site choisi par { $house }
evening-your-note = Votre note

## The menu

evening-houses-and-settings = Maisons et réglages
evening-settings-hint = Tout changement est noté au journal. Les conseils passés restent tels quels.
evening-correct-council = Corriger un conseil
evening-finish = Finir la partie
evening-show-on-tv = Afficher sur une TV
evening-miscounted = Chaos mal compté
evening-call-off-why = Si un site ou un autre Chaos a été compté par erreur, ce conseil n’aurait pas dû commencer. Ses promesses sont annulées et le Chaos recule de 1.
evening-call-off = Annuler ce conseil
evening-unqueue-why = Si un site ou un autre Chaos a été compté par erreur, le conseil siège quand même, et le Chaos en attente baisse de 1.
evening-unqueue = Retirer 1 Chaos en attente

## The review

evening-review = Vérification
evening-review-hint = Est-ce bien ce qui a été dit ? Touchez une Maison pour corriger.
evening-review-hint-late = Temps écoulé. Touchez une Maison pour corriger, ou ajouter une promesse faite à temps.
evening-enough = Assez
evening-short = Il manque { $needed }
evening-correct-pledges =
    { $points ->
        [one] Corriger les promesses : { $house }, { $points } point
       *[other] Corriger les promesses : { $house }, { $points } points
    }
evening-back-to-pledging = Retour aux promesses
evening-sector-or-threshold = Secteur ou seuil
evening-resolve = Résoudre
evening-pledges-of = Promesses : { $house }
evening-add-gift = Ajouter : { $house } +{ $points } { $source }
evening-or-special = Ou une carte dont le texte donne
evening-in-time = Il reste du sable : une nouvelle promesse arrive à temps.
evening-late = N’ajoutez que ce qui a été dit à temps. Le journal note la saisie tardive.
evening-points-so-far =
    { $points ->
        [one] { $points } point pour l’instant
       *[other] { $points } points pour l’instant
    }
evening-note-on-special = Note sur la carte spéciale (+{ $points }) : { $house }
evening-compass-showed = La boussole indiquait
evening-drops = Annule : { $pledges }
evening-council-kept =
    { $count ->
        [one] Le conseil { $number } est conservé, avec { $count } promesse et { $time } de sable.
       *[other] Le conseil { $number } est conservé, avec { $count } promesses et { $time } de sable.
    }
evening-kept-carries-on = Il reprendra une fois celui-ci résolu.
evening-kept-for-later = Vous pourrez le rétablir au prochain Breaking Point.

## The verdict

evening-verdict-contained = contenue
evening-verdict-severe = grave
evening-failed-by = Crise non contenue. Points : { $total } sur { $threshold }, il en manque { $needed }.
evening-contained-with =
    { $left ->
        [0] Points : { $total } sur { $threshold }, au dernier grain de sable.
        [one] Points : { $total } sur { $threshold }, à { $left } seconde de la fin.
       *[other] Points : { $total } sur { $threshold }, à { $left } secondes de la fin.
    }
evening-correct-pledge = Corriger une promesse
evening-to-rewards = Payer et récompenser
evening-to-pay = Payer les promesses
evening-to-board = Au plateau
evening-flip = Retourner le sablier
evening-back-to-game = Retour au jeu

## The chores

evening-pay-and-choose = Payez, puis choisissez une récompense
evening-pay = Payez malgré tout, sans récompense.
evening-reward-of = Récompense pour { $house }
evening-on-board = Sur le plateau, pour chaque Maison
evening-nothing-to-pick = Une Maison n’a rien à choisir ?
evening-resets = Le Chaos revient à { $reset }.
evening-add-meanwhile = Ajoutez le Chaos apparu entre-temps.
evening-then-fills = Puis les { $waiting } en attente rempliront la piste : un autre conseil suit aussitôt.
evening-then-rises = Puis, avec { $waiting } en attente, il montera à { $after }.
evening-between-cycles = Cette crise a eu lieu entre deux cycles

## The end

evening-finished = Terminé
evening-sand-still = Le sable repose
evening-summary =
    { $met ->
        [0] Le Chaos n’a jamais éclaté, et aucun conseil n’a dû siéger.
        [one] { $met } conseil a siégé. Crises contenues : { $contained }. Graves : { $severe }.
       *[other] { $met } conseils ont siégé. Crises contenues : { $contained }. Graves : { $severe }.
    }
evening-council-outcome = Conseil { $number } : { $outcome }
evening-not-over = Continuer à jouer
evening-read-chronicle = Lire la chronique
