## With nothing to tell

story-title = Le récit
story-none = Rien à raconter
story-no-mission = Aucune mission n’a encore été jouée sur cet appareil.
story-not-a-mission = Ce n’est pas une mission : il n’y a donc pas de récit.
story-unreadable = { $cause } La sauvegarde reste intacte, et l’Historique peut l’exporter.

## Over the story

story-unsettled = Terminée, mais sans vainqueur désigné
story-awaits-skills = Terminée, les Talents des capitaines restent à confirmer
story-setting-up = Cette mission n’a pas commencé
story-so-far = Partie en cours : le récit jusqu’ici
story-deleted = Cette partie a été supprimée. L’Historique peut la restaurer pendant un jour.

## The race

story-race = La course à travers les univers
story-chart-described = Le parcours de chaque vaisseau à travers les univers. Les listes ci-dessous le décrivent en mots.
story-scale-rounds = Tour
story-scale-minutes = Minutes
story-scale-order = Dans l’ordre des faits
story-scale-position = Où chaque vaisseau a fini
story-how-it-went = Le déroulement
story-fleet-points = points de flotte
story-ships-left = Survivants : { $left } sur { $all }
