; JECXZ and LOOPD count in ECX, by the address-size prefix.
.code
top:
    jrcxz top
    jecxz top
    loop top
    loopd top
    loopne top
    looped top
    xbegin top
    prefetchit1 top
end
