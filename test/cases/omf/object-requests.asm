; Libraries, DOS's order of segments and exports are comments for the linker.
includelib first.lib
.dosseg
includelib <second one>
.model small
.code
exported proc far export
    ret
exported endp
end
