; The accumulator that VMRUN and its kin name gives the size of their address.
.code
    vmrun rax
    vmload eax
    invlpga eax, ecx
    invlpgb rax, ecx
    monitor rax, rcx, rdx
    mwait rax, rcx
    pvalidate rax, rcx, rdx
    psmash rax
end
