## Around the card

card-print-language = Langue d’impression
card-withheld = Corrigez d’abord le champ signalé.
card-share = Partager la page
card-link-copied = Lien copié
card-other-language = Imprimer dans une autre langue
card-as-text = Lien et HTML pour votre site
card-link = Lien
card-copy-link = Copier le lien
card-print = Imprimer la fiche
card-try = Voir la page
card-link-html = HTML pour un lien
card-copy-link-html = Copier le HTML du lien
card-frame-html = HTML à intégrer
card-copy-frame-html = Copier le HTML à intégrer
card-too-long = Le lien est trop long pour un code. Raccourcissez la note ou les décisions sur les cartes.

## In the language for print

card-code = Code du lien d’événement
card-ends = Fin du temps : { $time }
card-unofficial = Chaos Companion est une aide de jeu non officielle.
card-link-text = { $event } : ouvrir votre table
