; A text macro is expanded where it is used, again and again, while a bare name after TEXTEQU is copied at once.
option casemap:none

inner textequ <1>
late textequ <inner>
early textequ inner
inner textequ <2>
sum textequ <late + early>
.data
    db late, early
    db sum * 4
end
