## With nothing to tell

chronicle-title = La crónica
chronicle-unreadable = No se puede abrir esta partida
chronicle-look-in-history = Buscar en el Historial
chronicle-elsewhere = Esa partida no está en este dispositivo
chronicle-elsewhere-why = Las partidas se quedan en el dispositivo donde se jugaron. Las borradas desaparecen del todo al cabo de un día.
chronicle-no-game = No hay ninguna partida en curso
chronicle-purpose = Cuando se haya reunido un consejo, esta página contará quién aportó qué.
chronicle-set-up = Preparar una partida
chronicle-ended-calm = La partida terminó sin ninguna crisis.
chronicle-first-sitting = El primer consejo está reunido. Aparecerá aquí cuando se resuelva.
chronicle-none-yet = Cada consejo aparece aquí al resolverse, con lo que aportó cada Casa.

## The evening

chronicle-next-sitting = El consejo { $number } está reunido. Aparecerá aquí cuando se resuelva.
chronicle-totals = Lo que aportó cada Casa
chronicle-points-unit =
    { $points ->
        [one] punto
       *[other] puntos
    }
chronicle-back-to-game = Volver a la partida
chronicle-open-game = Abrir la partida
chronicle-more = Más
chronicle-how-to-correct = Para corregir un consejo, abre la partida y conviértela en la partida en curso.

## One council

chronicle-council = Consejo { $number }
chronicle-seal =
    { $contained ->
        [yes] Contenida
       *[no] Grave
    }
chronicle-gave-nothing = Sin aporte:
chronicle-correct = Corregir el consejo { $number }

## Passing it on

chronicle-copy-as-text = Copiar texto
chronicle-export-csv = Exportar CSV
chronicle-copy = Copiar
chronicle-share-picture = Compartir imagen
chronicle-save-picture = Guardar imagen
chronicle-picture-not-made = El navegador no pudo crear la imagen. Cierra otras pestañas y vuelve a intentarlo.
chronicle-picture-not-shared = El navegador no permite compartir desde aquí. Guarda la imagen en su lugar.
chronicle-picture-described = { $headline }. { $houses }.
chronicle-house-gave =
    { $points ->
        [one] { $house } aportó { $points } punto
       *[other] { $house } aportó { $points } puntos
    }
chronicle-game-so-far = Partida en curso
chronicle-last-shown = Los últimos { $count } consejos
