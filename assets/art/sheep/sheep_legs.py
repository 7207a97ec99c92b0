"""The sheep's legs, without their outlines."""

from pixel_art import grid, strip

# One stride. Through the planted poses the hoof moves back one pixel a frame,
# which is the ground speed in pal.json.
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
