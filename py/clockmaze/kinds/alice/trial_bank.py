"""Boards that chance seldom deals. Written by tests/programs/find_boards.py."""

DECISIVE = (
    "*A*B/*M**/E*M>/***M/MM*E",  # memories-are-safe
    "AM**ME**^/M**MBER**",  # uncollected-memories-block-mirror
    "*M**/R***/EA*E/*BR<",  # knight-passes-rooks
    "**E/E**/v**/A*M/RB*",  # exits-are-safe
    "*^*E/M***/*EMA/***B",  # seen-halves-the-beat
    "M*E*A/***<M/MMBER",  # early-exit-one-way-round
    "BA*/R*R/EM*/*>*/*E*/R*M",  # seen-omits-knight
    "*A>M/*MEM/BEMM",  # seen-counts-memories
    ">AM/MBE/MEM/*M*",  # seen-omits-fifth-memory
    "R***RMMMM*/AMEE<**RB*",  # seen-assumes-full-lane
    "MMMME/E*B**/*A*M>",  # seen-strides-by-height
    "****A/*<*E*/E*MB*",  # early-exit-ends-the-turn
)
EXTREME = (
    "****R/ER*RR/*R*B*/EA>**",  # 65 turns
    "RMMvA/MRRM*/E*R*R/R*BEM",  # 102 turns
    "MEB*A***<E/RMR****RRM",  # 117 turns
    # 220 turns
    "RR****RRR*/RR*RRR*RRR/*RE****R*R/RRR*R****R/*RR*RR*RR*/R****R*RRR/R*RRR**RR*/R"
    "***R*RB*R/*E*RR*RRAR/RR*R**<***",
    # 326 turns
    "R*RRR*E***/R*RR*MRRRM/RA***R***R/RM**BR*R*R/*RRR*R*R*E/*M*R*R*R**/*RR<*R*RR*/*"
    "****R*RR*/*RRRR*MRR*/******R***",
)
HEAVY = (
    # an open board that is won late
    "MR***R**M*/*R******RR/****v**R*A/**B****R**/******R***/*****R****/R****RE***/E"
    "**R******/RRR*M*****/MM********",
)
