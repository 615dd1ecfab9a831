; EXTERN comes first, then EXTERNDEF and PROTO, then COMM, then names with a fallback.
.model small, c
externdef declared:word, unused:word
extern second:word, first:word
prototype proto
comm near small_one:byte, near array:word:300
extern optional(first):word
extern other(here):near
comm far table:dword:7000, far single:word
extern last:word
public here
alias <another> = <here>
.code
here:
    call prototype
    call other
    dw declared, optional
    dd table
end
