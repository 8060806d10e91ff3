"""Boards that chance seldom deals. Written by tests/programs/find_boards.py."""

DECISIVE = (
    "*A*B/*M**/E*M>/***M/MM*E",  # memories-are-safe
    "B*RM*/*MM<M/*E*AE/*R**M",  # memories-are-safe
    "E*^/ABE",  # knight-moves-first
    ">AM/MBE/MEM/*M*",  # seen-omits-fifth-memory
    "AM**ME**^/M**MBER**",  # caught-ends-the-turn
    "E**/BEA/**v",  # alice-start-blocks-mirror
    "*M**/R***/EA*E/*BR<",  # memories-optional
    "RA/^*/E*/RR/BE",  # knight-passes-rooks
    "**E/E**/v**/A*M/RB*",  # exits-are-safe
    "*M**RARM/MB**E*E<",  # exits-are-safe
    "*^*E/M***/*EMA/***B",  # seen-halves-the-beat
    "*B/^*/*E/AM/EM",  # knight-before-exits-for-mirror
    "M*E*A/***<M/MMBER",  # early-exit-ends-the-turn
    "MA/EM/Ev/BM",  # early-exit-goes-on
    "MM>/BEM/*EA",  # early-exit-one-way-round
    "BA*/R*R/EM*/*>*/*E*/R*M",  # seen-keeps-parity
    "*v*/*AE/B*E",  # seen-omits-knight
    "*A>M/*MEM/BEMM",  # seen-counts-memories
    "M*/*E/M*/M*/*B/*M/*A/^*/ME/**",  # seen-omits-fifth-memory
    "R***RMMMM*/AMEE<**RB*",  # seen-assumes-full-lane
    "^EB/MAE",  # seen-halves-the-beat
    "MMMME/E*B**/*A*M>",  # seen-strides-by-height
    "AM**v*E*E*/BR*****MR*",  # seen-strides-by-height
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
    # 1,858,985 states before the win
    "***E******/********R*/R**A******/*Rv*******/**********/***E******/****MRMR**/R"
    "*****RM**/**********/**M****B*M",
)
HEAVIEST = (
    # 2,795,623 states before the winning turn
    "M*********/*R********/******B*R*/***A******/**********/**********/**********/*"
    "*********/*MM>M*M***/EE********",
)
