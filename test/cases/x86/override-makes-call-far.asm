; An override makes a call to a label far, so CS is pushed. A cast prevails, and an external stays near.
.686
.model flat, c
extern outer:near
later proto
.code
here:
    call cs:here
    call flat:here
    call ds:later
    call near ptr cs:here
    call cs:outer
    jmp cs:here
later proc
    retf
later endp
end
