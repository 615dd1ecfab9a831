; LOCK needs memory for a destination.
.code
    lock add eax, ebx
end
