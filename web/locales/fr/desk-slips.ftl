## On a slip, in the language for print

slip-heading = { $event } · Ronde { $round }
slip-scan = Scannez avec un seul téléphone. À la fin, montrez sa fiche de résultat à la table d’arbitrage.
slip-left-out = Le code n’a pas de place pour { $parts }. La partie s’ouvre quand même.
slip-code = Code QR de la table { $table }

## Around the slips and the round's code

slip-print = Imprimer les feuilles
slip-pair-first = Appariez d’abord une ronde.
slip-finished = L’événement est terminé.
slip-unshown = Les appariements ne sont pas encore affichés. Vérifiez-les, puis affichez-les ou lancez la ronde.
slip-round-over = Cette ronde est terminée.
slip-paused = Le chrono est en pause. Le code de la ronde met aussi en pause le chrono d’une table, ce que la feuille de table ne fait pas. Faites rescanner les tables à la reprise.
slip-time-called = Le temps est écoulé : un code ne lance plus de partie. Ajoutez d’abord du temps si une table doit encore jouer.
slip-shared-clock = Un code contient l’heure de fin actuelle. Si vous changez le chrono, les tables doivent rescanner.
slip-own-clock =
    { $minutes ->
        [one] Le chrono de la ronde ne tourne pas : chaque table aura le sien, de { $minutes } minute. Lancez-le d’abord pour un chrono commun.
       *[other] Le chrono de la ronde ne tourne pas : chaque table aura le sien, de { $minutes } minutes. Lancez-le d’abord pour un chrono commun.
    }

## The round's code

desk-code-hint = Chacun voit sa table et son adversaire, par un code ou par le lien.
desk-code-for-all = Code QR pour tous
desk-code-for = Code QR : { $players }
desk-code-choice = Ce code vaut pour
desk-link-for = Lien : { $players }
desk-name-span = { $first } à { $last }
desk-chat-link = Lien pour une messagerie
desk-copy-round-link = Copier le lien de la ronde
desk-copy-this-link = Copier ce lien
