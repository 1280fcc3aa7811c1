invite-code = Code d’invitation
invite-scan = Scannez ceci avec un téléphone.
invite-dialling = En attente de réseau…
invite-local = Cette adresse ne marche que sur cet ordinateur. Pour les téléphones, lancez le serveur avec --lan.
invite-they-must-update = Un téléphone avec une version plus ancienne a voulu rejoindre. Il doit mettre l’appli à jour.
invite-watching =
    { $count ->
        [one] 1 autre écran regarde.
       *[other] { $count } autres écrans regardent.
    }
invite-share = Partager le lien
invite-end = Mettre fin à l’invitation
invite-for-tv = Le lien, pour une télé
invite-this-phone = Ce téléphone
invite-no-phone = Pas de téléphone
invite-free = Libérer
invite-free-seat = Libérer la place de { $name }
invite-late = Fait à temps, arrivé en retard
invite-count-it = Compter
invite-count = Compter : { $line }
invite-leave-out = Écarter : { $line }
join-title = Rejoindre une table
join-no-invitation = Pour rejoindre une partie, scannez le code sous « Inviter » sur le téléphone de l’hôte.
join-finding = Recherche de la table…
join-no-answer = Pas de réponse
join-host-is-silent = Le téléphone de l’hôte ne répond pas. Il doit être allumé, avec l’appli ouverte et du réseau, et son invitation doit être en cours.
join-no-signal = Ce téléphone n’a pas de connexion. Il réessaie tout seul.
join-no-relay = Ce site ne peut pas relier de téléphones. Ouvrez l’invitation à l’adresse indiquée par le téléphone de l’hôte.
join-update-here = L’autre téléphone a une version plus récente. Mettez l’appli à jour ici, à l’accueil.
join-update-host = Le téléphone de l’hôte a une version plus ancienne et doit mettre l’appli à jour.
join-unreadable = La partie de l’hôte ne s’ouvre pas ici. { $cause }
join-ended = L’invitation est terminée.
join-elsewhere = Une autre fenêtre de ce navigateur est reliée à la table.
join-use-here = Utiliser cette fenêtre
join-choose =
    { $slot ->
        [council] Touchez votre Maison
       *[other] Touchez votre camp
    }
join-taken = Pris
join-watch = Seulement regarder
join-out-of-touch = Hors contact depuis { $time }.
join-waiting =
    { $count ->
        [one] 1 saisie attend.
       *[other] { $count } saisies attendent.
    }
join-what-now = Aide
join-sending = Envoi…
join-with-host = Chez l’hôte
join-back = Ce téléphone est de nouveau à jour avec l’hôte.
join-change-seat = Changer de place
join-leave = Quitter la table
join-host-gone = Le téléphone de l’hôte est-il parti pour de bon ?
join-carry-on-how = Un seul téléphone peut reprendre à partir de ce qu’il affiche. Sa propre partie attend dans l’historique.
join-carry-on = Continuer avec ce téléphone
join-carry-on-and-invite = Continuer et inviter les autres
opponent-waits = La partie commence quand l’hôte la lance.
house-waits = Vous y êtes. La partie commence quand l’hôte la lance.
house-play-on = Quand le Chaos atteint 6, vous faites vos promesses ici.
house-pledge = Vos promesses
house-special = Son texte donne d’autres points
house-take-back = Reprendre : { $source }
house-late = Arrivé en retard, en attente de l’hôte : { $lines }.
house-time-up = Le sable s’est écoulé. Signalez à l’hôte ce que vous avez annoncé à temps.
house-you-pledged = Votre promesse
house-paid = Au conseil { $number }, vous avez donné : { $gifts }.
house-paid-and-took = Au conseil { $number }, vous avez donné : { $gifts }. Votre récompense : { $reward }.
house-paid-and-earned = Au conseil { $number }, vous avez donné : { $gifts }. Vous gagnez 1 Momentum ou 1 Influence.
