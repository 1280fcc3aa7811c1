## Any link

link-paste-first = Primero pega un enlace aquí.
link-not-ours = { $text } no es un enlace ni un código de Chaos Companion. No se abrió nada.
link-too-long = El enlace tiene { $size } caracteres y el máximo es { $most }.
link-cut-off = El enlace está cortado: termina en { $end }. Pide el enlace completo o escanea su código.
link-from-newer-version = El enlace es de una versión más reciente ({ $version }). Actualiza la app para abrirlo.
link-spoilt = El enlace se cortó o cambió por el camino. Pídelo de nuevo o escanea su código.
link-holds-too-much = El enlace contiene más de lo que la app pone en uno, así que cambió por el camino. Pídelo de nuevo o escanea su código.

## A wrong parameter. Its name, and the words and dates that it takes, are never translated.

link-wrong-parameter = En el enlace, «{ $key }» es incorrecto. { $cause }
link-neither-word = Debe ser «{ $first }» o «{ $second }», no { $given }.
link-date-form = Debe ser un día o una hora, como 2027-03-05 o 2027-03-05T18:30, no { $given }.
link-time-form = Debe ser una hora con su zona, como 2027-03-05T19:30Z o 2027-03-05T20:30+01:00, no { $given }.
link-paused-form = Deben ser los segundos que quedan, no { $given }.
link-revision-form = Tiene que ser un número entero, no { $given }.
link-seating-form = Deben ser una mesa y dos nombres, no { $given }.

## An event's link

link-names-no-game = El enlace no indica ningún juego. Necesita «game=mission» o «game=council».
link-end-has-passed = La hora de fin del enlace ya pasó. Pide el enlace de esta ronda.
link-end-is-far-off = Faltan { $days } días para la hora de fin del enlace. Vuelve a abrirlo ese día.
link-date-is-past = La fecha del evento ya pasó. Revisa el día y el año.
link-ends-before-start = La hora de fin debe ser posterior al inicio del evento.
link-end-is-past = La hora de fin ya pasó. Elige una posterior, o ninguna.

## A round's code

link-names-no-round = El enlace no indica la ronda de ningún evento.
link-too-many-tables = Una ronda tiene como máximo { $most } mesas.
link-seats-nobody = El enlace no sienta a nadie.
link-seats-twice = El enlace sienta a { $player } dos veces.
link-round-is-past = Este código está desactualizado. Es de la ronda { $round } del torneo y ya empezaste la ronda { $latest }.

## Handing over

link-game-too-large = Esta partida es demasiado grande para un enlace. Expórtala como archivo.
link-carries-no-game = El enlace no contiene ninguna partida. Puede que esté cortado.
link-carries-no-time = El enlace no contiene ninguna hora. Puede que esté cortado.
