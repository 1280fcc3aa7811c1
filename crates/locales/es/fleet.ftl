## What a card is

fleet-role-ship = Nave
fleet-role-captain = Capitán
fleet-role-admiral = Almirante
fleet-role-upgrade = Mejora
fleet-role-assigned-resource = Recurso en esta nave
fleet-role-resource = Recurso
fleet-role-other-cost = Otro coste

## Where a list came from. Utopia and Space Dock are fleet builders, and their menus are in English.

fleet-source-typed = Lista escrita
fleet-source-utopia = Exportación de Utopia
fleet-source-space-dock = Exportación de Space Dock
fleet-source-space-dock-file = Archivo de Space Dock
fleet-other-in-file = Otra flota en este archivo: { $name }
fleet-other-in-file-unreadable = Otra flota de este archivo no se puede leer.

## The tournament format

fleet-format-ships = Al menos { $least } naves y como máximo 1 recurso.
fleet-format-costs = Como máximo { $limit } SP por nave. La que cueste por sí sola { $large } o más puede llevar en cambio un capitán, un almirante y { $most } SP de mejoras.

## Why a text cannot be read as a fleet

fleet-empty = La lista está vacía. Pega una flota o elige un archivo.
fleet-too-large = Es demasiado grande para una lista de flota: el máximo son { $kilobytes } KB de texto.
fleet-not-text = Esto no es una lista de flota: no es texto sin formato. Usa la exportación de texto o un archivo de Space Dock.
fleet-is-document = Esto no es una lista de flota, sino una página web o un documento con formato. Copia la lista que contiene y pégala.
fleet-is-saved-game = Esto no es una lista de flota, sino una partida guardada. Impórtala en el Historial.
fleet-is-unreadable-save = Esto no es una lista de flota. { $cause }
fleet-is-other-json = Esto no es una lista de flota: es JSON, pero no contiene naves de Space Dock.
fleet-file-has-none = Esto no es una lista de flota: el archivo no contiene ninguna flota.
fleet-no-ship-found = Esto no es una lista de flota: no se encontró ninguna nave. Pon cada nave en una línea, con sus cartas debajo.
fleet-too-many-unread = Esto no es una lista de flota: más de { $most } líneas no nombran ninguna carta.
fleet-json-cut-off = Parece un archivo de Space Dock, pero su JSON está cortado.
fleet-json-broken = Parece un archivo de Space Dock, pero su JSON falla en la línea { $line }.
fleet-ids-in-utopia-link = El enlace de Utopia solo contiene identificadores de cartas, sin nombres ni costes. En Utopia, copia el texto de «Traditional Export» y pégalo.
fleet-ids-in-tabletop-export = La exportación de Utopia para Tabletop Simulator solo contiene identificadores de cartas, sin nombres ni costes. En Utopia, copia el texto de «Traditional Export» y pégalo.
fleet-ids-in-utopia-file = Este archivo solo contiene identificadores de cartas, sin nombres ni costes. En Utopia, copia el texto de «Traditional Export» y pégalo.
fleet-ids-in-space-dock-file = Este archivo solo contiene identificadores de cartas, sin nombres ni costes. En Space Dock, copia la flota como texto y pégala.

## What every fleet holds to

fleet-needs-ship = Una flota necesita al menos una nave.
fleet-too-many-ships = La lista tiene { $ships } naves y el máximo es { $most }.
fleet-too-many-cards = La lista tiene más de { $most } cartas, el máximo que se puede leer.
fleet-too-many-lines = Una lista de flota tiene como máximo { $most } líneas.
fleet-card-needs-ship = La primera carta no pertenece a ninguna nave.
fleet-card-needs-name = Una carta necesita un nombre.
fleet-ruling-both-ways = { $card } no puede estar permitida y prohibida a la vez.
fleet-ruling-misspelt = Ninguna carta restringida se llama { $card }. Para permitir { $name }, escribe ese nombre.
fleet-no-such-line = Esa línea no está en la lista.
fleet-no-such-card = Esa carta no está en la lista.

## Links

fleet-link-too-long = Esta flota es demasiado larga para un enlace. Expórtala como archivo.
fleet-link-holds-other = El enlace contiene algo que no es una flota.
fleet-link-newer = El enlace es de una versión más reciente. Actualiza la app para abrirlo.
fleet-player-has-none = Este enlace de jugador tiene un nombre, pero no una flota.
fleet-player-empty = Un código de jugador necesita un nombre o una flota, y este no tiene ninguno de los dos.

## Corrections, in the log and on Undo. $name is a card's.

fleet-log-named = Nombre cambiado a { $title }
fleet-log-unnamed = Nombre quitado
fleet-log-kept = Guardada en Mis flotas
fleet-log-total = Total indicado fijado en { $total } SP
fleet-log-total-removed = Total indicado quitado
fleet-log-added = Se añadió { $name }
fleet-log-removed = Se quitó { $name }
fleet-log-cost = { $name } cuesta { $cost } SP
fleet-log-skill =
    { $is_bonus ->
        [yes] { $name } suma { $skill } a la Habilidad
       *[no] { $name } tiene Habilidad { $skill }
    }
fleet-log-printing = { $name }: { $printing }
fleet-log-look-alike = { $name } no es una carta restringida
fleet-log-confirmed = Se confirmó { $name }
fleet-log-card-renamed = { $name } pasa a llamarse { $new_name }
fleet-log-corrected = Se corrigió { $name }
fleet-log-dismissed = Línea { $text } descartada
