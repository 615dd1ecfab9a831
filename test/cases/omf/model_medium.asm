; The segments, distances and start-up code of the MEDIUM model.
.model medium
extern outside:proc
.stack 64
.data
pointer typedef ptr
value dw sizeof pointer, @CodeSize, @DataSize, @WordSize
.data?
later dw ?
.const
fixed db 1
.fardata
distant dw 2
.code
helper proc
    mov ax, value[bp]
    ret
helper endp
.startup
    call helper
    call outside
    .if ax > later
        .exit 1
    .endif
    .exit fixed
end
