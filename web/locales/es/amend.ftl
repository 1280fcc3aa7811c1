## The list of councils

amend-none-met = Aún no se ha reunido ningún consejo.
amend-councils = Consejos previos
amend-record = Corregir el acta
amend-effects = Corregir los efectos
amend-of-council = { $button } del consejo { $number }

## A council's record

amend-title = Corregir el consejo { $council }
amend-sand-left = Al consejo { $number } le queda { $time }.
amend-add-pledge = Añadir un aporte de { $house }
amend-standing = { $total } de { $threshold } puntos: { $outcome }
amend-was = Antes: { $outcome }. Esos efectos desaparecerán.
amend-save = Guardar la corrección

## A council's effects

amend-nothing-lingers = No deja ningún efecto.
amend-courses-hint = ¿Es esta la situación actual? Toca para cambiarla.
