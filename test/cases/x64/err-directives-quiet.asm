; The conditional error directives do nothing while their conditions do not hold.
option casemap:none

known equ 4
.data
    .erre known
    .errnz known - 4, <size changed>
    .errdef unknown
    .errndef known
    .errb <x>
    .errnb <>
    .erridn <a>, <A>
    .errdifi <a>, <A>
    db known
end
