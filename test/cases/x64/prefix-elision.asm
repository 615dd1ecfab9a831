; XACQUIRE and XRELEASE bring a LOCK, except on XCHG and MOV.
.code
    xacquire add [rax], ebx
    xrelease bts word ptr [r8], r15w
    xacquire lock xchg [rax], ebx
    xrelease mov [rax], ebx
    lock xrelease and [r15], rax
end
