house-points-given = Puntos aportados: { $total } de { $threshold }
