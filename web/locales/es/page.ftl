## Every text page

page-back = Atrás
page-title-about = Reglas e instalación
page-title-mission = Reglas de la misión
page-title-setup = Preparación de la misión
page-title-council = Reglas del consejo

## The marks that keep printed rules apart from all else

page-unofficial = Este es un resumen no oficial, con nuestras palabras. Una línea sin etiqueta es una regla impresa.
page-sources = De dónde vienen estas reglas
page-rulings = Nuestras interpretaciones y detalles
page-several-phones = Para jugar con varios móviles, toca <strong>Invitar</strong> en el menú de la partida y que los demás escaneen el código. No todos los sitios lo ofrecen.
page-our-ruling = Nuestra interpretación
page-key-ruling = Las reglas impresas no lo dicen o no son claras, y esta aplicación lo decide.
page-setting = Ajuste
page-key-setting = Lo elige tu mesa.
page-tournament = Torneo
page-key-tournament = De las reglas de torneo (2016) o las FAQ (2014) de WizKids.
