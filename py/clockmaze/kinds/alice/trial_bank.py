"""Boards that chance seldom deals. Written by tests/programs/find_boards.py."""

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
