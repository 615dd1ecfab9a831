; IMUL takes only a signed immediate.
.code
    imul eax, 80000000h
end
