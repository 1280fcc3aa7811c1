page-council-lead = C’est un volet d’un jeu de Maisons rivales.
page-council-aim = Quand le Chaos atteint 6, le jeu s’arrête et une crise menace. Les Maisons ont deux minutes pour donner des points. Ensemble, elles atteignent le seuil et la contiennent, ou elle les frappe toutes de plein fouet.

## The Chaos track

page-council-track = La piste de Chaos
page-council-track-runs = La piste va de 0 à 6. Détruire un site crée du Chaos. Un combat ordinaire n’en crée pas, sauf si une règle le dit.
page-council-track-starts = Elle part de 0, et un site détruit ajoute 1. Vous pouvez saisir un autre départ, et ajouter ou retirer du Chaos pour d’autres règles.
page-council-break = À 6, le jeu s’arrête sur-le-champ. Retournez le sablier de deux minutes, activez le marqueur Distortion et lisez le secteur sur la boussole.
page-council-sand-runs = Le sable coule déjà pendant que vous la lisez.
page-council-crisis = La crise grave (Severe) du secteur a lieu, sauf si les Maisons la contiennent.
page-council-reset = Dans les deux cas, le Chaos revient ensuite à 3. Le Chaos apparu entre-temps reste en attente et s’ajoute après. Si la piste atteint alors 6, un autre conseil commence aussitôt.
page-council-afresh = Ce conseil a un sablier plein, sa propre lecture de la boussole, et chaque Maison peut de nouveau donner 4 points.
page-council-overflow = Le Chaos au-delà du point qui a fait atteindre 6 attend de la même façon, sauf si vous choisissez de l’ignorer.

## The council

page-council-council = Le conseil
page-council-threshold = Les Maisons contiennent la crise si leurs points atteignent le seuil. Prenez ce nombre dans votre livret ou auprès de votre événement : les règles imprimées dont nous disposons ne le donnent pas.
page-council-houses = De 2 à 8 Maisons, dans l’ordre du tour.
page-council-voluntary = Donner est facultatif. Les avis et les encouragements ne valent aucun point.
page-council-cap = Une Maison peut donner au plus 4 points en tout, dont 1 seul par sa position.
page-council-cap-whole = Une promesse qui porterait une Maison au-delà de 4 est refusée en entier : une Maison à 3 ne peut donc pas ajouter de Clue. Aucune carte ne lève ces plafonds.
page-council-worth = Tout ce qui compte vaut 1, sauf un Clue, qui vaut 2. Seule la liste du secteur compte.
page-council-card = Une carte défaussée de la bonne catégorie vaut 1, sauf si son texte a son propre effet de crise.
page-council-special-card = Pour une telle carte spéciale, saisissez ses points, de 0 à 4.
page-council-several = Une Maison peut donner plusieurs cartes, ou plusieurs Favors.
page-council-spent = Ce qui est payé est dépensé, et une Favor cédée est retirée.
page-council-spent-anyway = C’est vrai même si la crise n’est pas contenue.
page-council-closing = Atteindre le seuil ne clôt pas le conseil, mais vous pouvez le clore en avance. Quand le sablier est vide, vous vérifiez la liste, corrigez les erreurs, saisissez ce qui a été dit à temps, puis résolvez.
page-council-reward = Si la crise est contenue, chaque Maison qui a donné au moins un point prend 1 Momentum ou 1 Influence. Sinon, personne ne reçoit rien.
page-council-no-reign = Un conseil ne donne de Reign à personne sur le moment, et ne fait gagner la Crown à personne. Avoir contribué peut compter pour d’autres règles : l’appli retient donc qui a donné quoi.

## Every sector's headings

page-council-pay = Payer
page-council-position = Position
page-council-cards = Cartes
page-council-contained = Contenue
page-council-severe = Grave

## Forge

page-council-forge = Forge : infrastructure
page-council-forge-pay = Order, Material
page-council-forge-position = Sur une structure ou un site de production que vous contrôlez
page-council-forge-cards = Infrastructure
page-council-forge-contained = Chaque Maison choisit une structure ou un site de production qu’elle contrôle. Ce qu’elle a choisi est inactif jusqu’au début de son prochain tour.
page-council-forge-severe = Toutes les structures bâties par les joueurs sont inactives jusqu’à la fin du prochain cycle. Les routes, les Waylines et les déplacements qui dépendent de structures sont inactifs aussi. Pendant la prochaine étape de production, chaque Maison choisit un site de production qu’elle contrôle, qui ne rapporte rien à cette étape.
page-council-forge-reading = Les routes redeviennent actives avec les structures. Une Maison qui n’a rien à choisir ne choisit pas.

