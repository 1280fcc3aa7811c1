## Home

home-council-of = Le conseil des Maisons
home-play = Jouer
home-continue = Continuer
home-last-game = Dernière partie
home-update = Nouvelle version prête. Mettre à jour
home-more = Plus
home-joined =
    { $slot ->
        [desk] Retour à votre événement
        [council] Retour à votre table du conseil
       *[other] Retour à la mission rejointe
    }
home-run-event = Organiser
home-forget-event = Retirer cet événement de l’accueil
home-your-event = Votre événement
home-purpose = Jetons, chronos et arbitrage à votre table.
home-quick-score = Compter une partie finie
home-fleets = Ma flotte
home-about = Règles et installation
home-scan = Scanner
home-unofficial = Une aide non officielle, sans lien avec les éditeurs des jeux.
home-install = Installer sur cet appareil
home-no-page = Il n’y a pas de page à « { $address } ». Vos parties sont intactes.
shell-language = Langue
shell-language-needs-signal = Cette langue n’est pas encore sur l’appareil : il faut du réseau.

## While a game loads

shell-mission-brief = Franchissez les anomalies dans cet ordre. Seuls les vaisseaux ayant autant de jetons peuvent s’affecter.
shell-station = Station spatiale
shell-derelict = Épave
shell-asteroids = Champ d’astéroïdes
shell-debris = Débris
shell-council-brief = Quand le Chaos atteint 6, les Maisons ont deux minutes pour contenir la crise. Chacune peut donner jusqu’à 4 points.
shell-council-meanwhile = En attendant, cherchez le seuil dans votre livret de règles.
shell-loading = Chargement…
shell-early-tap = Votre partie s’ouvrira dès qu’elle sera chargée.
shell-stop-waiting = Ne plus attendre

## With no signal

shell-offline-checking = Vérification du mode hors ligne…
shell-offline-downloading = Préparation du mode hors ligne…
shell-offline-ready = Prêt hors ligne
shell-offline-games = Les deux jeux marchent hors ligne. Le reste suivra
shell-offline-stalled = Pas encore prêt hors ligne : la suite viendra avec le réseau
shell-offline-insecure = Pas prêt hors ligne : il faut une adresse https
shell-offline-forbidden = Pas prêt hors ligne : ce navigateur ne le permet pas ici
shell-offline-use = Mode hors ligne
shell-keep-open = Pas prêt hors ligne : gardez cette page ouverte.
shell-hide-warning = Masquer l’avertissement
shell-others-need-signal = Les autres écrans ont besoin du réseau.
shell-game-needs-signal = Le jeu n’est pas encore chargé : il faut du réseau.
shell-can-finish = Vous pouvez finir la partie.
shell-can-play = Vous pouvez jouer la partie.
shell-parts-need-signal = Il faut du réseau pour : { $parts }.
shell-trip-hand-over = Transférer
shell-trip-story = Récit
shell-trip-corrections = Corriger un conseil
shell-trip-chronicle = Chronique
shell-waiting = En attente du réseau
shell-waiting-cause = Cette partie de l’appli n’est pas encore sur l’appareil. Elle s’ouvrira au retour du réseau.
shell-waiting-advice = Une partie en cours continue sans elle jusqu’au résultat. Gardez la page ouverte, sans la recharger.
shell-go-back = Revenir

## Clocks on other screens

shell-clocks = Chronos en cours
shell-clock-mission = Mission
shell-clock-council = Conseil
shell-clock-starts = La ronde commence dans
shell-clock-desk = La ronde finit dans
shell-round-starts = La ronde commence.
shell-sound = Son
shell-silent = Touchez l’écran pour activer le son de l’alarme

## Storage and crashes

shell-storage-full = Le stockage est plein.
shell-storage-blocked = Le stockage est bloqué.
shell-storage-failed = Le stockage a échoué.
shell-storage-overtaken = Un autre onglet a modifié l’une des parties.
shell-unsaved = Continuez, et gardez la page ouverte jusqu’à ce que la partie soit enregistrée.
shell-unsaved-safe = Continuez. Cet appareil garde la partie ailleurs en attendant de l’enregistrer.
shell-export-not-whole = L’export est incomplet
shell-export-short = Le stockage n’a fourni que { $count } sur { $all } sauvegardes. Les autres manqueraient dans le fichier.
shell-export-unlisted =
    { $count ->
        [0] Le stockage ne répond pas : rien ne peut encore être exporté.
        [one] Le stockage ne répond pas. Le fichier contiendrait la partie que cette page garde, sans les précédentes.
       *[other] Le stockage ne répond pas. Le fichier contiendrait les { $count } parties que cette page garde, sans les précédentes.
    }
shell-export-unread = Le stockage ne répond pas : l’export est impossible pour l’instant.
shell-export-gone = Le stockage n’en a rien à exporter.
shell-export-again = Réessayer
shell-export-anyway = Enregistrer ce qu’il y a
shell-export-all = Exporter toutes les parties
shell-crash = Un problème est survenu
shell-crash-replaced = L’appli a été mise à jour depuis l’ouverture de cette page.
shell-crash-browser = Ce navigateur n’a pas pu lancer l’appli : { $error }
shell-crash-fault = L’application s’est arrêtée sur une erreur : { $error }
shell-crash-safe = Vos parties enregistrées sont intactes.
shell-crash-unsaved = Une partie du jeu n’est pas enregistrée, et seule cette page la garde. Exportez-la avant de recharger.
shell-reload = Recharger
shell-no-reload = Il faut du réseau pour relancer. Gardez la page ouverte : « Recharger » apparaîtra ici.
