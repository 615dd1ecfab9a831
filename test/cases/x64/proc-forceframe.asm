; FORCEFRAME gives a frame to a procedure that needs none.
.code
p proc <forceframe>
    ret
p endp
end
