; In an instruction on dwords, LOWWORD leaves an address whole.
.686
.model flat
.data
item dd 0
.code
    mov eax, lowword offset item
    add item, lowword offset item
    pushd lowword offset item
    push lowword offset item
end
