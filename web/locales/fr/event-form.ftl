## The event

form-event-name = Nom de l’événement
form-note = Note aux joueurs
form-date = Date et heure
form-place = Lieu

## The mission's settings

form-minutes = Durée en minutes
form-no-limit = Sans limite
form-base = Base des points de flotte
form-base-hint = Points de flotte : la base, moins les SP survivants de l’adversaire, plus { $bonus } par jeton.
form-destroyed-tokens = Les jetons des vaisseaux détruits comptent
form-tie-at-zero = Si aucun vaisseau n’a de jeton, le Talent du capitaine et l’Initiative décident

## The council's settings

form-drop-overflow = Ignorer le Chaos au-delà de { $max }, au lieu de le garder pour après le conseil
form-ban-from-now = L’interdiction des Accords commence aussitôt, et non au cycle suivant

## Rulings on fleets

form-enforce-format = Imposer le format de tournoi conseillé
form-allowed = Cartes autorisées
form-barred = Cartes interdites
form-rulings-hint = Vos décisions priment sur la liste des cartes interdites de l’appli. Séparez les cartes par des virgules, et mettez entre guillemets un nom qui en contient.

## A game that took over the last one's event

form-carried-over = Cette partie garde les réglages de { $event }.
form-leave-event = Quitter l’événement
