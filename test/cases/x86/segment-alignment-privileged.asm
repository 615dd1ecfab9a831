; After .386P, unlike .386, the simplified segments are aligned to 16.
.386p
.model flat
.data
    db 1
.code
    nop
end
