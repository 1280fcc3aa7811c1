## Handing a game over

handover-no-game = Il n’y a aucune partie à transférer.
handover-code = Code de transfert
handover-scan = Scannez ceci avec l’autre téléphone, et continuez-y la partie.
handover-clock-goes-on = Ouvrez-la tout de suite là-bas, ou mettez d’abord l’horloge en pause.
handover-too-large = Cette partie est trop grande pour un code. Envoyez le lien.
handover-code-without-log = L’autre téléphone reçoit la partie telle qu’elle est, mais ne pourra pas annuler ce qui précède.
handover-link-without-log = Le lien contient la partie telle qu’elle est : ce qui précède ne pourra pas y être annulé.
handover-other-ways = Pas de caméra sous la main ?
handover-export = Exporter en fichier
handover-open-app = Ouvrir l’appli complète
handover-to-app = Continuer dans l’appli complète
handover-done = L’autre téléphone l’a reçue
handover-gone = La partie continue là-bas et a quitté ce téléphone. L’Historique permet de la rétablir pendant un jour.
handover-take-back = Continuer ici finalement

## Taking a game over

handover-take-title = Reprendre une partie
handover-time-left = Temps restant
handover-position-only = Voici la partie telle qu’elle est. Ce qui précède ne peut pas être annulé ici.
handover-live-waits = Si une partie du même type est en cours sur ce téléphone, elle attend dans l’Historique.
handover-accept = Continuer ici
handover-taken-already = Ce téléphone a déjà la partie, et garde tout ce qui s’est passé depuis.
handover-replaces = Elle remplace la position antérieure de ce téléphone. L’Historique permet de la rétablir pendant un jour.
handover-apart = Cette partie a continué différemment sur les deux téléphones. Voici où elle en est ici.
handover-take-anyway = Prendre celle de l’autre téléphone
handover-go-on = Continuer la partie
