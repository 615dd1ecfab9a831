; To OPATTR an address with only SI or DI is direct.
.model small
.data
table dw opattr table[si], opattr [di], opattr table[bx], opattr table[si + bx], opattr [bp + di]
end
