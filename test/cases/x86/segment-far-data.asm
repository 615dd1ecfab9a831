; Outside the flat model, far data has segments of its own.
.386
.model small
.fardata
    db 1
.fardata?
    db ?
end
