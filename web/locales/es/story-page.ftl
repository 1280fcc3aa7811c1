## With nothing to tell

story-title = El relato
story-none = Nada que contar
story-no-mission = Aún no se ha jugado ninguna misión en este dispositivo.
story-not-a-mission = Eso no es una misión, así que no tiene relato.
story-unreadable = { $cause } La partida queda intacta, y se puede exportar desde el Historial.

## Over the story

story-unsettled = Terminada, pero aún sin decidir
story-awaits-skills = Terminada, falta confirmar la Habilidad de los capitanes
story-setting-up = Esta misión no ha empezado
story-so-far = Sin terminar: el relato hasta ahora
story-deleted = Esta partida se borró. Se puede recuperar desde el Historial durante un día.

## The race

story-race = La carrera por los universos
story-chart-described = El recorrido de cada nave por los universos. Las listas de abajo lo cuentan con palabras.
story-scale-rounds = Ronda
story-scale-minutes = Minutos
story-scale-order = En el orden en que ocurrió
story-scale-position = Dónde terminó cada nave
story-how-it-went = Cómo fue
story-fleet-points = puntos de flota
story-ships-left = Naves restantes: { $left } de { $all }
