## Help with the threshold

threshold-title = Ayuda con el umbral
threshold-none-printed = Las reglas no traen ningún umbral. Si tu reglamento o tu evento da uno, usa ese. Si no, tus propias partidas te ayudan a elegir uno para probar.
threshold-houses = Casas en la mesa
threshold-how-many = ¿Cuántas Casas? Un punto indica que ya se jugó.
threshold-table-size =
    { $councils ->
        [one] { $houses } Casas, { $councils } consejo
       *[other] { $houses } Casas, { $councils } consejos
    }
threshold-try = Probar { $threshold } en la nueva partida

## With nothing on record

threshold-no-councils = Aún no hay consejos de { $houses } Casas
threshold-most = Cada Casa puede aportar { $cap } puntos, así que { $houses } Casas llegan como mucho a { $most }.
threshold-could-try = Puedes probar { $low }, { $middle } o { $high }. Esos números son nuestros, no una regla.
threshold-after-first = Tras el primer consejo, esta página muestra qué habría pasado con otros números.
threshold-sizes-apart = Los consejos de otro tamaño se cuentan aparte, porque más Casas pueden aportar más.

## The chart

threshold-chart = Qué se habría contenido con cada umbral
threshold-slider = Umbral que se muestra
threshold-lower = Bajar el umbral
threshold-higher = Subir el umbral
threshold-shown = Umbral { $threshold }
threshold-would-contain = habría contenido { $contained } de { $councils } crisis
threshold-axis = Umbrales hasta { $most }, lo máximo que pueden aportar las Casas
threshold-reached = Consejos que aportaron esto o más
threshold-untested = Alcanzaron un umbral menor, y quizá habrían aportado más
threshold-missed = Aportaron menos, y ya fallaron entonces

## Notes

threshold-care = Léelo con cautela
threshold-tables-stop = Las mesas dejan de aportar al alcanzar el umbral. La tuya quizá habría aportado más si hubiera hecho falta, así que los números altos pueden ser más fáciles de lo que parecen.
threshold-few =
    { $councils ->
        [one] Con solo { $councils } consejo, esto es solo orientativo.
       *[other] Con solo { $councils } consejos, esto es solo orientativo.
    }
threshold-no-rule = Estas cifras salen de las partidas de este dispositivo. Ninguna es una regla.
threshold-still-reading = Leyendo partidas anteriores. Pendientes: { $count }.
