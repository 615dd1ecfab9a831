; AMX has tile registers, and an index for the stride.
.code
    ldtilecfg [rax]
    tileloadd tmm1, [rax+rbx*2]
    tilestored [r8+r9+4], tmm7
    tdpbssd tmm1, tmm2, tmm3
    tilezero tmm0
    tilerelease
end
