invite-code = Código de invitación
invite-scan = Escanea esto con la cámara del móvil.
invite-dialling = Esperando cobertura…
invite-local = Esta dirección solo sirve en este ordenador. Para móviles, inicia el servidor con --lan.
invite-they-must-update = Un móvil con una versión anterior ha intentado unirse. Debe actualizar la app.
invite-watching =
    { $count ->
        [one] 1 pantalla más está mirando.
       *[other] { $count } pantallas más están mirando.
    }
invite-share = Compartir el enlace
invite-end = Terminar la invitación
invite-for-tv = El enlace, para una tele
invite-this-phone = Este móvil
invite-no-phone = Sin móvil
invite-free = Liberar
invite-free-seat = Liberar el sitio de { $name }
invite-late = Hecho a tiempo, llegó tarde
invite-count-it = Contar
invite-count = Contar: { $line }
invite-leave-out = Dejar fuera: { $line }
join-title = Unirse a una mesa
join-no-invitation = Para unirte a una partida, escanea el código de «Invitar» en el móvil del anfitrión.
join-finding = Buscando la mesa…
join-no-answer = Sin respuesta
join-host-is-silent = El móvil del anfitrión no responde. Debe estar encendido, con la app abierta y cobertura, y la invitación debe seguir en pie.
join-no-signal = Este móvil no tiene conexión. Lo sigue intentando solo.
join-no-relay = Este sitio no puede conectar móviles. Abre la invitación en la dirección que muestra el móvil del anfitrión.
join-update-here = El otro móvil tiene una versión más nueva. Actualiza la app aquí, en el inicio.
join-update-host = El móvil del anfitrión tiene una versión anterior y debe actualizar la app.
join-unreadable = La partida del anfitrión no se puede abrir aquí. { $cause }
join-ended = La invitación ha terminado.
join-elsewhere = Otra ventana de este navegador está conectada a la mesa.
join-use-here = Usar esta ventana
join-choose =
    { $slot ->
        [council] Toca tu Casa
       *[other] Toca tu bando
    }
join-taken = Ocupado
join-watch = Solo mirar
join-out-of-touch = Sin contacto desde las { $time }.
join-waiting =
    { $count ->
        [one] 1 toque espera.
       *[other] { $count } toques esperan.
    }
join-what-now = Ayuda
join-sending = Enviando…
join-with-host = Con el anfitrión
join-back = Este móvil vuelve a estar al día con el anfitrión.
join-change-seat = Cambiar de sitio
join-leave = Dejar la mesa
join-host-gone = ¿El móvil del anfitrión ya no va a volver?
join-carry-on-how = Un móvil puede seguir desde lo que muestra ahora. Su propia partida espera en el historial.
join-carry-on = Seguir con este móvil
join-carry-on-and-invite = Seguir e invitar a los demás
opponent-waits = La partida empieza cuando la inicie el anfitrión.
house-waits = Ya estás dentro. La partida empieza cuando la inicie el anfitrión.
house-play-on = Cuando el Caos llegue a 6, aportas aquí.
house-pledge = Tus aportes
house-special = Su texto da otros puntos
house-take-back = Retirar: { $source }
house-late = Llegó tarde y espera al anfitrión: { $lines }.
house-time-up = Se acabó la arena. Dile al anfitrión lo que anunciaste a tiempo.
house-you-pledged = Tu aporte
house-paid = En el consejo { $number } diste: { $gifts }.
house-paid-and-took = En el consejo { $number } diste: { $gifts }. Tu recompensa: { $reward }.
house-paid-and-earned = En el consejo { $number } diste: { $gifts }. Ganas 1 Momentum o 1 Influence.
