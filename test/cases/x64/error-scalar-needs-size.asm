; A scalar's memory must have a size.
.code
    addss xmm0, [rax]
end
