## The list of councils

amend-none-met = Aucun conseil n’a encore siégé.
amend-councils = Conseils passés
amend-record = Corriger le relevé
amend-effects = Corriger les effets
amend-of-council = { $button } du conseil { $number }

## A council's record

amend-title = Corriger le conseil { $council }
amend-sand-left = Il reste { $time } au conseil { $number }.
amend-add-pledge = Ajouter une promesse pour { $house }
amend-standing = Points : { $total } sur { $threshold }. { $outcome }
amend-was = Auparavant : { $outcome }. Ces effets disparaîtront.
amend-save = Enregistrer la correction

## A council's effects

amend-nothing-lingers = Il n’en reste aucun effet.
amend-courses-hint = Est-ce bien la situation actuelle ? Touchez pour la changer.
