## Passing standings on, an event's or a season's

season-share = Partager comme page
season-link-hint = Tout le monde peut ouvrir ce lien. Il contient les noms et les chiffres actuels : partagez-en un nouveau quand ils changent.
season-link = Lien du classement
season-show-code = Afficher sous forme de code
season-code = Code du classement
season-frame-title = { $name } : { $heading }
season-copy-standings = Copier le classement
season-export = Exporter en CSV

## The season

season-title = Classement de saison
season-events = Événements comptés
season-event = { $name }, { $day }
season-unreadable = Illisible, donc non compté : { $event }.
season-events-hint = Ce sont les événements de cet appareil. L’Historique peut en importer d’autres.
season-name = Nom de la saison
season-name-placeholder = La saison
season-best-title = Ne compter que les meilleurs événements
season-best = Meilleurs résultats par joueur
season-best-all = Tous
season-best-hint = Une option à nous, pour qu’une soirée manquée ne coûte pas la saison.
season-empty = Choisissez des événements qui ont des résultats, et leur classement s’affiche ici.
season-how = Les résultats comptés sont additionnés, hors phase finale, et une exemption vaut une victoire. Les points de bataille ne comptent que si tous les événements les utilisent.
season-same-title = Le même joueur ?
season-same-hint = Les majuscules et les accents sont ignorés. Ces noms se ressemblent seulement : ils comptent à part tant que vous ne les cochez pas.
season-same = « { $one } » est « { $other } »
