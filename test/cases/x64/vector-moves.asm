; MOVD and MOVQ take their width from the other operand.
.code
    movd xmm0, rax
    movd qword ptr [rax], mm1
    movq xmm1, qword ptr [rax]
    vmovq xmm1, qword ptr [rax]
    vmovq qword ptr [rax], xmm17
    vmovd xmm17, rax
    vmovq xmm1, xmm9
end
