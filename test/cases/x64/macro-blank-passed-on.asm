; A blank argument that is passed on still counts after a comma or a %.
option casemap:none
Show macro first, rest:vararg
    db '[&first&][&rest&]'
endm
Pass macro one, two, three
    Show one, two, three
    Show 1, %three
endm
.data
    Pass 1, 2
    Pass 1
    Show %, 1
    Show 1, 2, ; VARARG keeps a last comma
end
