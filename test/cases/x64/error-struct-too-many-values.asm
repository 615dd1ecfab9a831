; A structure initialiser cannot have more values than there are fields.
option casemap:none

Pair struct
    a db ?
    b db ?
Pair ends
.data
    Pair <1, 2, 3>
end