## Accord

page-council-accord = Accord : politique, économie
page-council-accord-pay = Influence, Luxury, ou renoncer à une Favor qui vous est due
page-council-accord-position = Sur un Accord Hall, ou adjacent à un autre Champion
page-council-accord-cards = Diplomacy, Commerce
page-council-accord-contained = Les Accords en vigueur demeurent. Jusqu’à la fin du prochain cycle, qui en propose un nouveau paie 1 Influence de plus.
page-council-accord-severe = Tous les Accords prennent fin, sans récompense de Breach ni d’Uphold, et les engagements non résolus retournent à leurs propriétaires. Pendant le prochain cycle, aucun Accord ne peut être conclu, et le commerce et la diplomatie ordinaires ne donnent pas d’Influence passive.
page-council-accord-setting = Vous pouvez faire commencer cette interdiction tout de suite.
page-council-accord-reading = Les surcoûts de plusieurs conseils s’additionnent.

## Conflict

page-council-conflict = Conflict : armée, rencontre
page-council-conflict-pay = Order, Provision, Momentum
page-council-conflict-position = Près d’un ennemi, d’un allié Downed, d’un site contesté ou d’un danger actif
page-council-conflict-cards = Conflict
page-council-conflict-contained = Chaque Maison peut déplacer un seul personnage debout de 2 coordonnées au plus, sans attaque, réaction, revendication ni interaction.
page-council-conflict-severe = Open War, jusqu’à la fin du prochain cycle. À chaque tour de Maison, la première attaque réussie inflige 1 dégât d’arme de plus, avant Armor. Quiconque devient Downed pendant Open War commence avec Med Flag 2.
page-council-conflict-reading = Deux Open Wars ne se cumulent pas.

## Veil

page-council-veil = Veil : magie, reliques, secrets
page-council-veil-pay = Influence, Luxury, Clue (2 points)
page-council-veil-position = Sur un site Veiled, Resonance ou Discovery
page-council-veil-cards = Discovery, Relic
page-council-veil-contained = Une Brèche (Breach) de rayon 1 s’ouvre au centre. À l’intérieur, un déplacement spécial, Reveal et l’activation d’une Relic exigent Insight 11, et un échec ne fait qu’annuler l’action. Un personnage adjacent la scelle avec un Command et Insight 11.
page-council-veil-severe = La Brèche a un rayon de 3, tous ses tests sont à Insight 13, et il faut deux scellements réussis. Chaque test raté, même pour sceller, coûte 1 blessure.
page-council-veil-reading = Les scellements de différents personnages s’additionnent, et un échec ne les annule pas. Une seconde Brèche est suivie à part de la première.
page-council-two-breaches = Cette Brèche n’a rien à voir avec le Breach d’un Accord, malgré leur même nom en anglais.

## How long effects last

page-council-effects = La durée des effets
page-council-effects-on-all = Ils touchent chaque Maison, qu’elle ait donné ou non.
page-council-cycle = Un cycle, c’est un tour pour chaque Maison. Une crise entre deux cycles appartient à celui qui vient de finir. L’appli suppose que le cycle est en cours, sauf avis contraire, et demande quand elle ne peut pas savoir.
page-council-overlap = Des effets qui se chevauchent gardent chacun leur propre fin.
page-council-you-judge = C’est vous qui jugez ce qui est proche ou adjacent, et qui lancez les dés des tests. L’appli note les résultats.

## Mistakes, with the names of the buttons that mend them

page-council-mistakes = En cas d’erreur de saisie
page-council-mend = « Annuler » revient sur la dernière action. Voici comment corriger une erreur plus ancienne sans toucher à la suite.
page-council-mend-pledge = Tant qu’un conseil n’est pas fini, touchez « Corriger une promesse » pour revenir à sa vérification.
page-council-mend-council = Pour le secteur, les promesses ou les récompenses d’un conseil passé, ouvrez « Corriger un conseil » dans le menu.
page-council-mend-effect = Pour un cycle, un tour, une étape de production ou un scellement, touchez l’effet. S’il a disparu, ouvrez « Corriger un conseil » dans le menu.
page-council-mend-site = Pour un site qui n’a pas été détruit, touchez −1. Pendant un conseil, ouvrez « Chaos mal compté » dans le menu.
page-council-mend-finish = Si vous avez fini la partie trop tôt, touchez « Continuer à jouer ».
