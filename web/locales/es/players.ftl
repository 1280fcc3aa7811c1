## The desk's list of players

players-name = Nombre del jugador
players-add = Añadir
players-share-page = Compartir la página del evento
players-empty = ¿Quién juega?
players-empty-hint = Hay { $most } plazas, y quien llegue tarde puede unirse en cualquier ronda.
players-count =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
players-one-more = Añade al menos uno más.
players-not-found = Ningún nombre contiene { $text }.
players-no-fleet = Aún sin flota
players-always-table = Siempre mesa { $table }

## Check-in

players-check-in = Registrar
players-checked-in = registrados
players-checked-in-of = de { $all } registrados
players-check-in-hint = Escanea el código de un jugador o marca su nombre. Se empareja a toda la lista igualmente.
players-all-here = Ya están todos.
players-absent-hint = No se empareja a los ausentes. Márcalos cuando vuelvan.
players-unticked-paired = Los que no están marcados ya están emparejados. Retira a quien falte.
players-leave-out =
    { $count ->
        [one] Quitar al ausente
       *[other] Quitar a los { $count } ausentes
    }
players-is-here = { $name } está aquí

## One player

players-fixed-table = Mesa fija
players-any-table = Ninguna
players-fixed-table-hint = Los emparejamientos ya mostrados no cambian. Los siguientes respetan esta mesa, si hay tantas.
players-keep-apart = Separar en la ronda 1
players-group = Grupo
players-group-hint = Una opción nuestra: pon el mismo grupo, como un apellido, a quienes vinieron juntos. El sorteo de la ronda 1 los separa.
players-kept-from = Si puede, el sorteo de la ronda 1 evita a { $names }.
players-reinstate = Reincorporar
players-drop-hint = Quien se retira sigue en la clasificación, y no se le vuelve a emparejar.
players-drop-bye-hint = Tiene el descanso de esta ronda, y lo pierde si se retira antes de que acabe.

## Their fleet

players-fleet = Flota
players-fleet-placeholder = La exportación de un creador de flotas, una lista escrita o el enlace de una flota
players-attach = Añadir flota
players-take-off = Quitar la flota
players-open-in-fleets = Abrir en Flotas
players-in-doubt = En duda
players-not-checked = No se revisan los espacios de mejora ni las penalizaciones de facción.
players-sp = { $sp } SP
players-sp-unknown = SP desconocidos
players-labelled = { $label }: { $value }
players-sp-for = SP de { $card }
players-printing-of = Edición de { $card }
players-ruling = { $card }, para todos
players-allow = Permitir
players-bar = Prohibir
players-unread =
    { $count ->
        [one] { $count } línea no leída como carta
       *[other] { $count } líneas no leídas como carta
    }
players-count-line = Contarla
players-count-line-on = Contarla en { $ship }
