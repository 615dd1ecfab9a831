; LISTING needs its PUSHCONTEXT, even without a listing.
.386
.model flat
popcontext listing
end
