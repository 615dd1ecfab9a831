; Field names belong to their structure, so they may repeat each other and global names.
option casemap:none

First struct
    id db ?
    count dd ?
First ends
Second struct
    count dw ?
    id dw ?
Second ends
.data
count dd 7
one First <>
two Second <>
.code
    inc count
    inc one.count
    inc two.count
    inc two.id
end
