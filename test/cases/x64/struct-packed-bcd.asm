; A decimal number that overrides a TBYTE field is packed BCD.
Amount struct
    digits dt 12
Amount ends
.data
Amount <>, <12>, <-12>, <12t>, <1 + 11>
end
