## My code

owner-title = Mon code
owner-whose-phone = À qui est ce téléphone ?
owner-why = Indiquez une fois votre nom et votre flotte habituelle. Votre code apparaît ici, et vous rejoignez chaque mission d’un geste.
owner-how-to-show = Faites-le scanner par votre adversaire ou l’organisation. Il contient votre nom et toute votre flotte : pas besoin de réseau.
owner-code = Code QR de votre nom et de votre flotte
owner-code-too-long = Votre flotte est trop longue pour un code QR. Envoyez-la par lien.
owner-send-link = Envoyer par lien
owner-name = Votre nom
owner-other-names = Vos autres noms
owner-other-names-count = Les parties jouées sous ces noms comptent aussi dans votre bilan.
owner-not-me = { $name }, ce n’est pas moi
owner-forget = M’oublier
owner-forget-title = Vous oublier ?
owner-forget-means = Cet appareil oublie vos noms et quelle est votre flotte habituelle. Vos flottes et parties restent dans l’Historique.
owner-forget-confirm = Oui, m’oublier

## The usual fleet

owner-usual-fleet = Votre flotte habituelle
owner-usual-mark = Votre choix
owner-untitled-fleet = Flotte « { $ship } »
owner-choose-fleet = Choisissez votre flotte
owner-none-chosen = Aucune pour l’instant
owner-no-fleets = Vous n’avez pas encore de flotte sur cet appareil.
owner-add-fleet = Ajouter ou modifier une flotte
owner-no-usual-fleet = Pas de flotte habituelle
owner-make-usual = En faire ma flotte habituelle
owner-fleet-for = Votre flotte pour { $event }
owner-fly-at-event = En faire ma flotte pour cet événement
owner-code-for = Afficher mon code pour
owner-other-games = Autres parties
owner-keep-fleet = Garder dans Mes flottes

## The usual fleet, on an event's page

owner-legal-at-event = Respecte les limites de cet événement
owner-line-legal = Votre flotte respecte les limites
owner-line-illegal = Votre flotte n’est pas conforme ici
owner-line-ask = Votre flotte soulève une question
owner-line-unchecked = Vérifiez votre flotte pour cet événement
owner-ruling = { $verdict }. { $reason }
owner-ruling-on-card = { $verdict } : { $card }. { $reason }

## Another player's code

owner-guest-title = Code d’un joueur
owner-guest-unreadable = Ce code est illisible
owner-guest-scan-again = Scanner un code
owner-guest-unnamed = Joueur sans nom
owner-guest-namesake = Vous portez aussi ce nom : votre adversaire jouera sous celui de { $name }.
owner-guest-no-fleet = Son code n’a pas de flotte. Vous pouvez en ajouter une avant la partie.
owner-guest-whole-check = Voir toute la vérification
owner-guest-check-in = Pointer à la table d’arbitrage
owner-guest-play = Affronter ce joueur
owner-guest-takes-over = Ce joueur reprend { $side } dans votre mission en cours. Vous pourrez l’y annuler.
owner-guest-joins = Ce joueur rejoint votre mission en cours, côté { $side }.
owner-guest-displaces = Ce joueur prend { $side } dans une nouvelle mission. Celle en cours attend dans l’Historique.
owner-guest-begins = Ce joueur prend { $side } dans une nouvelle mission.
