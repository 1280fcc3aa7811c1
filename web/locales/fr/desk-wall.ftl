## The big screen's heading

wall-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
wall-soon = Début imminent
wall-next = À suivre
wall-done-of = { $done } sur { $all }
wall-results-in = Résultats reçus

## Before the first round

wall-welcome = Bienvenue ! Pointez, et votre nom apparaîtra ici.
wall-scan-event = Scannez pour voir l’événement
wall-scan-event-more = Avec les règles et votre code de pointage.
wall-checked-in = Pointage fait

## A round

wall-scan-game = Scannez pour ouvrir votre partie
wall-scan-if-no-table = Seulement si votre téléphone n’affiche pas de table.
wall-scan-again = Rescannez pour le nouveau chrono
wall-clock-changed = Il a changé à { $time }.
wall-extra-table = Table { $table } : { $extra }
wall-extra-scan = Si votre téléphone ne l’affiche pas, scannez de nouveau.
wall-tables = Tables { $first } à { $last }
wall-versus = c.
wall-bye-wins = Compte comme une victoire
wall-won = Gagné
wall-lost = Perdu

## Controls

wall-show = Afficher
wall-pairings = Tables
wall-pages = Pages
wall-page = Page { $page } sur { $count }
wall-ranks = Rangs { $first } à { $last }
wall-previous = Page précédente
wall-hold = Rester sur cette page
wall-following = Page suivante
wall-full-screen = Plein écran
