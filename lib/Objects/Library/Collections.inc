; List, Map and String. All zeros is an empty one, so none needs a constructor.
;
; Sizes, items and values are as wide as a pointer. A method that may allocate gives 1, or else 0
; with nothing changed.

omasm@Visitor      TYPEDEF PROTO STDCALL :PTR
omasm@PairVisitor  TYPEDEF PROTO STDCALL :PTR, :PTR

CLASS Growable
    DESTRUCTOR
    Items    PTR 0
    Count    PTR 0
    Capacity PTR 0
  PROTECTED
    NMETHOD grow, wanted@:PTR, unit@:PTR
Growable ENDS

CLASS List INHERITS Growable
    NMETHOD reserve, wanted@:PTR
    NMETHOD append, item@:PTR
    NMETHOD insert, index@:PTR, item@:PTR
    NMETHOD get, index@:PTR
    NMETHOD remove, index@:PTR
    NMETHOD clear
    NMETHOD each, visit@:PTR omasm@Visitor
    NMETHOD sort, compare@:PTR omasm@PairVisitor
List ENDS

CLASS String INHERITS Growable
    NMETHOD reserve, wanted@:PTR
    NMETHOD append, chars@:PTR
    NMETHOD appendBytes, chars@:PTR, extra@:PTR
    NMETHOD appendChar, char@:DWORD
    NMETHOD appendNumber, number@:PTR
    NMETHOD text
    NMETHOD compare, chars@:PTR
    NMETHOD clear
String ENDS

CLASS Map
    DESTRUCTOR
    NMETHOD put, key@:PTR, value@:PTR
    NMETHOD get, key@:PTR
    NMETHOD find, key@:PTR
    NMETHOD remove, key@:PTR
    NMETHOD clear
    NMETHOD each, visit@:PTR omasm@PairVisitor
    Count    PTR 0
  PRIVATE
    NMETHOD linkTo, key@:PTR
    NMETHOD grow
    Buckets  PTR 0
    Capacity PTR 0                      ; 0 or a power of two
Map ENDS
