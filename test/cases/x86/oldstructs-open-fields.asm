; Under OLDSTRUCTS a field has its global name from its own line on.
.686
.model flat
option oldstructs
Entry struct 4
kind db 1
pair dd 2 dup (2)
    struct
low1 db 3
own  dw own
    ends
rest db 32 - rest dup (4)
more db pair + size pair dup (5)
Entry ends
.data
    Entry <>
    dw size Entry, rest, more
end
