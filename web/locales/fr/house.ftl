house-points-given = Points promis : { $total } sur { $threshold }
