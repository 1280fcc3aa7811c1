## Any link

link-paste-first = Collez d’abord un lien ici.
link-not-ours = { $text } n’est ni un lien ni un code de Chaos Companion. Rien n’a été ouvert.
link-too-long = Le lien compte { $size } caractères, pour un maximum de { $most }.
link-cut-off = Le lien a été coupé : il s’arrête à { $end }. Demandez le lien entier ou scannez son code.
link-from-newer-version = Le lien vient d’une version plus récente ({ $version }). Mettez l’appli à jour pour l’ouvrir.
link-spoilt = Le lien a été coupé ou modifié en route. Redemandez-le ou scannez son code.
link-holds-too-much = Le lien contient plus que ce que l’appli y met : il a donc été modifié en route. Redemandez-le ou scannez son code.

## A wrong parameter. Its name, and the words and dates that it takes, are never translated.

link-wrong-parameter = Dans le lien, « { $key } » est incorrect. { $cause }
link-neither-word = Il faut « { $first } » ou « { $second } », et non { $given }.
link-date-form = Il faut un jour ou une heure, comme 2027-03-05 ou 2027-03-05T18:30, et non { $given }.
link-time-form = Il faut une heure avec son fuseau, comme 2027-03-05T19:30Z ou 2027-03-05T20:30+01:00, et non { $given }.
link-paused-form = Il faut le nombre de secondes restantes, et non { $given }.
link-revision-form = Il faut un nombre entier, et non { $given }.
link-seating-form = Il faut une table et deux noms, et non { $given }.

## An event's link

link-names-no-game = Le lien n’indique aucun jeu. Il lui faut « game=mission » ou « game=council ».
link-end-has-passed = L’heure de fin du lien est passée. Demandez le lien de cette ronde.
link-end-is-far-off = L’heure de fin du lien est dans { $days } jours. Rouvrez-le le jour même.
link-date-is-past = La date de l’événement est passée. Vérifiez le jour et l’année.
link-ends-before-start = L’heure de fin doit venir après le début de l’événement.
link-end-is-past = L’heure de fin est passée. Choisissez-en une plus tardive, ou aucune.

## A round's code

link-names-no-round = Le lien n’indique aucune ronde d’événement.
link-too-many-tables = Une ronde compte au plus { $most } tables.
link-seats-nobody = Le lien ne place aucun joueur.
link-seats-twice = Le lien place { $player } deux fois.
link-round-is-past = Ce code est périmé. Il est pour la ronde { $round }, et vous avez commencé la ronde { $latest }.

## Handing over

link-game-too-large = Cette partie est trop grande pour un lien. Exportez-la plutôt dans un fichier.
link-carries-no-game = Le lien ne contient aucune partie. Il a peut-être été coupé.
link-carries-no-time = Le lien ne contient aucune heure. Il a peut-être été coupé.
