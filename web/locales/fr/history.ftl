## Shelves

history-show = Afficher
history-all = Tout
history-games = Parties
history-fleets = Flottes
history-events = Tournois
history-older-games = Voir les parties plus anciennes
history-older-fleets = Voir les flottes plus anciennes
history-older-events = Voir les événements plus anciens
history-no-games = Pas encore de partie. Chacune est gardée ici au fil du jeu.
history-no-fleets = Pas encore de flotte. Chaque liste vérifiée est gardée ici.
history-no-events = Pas encore d’événement. Ceux que vous organisez sont gardés ici.
history-export-all = Tout exporter
history-only-here = Tout ceci n’est que sur cet appareil : exportez ce que vous voulez garder.

## One row

history-unknown-kind = Inconnu
history-live = En cours
history-guest-fleet = { $size } · Hors de Mes flottes
history-story = Récit
history-story-of = Récit : { $title }
history-chronicle = Chronique
history-chronicle-of = Chronique : { $title }
history-export-one = Exporter : { $title }
history-delete = Supprimer : { $title }
history-undo = Annuler
history-undo-deleting = Annuler la suppression : { $title }
history-deleted-for-now = Supprimé. Annulable pendant un jour.
history-deleted = Supprimé
history-restored = Rétabli
history-untouched = { $cause } Rien n’a été modifié, et l’export reste possible.
history-newer = Cette sauvegarde vient d’une version plus récente. Mettez l’appli à jour pour l’ouvrir.

## The owner's record

history-keep-record = Tenez votre bilan
history-record-why = Indiquez votre nom de joueur : vos victoires, défaites et points de flotte s’additionnent ici.
history-record-of = Bilan de { $name }
history-wins = Victoires
history-losses = Défaites
history-fleet-points = Points de flotte
history-form = Vos dernières parties, de la plus ancienne à la plus récente : { $results }
history-form-result =
    { $won ->
        [yes] gagnée
       *[no] perdue
    }
history-form-letter =
    { $won ->
        [yes] V
       *[no] D
    }
history-breakdown = Par événement et par flotte
history-by-event = Événement
history-by-fleet = Flotte
history-no-event = Hors événement
history-no-fleet = Flotte sans nom
history-column-won = Vict.
history-column-lost = Déf.
history-column-points = Points
history-what-counts = Une partie compte dès qu’il y a un vainqueur, si un joueur s’appelle { $name }.
history-unscored =
    { $count ->
        [one] Pas de points de flotte pour { $count } partie, où les SP adverses n’ont pas été saisis.
       *[other] Pas de points de flotte pour { $count } parties, où les SP adverses n’ont pas été saisis.
    }
history-left-out =
    { $count ->
        [one] Non comptée : { $count } partie impossible à ouvrir.
       *[other] Non comptées : { $count } parties impossibles à ouvrir.
    }
history-change-name = Changer de nom

## Importing a file

import-file = Importer un fichier
import-refused = { $cause } Rien n’a été importé.
import-reading = Lecture de la sauvegarde { $number } sur { $saves }
import-storing = Enregistrement de la sauvegarde { $number } sur { $saves }. Gardez cette page ouverte.
import-preview = Dans ce fichier
import-confirm =
    { $count ->
        [one] Importer { $count } sauvegarde
       *[other] Importer { $count } sauvegardes
    }
import-more = Et { $count } de plus.
import-empty = Il ne contient aucune sauvegarde.
import-bad-save = La sauvegarde { $number } ne peut pas être importée.

## What becomes of each save in the file

import-new = Nouvelle
import-here = Déjà ici
import-behind = Une version plus récente est déjà ici
import-ahead = Plus récente que celle d’ici, qu’elle met à jour
import-restored = Supprimée ici, elle revient
import-beside = Diffère de celle d’ici. Les deux sont gardées

## After an import

import-done =
    { $count ->
        [one] { $count } sauvegarde importée.
       *[other] { $count } sauvegardes importées.
    }
import-others-unread =
    { $count ->
        [one] { $count } autre était illisible.
       *[other] { $count } autres étaient illisibles.
    }
import-choose-again = Choisissez à nouveau le fichier pour le reste : rien n’est ajouté deux fois.
import-not-restored = Le stockage a échoué.
import-no-answer = Le stockage ne répond pas : impossible de comparer le fichier à ce qui est ici.
import-owner = Ce téléphone prend le nom de { $name }, avec ses victoires et ses défaites.
import-belongings = Il rétablit aussi vos noms, votre choix de flottes, vos événements ou votre saison, s’ils manquent sur ce téléphone.
import-damaged-belongings = Le nom du joueur et la saison de ce fichier sont illisibles, et sont laissés de côté.
import-bring-back = Importer
import-is-live =
    { $slot ->
        [mission] C’est votre mission en cours.
        [score] C’est votre score rapide en cours.
        [council] C’est votre soirée en cours.
       *[desk] C’est votre événement en cours.
    }
import-other-is-live =
    { $slot ->
        [mission] Une autre mission est en cours ici. Elle attendrait dans l’Historique.
        [score] Un autre score rapide est en cours ici. Il attendrait dans l’Historique.
        [council] Une autre soirée est en cours ici. Elle attendrait dans l’Historique.
       *[desk] Un autre événement est en cours ici. Il attendrait dans l’Historique.
    }
import-play-on = Reprendre
