; QWORD, FWORD and TBYTE hold integer literals that are wider than 32 bits.
option casemap:none

.data
    dq 123456789ABCDEF0h
    qword 18446744073709551615
    dq 1, -1
    df 123456789ABCh
    fword 5
    dt 112233445566778899AAh
end
