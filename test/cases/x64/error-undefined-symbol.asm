; A name that is used must be defined somewhere in the file.
option casemap:none

.data
total dd 0
.code
    mov eax, total
    add eax, Total
end
