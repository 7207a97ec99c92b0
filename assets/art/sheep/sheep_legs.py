"""The sheep's legs, without their outlines."""

from pixel_art import grid, strip

# One stride. Through the planted poses the hoof moves back one pixel a frame,
# which is the ground speed in pet.ron.
PLANTED = strip("""
    .....fff.  ....fff..  ....fff..  ...fff...  ..fff....  ..fff....  .fff.....
    .....fff.  ....fff..  ....fff..  ...fff...  ..fff....  ..fff....  .fff.....
    .....fff.  ....fff..  ....fff..  ...fff...  ..fff....  ..fff....  .fff.....
    .....fff.  ....fff..  ....fff..  ...fff...  ..fff....  ..fff....  .fff.....
    .....fFF.  .....fFF.  ....fFF..  ...fFF...  ..fFF....  .fFF.....  .fFF.....
    ......fFF  .....fFF.  ....fFF..  ...fFF...  ..fFF....  .fFF.....  fFF......
    ......fFF  .....fFF.  ....fFF..  ...fFF...  ..fFF....  .fFF.....  fFF......
    ......HHH  .....HHH.  ....HHH..  ...HHH...  ..HHH....  .HHH.....  HHH......
""")

SWINGING = strip("""
    .fff.....  ..fff....  ...fff...  ....fff..  .....fff.
    .fff.....  ..fff....  ...fff...  ....fff..  .....fff.
    .fff.....  ..fff....  ...fff...  ....fff..  .....fff.
    .fff.....  ..fff....  ...fFF...  .....fFF.  .....fff.
    fFF......  .fFF.....  ...fFF...  .....fFF.  ......fFF
    fFF......  .HHH.....  ...HHH...  .....HHH.  ......fFF
    HHH......  .........  .........  .........  ......HHH
""")

STRIDE = PLANTED + SWINGING
STRAIGHT = PLANTED[3]

TRAILING = grid("""
    ....fff
    ...ffff
    ..fFFf.
    .fFFF..
    HHFF...
    HHH....
""")
REACHING = TRAILING.mirrored()

FOLDED = grid("""
    FFFFH
    FFFFH
    ffffH
""")

STUBBY = grid("""
    fFF
    fFF
    fFF
    fFF
    HHH
""")

# Forelegs that are off the ground, from hanging down to held straight up.
LOWERED, FORWARD, RAISED, ALOFT = strip("""
    .........  .........  ......HH.  .HHH.....
    .........  .........  .....HHHH  .HHH.....
    .........  .........  ....FFHHH  .FFf.....
    .........  .........  ...FFFFH.  .FFf.....
    FFFF.....  FFFFFFFHH  ..FFFFf..  .FFf.....
    FFFFFF...  FFFFFFFHH  .FFFFf...  .FFf.....
    ffFFFFF..  fffffffHH  FFFFf....  FFFf.....
    ..ffFFHH.  .........  FFff.....  FFff.....
    ....fHHH.  .........  .f.......  .f.......
    .....HH..  .........  .........  .........
""")

SOLE = grid("""
    .FFF.
    FHHHF
    HHhHH
    HHhHH
    .HhH.
""")
