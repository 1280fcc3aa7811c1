## The verdict

result-title = Résultat
result-wins = { $player } gagne
result-unsettled = Pas encore décidé
result-lacks-sp = La fiche de résultat donne les points de flotte une fois les SP des deux camps saisis.
result-needs-winner = Il faut un vainqueur pour la fiche de résultat.
result-needs-skills = Tout dépend du Talent des capitaines. Confirmez-le d’abord.
result-our-ruling = Notre lecture

## The ways on

result-story = Récit et image
result-rematch = Revanche
result-rematch-which = Ces valeurs ont changé pendant la partie. Avec laquelle chaque vaisseau commence-t-il ?
result-rematch-begin = Se préparer
result-score-another = Autre score
result-not-over = Pas fini ? Reprendre
result-back-to-ships = Retour aux vaisseaux
result-play-on = Reprendre la partie
result-restore-why = La partie reprend dès que chaque camp a un vaisseau. Lequel a été noté détruit par erreur ?
result-restore = Remettre { $ship } en jeu

## What the result asks

result-ask-sp = Combien de SP survivent ?
result-ask-sp-how = Saisissez ci-dessous les SP de chaque vaisseau, toutes cartes comprises.
result-host-enters = Cela se saisit sur le téléphone de l’hôte.
result-ask-skill = Quel Talent ?
result-ask-confirm = Ce sont bien les Talents finaux ?
result-confirm = Confirmer ces Talents
result-skills = Talent des capitaines à la fin
result-skill-down = { $name } : baisser le Talent
result-skill-up = { $name } : augmenter le Talent
result-skills-how = Comptez le bonus d’un amiral. Sans capitaine, ou s’il est désactivé, le Talent est de 1.
result-skills-ruling = Seul compte le meilleur capitaine à égalité de chaque camp, avec son Talent final.
result-ask-volley = D’autres pertes dans la dernière salve ?
result-died-too = { $ship } détruit aussi
result-volley-ruling = Perdre son dernier vaisseau met aussitôt fin à la mission, mais ceux de même Talent ripostent encore.
result-roll-off = Départage aux dés
result-stations = { $player } : faces Battle Stations
result-roll-how = Un joueur lance cinq dés d’attaque, l’autre cinq dés de défense. Seules les faces Battle Stations comptent.
result-roll-again = Relancer
result-roll-ruling = Lancez de vrais dés, et relancez en cas d’égalité.

## Each side's ships and Fleet Points

result-tokens = { $tokens ->
    [one] { $tokens } jeton
   *[other] { $tokens } jetons
}
result-sum = { $player } marque selon ce qu’il reste à { $enemy } :
result-corrections = Ressource et corrections
result-resource = { $player } : SP de la ressource
result-no-resource = Aucune
result-surviving = { $player } : total des SP survivants
result-surviving-hint = Donnez le total si des cartes ont été perdues autrement, ou si c’est plus rapide. Il remplace la somme.
result-override = Total des SP survivants saisi pour { $player } : { $sp }. Il remplace la somme des vaisseaux.
result-use-sum = Utiliser la somme
result-use-sum-of = Utiliser la somme des vaisseaux : { $player }

## The objectives

result-objectives = Les objectifs
result-objective-passed = sans vainqueur
result-objective-decides = décide
result-objective-unreached = non examiné
result-objectives-ruling = Descendez la liste jusqu’au premier objectif qui désigne un vainqueur.

## The result card

result-card = Fiche de résultat
result-card-code = Code de la fiche de résultat
result-no-points = Non calculés
result-no-proof = Une déclaration, pas une preuve : n’importe qui peut écrire une telle fiche.
result-text = Texte
result-copy-text = Copier le texte
result-to-desk = Saisir à la table d’arbitrage
result-send = L’envoyer en texte ou en lien
result-from-card = L’autre téléphone a tenu le score : seul le résultat est ici.
result-did-you-play = Vous avez joué ? Touchez votre camp pour garder cette partie.
result-in-record = Cette partie figure dans votre bilan.
result-wrong-player = Je ne suis pas { $player }
result-show-opponent = Faites scanner ceci à votre adversaire, pour son bilan.
result-show-desk = Montrez ceci à la table d’arbitrage. Votre adversaire peut aussi le scanner, pour son bilan.
