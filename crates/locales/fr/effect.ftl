## Each effect's title and rule

effect-picks = Sites choisis inactifs
effect-picks-rule = La structure ou le site de production choisi est inactif pour { $houses }.
effect-structures = Structures à l’arrêt
effect-structures-rule = Chaque structure bâtie par un joueur est inactive, comme les routes, les Waylines et tout déplacement qui dépend de structures.
effect-no-yield = Production perdue
effect-no-yield-rule = Pour cette étape seulement, un site de production choisi ne produit rien pour { $houses }.
effect-surcharge = Accords plus chers
effect-surcharge-rule =
    Seul celui qui propose paie : 1 Influence de plus pour chaque nouvel Accord. { $surcharges ->
        [one] Les Accords actifs restent.
       *[other] Les Accords actifs restent. Ces coûts se cumulent : { $surcharges } en tout.
    }
effect-ban = Aucun nouvel Accord
effect-ban-rule = Aucun nouvel Accord ne peut être conclu. Le commerce et la diplomatie ordinaires ne donnent aucune Influence passive.
effect-war = Open War
effect-war-rule =
    À chaque tour de Maison, la première attaque qui touche gagne +1 dégât d’arme avant l’Armor ; une attaque ratée ne consomme pas ce bonus. { $wars ->
        [one] Tout personnage mis Downed pendant l’Open War commence avec Med Flag 2.
       *[other] Tout personnage mis Downed pendant l’Open War commence avec Med Flag 2. L’Open War ne se cumule pas.
    }
effect-breach = Brèche, rayon { $radius }
effect-insight = Insight { $insight }
effect-breach-rule =
    À l’intérieur, déplacement spécial, Reveal et activation de Relic demandent Insight { $insight }, sinon ils sont annulés. Un personnage adjacent scelle avec un Command et Insight { $insight }. { $severe ->
        [yes] Tout test raté coûte 1 blessure.
       *[no] Un échec ne coûte aucune blessure.
    }
effect-pick-of = { $house } : { $site }

## When it ends

effect-until-this-cycle = Jusqu’à la fin de ce cycle
effect-until-next-cycle = Jusqu’à la fin du prochain cycle
effect-during-next-cycle = Commence au prochain cycle et finit avec lui
effect-until-turn = Jusqu’au début du prochain tour de cette Maison
effect-at-production = À choisir à la prochaine étape de production
effect-until-sealed = Jusqu’au scellement : { $passed } sur { $needed }

## Correcting how far it has run

effect-still-holds-for = { $title } : vaut encore pour
effect-no-seal = Aucun scellement réussi
effect-one-seal = Un scellement réussi
effect-closed = Fermée
effect-over = Terminé

## Refusals

effect-none-waits-on-cycle = Aucun effet n’attend la fin d’un cycle.
effect-none-waits-on-production = Aucun effet n’attend une étape de production.
effect-none-waits-on-turn = Aucun effet n’attend le tour de cette Maison.
effect-no-open-breach = Le conseil { $council } n’a laissé aucune Brèche ouverte.
effect-not-of-outcome = L’issue « { $outcome } » ne laisse pas un tel effet.
effect-too-many = Une partie contient au plus { $most } effets.
effect-number-cycles = Nombre de cycles d’un effet
cycle-ask-after-council = Le dernier conseil s’est tenu entre deux cycles. Quel cycle vient de finir ?
cycle-the-councils = Celui d’avant le conseil : personne n’a joué depuis
cycle-the-next = Le suivant : chaque Maison a joué depuis
cycle-ask-at-council = Une fin de cycle est déjà comptée. Chaque Maison a-t-elle joué depuis ?
cycle-same-end = Non, c’est la même fin de cycle
cycle-new-end = Oui, un autre cycle a pris fin
cycle-ask-before-turn = { $house } joue. Un nouveau cycle a-t-il commencé ?
cycle-same-cycle = Non, c’est toujours le même cycle
cycle-new-cycle = Oui, le précédent a pris fin
