; The scalars that came after SSE must have a size.
.686
.xmm
.model flat
.code
    addsd xmm0, [eax]
end
