house-points-given = Zugesagte Punkte: { $total } von { $threshold }
