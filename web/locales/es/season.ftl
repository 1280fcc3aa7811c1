## Passing standings on, an event's or a season's

season-share = Compartir como página
season-link-hint = Cualquiera puede abrir este enlace. Lleva los nombres y las cifras de ahora, así que comparte otro cuando cambien.
season-link = Enlace de la clasificación
season-show-code = Mostrar como código
season-code = Código de la clasificación
season-frame-title = { $name }: { $heading }
season-copy-standings = Copiar clasificación
season-export = Exportar CSV

## The season

season-title = Clasificación de temporada
season-events = Eventos que cuentan
season-event = { $name }, { $day }
season-unreadable = No se puede leer, así que no cuenta: { $event }.
season-events-hint = Son los eventos de este dispositivo. En el Historial puedes importar más.
season-name = Nombre de la temporada
season-name-placeholder = La temporada
season-best-title = Contar solo los mejores eventos
season-best = Mejores resultados por jugador
season-best-all = Todos
season-best-hint = Una opción nuestra, para que faltar un día no cueste la temporada.
season-empty = Elige eventos con resultados, y su tabla aparecerá aquí.
season-how = Se suman los resultados que cuentan, sin la fase final, y un descanso es una victoria. Los puntos de batalla solo cuentan si todos los eventos los usan.
season-same-title = ¿El mismo jugador?
season-same-hint = Las mayúsculas y las tildes dan igual. Estos nombres solo se parecen, y cuentan aparte hasta que los marques.
season-same = «{ $one }» es «{ $other }»
