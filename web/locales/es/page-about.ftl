## Install

page-about-lead = Cómo se juega
page-about-purpose = Se juega en la mesa. Un teléfono cuenta las fichas o los puntos, lleva el reloj y da el resultado.
page-install = Instalar
page-install-iphone = En Safari, toca <strong>Compartir</strong> y luego <strong>Añadir a pantalla de inicio</strong>.
page-install-android = En el menú de Chrome, toca <strong>Instalar aplicación</strong> o <strong>Añadir a pantalla de inicio</strong>.
page-install-computer = En Chrome o Edge, haz clic en el icono de instalar de la barra de direcciones.
page-computer = Computadora
page-plain-tab = Cuando la aplicación diga <strong>Listo sin conexión</strong>, ya no necesitas cobertura, aunque no la instales.
page-iphone-apart = En un iPhone, la aplicación instalada guarda sus partidas aparte de las de Safari, y los enlaces se abren en Safari. Para usar un enlace en la aplicación, toca <strong>Escanear</strong> en Inicio.

## Your games

page-your-games = Tus partidas
page-saved-here = Tus partidas, tu nombre y tus flotas se guardan sobre la marcha, en este dispositivo. Una partida con invitación queda también en los otros móviles. No hay cuenta ni rastreadores, y ningún servidor guarda nada.
page-safari-clears = Safari puede borrar un sitio que no se usa en siete días. Instala la aplicación o exporta desde el <strong>Historial</strong>.
page-dying-battery = Si se acaba la batería, elige <strong>Traspasar</strong> en el menú de la partida.
page-alarms = Ninguna alarma suena con el teléfono bloqueado o en silencio. Los iPhone no vibran. Todas las alarmas se ven en pantalla.

## About

page-about = Acerca de
page-unofficial-aid = Chaos Companion es una ayuda no oficial. Ninguna editorial de los dos juegos la hizo ni la respalda, y no usa sus logotipos, ilustraciones ni textos de cartas. Es software libre, con licencia MIT o Apache 2.0.
page-translations = Los textos en alemán, francés y español son traducciones de un modelo de IA, que ningún hablante nativo ha revisado. Si algo parece mal, guíate por el inglés.
page-names-stay = Los nombres impresos en las cartas se dejan en inglés, para que los encuentres en la mesa.
