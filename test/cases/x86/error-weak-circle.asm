; A weak external cannot fall back on itself.
.386
.model flat
extern Self(Self):near
.code
    call Self
end
