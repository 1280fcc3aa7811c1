house-points-given = Points given: { $total } of { $threshold }
