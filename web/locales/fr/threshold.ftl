## Help with the threshold

threshold-title = Choisir le seuil
threshold-none-printed = Les règles n’impriment aucun seuil. Si votre livret ou votre événement en donne un, utilisez-le. Sinon, vos propres parties peuvent vous aider à en choisir un à essayer.
threshold-houses = Maisons à la table
threshold-how-many = Combien de Maisons ? Un point : déjà joué.
threshold-table-size =
    { $councils ->
        [one] { $houses } Maisons, { $councils } conseil
       *[other] { $houses } Maisons, { $councils } conseils
    }
threshold-try = Essayer { $threshold } dans la nouvelle partie

## With nothing on record

threshold-no-councils = Pas encore de conseil à { $houses } Maisons
threshold-most = Chaque Maison peut donner { $cap } points : { $houses } Maisons atteignent donc { $most } au plus.
threshold-could-try = Vous pourriez essayer { $low }, { $middle } ou { $high }. Ces nombres viennent de nous et ne sont pas une règle.
threshold-after-first = Après votre premier conseil, cette page montre ce que d’autres nombres auraient donné.
threshold-sizes-apart = Les conseils d’une autre taille sont comptés à part, car plus de Maisons peuvent donner plus.

## The chart

threshold-chart = Ce qui aurait été contenu à chaque seuil
threshold-slider = Seuil à examiner
threshold-lower = Baisser le seuil
threshold-higher = Monter le seuil
threshold-shown = Seuil { $threshold }
threshold-would-contain =
    { $contained ->
        [one] aurait contenu { $contained } crise sur { $councils }
       *[other] aurait contenu { $contained } crises sur { $councils }
    }
threshold-axis = Seuils jusqu’à { $most }, le maximum que les Maisons peuvent donner
threshold-reached = Conseils qui ont donné autant ou plus
threshold-untested = Ont atteint un seuil plus bas, et auraient peut-être donné plus
threshold-missed = Ont donné moins, et avaient déjà échoué

## Notes

threshold-care = À lire avec prudence
threshold-tables-stop = Une table cesse de donner une fois le seuil atteint. La vôtre aurait peut-être donné plus s’il l’avait fallu : les seuils élevés peuvent donc être plus faciles qu’il n’y paraît.
threshold-few =
    { $councils ->
        [one] Avec { $councils } seul conseil, ce n’est qu’un ordre d’idée.
       *[other] Avec seulement { $councils } conseils, ce n’est qu’un ordre d’idée.
    }
threshold-no-rule = Ces chiffres viennent des parties de cet appareil. Aucun n’est une règle.
threshold-still-reading = Lecture des parties plus anciennes : encore { $count }.
