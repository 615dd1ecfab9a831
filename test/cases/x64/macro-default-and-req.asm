; A blank or missing argument takes the parameter's := default, and REQ only demands that there is one.
option casemap:none

put macro first:req, second:=<20h>, third:=<1, 2>
    db first, second, third
endm
.data
    put 1
    put 2, 3
    put 4, , 5
    put 6, <>, <7, 8, 9>
end
