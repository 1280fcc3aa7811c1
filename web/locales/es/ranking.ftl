## The table of standings

ranking-rank = Pos.
ranking-player = Jugador
ranking-battle-points = Puntos de batalla
ranking-won-lost = V–D
ranking-fleet-points = Puntos de flota
ranking-dropped = Se retiró
ranking-absent = Ausente
ranking-events =
    { $count ->
        [one] { $count } evento
       *[other] { $count } eventos
    }

## The podium

ranking-podium = Podio
ranking-leader = Líder
ranking-winner = Primer puesto
ranking-tied-first = Empate en cabeza
ranking-second =
    { $tied ->
        [yes] Segundos, con empate
       *[no] Segundo puesto
    }
ranking-third =
    { $tied ->
        [yes] Terceros, con empate
       *[no] Tercer puesto
    }
ranking-players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
ranking-battle-points-won =
    { $count ->
        [one] { $count } punto de batalla
       *[other] { $count } puntos de batalla
    }
ranking-wins =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
ranking-fleet-points-won =
    { $count ->
        [one] { $count } punto de flota
       *[other] { $count } puntos de flota
    }

## The page that a standings link opens

ranking-rounds =
    { $count ->
        [one] { $count } ronda
       *[other] { $count } rondas
    }
ranking-what-counts = Qué cuenta
ranking-season-adds-up = Se suman los resultados de estos eventos, sin la fase final, y un descanso cuenta como victoria.
ranking-is-a-report = Estos datos son de quien creó el enlace. No se actualizan.
ranking-unreadable = No se puede mostrar esta clasificación
ranking-open-app = Abrir Chaos Companion
