## Around the card

card-print-language = Idioma de impresión
card-withheld = Corrige primero el campo marcado.
card-share = Compartir la página
card-link-copied = Enlace copiado
card-other-language = Imprimir en otro idioma
card-as-text = Enlace y HTML para tu web
card-link = Enlace
card-copy-link = Copiar enlace
card-print = Imprimir la tarjeta
card-try = Ver la página
card-link-html = HTML para un enlace
card-copy-link-html = Copiar HTML del enlace
card-frame-html = HTML para insertar
card-copy-frame-html = Copiar HTML para insertar
card-too-long = El enlace es demasiado largo para un código. Acorta la nota o las decisiones sobre cartas.

## In the language for print

card-code = Código del enlace de evento
card-ends = Fin del tiempo: { $time }
card-unofficial = Chaos Companion es una ayuda no oficial.
card-link-text = { $event }: abre tu mesa
