## What people type

text-quoted = « { $text } »
text-too-long = { $text } compte { $length } caractères, pour { $max } au plus.
text-out-of-range = { $what } : il faut un nombre entier de { $min } à { $max }, et non { $given }.
text-unreadable = Le fichier est abîmé, ou n’est pas du texte. Enregistrez-le à nouveau, en UTF-8.

## Kinds of save

log-kind-mission = Mission
log-kind-council = Conseil
log-kind-fleet = Flotte
log-kind-desk = Événement

## Lines of every game's log

log-undone = Annulé : { $line }
log-redone = Rétabli : { $line }
log-settings-kept = Réglages inchangés
log-settings-changed = Réglage : { $settings }
log-clock-paused = Chrono en pause, reste { $left }
log-clock-resumed = Chrono relancé, reste { $left }
log-clock-set = Chrono réglé, reste { $left }
log-clock-joined = Chrono réglé sur celui de l’événement
log-time-added = Ajout de { $time }, reste { $left }
log-time-taken-back = Ajout de { $time } retiré, reste { $left }
log-clock-carried-over = Chrono recalé sur l’heure de cet appareil

## Refusals of every game

log-nothing-to-undo = Il n’y a rien à annuler.
log-nothing-to-redo = Il n’y a rien à rétablir.
log-no-clock = Aucun chrono ne tourne.
log-clock-not-running = Le chrono ne tourne pas.
log-clock-not-paused = Le chrono n’est pas en pause.
log-clock-too-long = Ce chrono ne dépasse pas { $most }.
log-no-refill = On peut arrêter le sablier, mais pas le remplir.
log-no-time-given = Le temps ajouté doit être supérieur à zéro.
log-no-added-time = Aucun temps n’a été ajouté à ce chrono.
log-full = Une partie compte au plus { $most } actions.
log-only-looking = Vous ne faites que consulter cette partie. Pour la modifier, touchez le bouton du haut.
log-not-a-time = { $time } n’est pas une date en millisecondes depuis 1970.
log-bad-id = L’identifiant d’une partie a de 1 à 64 lettres, chiffres ou tirets, et non { $id }.
log-bad-entry = Une entrée est soit une action, soit une commande.

## One game in two tabs

log-other-tab-quicker = Un autre onglet a été plus rapide : « { $line } » ne compte pas. { $cause }
log-stale-game = Vérifiez où en est la partie.
log-stale-undo = La dernière action a changé.
log-stale-redo = La partie a avancé.
log-stale-clock = Le chrono y a été modifié.
