; A class that ends in CODE or BSS, in capitals, decides what a segment holds.
s0 segment 'MYCODE'
    db ?
s0 ends
s1 segment 'CODEX'
    db ?
s1 ends
s2 segment 'code'
    db ?
s2 ends
s3 segment 'MYBSS'
    db ?
s3 ends
s4 segment 'bss'
    db ?
s4 ends
s5 segment 'CONST'
    db ?
s5 ends
end
