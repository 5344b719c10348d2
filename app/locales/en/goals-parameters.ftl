## Goals and free parameters

project-goals = Goals
    .help = The ranges in which you want figures to lie.
goal-numbered = Goal { $number }
goal-metric = Figure
    .help = The name of the figure, such as spawn.average.survived.
goal-min = At least
    .help = The least that the figure's mean may be. With none, it has no lower bound.
goal-max = At most
    .help = The most that the figure's mean may be. With none, it has no upper bound.
project-free = Free parameters
    .help = The numbers that the tuner may change.
free-numbered = Free parameter { $number }
free-path = Parameter
    .help = The path of the number, such as spawn.enemies.light_fighter.hp.
free-min = Lower bound
    .help = The tuner goes no lower. With none, it is usually half the present value.
free-max = Upper bound
    .help = The tuner goes no higher. With none, it is usually twice the present value.
