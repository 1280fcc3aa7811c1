## The heading

event-unreadable = Ce lien ne peut pas lancer de partie
event-go-home = Aller à l’accueil
event-council-eyebrow = Le conseil des Maisons
event-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
event-no-time-limit = Sans limite de temps
event-threshold = Seuil { $threshold }
event-add-to-calendar = Ajouter à l’agenda
event-from-organiser = Le mot de l’organisateur

## A player's seat in a round

event-tap-your-name = Touchez votre nom
event-name-missing = Vous n’y êtes pas ? Un grand événement a plusieurs codes. Scannez le vôtre ou demandez à la table d’arbitrage.
event-table = Table { $table }
event-bye = Vous êtes exempt
event-against = contre { $name }
event-you-fly = Votre flotte : { $fleet }.
event-you-are = Vous êtes { $name }
event-not-me = Ce n’est pas moi

## The way to the table

event-get-ready = Préparer la partie
event-start = Lancer la partie
event-scan-result = Scanner la fiche de résultat
event-take-result = À la fin, scannez sa fiche de résultat pour avoir la partie dans votre bilan.
event-show-code = Montrer mon code
event-lend-fleet = Avant de commencer, il scanne votre code pour avoir votre nom et votre flotte.
event-opponent-scores = Mon adversaire tient le score
event-join-opponent = Il touche Inviter, et vous scannez ce code. Vous apportez votre flotte, voyez le même plateau et recevez le résultat.
event-scan-invitation = Scanner son invitation
event-without-signal = Sans réseau
event-i-score = Je tiens le score
event-check-in = Code de pointage
event-your-game = Votre partie à cet événement
event-return = Revenir à votre partie
event-go-on-shared-clock = Continuer avec le chrono de la ronde
event-go-on-own-clock = Continuer avec son propre chrono
event-see-result = Voir le résultat
event-new-game-instead = Lancer plutôt une nouvelle partie
event-another-game = Une autre partie est en cours
event-another-game-waits = Si vous jouez la partie de l’événement, celle-ci attend dans l’Historique.
event-go-on = La continuer

## Fleets

event-your-fleet = Votre flotte
event-fleet-unknown = Est-elle conforme ici ?
event-fleet-paste = Construisez-la ou collez-la une fois : elle suivra à chaque partie.
event-fleet-check = Vérifier
event-fleet-open = Ouvrir
event-fleet-change = Changer
event-restrictions = Ce qui peut voler
event-fleet-limit = { $limit } SP au plus, et aucun vaisseau sur un socle surdimensionné.
event-barred-upgrades = Aucune amélioration qui retire un vaisseau de la zone de jeu ou modifie une manœuvre ennemie.
event-ruling = { $ruling }.

## The rules

event-how-to-play = Comment on joue
event-all-rules = Toutes les règles
event-anomalies = Les anomalies, dans l’ordre
event-station = Station
event-derelict = Épave
event-asteroids = Astéroïdes
event-debris = Débris
event-settings = Réglages de cet événement
event-colophon = Un arbitre non officiel pour le téléphone posé sur votre table. Sans compte, et sans réseau une fois chargé.
