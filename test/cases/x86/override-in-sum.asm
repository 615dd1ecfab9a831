; Of two overrides in a sum the first prevails, and one survives a subtraction.
.686
.model flat
assume fs:nothing, gs:nothing
.code
    mov eax, gs:[4] + fs:[8]
    mov eax, es:[ebx] + ds:[4]
    mov eax, [ebx] - fs:[4]
    mov eax, gs:[ebx] - fs:[4]
end
