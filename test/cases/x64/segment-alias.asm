; ALIAS names the section, and leaves its flags to the segment.
x segment alias('.text')
    db 1
x ends
_TEXT$a segment alias('fast')
    db 1
_TEXT$a ends
y segment readonly alias('.CRT$XCU')
    db 1
y ends
end
