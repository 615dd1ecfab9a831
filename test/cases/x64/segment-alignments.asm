; PAGE is 256 bytes, and the default is 16.
s0 segment byte
    db 1
s0 ends
s1 segment word
    db 1
s1 ends
s2 segment dword
    db 1
s2 ends
s3 segment para
    db 1
s3 ends
s4 segment page
    db 1
s4 ends
s5 segment align(8192)
    db 1
s5 ends
s6 segment
    db 1
s6 ends
end
