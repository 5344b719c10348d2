## Goals and free parameters

project-goals = 밸런스 목표
    .help = 각 수치가 들어와야 하는 범위입니다.
goal-numbered = 밸런스 목표 { $number }
goal-metric = 수치
    .help = 수치의 이름입니다. 예: spawn.average.survived
goal-min = 최소
    .help = 수치 평균의 하한입니다. 비워 두면 하한이 없습니다.
goal-max = 최대
    .help = 수치 평균의 상한입니다. 비워 두면 상한이 없습니다.
project-free = 조정 대상
    .help = 튜너가 바꿔도 되는 값입니다.
free-numbered = 조정 대상 { $number }
free-path = 파라미터
    .help = 파라미터의 경로입니다. 예: spawn.enemies.light_fighter.hp
free-min = 하한
    .help = 튜너는 이보다 낮추지 않습니다. 비워 두면 보통 현재 값의 절반입니다.
free-max = 상한
    .help = 튜너는 이보다 높이지 않습니다. 비워 두면 보통 현재 값의 두 배입니다.
