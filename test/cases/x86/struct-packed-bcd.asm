; A decimal number that overrides a TBYTE field is packed BCD.
.686
.model flat
Amount struct
    digits dt 12
Amount ends
.data
Amount <>, <12>, <-12>, <12t>, <1 + 11>
end
