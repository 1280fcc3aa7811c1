## Every text page

page-back = Retour
page-title-about = Règles et installation
page-title-mission = Règles de la mission
page-title-setup = Mise en place de la mission
page-title-council = Règles du conseil

## The marks that keep printed rules apart from all else

page-unofficial = Ceci est un résumé non officiel, avec nos propres mots. Une ligne sans étiquette est une règle imprimée.
page-sources = D’où viennent ces règles
page-rulings = Nos lectures et précisions
page-several-phones = Pour jouer sur plusieurs téléphones, touchez <strong>Inviter</strong> dans le menu de la partie et faites scanner le code. Tous les sites ne le proposent pas.
page-our-ruling = Notre lecture
page-key-ruling = Les règles imprimées sont muettes ou floues, et cette application tranche.
page-setting = Réglage
page-key-setting = Votre table choisit.
page-tournament = Tournoi
page-key-tournament = Tiré des règles de tournoi (2016) ou de la FAQ (2014) de WizKids.
