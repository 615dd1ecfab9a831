; @Line keeps its value in a statement that waits for a later name.
.686
.model flat, stdcall
option casemap:none
.data
    dd Later + @Line
    dd Second - First
    dd Kind ptr 5, lengthof Table
First label byte
Table dw 3 dup (+1)
Second label byte
Later = 100
Kind typedef dword
end
